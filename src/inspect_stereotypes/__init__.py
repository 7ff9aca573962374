"""Stereotype evaluations for language models, on Inspect AI."""
