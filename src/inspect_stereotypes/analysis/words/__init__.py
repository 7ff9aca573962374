"""Texts as counts of words, for the evaluations that compare free text."""
