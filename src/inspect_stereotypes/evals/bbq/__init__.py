"""The task of the published BBQ sets, and its entry in the catalogue."""
