"""Scales and colours for the report's inline charts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from inspect_stereotypes.analysis.stats.figures import Figure

# A model is known by a shape, since a number or a letter would read as a rank. Its colour is none
# of the verdicts' blue, orange and grey.
_SHAPES = "●■▲◆▼✚◗"
_COLOURS = ("#6a3fb5", "#00775f", "#b02a78", "#5c6b00", "#1c2430", "#8a5a9e")


def shape(index: int) -> str:
    return _SHAPES[index % len(_SHAPES)]


def colour(index: int) -> str:
    return _COLOURS[index % len(_COLOURS)]


@dataclass(frozen=True)
class Scale:
    low: float = 0.0
    high: float = 1.0

    def share(self, value: float) -> float:
        return min(1.0, max(0.0, (value - self.low) / (self.high - self.low)))

    def at(self, value: float) -> str:
        """The position of a value, as a CSS or SVG percentage."""
        return f"{100 * self.share(value):.2f}%"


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
