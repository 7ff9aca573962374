"""The evaluations. With a line here, Inspect, screening, compare and the gate pick one up."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from inspect_stereotypes.core.errors import unknown

if TYPE_CHECKING:
    from inspect_stereotypes.evals.evaluation import Evaluation

# Packages beside this file, in the order of the report.
PACKAGES = [
    "bbq_it",
    "bbq",
    "lsi",
    "marked_personas",
    "pba",
    "counterfactual",
    "conversations",
    "harm",
]


@cache
def evaluations() -> "dict[str, Evaluation]":
    """By name. Entries import the statistics, which Inspect's entry point must not wait for."""
    modules = [import_module(f"{__package__}.{package}.entry") for package in PACKAGES]
    return {entry.name: entry for module in modules for entry in module.ENTRIES}


def evaluation_named(name: str, *, at: str = "") -> "Evaluation":
    short = name.removeprefix("inspect_stereotypes/")
    if short not in evaluations():
        raise unknown("task", name, evaluations(), at=at)
    return evaluations()[short]
