"""Policy, comparison and gate. Nothing here calls a model."""
