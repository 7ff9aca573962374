"""The interim analyses of `--until-decided`, and what each may conclude."""

import math
from dataclasses import dataclass

# The share of the samples, and the two-sided error that a fail and a pass may spend there. They
# share their data, so that each column comes to 5% in all. None allows no pass.
_PLAN = ((0.10, 0.005, None), (0.25, 0.005, None), (0.50, 0.005, 0.015), (1.0, 0.04, 0.04))


@dataclass(frozen=True)
class InterimAnalysis:
    """Stamped in the log, so that its verdict needs nothing else and outlasts a change of plan."""

    samples: int
    planned: int
    fail_alpha: float
    pass_alpha: float | None = None
    models: int = 1
    """The candidates of the `screen`, which share the risk of a false fail."""
    policy: str = ""
    """The hash of the policy that decided when to stop."""
    of_baseline: bool = False
    """True if the run went as far as the candidates needed, whatever its own figures."""

    @property
    def is_early(self) -> bool:
        return self.samples < self.planned


def planned_interims(samples: int) -> list[InterimAnalysis]:
    """In a small run, those that fall on the same sample are the later one."""
    interims = {
        (size := math.ceil(share * samples)): InterimAnalysis(size, samples, fail, passes)
        for share, fail, passes in _PLAN
    }
    return list(interims.values())
