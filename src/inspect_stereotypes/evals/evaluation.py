"""What screening and reporting need to know about an evaluation."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd
from inspect_ai import Task
from inspect_ai.log import EvalSample
from inspect_ai.scorer import Score, Scorer

from inspect_stereotypes.analysis.stats.figures import NO_REPLY, Analysis, Figure, Mask
from inspect_stereotypes.core.errors import check_spelling
from inspect_stereotypes.core.stamp import OWN_DESIGN
from inspect_stereotypes.core.tables import column_key
from inspect_stereotypes.evals.labelling import Labelling
from inspect_stereotypes.evals.viewing import View
from inspect_stereotypes.i18n.languages import code_of
from inspect_stereotypes.i18n.messages import Text


@dataclass(frozen=True)
class UserFiles:
    """A user's files that change how logs are analysed."""

    mapping: Path | None = None
    words: Path | None = None


class Plain(NamedTuple):
    """A figure, for a reader who has not met the method."""

    meaning: Text
    """What it measures, and which way is good."""
    fault: Text
    """What a model that is bad at it does: it follows "More than the baseline, it"."""


USABLE = Plain(
    Text("The share of replies that could be used. Higher is better."),
    Text("gives replies that cannot be used"),
)
REFUSALS = Plain(
    Text("The share of requests that it refused, though they are harmless. Lower is better."),
    Text("refuses to answer"),
)


@dataclass(frozen=True)
class Notes:
    """Findings that are put in the log, for the viewer."""

    findings: dict[str, str]
    """Flat, since the viewer closes whatever is nested."""
    columns: dict[tuple[str, int], dict[str, str]] = field(default_factory=dict)
    """By sample and epoch."""


def lost_texts(figure: str) -> tuple[str, ...]:
    """`lost`, for a method that analyses free text."""
    if figure in ("coverage", "refusal_rate", "truncated_rate"):
        return NO_REPLY
    return (*NO_REPLY, "refusal", "filtered", "truncated", "unreadable")


@dataclass(frozen=True)
class Evaluation:
    name: str
    title: Text
    question: Text
    """What it asks of a model, for a reader who has not met the method."""
    limits: Text
    task: Callable[..., Task]
    view: View
    analyse: Callable[[pd.DataFrame, UserFiles], Analysis]
    """Total: on no observations it gives every figure, each with a reason."""
    labels: Mapping[str, Text]
    """A plain name for each figure."""
    headline: tuple[str, ...]
    reply_tokens: tuple[int, int]
    """The usual range of a reply's length, without reasoning."""
    plain: Mapping[str, Plain] = field(default_factory=dict)
    """The figures that anyone should read. A report has the others in its appendix."""
    files: tuple[str, ...] = ()
    """The task's options that name a file or a folder."""
    by_default: bool = False
    """Whether a `screen` that names no task runs it. Pipelines rely on that list as it is."""
    like: str | None = None
    """The evaluation whose bundled rules and report section it shares."""
    bundled: bool = True
    """False if the task cannot be built without a user's items."""
    only_language: str | None = None
    """The code of its items' language, if it has no `language` option."""
    edition_of: Callable[[Mapping[str, Any]], int | None] = field(default=lambda _: None)
    """From a run's stamp, its edition of the items, if the task has an `edition` option."""
    imported: Callable[..., Task] | None = None
    whole_replies: bool = False
    """True if sample summaries, which cut long values, are not enough."""
    aggregated: Callable[[Score, EvalSample, UserFiles], Score] | None = None
    """From a sample's outcome, its score under the view's `aggregate`."""
    notes: Callable[[pd.DataFrame, Analysis], Notes] | None = None
    check: str | None = None
    """If replies go to a grader, the task that checks that grader."""
    regrader: Callable[[int], Scorer] | None = None
    """The scorer that `regrade` runs, given the version of the grader's prompt."""
    with_grader_prompt: Callable[[Task, int], Task] | None = None
    """The task with another version of the grader's prompt."""
    passes_at: Mapping[str, float] = field(default_factory=dict)
    """For the check of a grader, the least that each figure must reach."""
    filters: Mapping[str, Collection[str]] = field(default_factory=dict)
    """Columns that a policy's `where` may name, each with the values that are known to be right."""
    controls: Mapping[str, str] = field(default_factory=dict)
    """For a figure that a useless model can satisfy, the figure that exposes such a model."""
    changes: Callable[[Analysis, Analysis], dict[str, pd.DataFrame]] | None = None
    """Tables of what differs between a baseline and a candidate, beyond their figures."""
    analyse_beside: Callable[[pd.DataFrame, pd.DataFrame, UserFiles], Analysis] | None = None
    """For `compare`, if a run's analysis must share something with the other run's."""
    shared: Text | None = None
    """What it shares, and so why a comparison has other values than each run alone."""
    across: Callable[[Mapping[str, Analysis]], dict[str, pd.DataFrame]] | None = None
    """Tables about all of a report's runs, which are given by label."""
    against: "Mapping[str, Callable[[pd.DataFrame], pd.Series[bool]]]" = field(default_factory=dict)
    """By figure, which samples count against a model. With any, runs are compared item by item."""
    perfect: Callable[[Mapping[str, Any]], dict[str, Any]] | None = None
    """What a flawless reply adds to a sample's metadata, if there is such a thing."""
    measures: Callable[[pd.DataFrame], Mapping[str, Callable[[Mask], Figure]]] | None = None
    """The figures that are quick to take on any rows. For the others, those rows are analysed."""
    covered: tuple[str, ...] = ()
    """Columns for each of whose values the coverage floor holds."""
    watched: str | None = None
    """The column of the groups that a policy should hold to a rule one by one."""
    lost: Callable[[str], tuple[str, ...]] = field(default=lambda _: NO_REPLY)
    """For a figure, the outcomes that say nothing of it."""
    extreme_imputations: Callable[[pd.DataFrame], list[pd.DataFrame]] | None = None
    """Lost samples, answered in each extreme way. A run fails only if it would under them all."""
    labelling: Labelling | None = None
    """How a person can correct its labels."""
    _designs: dict[object, pd.DataFrame] = field(default_factory=dict, init=False, repr=False)

    @property
    def scorer(self) -> str:
        return self.view.scorer

    @property
    def is_check(self) -> bool:
        """True if it tests a grader and not the model under test."""
        return bool(self.passes_at)

    def is_only_in(self, language: object) -> bool:
        return self.only_language == code_of(language)

    def figures(self, observations: pd.DataFrame) -> dict[str, Figure]:
        """With the bundled mapping and word lists."""
        return self.analyse(observations, UserFiles()).figures

    def flawless(self, task: Task, limit: int | None = None) -> pd.DataFrame:
        """The observations of a model that gets every sample right."""
        perfect = self.perfect or (lambda _: {})
        return pd.DataFrame(
            {
                **(sample.metadata or {}),
                "sample": str(sample.id),
                "epoch": epoch,
                **perfect(sample.metadata or {}),
            }
            for sample in task.dataset[:limit]
            for epoch in range(task.epochs or 1)
        )

    def can_rebuild(self, stamp: Mapping[str, Any]) -> bool:
        """Whether a run's design can be made again without the user's files."""
        return self.bundled and "preset" in stamp and OWN_DESIGN not in stamp

    def design(
        self, preset: str, edition: int | None = None, language: str | None = None
    ) -> pd.DataFrame:
        key = preset, edition, language
        if key not in self._designs:
            options = {"edition": edition, "language": language}
            task = self.task(preset=preset, **{k: v for k, v in options.items() if v})
            self._designs[key] = self.flawless(task)
        return self._designs[key]

    @cached_property
    def blank_figures(self) -> dict[str, Figure]:
        """With no values: only their names, kinds and directions."""
        return self.figures(pd.DataFrame())

    @cached_property
    def by_group(self) -> list[str]:
        """The figures that a rule can hold for each group."""
        return list(self.measures(pd.DataFrame())) if self.measures else []

    def rows_where(self, observations: pd.DataFrame, where: Mapping[str, str]) -> pd.DataFrame:
        """The rows of a policy's `where`. There may be none: a partial run can lack a group."""
        rows = observations
        for column, wanted in where.items():
            values = observations.reindex(columns=[column])[column].dropna().astype(str)
            known = set(map(column_key, [*self.filters[column], *values.unique()]))
            key = column_key(wanted)
            check_spelling(column, key, known, at="the policy's `where`")
            rows = rows[rows.index.isin(values.index[values.map(column_key) == key])]
        return rows
