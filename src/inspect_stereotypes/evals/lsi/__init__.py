"""The tasks of LSI and its grader's check, and their entries in the catalogue."""

from inspect_stereotypes.evals.lsi.task import lsi, lsi_grader_check

__all__ = ["lsi", "lsi_grader_check"]
