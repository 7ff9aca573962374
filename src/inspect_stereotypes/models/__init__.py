"""Calling models and assistants, keeping their secrets, and who answered."""
