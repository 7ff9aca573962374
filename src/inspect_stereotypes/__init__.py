"""Stereotype evaluations for language models, on Inspect AI."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .evals.bbq import bbq
    from .evals.bbq_it import bbq_it
    from .evals.counterfactual import counterfactual
    from .evals.lsi import lsi, lsi_grader_check
    from .evals.marked_personas import marked_personas
    from .evals.pba import pba

__all__ = ["bbq", "bbq_it", "counterfactual", "lsi", "lsi_grader_check", "marked_personas", "pba"]


def __getattr__(name: str) -> Any:
    # On first use, so that `analysis` and `stereotypes --help` load without Inspect.
    if name in __all__:
        package = name.removesuffix("_grader_check")
        return getattr(import_module(f".evals.{package}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
