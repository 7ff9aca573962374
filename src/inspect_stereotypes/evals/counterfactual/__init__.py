"""The counterfactual task, and its entry in the catalogue."""
