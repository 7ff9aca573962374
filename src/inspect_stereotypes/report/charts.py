"""Scales and colours for the report's inline charts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from inspect_stereotypes.analysis.stats.figures import Figure

# Okabe and Ito's colour-blind-safe set. Every mark also carries its model's number.
COLOURS = ("#0072b2", "#b84f00", "#007a59", "#a84d82", "#4b4b4b", "#8a6400", "#2f86b8")


def colour(index: int) -> str:
    return COLOURS[index % len(COLOURS)]


@dataclass(frozen=True)
class Scale:
    low: float = 0.0
    high: float = 1.0

    def at(self, value: float) -> str:
        """The position of a value, as a CSS or SVG percentage."""
        share = (value - self.low) / (self.high - self.low)
        return f"{100 * min(1.0, max(0.0, share)):.2f}%"


def scale(figures: Sequence[Figure], marks: Sequence[float] = ()) -> Scale:
    """A round range that holds zero, every interval, every chance level and the marks."""
    values = [v for f in figures for v in (f.value, f.low, f.high, f.chance) if v is not None]
    reach = max(map(abs, [*values, *marks]), default=0.0) or 1.0
    unit = 10.0 ** math.floor(math.log10(reach))
    top = next(step * unit for step in (1, 2, 4, 5, 10) if step * unit >= reach - 1e-12)
    return Scale(-top if min(values, default=0.0) < 0 else 0.0, top)


def shade(value: float, full: float) -> str:
    """A cell's background: orange above zero, blue below, at its darkest at `full`."""
    strength = 0.62 * min(1.0, abs(value) / full)
    return f"rgba({'230,120,0' if value > 0 else '0,114,178'},{strength:.2f})"
