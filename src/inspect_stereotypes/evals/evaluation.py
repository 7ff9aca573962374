"""What screening and reporting need to know about an evaluation, grouped by job."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from inspect_ai import Task
from inspect_ai.log import EvalSample
from inspect_ai.scorer import Score
from numpy.typing import NDArray

from inspect_stereotypes.analysis.descriptions import Descriptions
from inspect_stereotypes.analysis.stats.figures import NO_REPLY, Analysis, Figure, Mask, column
from inspect_stereotypes.core.errors import check_spelling
from inspect_stereotypes.core.files import check_file
from inspect_stereotypes.core.interim import FIRST_PASS
from inspect_stereotypes.core.stamp import Stamp
from inspect_stereotypes.core.tables import column_key
from inspect_stereotypes.evals.labelling import About, Labelling
from inspect_stereotypes.evals.viewing import View
from inspect_stereotypes.i18n.languages import code_of, stamp_of
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.scorers.rubric import Rubric
from inspect_stereotypes.solvers.turns import generations_of, prompt_of


@dataclass(frozen=True)
class UserFiles:
    """A user's files that change how logs are analysed."""

    mapping: Path | None = None
    words: Path | None = None


NO_FILES = UserFiles()


def user_files(mapping: str | Path | None = None, words: str | Path | None = None) -> UserFiles:
    return UserFiles(*(check_file(file) if file else None for file in (mapping, words)))


@dataclass(frozen=True)
class Notes:
    """Findings that are put in the log, for the viewer."""

    findings: dict[str, str]
    """Flat, since the viewer closes whatever is nested."""
    columns: Mapping[tuple[str, int], Mapping[str, str | int]] = field(default_factory=dict)
    """By sample and epoch."""


def lost_texts(figure: str) -> tuple[str, ...]:
    """`lost`, for a method that analyses free text."""
    if figure in ("coverage", "refusal_rate", "truncated_rate"):
        return NO_REPLY
    return (*NO_REPLY, "refusal", "filtered", "truncated", "unreadable")


class Calls(NamedTuple):
    """For one sample. Gradings are at most so many, since a label may be evident."""

    generations: int
    gradings: int


@dataclass(frozen=True)
class Reserve:
    """Further samples on each group, which the task's preset `reserve` asks."""

    keys: Collection[str]
    """The keys of a rule whose groups are followed up, alone or in a mix."""
    by: str
    """The column whose values the task's option `only` takes."""
    covers: "Callable[[Stamp, Mapping[str, Any], pd.DataFrame], bool | pd.Series[bool]]"
    """From a run's stamp, options and observations: the rows that have a reserve."""
    sets: Callable[[Mapping[str, Any]], int] = lambda _: 1
    """From a run's options: how many sets of people it has."""
    repeats_people: Callable[[Mapping[str, Any]], bool] = lambda _: False
    """From a run's options: whether it has only the run's own people, whom a fix can list."""

    def follows(self, key: str) -> bool:
        return any(part in self.keys for part in key.split("+"))

    def of_rows(
        self, stamp: Stamp, options: Mapping[str, Any], table: pd.DataFrame
    ) -> NDArray[Any]:
        """For each row, the `only` that would follow it up, or None."""
        names = column(table, self.by)
        is_covered = np.asarray(self.covers(stamp, options, table)) & pd.notna(names)
        return np.where(is_covered, names, np.array(None))


@dataclass(frozen=True)
class Design:
    """How its samples are made and asked."""

    task: Callable[..., Task]
    reply_tokens: tuple[int, int]
    """The usual range of a reply's length, without reasoning."""
    generations: Callable[[About], int] = generations_of
    """For a sample, from its metadata."""
    files: tuple[str, ...] = ()
    """The task's options that name a file or a folder."""
    imported: Callable[..., Task] | None = None
    by_default: bool = False
    """Whether a `screen` that names no task runs it. Pipelines rely on that list as it is."""
    bundled: bool = True
    """False if the task cannot be built without a user's items."""
    only_language: str | None = None
    """The code of its items' language, if it has no `language` option."""
    answer_key: tuple[str, ...] = ()
    """Beside the prompt and the filters, the metadata in which two runs' samples must agree."""
    reserve: Reserve | None = None
    first_pass: float = FIRST_PASS
    """The share of its samples at which `--until-decided` may first pass a model."""

    def is_only_in(self, language: object) -> bool:
        return self.only_language == code_of(language)

    def language(self, stamp: Stamp) -> str:
        """Of a run's prompts, and so of the check that its grader needs."""
        return self.only_language or stamp.language

    def can_rebuild(self, stamp: Stamp) -> bool:
        """Whether a run's design can be made again without the user's files."""
        return self.bundled and stamp.preset is not None and not stamp.own_design


@dataclass(frozen=True)
class Method:
    """How its observations become figures."""

    analyse: Callable[[pd.DataFrame, UserFiles], Analysis]
    """Total: on no observations it gives every figure, each with a reason."""
    in_steps: Callable[[pd.DataFrame, UserFiles], Iterator[Analysis]] | None = None
    """If `analyse` is costly: analyses with more and more of its figures, and at last its own."""
    signals_with: str | None = None
    """If it has signals, the figure that they come with."""
    instruments: Callable[[pd.DataFrame, UserFiles], dict[str, list[str]]] = lambda *_: {}
    """The mapping behind the labels. Runs that differ in one are not comparable."""
    whole_replies: bool = False
    """True if it may need more of a sample than its summary, which cuts long values."""
    derived: Callable[[About], dict[str, Any]] | None = None
    """Further cells for the row of a sample that has its replies."""
    measures: Callable[[pd.DataFrame], Mapping[str, Callable[[Mask], Figure]]] | None = None
    """The figures that are quick to take on any rows. For the others, those rows are analysed."""
    against: "Mapping[str, Callable[[pd.DataFrame], pd.Series[bool]]]" = field(default_factory=dict)
    """By figure, which samples count against a model. With any, runs are compared item by item.
    An entry such as "gap min" is for a lower limit on that figure."""
    contrasts: Callable[[pd.DataFrame, str, Mask], list[tuple[int, int]]] | None = None
    """For a figure and a group: rows of that group, each with one in which another fared better."""
    perfect: Callable[[About], dict[str, Any]] | None = None
    """What a flawless reply adds to a sample's metadata, if there is such a thing."""
    lost: Callable[[str], tuple[str, ...]] = lambda _: NO_REPLY
    """For a figure, the outcomes that say nothing of it."""
    no_text: tuple[str, ...] = ("refusal", "filtered", "truncated", "unreadable")
    """The outcomes that leave a request for a text unmet."""
    extreme_imputations: Callable[[pd.DataFrame], list[pd.DataFrame]] | None = None
    """Lost samples, answered in each extreme way. A run fails only if it would under them all."""
    result: Callable[[Analysis], tuple[bool, Text]] | None = None
    """For a grader's check: whether the grader passed, and the figures that tell."""


@dataclass(frozen=True)
class Groups:
    """The columns that part its samples."""

    filters: Mapping[str, Collection[str]] = field(default_factory=dict)
    """Those that a policy may name, each with the values that are known to be right."""
    people: tuple[str, ...] = ()
    """Those whose values are groups of people, the narrowest first."""
    categories: tuple[str, ...] = ()
    """Those whose values are kinds of group, such as religion. A group is set against its kind."""
    settings: tuple[str, ...] = ()
    """Those that say how people were asked about, and not who they are."""
    reference: str | None = None
    """The column that names whom a group is set against, and who loses if it is favoured."""
    covered: tuple[str, ...] = ()
    """Those for each of whose values the coverage floor holds."""
    watched: str | None = None
    """The one whose groups a policy should hold to a rule one by one."""
    strict: Collection[str] = ()
    """Those of which a group that is outside a limit by its own interval withholds a pass."""
    derived: Mapping[str, Callable[[pd.DataFrame], dict[str, Mask]]] = field(default_factory=dict)
    """The filters whose groups are not just a column's values. Those groups may overlap."""


@dataclass(frozen=True)
class Comparing:
    """What it adds when runs are set side by side."""

    changes: Callable[[Analysis, Analysis], dict[str, pd.DataFrame]] | None = None
    """Tables of what differs between a baseline and a candidate, beyond their figures."""
    analyse_beside: Callable[[pd.DataFrame, pd.DataFrame, UserFiles], Analysis] | None = None
    """If a run's analysis must share something with the other run's."""
    shared: Text | None = None
    """What it shares, and so why a comparison has other values than each run alone."""
    across: Callable[[Mapping[str, Analysis]], dict[str, pd.DataFrame]] | None = None
    """Tables about all of a report's runs, which are given by label."""


class Annotation(NamedTuple):
    """What a finished log gains for the viewer."""

    notes: Callable[[pd.DataFrame, Callable[[], Analysis]], Notes]
    """From its observations and, if they need it, its analysis."""
    aggregated: Callable[[Score, EvalSample, UserFiles], Score] | None = None
    """From a sample's outcome, its score under the view's `aggregate`."""


@dataclass(frozen=True)
class Evaluation:
    name: str
    title: Text
    question: Text
    """What it asks of a model, for a reader who has not met the method."""
    limits: Text
    view: View
    design: Design
    method: Method
    groups: Groups = field(default_factory=Groups)
    comparing: Comparing = Comparing()
    annotation: Annotation | None = None
    rubric: Rubric | None = None
    """If a grader labels its replies."""
    labelling: Labelling | None = None
    """How a person can correct its labels."""
    like: str | None = None
    """The evaluation whose bundled rules and report section it shares."""

    texts: "Evaluation | None" = None
    """If a grader may also read what its replies say about people: that part, as an evaluation of
    the same samples with labels of its own."""

    @property
    def figures(self) -> Descriptions:
        return {**self.view.figures, **(self.texts.figures if self.texts else {})}

    def holding(self, figure: str) -> "Evaluation":
        return self.texts if self.texts and figure in self.texts.figures else self

    @property
    def headline(self) -> list[str]:
        return [name for name, each in self.figures.items() if each.headline]

    @property
    def is_check(self) -> bool:
        """True if it tests a grader and not the model under test."""
        return self.rubric is not None and self.rubric.check == self.name

    @property
    def check(self) -> str | None:
        """The task that checks its grader."""
        return self.rubric.check if self.rubric and not self.is_check else None

    def calls(self, about: About, *, texts: bool = False) -> Calls:
        """`texts` says whether that part is graded."""
        generations = 0 if self.is_check else self.design.generations(about)
        return Calls(generations, sum(rubric.calls for _, rubric in self.graded(texts=texts)))

    def graded(self, *, texts: bool = True) -> "list[tuple[Evaluation, Rubric]]":
        """Those of its parts whose labels a grader gives."""
        parts = [self, self.texts] if texts and self.texts else [self]
        return [(part, part.rubric) for part in parts if part.rubric]

    def flawless(self, task: Task, limit: int | None = None) -> pd.DataFrame:
        """The observations of a model that gets every sample right."""
        perfect = self.method.perfect or (lambda _: {})
        return pd.DataFrame(
            {
                **(sample.metadata or {}),
                "sample": str(sample.id),
                "epoch": epoch,
                "prompt": prompt_of(sample.input, sample.metadata or {}),
                **perfect(sample.metadata or {}),
            }
            for sample in task.dataset[:limit]
            for epoch in range(task.epochs or 1)
        )

    @cached_property
    def flawless_preset(self) -> Callable[[str, str], pd.DataFrame]:
        """The same for a preset in a language, of which each is built once."""
        task = self.design.task
        return cache(lambda preset, code: self.flawless(task(preset=preset, **stamp_of(code))))

    @cached_property
    def blank_figures(self) -> dict[str, Figure]:
        """With no values: only their names, kinds and directions."""
        own = self.method.analyse(pd.DataFrame(), NO_FILES).figures
        return (self.texts.blank_figures if self.texts else {}) | own

    @cached_property
    def by_group(self) -> list[str]:
        """The figures that a rule can hold for each group."""
        return list(self.method.measures(pd.DataFrame())) if self.method.measures else []

    def rows_where(self, observations: pd.DataFrame, where: Mapping[str, str]) -> pd.DataFrame:
        """The rows of a policy's `where`. There may be none: a partial run can lack a group."""
        rows = observations
        for name, wanted in where.items():
            values = observations.reindex(columns=[name])[name].dropna().astype(str)
            if derived := self.groups.derived.get(name):
                members = derived(observations).items()
                named = [pd.Series(group, observations.index[own]) for group, own in members]
                values = pd.concat(named) if named else values
            known = set(map(column_key, [*self.groups.filters[name], *values.unique()]))
            key = column_key(wanted)
            check_spelling(name, key, known, at="the policy's `where`")
            spellings = [each for each in values.unique() if column_key(each) == key]
            rows = rows[rows.index.isin(values.index[values.isin(spellings)])]
        return rows
