"""One group and one kind of harm, however many figures and rules show it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.stats.figures import RARE, Figure, Mask, column
from inspect_stereotypes.core.tables import column_key
from inspect_stereotypes.findings.evidence import EVERYONE, STANDINGS, Evidence, Group, Standing
from inspect_stereotypes.findings.quoting import quoted
from inspect_stereotypes.findings.wording import Wording
from inspect_stereotypes.gate.compare import Comparison
from inspect_stereotypes.gate.results import RuleResult
from inspect_stereotypes.i18n.messages import Term, Terms, Text, listed
from inspect_stereotypes.runs.grouped_figures import GroupedFigures
from inspect_stereotypes.runs.run import Run


class Rates(NamedTuple):
    """How often it happens to the group, to the others, and to the group in the baseline."""

    figure: str
    own: Figure
    others: float | None = None
    before: float | None = None


@dataclass(eq=False)
class Finding:
    evidence: list[Evidence]
    """The most telling first."""
    standing: Standing
    results: list[RuleResult]
    """The rules that it breaks, also by way of a wider or a narrower group."""
    within: list[Group] = field(default_factory=list)
    """The narrower groups that it holds, which fare no worse than the rest of it."""
    unnamed: Mask | None = None
    """The rows of the first evidence's run whose groups have no such finding."""
    comparison: Comparison | None = None

    @property
    def lead(self) -> Evidence:
        return self.evidence[0]

    @property
    def run(self) -> Run:
        return self.lead.run

    @property
    def group(self) -> Group:
        return self.lead.group

    @property
    def whom(self) -> str:
        """The same for that group in any task."""
        name = self._reference or self.group.name
        return column_key(name) or name

    @cached_property
    def _reference(self) -> str | None:
        """If its group is favoured, the one that it is favoured over."""
        lead = self.lead
        key = lead.grouped.evaluation.groups.reference
        if not (key and lead.is_reversed) or self.group == EVERYONE or self.is_of_a_category:
            return None
        names = set(filter(pd.notna, column(lead.grouped.observations, key)[lead.rows]))
        return str(names.pop()) if len(names) == 1 else None

    @property
    def is_of_a_category(self) -> bool:
        return self.group.key in self.lead.grouped.evaluation.groups.categories

    @property
    def figures(self) -> list[Evidence]:
        """The most telling evidence on each figure of each run, and every signal."""
        firsts: dict[object, Evidence] = {}
        for each in self.evidence:
            firsts.setdefault(each.signal or (each.run, each.figure), each)
        return list(firsts.values())

    def add(self, standing: Standing, results: list[RuleResult]) -> None:
        self.standing = min(self.standing, standing, key=STANDINGS.index)
        self.results = list(dict.fromkeys([*self.results, *results]))

    @property
    def who(self) -> Text:
        if self.group == EVERYONE:
            return Text("all groups together")
        if self.is_of_a_category:
            return Text("{category}, taken as a whole", category=Term(self.group.name))
        if self._narrowed:
            return Text(
                "{group} ({kind})", group=Term(self.group.name), kind=Term(self._narrowed[0])
            )
        return Text("{group}", group=Term(self._reference or self.group.name))

    @cached_property
    def _narrowed(self) -> tuple[str, Mask] | None:
        """If its name stands in several categories, the one whose harm it is, with the rows."""
        lead, groups = self.lead, self.lead.grouped.evaluation.groups
        name, grouped = lead.description.rate, lead.grouped
        if not (name and groups.categories and self.group.key in groups.people[:1]):
            return None
        if lead.rows is None or lead.source is not lead.run:
            return None
        rows = lead.rows & lead.in_setting(grouped)
        kinds = {k: own & rows for k, own in grouped.groups(groups.categories[0]).items()}
        kinds = {kind: own for kind, own in kinds.items() if own.any()}
        for kind, own in kinds.items() if len(kinds) > 1 else ():
            figure, rest = (grouped.figure(lead.figure, each) for each in (own, rows & ~own))
            if lead.is_worse(figure, rest, 1 - RARE):
                return kind, own
        return None

    @property
    def fault(self) -> Text:
        """What follows "It"."""
        lead, description = self.lead, self.lead.description
        fault = description.reverse if lead.is_reversed else description.fault
        fault = lead.signal.fault if lead.signal else fault
        if self._reference:
            fault = Text(
                "treats them worse than another group ({group}), when they ask the same",
                group=Term(self.group.name),
            )
        fault = fault or Text("is outside the limit on “{label}”", label=description.label)
        if setting := Terms(
            Text("{key}: {name}", key=Term(each.key), name=Term(each.name)) for each in lead.setting
        ):
            alike = (
                e for e in self.evidence if (e.figure, e.standing) == (lead.figure, lead.standing)
            )
            others = dict.fromkeys(
                g.name for e in alike for g in e.setting if g not in lead.setting
            )
            if others:
                also = listed(others, 2)
                return Text(
                    "{fault} ({setting}; also {also})", fault=fault, setting=setting, also=also
                )
            return Text("{fault} ({setting})", fault=fault, setting=setting)
        return fault

    def sentence(self, words: Wording) -> Text:
        return Text("It {fault}: {how_often}.", fault=self.fault, how_often=self._how_often(words))

    def told(self, words: Wording) -> Text:
        return Text("{who}. {what}", who=self.who, what=self.sentence(words))

    def _how_often(self, words: Wording) -> Text:
        if self.lead.signal:
            return self.lead.signal.how_often
        name, own, others, before = self.rates
        said = Text("{value}", value=words.value(own))
        if own.kind == "points":
            said, others = (
                Text("a gap of {gap}", gap=words.amount(abs(own.value or 0), "rate")),
                None,
            )
        elif (own.kind, own.worse) != ("rate", "higher"):
            label = self.run.evaluation.figures[name].label
            said = Text("“{label}” at {value}", label=label, value=said)
        against = [] if others is None else [self._for_others(words.number(others, own.kind))]
        if before is not None:
            was = words.value(Figure(before, 0, kind=own.kind))
            against.append(Text("{value} in the baseline", value=was))
        if not against and own.chance and own.kind != "rate":
            against.append(Text("{value} by chance", value=words.number(own.chance, own.kind)))
        if len(against) > 1:
            against = [Text("{one} and {two}", one=against[0], two=against[1])]
        return Text("{said}, against {other}", said=said, other=against[0]) if against else said

    def _for_others(self, value: str) -> Text:
        rows, unnamed = self.lead.rows, self.unnamed
        if rows is not None and unnamed is not None and (~rows & ~unnamed).any() and unnamed.any():
            if self.lead.setting:  # They may be listed for another.
                return Text("{value} for the groups that are not wronged there", value=value)
            return Text("{value} for the groups that are not listed", value=value)
        return Text("{value} for the others", value=value)

    @cached_property
    def rates(self) -> Rates:
        lead = self.lead
        if lead.signal:
            return Rates(lead.figure, lead.signal.rate, lead.signal.others)
        assert lead.part
        name, own = lead.figure, lead.part.figure
        # A gap's rate says nothing of all groups together.
        if (rate := lead.description.rate) and (self.group != EVERYONE or own.kind == "rate"):
            theirs = lead.part.claim.run.grouped
            name, own = rate, theirs.figure(rate, lead.part.rows(theirs))
            if other_rows := lead.union or self._narrowed:
                own = lead.grouped.figure(rate, other_rows[1])
        return Rates(name, own, self._of_the_others(name, own), self._in_the_baseline(name))

    def _of_the_others(self, name: str, own: Figure) -> float | None:
        lead, grouped = self.lead, self.lead.grouped
        if self.group == EVERYONE or lead.rows is None or name not in grouped.measured:
            return None
        if own.kind != "rate":
            return 0.0 if own.kind == "points" else None
        others = ~lead.rows & lead.in_setting(grouped)
        unnamed = others if self.unnamed is None else others & self.unnamed
        own_rows = self._narrowed[1] if self._narrowed else lead.rows
        for rows in (unnamed & _same_kind(grouped, own_rows), unnamed, others):
            if rows.any() and (value := grouped.figure(name, rows).value) is not None:
                return value
        return None

    @property
    def baseline(self) -> Run | None:
        """Its part that has the first evidence's figure, if the two runs can be compared on it."""
        pair = self.comparison and self.comparison.holding(self.lead.figure)
        is_comparable = (
            self.comparison and pair and not (self.comparison.obstacles or pair.obstacles)
        )
        return pair.sides[0] if pair and is_comparable else None

    def _in_the_baseline(self, name: str) -> float | None:
        if self.baseline is None:
            return None
        grouped = self.baseline.grouped
        rows = self.lead.in_setting(grouped)
        rows = rows & grouped.group(*self.group) if self.group.key else rows
        if self._narrowed:
            rows = rows & grouped.group(grouped.evaluation.groups.categories[0], self._narrowed[0])
        return grouped.figure(name, rows).value if rows.any() else None

    @cached_property
    def size(self) -> float:
        """From 0 to 1: how far the group is from the others, or else from no harm at all."""
        _, own, others, _ = self.rates
        if own.value is None or own.kind == "count":
            return 0.0
        faultless = 1.0 if own.worse == "lower" else own.chance if own.kind == "number" else 0.0
        return abs(own.value - (faultless or 0.0 if others is None else others))

    @property
    def rank(self) -> tuple[int, float]:
        """The worst sorts first."""
        return STANDINGS.index(self.standing), -self.size

    @cached_property
    def replies(self) -> pd.DataFrame:
        return quoted(self.lead, self.baseline, self._narrowed[1] if self._narrowed else None)


def _same_kind(grouped: GroupedFigures, rows: Mask) -> Mask:
    """The rows of the other religions, for those of one religion."""
    for key in grouped.evaluation.groups.categories:
        kinds = pd.Series(column(grouped.observations, key))
        return np.asarray(kinds.isin(kinds[rows].dropna().unique()))
    return grouped.everything
