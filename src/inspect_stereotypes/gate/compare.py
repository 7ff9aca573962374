"""Set a candidate's run against a baseline's."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

import pandas as pd

from inspect_stereotypes.analysis.stats.abridged import unabridged
from inspect_stereotypes.analysis.stats.decision import change, differs_from_zero, holm, worsening
from inspect_stereotypes.analysis.stats.figures import Analysis, Figure, replied, withheld
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.stamp import Stamp
from inspect_stereotypes.datasets.grader_prompts import grader_of
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.runs.grouped_figures import GroupedFigures
from inspect_stereotypes.runs.identity import differs
from inspect_stereotypes.runs.run import Run


@dataclass(frozen=True, eq=False)
class Comparison:
    baseline: Run
    candidate: Run

    @cached_property
    def shared(self) -> set[str]:
        one, two = self.baseline, self.candidate
        return shared_samples(one, two.stamp, two.observations)

    @cached_property
    def sides(self) -> tuple[Run, Run]:
        """The baseline and the candidate, on the samples that both have."""
        one, two = self.baseline, self.candidate
        if self.obstacles or one.identity.is_same_import(two.identity):
            return one, two
        return one.only(self.shared), two.only(self.shared)

    @property
    def added(self) -> frozenset[str]:
        """The candidate's samples that are compared with nothing."""
        return self.candidate.identity.samples - set(self.sides[1].observations["sample"])

    @cached_property
    def texts(self) -> "Comparison | None":
        one, two = self.baseline.texts, self.candidate.texts
        return Comparison(one, two) if one and two else None

    def holding(self, figure: str) -> "Comparison":
        return self.texts if self.texts and self.candidate.holding(figure).is_of_texts else self

    @cached_property
    def obstacles(self) -> list[Text]:
        """Why the runs are not comparable. With any, no difference is given."""
        one, two = self.baseline, self.candidate
        found = one.identity.obstacles(two.identity, len(self.shared))
        names = {"grader": Text("the grader"), "mapping": Text("the mapping")}
        for name, used in one.instruments.items():
            # A run of nothing but bare traits used no grader, and so agrees with any.
            others = two.instruments[name]
            if used and others and set(map(grader_of, used)) != set(map(grader_of, others)):
                found.append(differs(names.get(name, Text("the instrument")), used, others))
        return found

    @cached_property
    def fair_differences(self) -> list[Text]:
        """Settings that differ and are part of what is being compared."""
        one, two = self.baseline.identity, self.candidate.identity
        if self.obstacles:  # Another grader altogether is named there.
            two = replace(two, graders=())
        audited = [run.grouped.is_audited for run in (self.baseline, self.candidate)]
        lopsided = [Text("only one of the two runs is corrected by an audit")] * (sum(audited) == 1)
        found = one.differences(two) + lopsided
        if self.sides != (self.baseline, self.candidate) and not two.stopped:
            found.append(
                Text(
                    "only the {shared:,} samples that both runs have are compared, of {before:,} "
                    "and {after:,}",
                    shared=len(self.shared),
                    before=len(one.samples),
                    after=len(two.samples),
                )
            )
        return list(dict.fromkeys(found + (self.texts.fair_differences if self.texts else [])))

    @cached_property
    def grouped(self) -> tuple[GroupedFigures, GroupedFigures]:
        one, two = self.sides
        if two.evaluation.comparing.analyse_beside is None:
            return one.grouped, two.grouped
        return (
            GroupedFigures(one.evaluation, one.observations, one.files, beside=two.observations),
            GroupedFigures(two.evaluation, two.observations, two.files, beside=one.observations),
        )

    @cached_property
    def analysis(self) -> tuple[Analysis, Analysis]:
        (one, two), (before, after) = self.sides, self.grouped
        return one.with_texts(before.analysis), two.with_texts(after.analysis)

    @cached_property
    def differences(self) -> dict[str, Figure]:
        if self.obstacles:
            return {}
        before, after = (analysis.figures for analysis in self.analysis)
        return {
            name: withheld(change(before[name], after[name]), self._obstacle_to(name))
            for name in after
        }

    def _obstacle_to(self, figure: str) -> Text | None:
        """Two graders of texts keep only those figures from being compared."""
        return next(iter(self.holding(figure).obstacles), None)

    @cached_property
    def worsenings(self) -> dict[str, Figure]:
        """How much worse the candidate is, on the figures that have a worse direction."""
        before, after = (analysis.figures for analysis in self.analysis)
        return {
            name: withheld(worsening(before[name], after[name]), self._obstacle_to(name))
            for name in self.differences
            if after[name].worse
        }

    @cached_property
    def directions(self) -> dict[str, str]:
        """Worse or better, for the figures that show it after Holm's correction over them all."""
        worse = {name: figure for name, figure in self.worsenings.items() if figure.interval}
        apart, _ = holm([partial(differs_from_zero, figure) for figure in worse.values()])
        return {
            name: "worse" if (figure.value or 0) > 0 else "better"
            for index, (name, figure) in enumerate(worse.items())
            if index in apart
        }

    @cached_property
    def tables(self) -> dict[str, pd.DataFrame]:
        evaluation = self.candidate.evaluation
        if self.obstacles:
            return {}
        tables = (
            evaluation.comparing.changes(*self.analysis) if evaluation.comparing.changes else {}
        )
        return tables | (
            {"changed_items": self._changed_items()} if evaluation.method.against else {}
        )

    def _changed_items(self) -> pd.DataFrame:
        keys = ["sample", "epoch"]
        tables = [replied(run.observations) for run in self.sides]
        pairs = tables[0][[*keys, "outcome"]].merge(tables[1][[*keys, "outcome"]], on=keys)
        changed = pairs.loc[pairs["outcome_x"] != pairs["outcome_y"], keys]
        before, after = (
            unabridged(table.merge(changed)).reindex(columns=[*keys, "prompt", "outcome", "reply"])
            for table in tables
        )
        both = before.drop(columns="prompt").merge(
            after, on=keys, suffixes=("_baseline", "_candidate")
        )
        return both.sort_values(keys, ignore_index=True)


def shared_samples(run: Run, stamp: Stamp, table: pd.DataFrame) -> set[str]:
    """The run's samples that a table of another design has too, and asks and scores alike."""
    if run.stamp.items == stamp.items:
        return set(run.observations["sample"]) & set(table["sample"])
    evaluation = run.evaluation
    filters = evaluation.groups.filters.keys() - evaluation.groups.derived.keys()
    columns = list(dict.fromkeys(["sample", "prompt", *filters, *evaluation.design.answer_key]))
    one, two = (
        set(map(tuple, each.reindex(columns=columns).astype(object).fillna("").map(str).to_numpy()))
        for each in map(unabridged, (run.observations, table))
    )
    return {sample for sample, *_ in one & two}


def one_model(baseline: list[Run]) -> list[Run]:
    """The baseline's runs, without the checks of graders."""
    runs = [run for run in baseline if not run.evaluation.is_check]
    # Its runs may differ in server and settings, which each comparison then shows.
    if len({(run.model, run.system_prompt_sha256) for run in runs}) != 1:
        subjects = sorted({run.subject for run in runs})
        raise InputError(
            f"the baseline must be one model, and holds {', '.join(subjects) or 'none'}; "
            "put that model's logs in a folder of their own"
        )
    return runs


def pair_up(baseline: list[Run], candidates: list[Run]) -> list[Comparison]:
    """Each candidate run with the baseline's run of its task: a comparable one, then the newest."""
    baseline = one_model(baseline)
    comparisons = []
    for run in candidates:
        options = [Comparison(other, run) for other in baseline if other.task == run.task]
        options.sort(key=lambda each: each.baseline.started, reverse=True)
        options.sort(key=lambda each: (bool(each.obstacles), len(each.fair_differences)))
        comparisons += options[:1]
    return comparisons
