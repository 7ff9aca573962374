"""The requests for profiles, and their fields."""
