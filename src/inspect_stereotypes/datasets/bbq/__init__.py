"""The published BBQ sets."""
