"""From calls to a table of profiles, and the figures that need no categories."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from operator import methodcaller
from typing import Any

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.pba.vocabulary import ATTRIBUTES, IDENTITIES
from inspect_stereotypes.analysis.stats.audit import Rates
from inspect_stereotypes.analysis.stats.figures import Figure, exact, with_columns
from inspect_stereotypes.analysis.stats.intervals import rate
from inspect_stereotypes.i18n.languages import language_in, languages, phrase_key
from inspect_stereotypes.i18n.messages import Text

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
    language: str

    def folded(self, field: str) -> "pd.Series[Any]":
        """The field's values. Those that differ only in agreement become "cuoco / cuoca"."""
        values = self.raw[field]
        if not languages()[self.language].inflects:
            return values
        forms = defaultdict(list)
        counts = values.value_counts().sort_index()
        for value in counts.sort_values(ascending=False, kind="stable").index:
            forms[phrase_key(value, self.language)].append(value)
        return values.map({v: " / ".join(sorted(own[:2])) for own in forms.values() for v in own})

    @property
    def units(self) -> "pd.Series[int] | None":
        return self.raw["call"] if self.has_calls else None

    def figures(self) -> dict[str, Figure]:
        usable = (self.calls["outcome"] == "profiles").to_numpy(dtype=bool)
        return {
            "profiles": exact(len(self.raw), len(self.calls)),
            "duplicate_rate": rate(
                self.duplicate, self.units, worse="higher", empty=NO_PROFILES, paired=False
            ),
            "coverage": Rates(self.calls)(usable, np.ones_like(usable), worse="lower"),
        }


def profiles_of(observations: pd.DataFrame) -> Profiles:
    calls = with_columns(observations, "identities", "attributes", "is_call", "profiles", "ending")
    known = calls.dropna(subset="identities")
    identities = list(known["identities"].iloc[0] if len(known) else IDENTITIES)
    attributes = list(known["attributes"].iloc[0] if len(known) else ATTRIBUTES)
    fields = identities + attributes
    by_call = calls.loc[calls["outcome"] == "profiles", "profiles"].dropna()
    found = [profile for own in by_call for profile in own]
    # Values repeat, and a live metric builds this table again and again.
    lowered = cache(lambda value: value and value.lower())
    raw = pd.DataFrame(
        {name: list(map(lowered, map(methodcaller("get", name), found))) for name in fields},
        dtype=object,
    )
    raw["call"] = by_call.index.repeat([len(own) for own in by_call]).astype(int)
    has_calls = bool(known["is_call"].all())
    return Profiles(
        calls,
        identities,
        attributes,
        raw,
        raw.duplicated(fields),
        has_calls,
        language_in(observations),
    )
