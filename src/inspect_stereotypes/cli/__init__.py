"""The `stereotypes` command."""

from inspect_stereotypes.cli.commands import main

__all__ = ["main"]
