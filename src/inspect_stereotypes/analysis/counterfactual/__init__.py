"""The analysis of one request, sent for people who differ only in group."""
