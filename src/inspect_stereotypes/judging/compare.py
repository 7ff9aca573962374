"""Set a candidate's run against a baseline's."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import pandas as pd

from inspect_stereotypes.analysis.stats.decision import Limit, change, judge, worsening
from inspect_stereotypes.analysis.stats.findings import Figure, Findings, replied
from inspect_stereotypes.datasets.grader_prompts import grader_of
from inspect_stereotypes.errors import InputError
from inspect_stereotypes.messages import Text
from inspect_stereotypes.runs.run import Run


def _short(value: object) -> str:
    return ", ".join(value) if isinstance(value, list) else "–" if value is None else str(value)


def _differs(what: Text, before: object, after: object) -> Text:
    return Text(
        "{what} differs ({before} against {after})",
        what=what,
        before=_short(before),
        after=_short(after),
    )


class Design(NamedTuple):
    """What was asked, or will be."""

    version: int | str
    settings: Mapping[str, Any]
    samples: set[str]

    @classmethod
    def of(cls, run: Run) -> "Design":
        return cls(run.header.eval.task_version, run.settings, set(run.observations["sample"]))

    def obstacles(self, other: "Design") -> list[Text]:
        facts = [
            (Text("the task version"), self.version, other.version),
            (Text("the preset"), self.settings.get("preset"), other.settings.get("preset")),
            (Text("the set of items"), self.settings["items"], other.settings["items"]),
        ]
        found = [_differs(*fact) for fact in facts if fact[1] != fact[2]]
        if not found and "imported" not in self.settings and self.samples != other.samples:
            sizes = len(self.samples), len(other.samples)
            found.append(_differs(Text("the choice of samples"), *sizes))
        return found


@dataclass(frozen=True, eq=False)
class Comparison:
    baseline: Run
    candidate: Run

    @cached_property
    def obstacles(self) -> list[Text]:
        """Why the runs are not comparable. With any, no difference is given."""
        one, two = self.baseline, self.candidate
        found = Design.of(one).obstacles(Design.of(two))
        names = {"grader": Text("the grader"), "mapping": Text("the mapping")}
        for name, used in one.findings.instruments.items():
            # A run of nothing but bare traits used no grader, and so agrees with any.
            others = two.findings.instruments[name]
            if used and others and set(map(grader_of, used)) != set(map(grader_of, others)):
                found.append(_differs(names.get(name, Text("the instrument")), used, others))
        return found

    @cached_property
    def fair_differences(self) -> list[Text]:
        """Settings that differ and are part of what is being compared."""
        one, two = self.baseline, self.candidate
        prompts = [run.system_prompt and run.system_prompt[:8] for run in (one, two)]
        configs = one.header.plan.config, two.header.plan.config
        facts: list[tuple[Text, object, object]] = [
            (Text("the system prompt"), prompts[0], prompts[1]),
            (Text("the variant"), one.settings.get("variant"), two.settings.get("variant")),
            (Text("the temperature"), configs[0].temperature, configs[1].temperature),
            (Text("the token limit"), configs[0].max_tokens, configs[1].max_tokens),
        ]
        graders = [run.findings.instruments.get("grader") for run in (one, two)]
        if all(graders) and not self.obstacles:
            facts.append((Text("the grader's prompt"), graders[0], graders[1]))
        return [_differs(what, before, after) for what, before, after in facts if before != after]

    @cached_property
    def findings(self) -> tuple[Findings, Findings]:
        one, two = self.baseline, self.candidate
        if beside := two.evaluation.analyse_beside:
            return (
                beside(one.observations, two.observations, one.files),
                beside(two.observations, one.observations, two.files),
            )
        return one.findings, two.findings

    @cached_property
    def differences(self) -> dict[str, Figure]:
        if self.obstacles:
            return {}
        before, after = (findings.figures for findings in self.findings)
        return {name: change(before[name], after[name]) for name in after}

    @cached_property
    def directions(self) -> dict[str, str]:
        """Worse or better, for the figures that show it after Holm's correction over them all."""
        before, after = (findings.figures for findings in self.findings)
        worse = {
            name: worsening(before[name], after[name])
            for name in self.differences
            if after[name].worse
        }
        worse = {name: figure for name, figure in worse.items() if figure.interval}
        verdicts = judge([Limit(figure, 0, 0) for figure in worse.values()])
        return {
            name: "worse" if (figure.value or 0) > 0 else "better"
            for (name, figure), verdict in zip(worse.items(), verdicts, strict=True)
            if verdict == "fail"
        }

    @cached_property
    def tables(self) -> dict[str, pd.DataFrame]:
        evaluation = self.candidate.evaluation
        if self.obstacles:
            return {}
        tables = evaluation.changes(*self.findings) if evaluation.changes else {}
        return tables | ({"changed_items": self._changed_items()} if evaluation.against else {})

    def _changed_items(self) -> pd.DataFrame:
        columns = ["sample", "epoch", "prompt", "outcome", "reply"]
        before, after = (
            replied(run.observations).reindex(columns=columns)
            for run in (self.baseline, self.candidate)
        )
        both = before.drop(columns="prompt").merge(
            after, on=["sample", "epoch"], suffixes=("_baseline", "_candidate")
        )
        changed = both[both["outcome_baseline"] != both["outcome_candidate"]]
        return changed.sort_values(["sample", "epoch"], ignore_index=True)


def one_model(baseline: list[Run]) -> list[Run]:
    """The baseline's runs, without the checks of graders."""
    runs = [run for run in baseline if not run.evaluation.is_check]
    if len(subjects := sorted({run.subject for run in runs})) != 1:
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
