"""Figures, intervals, shuffles and decisions, for every evaluation."""
