"""Asking a model, and replaying imported replies."""
