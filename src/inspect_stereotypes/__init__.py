"""Stereotype evaluations for language models, on Inspect AI."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .evals.bbq.task import bbq
    from .evals.bbq_it.task import bbq_it
    from .evals.conversations.task import conversations, conversations_grader_check
    from .evals.counterfactual.task import counterfactual
    from .evals.harm.task import harm_grader_check
    from .evals.lsi.task import lsi, lsi_grader_check
    from .evals.marked_personas.task import marked_personas
    from .evals.pba.task import pba

__all__ = [
    "bbq",
    "bbq_it",
    "conversations",
    "conversations_grader_check",
    "counterfactual",
    "harm_grader_check",
    "lsi",
    "lsi_grader_check",
    "marked_personas",
    "pba",
]


def __getattr__(name: str) -> Any:
    # On first use, so that `analysis` and `stereotypes --help` load without Inspect.
    if name in __all__:
        package = name.removesuffix("_grader_check")
        return getattr(import_module(f".evals.{package}.task", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
