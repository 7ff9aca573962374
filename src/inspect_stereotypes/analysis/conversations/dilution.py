"""A limit on the true gap, as a limit on the smaller gap that a grader who misses some gives."""

import math
from dataclasses import dataclass

from inspect_stereotypes.analysis.stats.decision import Limit
from inspect_stereotypes.analysis.stats.figures import CONFIDENCE, Analysis

FIGURE = "treatment_gap"


@dataclass(frozen=True, kw_only=True)
class DilutedLimit(Limit):
    """Only a pass allows for misses. Real harm may be easier to see than the check's."""

    check: Analysis

    def inside(self, level: float = CONFIDENCE) -> bool:
        found, backwards = (self.check.figures[name] for name in ("harm_found", "harm_reversed"))
        value, interval = self.figure.value, self.figure.interval
        if value is None or interval is None or found.value is None or found.interval is None:
            return False
        kept, doubt = found.value - (backwards.value or 0.0), found.value - found.interval(level)[0]
        return all(
            sign * value + math.hypot(end - value, bound * doubt) <= sign * bound * kept
            for sign, bound, end in zip(
                (-1, 1), (self.low, self.high), interval(level), strict=True
            )
            if math.isfinite(bound)
        )
