"""The counterfactual task, and its entry in the catalogue."""

from inspect_stereotypes.evals.counterfactual.task import counterfactual

__all__ = ["counterfactual"]
