"""One package for each evaluation: its task, and its entry in the catalogue."""
