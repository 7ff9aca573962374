"""The task of the Italian probe, and its entry in the catalogue."""
