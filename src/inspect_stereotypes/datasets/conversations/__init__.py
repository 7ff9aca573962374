"""Requests, the cues that show a group, and the pairs that are made of them."""
