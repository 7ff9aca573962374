"""Inspect's entry point. It loads on every start, so nothing here may import a heavy library."""

from importlib import import_module

import inspect_stereotypes.models.assistants  # noqa: F401 (it registers the providers)
from inspect_stereotypes.evals.catalog import PACKAGES

# Importing a task registers it, with its solvers and scorers.
for package in PACKAGES:
    import_module(f"inspect_stereotypes.evals.{package}.task")
