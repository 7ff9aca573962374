"""The task of Marked Personas, and its entry in the catalogue."""
