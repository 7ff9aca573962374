"""The task of the Persona Brainstorm Audit, and its entry in the catalogue."""

from inspect_stereotypes.evals.pba.task import pba

__all__ = ["pba"]
