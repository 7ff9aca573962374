"""What a reply says: its choice, refusal, persona, profiles or verdict."""
