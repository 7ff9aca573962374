"""Languages, and sentences that can be translated."""
