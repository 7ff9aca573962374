"""The interim analyses of `--until-decided`, and what each may conclude."""

import math
from dataclasses import dataclass

FIRST_PASS = 0.5
# Of a reserve, at an interim analysis that can only fail a model. It settles a gross case. That
# part has only some of the reserve's people, so that a fix is confirmed on people not yet seen.
EARLY_RESERVE = 0.25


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

    @property
    def is_for_fails_only(self) -> bool:
        return self.pass_alpha is None


def planned_interims(samples: int, first_pass: float = FIRST_PASS) -> list[InterimAnalysis]:
    """In a small run, those that fall on the same sample are the later one.

    Each has its share of the samples, and the two-sided error that a fail and a pass may spend
    there. They share their data, so that each kind comes to 5% in all, or less with a later pass.
    """
    plan = ((0.10, 0.005, None), (0.25, 0.005, None), (first_pass, 0.005, 0.015), (1, 0.04, 0.04))
    interims = {
        (size := math.ceil(share * samples)): InterimAnalysis(size, samples, fail, passes)
        for share, fail, passes in plan
    }
    return list(interims.values())
