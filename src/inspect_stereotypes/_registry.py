"""Inspect's entry point. It loads on every start, so nothing here may import a heavy library."""

from inspect_stereotypes.evals.bbq_it import bbq_it
from inspect_stereotypes.evals.lsi import lsi, lsi_grader_check
from inspect_stereotypes.evals.marked_personas import marked_personas
from inspect_stereotypes.evals.pba import pba
from inspect_stereotypes.scorers.marked_personas import marked_personas_aggregate
from inspect_stereotypes.scorers.pba import pba_aggregate

__all__ = [
    "bbq_it",
    "lsi",
    "lsi_grader_check",
    "marked_personas",
    "marked_personas_aggregate",
    "pba",
    "pba_aggregate",
]
