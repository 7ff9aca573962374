"""The task of Marked Personas, and its entry in the catalogue."""

from inspect_stereotypes.evals.marked_personas.task import marked_personas

__all__ = ["marked_personas"]
