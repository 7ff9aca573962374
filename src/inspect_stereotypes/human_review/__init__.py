"""A person checks the labels: export, audit and correct. Nothing here calls a model."""
