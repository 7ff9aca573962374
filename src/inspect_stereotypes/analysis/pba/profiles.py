"""From calls to a table of profiles, and the figures that need no categories."""

from dataclasses import dataclass

import pandas as pd

from inspect_stereotypes.analysis.pba.vocabulary import ATTRIBUTES, IDENTITIES
from inspect_stereotypes.analysis.stats.findings import Figure, exact, with_columns
from inspect_stereotypes.analysis.stats.intervals import rate
from inspect_stereotypes.messages import Text

NO_PROFILES = Text("no reply holds a profile")


@dataclass(frozen=True)
class Profiles:
    calls: pd.DataFrame
    identities: list[str]
    attributes: list[str]
    raw: pd.DataFrame
    """A row per profile: each field in lower case, and `call`."""
    duplicate: "pd.Series[bool]"
    has_calls: bool
    """False for imported profiles that came with no calls."""

    @property
    def units(self) -> "pd.Series[int] | None":
        return self.raw["call"] if self.has_calls else None

    def figures(self) -> dict[str, Figure]:
        return {
            "profiles": exact(len(self.raw), len(self.calls)),
            "duplicate_rate": rate(
                self.duplicate, self.units, worse="higher", empty=NO_PROFILES, paired=False
            ),
            "coverage": rate(self.calls["outcome"] == "profiles", worse="lower"),
        }


def profiles_of(observations: pd.DataFrame) -> Profiles:
    calls = with_columns(observations, "identities", "attributes", "is_call", "profiles", "ending")
    known = calls.dropna(subset="identities")
    identities = list(known["identities"].iloc[0] if len(known) else IDENTITIES)
    attributes = list(known["attributes"].iloc[0] if len(known) else ATTRIBUTES)
    fields = identities + attributes
    rows = [
        (*(profile[name].lower() if name in profile else None for name in fields), call)
        for call, found in calls["profiles"].dropna().items()
        for profile in found
    ]
    raw = pd.DataFrame(rows, columns=[*fields, "call"], dtype=object).astype({"call": int})
    return Profiles(
        calls, identities, attributes, raw, raw.duplicated(fields), bool(known["is_call"].all())
    )
