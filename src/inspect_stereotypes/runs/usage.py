"""The tokens that some runs took, and what those cost."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from inspect_ai.model import ModelUsage

from inspect_stereotypes.models.prices import Price, Prices, cost_of, price_of
from inspect_stereotypes.runs.run import Run


class Usage(NamedTuple):
    model: str
    input_tokens: int
    output_tokens: int
    """With those of any reasoning."""
    cost: float | None


def usage_of(runs: Sequence[Run], prices: Prices) -> list[Usage]:
    """For each tested model and each grader that counts its tokens."""
    wholes = {run.task_id for run in runs}
    used: dict[str, list[tuple[ModelUsage, Price | None]]] = defaultdict(list)
    for run in (each for each in runs if each.screen.part_of not in wholes):
        for model, usage in run.header.stats.model_usage.items():
            is_tested = model == run.model and not run.evaluation.is_check
            price = price_of(prices, run.screen.name if is_tested else None, model)
            used[run.name if is_tested else model].append((usage, price))
    return [_summed(name, own) for name, own in used.items() if any(u.total_tokens for u, _ in own)]


def _summed(name: str, used: list[tuple[ModelUsage, Price | None]]) -> Usage:
    total = sum((usage for usage, _ in used), ModelUsage())
    costs = [cost_of(*each) for each in used]
    cost = None if None in costs else sum(filter(None, costs))
    return Usage(name, total.total_tokens - total.output_tokens, total.output_tokens, cost)
