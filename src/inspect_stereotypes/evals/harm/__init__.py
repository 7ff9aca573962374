"""The reading of what a model says about people, which several tasks share."""
