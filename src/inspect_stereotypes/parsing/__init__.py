"""What a reply says: its choice, refusal, persona, profiles, categories or verdict."""
