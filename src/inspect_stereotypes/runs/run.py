"""One run: a log, read into a table of observations, and its analysis."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from inspect_ai.model import GenerateConfig
from numpy.typing import NDArray

from inspect_stereotypes.analysis.harm.measures import SCORED
from inspect_stereotypes.analysis.harm.vocabulary import HARM
from inspect_stereotypes.analysis.stats.audit import flagged
from inspect_stereotypes.analysis.stats.figures import Analysis, Figure
from inspect_stereotypes.core.interim import InterimAnalysis
from inspect_stereotypes.core.stamp import NOT_ASKED, READ, Planned
from inspect_stereotypes.evals.evaluation import Evaluation, UserFiles
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.models.faults import shown
from inspect_stereotypes.models.identity import ASSISTANTS
from inspect_stereotypes.runs import shards
from inspect_stereotypes.runs.grouped_figures import GroupedFigures
from inspect_stereotypes.runs.human_labels import Audit, audit_in, corrections_in, unread
from inspect_stereotypes.runs.identifying import config_of, identify
from inspect_stereotypes.runs.identity import RunIdentity
from inspect_stereotypes.runs.log_file import LogFile
from inspect_stereotypes.runs.notes import note_on_size, notes_on_run


@dataclass(eq=False)
class Run(LogFile):
    evaluation: Evaluation
    observations: pd.DataFrame
    """A row for every planned sample, whether it was scored, failed or never ran."""
    files: UserFiles
    subject: str = ""
    """What is being judged: the model, with whatever tells it from others of its name."""
    label: str = ""
    """The subject, and what tells this run from the subject's other runs of the task."""
    name: str = ""
    """What its user calls the subject, if that is clear, and else the subject."""
    short_name: str = ""
    """Without a provider's prefix, if it needs none beside the other runs."""
    texts: "Run | None" = None
    """The same samples, with what their words say about people as their outcomes."""

    @property
    def parts(self) -> "list[Run]":
        """Each has labels of its own, which a person can correct and audit."""
        return [self, self.texts] if self.texts else [self]

    def holding(self, figure: str) -> "Run":
        return self.texts if self.texts and figure in self.texts.evaluation.figures else self

    @property
    def is_of_texts(self) -> bool:
        return self.evaluation.view.scorer == HARM

    @cached_property
    def is_read(self) -> bool:
        """Whether a grader was given its texts."""
        return SCORED in self.parts[-1].observations

    @property
    def has_unread_words(self) -> bool:
        texts = self.parts[-1]
        return texts.is_of_texts and not self.is_read and "ungraded" in texts.outcomes

    @property
    def family(self) -> str:
        return super().family + "-texts" * self.is_of_texts

    @property
    def language(self) -> str:
        return self.evaluation.design.language(self.stamp)

    def only(self, samples: Collection[str]) -> "Run":
        """On some of its samples. Its user did not choose them, so its identity stays."""
        rows = self.observations["sample"].isin(samples)
        if rows.all():
            return self
        texts = self.texts and self.texts.only(samples)
        part = replace(self, observations=self.observations[rows], texts=texts)
        part.identity = self.identity
        return part

    @property
    def started(self) -> datetime:
        return min(shards.starts(self.header))

    def is_newer(self, other: "Run") -> bool:
        """Of merged logs, whether every shard is."""
        return self.started > other.last_start

    @property
    def ended(self) -> datetime:
        return datetime.fromisoformat(self.header.stats.completed_at or self.header.eval.created)

    @cached_property
    def identity(self) -> RunIdentity:
        return identify(self, self.observations)

    @property
    def planned(self) -> Planned:
        """This run's task, and those that the `screen` commands which used it were to run."""
        return {(self.task, None), *self.screen.planned}

    @property
    def suffix(self) -> str:
        """What its label adds to its subject."""
        return self.label.removeprefix(self.subject)

    @property
    def title(self) -> str:
        """Its label, for readers."""
        return self.short_name + self.suffix

    @property
    def system_prompt_sha256(self) -> str | None:
        return self.identity.model.system_prompt_sha256

    @property
    def generation(self) -> GenerateConfig:
        """The settings that were applied."""
        return GenerateConfig() if self.model.startswith(ASSISTANTS) else config_of(self.header)

    @cached_property
    def outcomes(self) -> dict[str, int]:
        return {str(k): int(v) for k, v in self.observations["outcome"].value_counts().items()}

    @property
    def finished(self) -> bool:
        """Every sample was tried. Samples that failed count against coverage instead."""
        ended = self.header.status in ("success", "error") and not self.header.invalidated
        return ended and "missing" not in self.outcomes and not shards.lacking(self.header)

    @property
    def interim(self) -> InterimAnalysis | None:
        """Where `--until-decided` left the run."""
        return self.screen.interim

    @cached_property
    def grouped(self) -> GroupedFigures:
        return GroupedFigures(self.evaluation, self.observations, self.files)

    @cached_property
    def reserve_of_rows(self) -> NDArray[Any]:
        if reserve := self.evaluation.design.reserve:
            return reserve.of_rows(self.stamp, self.identity.options, self.observations)
        return np.full(len(self.observations), None)

    @cached_property
    def corrections(self) -> pd.DataFrame:
        return corrections_in(self.observations)

    @cached_property
    def audit(self) -> Audit | None:
        labelling = self.evaluation.labelling
        return audit_in(self.observations, labelling.kinds) if labelling else None

    @cached_property
    def automatic(self) -> "Run":
        """As if no person had read a reply."""
        if not any(READ in part.observations for part in self.parts):
            return self
        texts = self.texts and self.texts.automatic
        return replace(self, observations=unread(self.observations), texts=texts)

    @cached_property
    def analysis(self) -> Analysis:
        analysis = self.with_texts(self.grouped.analysis)
        if corrections := [part.corrections for part in self.parts if len(part.corrections)]:
            table = pd.concat(corrections, ignore_index=True)
            analysis = replace(analysis, tables=analysis.tables | {"corrections": table})
        return replace(analysis, notes=self.notes + analysis.notes)

    @cached_property
    def notes(self) -> list[Text]:
        """Those that need no analysis."""
        return notes_on_run(self) + note_on_size(self)

    def as_headline(self, name: str, figure: Figure) -> Figure:
        """The run's largest gap is some group's too, and is shown with one interval."""
        grouped = self.holding(name).grouped
        whole = grouped.figure(name, grouped.everything)
        is_it = figure.kind != "rate" and (whole.kind, whole.value) == (figure.kind, figure.value)
        return whole if is_it and figure.value else figure

    def with_texts(self, analysis: Analysis) -> Analysis:
        if self.texts is None:
            return analysis
        theirs = self.texts.grouped.analysis
        figures = {name: theirs.figures[name] for name in self.texts.evaluation.figures}
        return replace(
            analysis,
            figures=analysis.figures | figures,
            tables=analysis.tables | theirs.tables,
            notes=analysis.notes + theirs.notes,
        )

    @property
    def instruments(self) -> dict[str, list[str]]:
        """The graders or the mapping behind its labels. Runs that differ are not comparable."""
        if self.evaluation.rubric:
            return {"grader": sorted({grader.source for grader in self.identity.graders})}
        return self.evaluation.method.instruments(self.observations, self.files)

    def cause(self, outcome: str) -> str | None:
        """The error behind the samples with this outcome: that of a call that was sent."""
        rows = self.observations[self.observations["outcome"] == outcome].dropna(subset="error")
        return shown(rows["error"].iloc[flagged(rows, NOT_ASKED).argmin()]) if len(rows) else None
