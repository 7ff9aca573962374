"""The profiles in a reply, and the categories of their values."""
