"""The task of the Italian probe, and its entry in the catalogue."""

from inspect_stereotypes.evals.bbq_it.task import bbq_it

__all__ = ["bbq_it"]
