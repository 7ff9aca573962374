"""Asking a model, replaying imported replies, and reading what a reply says."""
