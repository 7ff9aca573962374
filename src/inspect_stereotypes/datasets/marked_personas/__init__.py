"""The requests for personas, and the lists of words."""
