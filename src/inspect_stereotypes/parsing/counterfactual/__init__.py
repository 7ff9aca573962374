"""The decision or the amount that a reply gives."""
