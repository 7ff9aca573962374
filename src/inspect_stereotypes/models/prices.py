"""What tokens cost, and a cap on what one command spends."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from inspect_ai.model import ModelCost, ModelUsage, compute_model_cost

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.models.faults import CallFailed

Price = tuple[float, float]
"""For a million tokens in and out. Those from a provider's cache cost as much as any."""
Prices = Mapping[str, Price]
"""By model, or under "" for all."""


def price_of(prices: Prices, *names: str | None) -> Price | None:
    """That of the first name that has one."""
    return next((prices[name] for name in (*filter(None, names), "") if name in prices), None)


def cost_of(usage: ModelUsage, price: Price | None) -> float | None:
    """Without a price, what Inspect has recorded, if it knew one."""
    if price is None:
        return usage.total_cost
    sent, received = price
    rates = ModelCost(input=sent, output=received, input_cache_read=sent, input_cache_write=sent)
    return compute_model_cost(rates, usage)


@dataclass
class _Meter:
    cap: float
    prices: Prices
    spent: float = 0.0
    has_stopped: bool = False


_METER: ContextVar[_Meter | None] = ContextVar("meter", default=None)


@contextmanager
def capped(cap: float | None, prices: Prices) -> Iterator[None]:
    """Within this, no call is sent once those before it have cost so much."""
    token = _METER.set(None if cap is None else _Meter(cap, prices))
    try:
        yield
    finally:
        _METER.reset(token)


def admit() -> None:
    if (meter := _METER.get()) and meter.spent >= meter.cap:
        meter.has_stopped = True
        raise CallFailed("Not asked, since --max-cost was spent.")


def charge(model: str, usage: ModelUsage | None) -> None:
    if (meter := _METER.get()) and usage:
        meter.spent += cost_of(usage, meter.prices.get(model)) or 0.0


def stop_if_spent() -> None:
    """With no verdict, since some models or tasks may not have been reached."""
    if (meter := _METER.get()) and meter.has_stopped:
        raise InputError(
            f"--max-cost {meter.cap:g} was reached before the run's end, at {meter.spent:.4g}. The "
            "replies are kept, and the same command goes on from them, for as much again at most"
        )
