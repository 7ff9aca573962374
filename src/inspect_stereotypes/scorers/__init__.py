"""Per-sample scorers, and thin metrics over `analysis`."""
