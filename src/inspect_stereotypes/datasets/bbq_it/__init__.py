"""The Italian items: the study's, the bank's and a user's own."""
