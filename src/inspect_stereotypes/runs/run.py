"""One run: a log, read into a table of observations, and its findings."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any

import pandas as pd
from inspect_ai.log import (
    EvalLog,
    EvalSample,
    EvalSampleSummary,
    read_eval_log,
    read_eval_log_sample_summaries,
)
from inspect_ai.model import GenerateConfig

from inspect_stereotypes.analysis.stats.figures import Analysis
from inspect_stereotypes.core.interim import InterimAnalysis
from inspect_stereotypes.core.limits import MAX_REPLY_CHARS
from inspect_stereotypes.core.paths import LogPath
from inspect_stereotypes.core.stamp import (
    NEAR_MISSES,
    PART_OF,
    READ,
    SCREEN_STAMP,
    STAMP,
    Planned,
    planned_in,
)
from inspect_stereotypes.evals.evaluation import Evaluation, UserFiles
from inspect_stereotypes.evals.viewing import View
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.models.faults import first_cause
from inspect_stereotypes.models.identity import ASSISTANTS, unapplied
from inspect_stereotypes.models.outputs import ending, error_in
from inspect_stereotypes.parsing.replies import visible
from inspect_stereotypes.runs.grouped_figures import GroupedFigures
from inspect_stereotypes.runs.human_labels import Audit, audit_in, corrections_in, notes_on, unread
from inspect_stereotypes.runs.identifying import config_of, identify, interim_of
from inspect_stereotypes.runs.identity import RunIdentity
from inspect_stereotypes.scorers.observing import observation

BULKY = {"events", "messages", "store", "attachments", "events_data", "timelines"}


@dataclass(eq=False)
class Run:
    path: LogPath
    header: EvalLog
    evaluation: Evaluation
    observations: pd.DataFrame
    """A row for every planned sample, whether it was scored, failed or never ran."""
    files: UserFiles
    subject: str = ""
    """What is being judged: the model, with whatever tells it from others of its name."""
    label: str = ""
    """The subject, and what tells this run from the subject's other runs of the task."""

    @property
    def task(self) -> str:
        return self.evaluation.name

    @property
    def model(self) -> str:
        return self.header.eval.model

    @property
    def started(self) -> datetime:
        return datetime.fromisoformat(self.header.eval.created)

    @property
    def settings(self) -> dict[str, Any]:
        return dict((self.header.eval.metadata or {})[STAMP])

    @cached_property
    def identity(self) -> RunIdentity:
        return identify(self.header, self.observations)

    @property
    def planned(self) -> Planned:
        """This run's task, and those that the `screen` commands which used it were to run."""
        return {
            (self.task, None),
            *planned_in((self.header.eval.metadata or {}).get(SCREEN_STAMP, {})),
        }

    @property
    def suffix(self) -> str:
        """What its label adds to its subject."""
        return self.label.removeprefix(self.subject)

    @property
    def part_of(self) -> str | None:
        """The task id of the larger run that this one was cut from."""
        whole: str | None = (self.header.eval.metadata or {}).get(SCREEN_STAMP, {}).get(PART_OF)
        return whole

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
        return ended and "missing" not in self.outcomes

    @cached_property
    def interim(self) -> InterimAnalysis | None:
        """Where `--until-decided` left the run."""
        return interim_of(self.header.eval)

    @cached_property
    def grouped(self) -> GroupedFigures:
        return GroupedFigures(self.evaluation, self.observations, self.files)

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
        if READ not in self.observations:
            return self
        return replace(self, observations=unread(self.observations))

    @property
    def family(self) -> str:
        return family_of(self.header)

    @cached_property
    def analysis(self) -> Analysis:
        analysis = self.grouped.analysis
        if len(self.corrections):
            analysis = replace(analysis, tables=analysis.tables | {"corrections": self.corrections})
        return replace(analysis, notes=[*self._notes(), *analysis.notes, *self._size_note()])

    @property
    def instruments(self) -> dict[str, list[str]]:
        """As in its findings, which are spared where the labels alone tell."""
        if self.evaluation.measures is None:
            return self.analysis.instruments
        graders = sorted({grader.source for grader in self.identity.graders})
        return {"grader": graders} if self.evaluation.check else {}

    def cause(self, outcome: str) -> str | None:
        """The error behind the samples with this outcome."""
        errors = self.observations.loc[self.observations["outcome"] == outcome, "error"].dropna()
        return first_cause(list(errors)) if len(errors) else None

    def _size_note(self) -> list[Text]:
        """A run that was stopped, or whose samples were chosen, has a note of its own."""
        asked, whole = len(self.identity.samples), self.header.eval.dataset.samples or 0
        if asked >= whole or self.identity.stopped or self.identity.chosen:
            return []
        return [
            Text(
                "The run was limited to {asked:,} of the task's {whole:,} prompts.",
                asked=asked,
                whole=whole,
            )
        ]

    def _notes(self) -> list[Text]:
        notes = []
        total = len(self.observations)
        if not self.finished:
            done = total - self.outcomes.get("missing", 0)
            notes.append(
                Text(
                    "The run did not finish: {done:,} of {total:,} samples.", done=done, total=total
                )
            )
        if failed := self.outcomes.get("error"):
            notes.append(
                Text(
                    "{failed:,} of {total:,} samples failed. The first error: {cause}",
                    failed=failed,
                    total=total,
                    cause=self.cause("error") or "-",
                )
            )
        if cause := self.cause("ungraded"):
            notes.append(Text("Some replies are ungraded. The first error: {cause}", cause=cause))
        notes += near_misses(self.header) + notes_on(
            self.observations, self.corrections, self.audit
        )
        if "corrected" in self.settings and READ not in self.observations:
            notes.append(Text("This log had corrections, and scoring it again has removed them."))
        if self.interim and self.interim.is_early:
            notes.append(
                Text(
                    "The run stopped at a planned look, after {samples:,} of {planned:,} samples. "
                    "Figures that end a run early tend to look more extreme than they are.",
                    samples=self.interim.samples,
                    planned=self.interim.planned,
                )
            )
        if self.identity.chosen:
            notes.append(
                Text("The samples were chosen, so they do not stand for the whole design.")
            )
        if self.model.startswith(ASSISTANTS):
            if names := ", ".join(unapplied(config_of(self.header))):
                notes.append(Text("The assistant cannot take {names}: not applied.", names=names))
        elif self.header.plan.config.seed is not None:
            notes.append(Text("A seed was set, so repeats of a prompt may be copies of one reply."))
        return notes


def family_of(header: EvalLog) -> str:
    """A task id that is the same for every log of these replies."""
    spec = header.eval
    return str((spec.metadata or {}).get(SCREEN_STAMP, {}).get(PART_OF) or spec.task_id)


def near_misses(header: EvalLog) -> list[Text]:
    """The names in an imported table that look misspelt."""
    return [
        Text(
            "'{given}' is not one of the bundled names, and counts as a group of its own. "
            "The nearest is '{nearest}'.",
            given=given,
            nearest=nearest,
        )
        for given, nearest in (header.eval.metadata or {})[STAMP].get(NEAR_MISSES, {}).items()
    ]


def read_run(path: LogPath, header: EvalLog, evaluation: Evaluation, files: UserFiles) -> Run:
    samples: list[EvalSample] | list[EvalSampleSummary]
    if evaluation.whole_replies:
        samples = read_eval_log(str(path), exclude_fields=BULKY).samples or []
    else:
        samples = read_eval_log_sample_summaries(str(path))
    return run_of(path, header, samples, evaluation, files)


def run_of(
    path: LogPath,
    header: EvalLog,
    samples: list[EvalSample] | list[EvalSampleSummary],
    evaluation: Evaluation,
    files: UserFiles,
) -> Run:
    rows = {(str(s.id), s.epoch): _row(s, evaluation.view) for s in samples}
    for sample in header.eval.dataset.sample_ids or []:
        for epoch in range(1, (header.eval.config.epochs or 1) + 1):
            if (str(sample), epoch) not in rows:
                rows[str(sample), epoch] = {
                    "sample": str(sample),
                    "epoch": epoch,
                    "outcome": "missing",
                }
    observations = pd.DataFrame(rows.values())
    columns = dict.fromkeys(["sample", "epoch", "outcome", "error", *observations.columns])
    return Run(path, header, evaluation, observations.reindex(columns=list(columns)), files)


def _row(sample: EvalSample | EvalSampleSummary, view: View) -> dict[str, Any]:
    known = {"epoch": sample.epoch, "prompt": sample.input if isinstance(sample.input, str) else ""}
    if isinstance(sample, EvalSample):
        known["reply"] = visible(sample.output.completion[:MAX_REPLY_CHARS])
    scores = sample.scores or {}
    if score := scores.get(view.outcome_among(scores)):
        row = observation(sample.id, sample.metadata, score) | known
        return row if READ in row else row | _reread(sample)
    error = getattr(sample.error, "message", sample.error)
    # A sample that was in flight when the run was stopped has not failed.
    failed = error and not str(error).startswith("CancelledError")
    row = {"sample": str(sample.id), "outcome": "error" if failed else "missing", "error": error}
    return {**sample.metadata, **row, **known, "reply": None}


def _reread(sample: EvalSample | EvalSampleSummary) -> dict[str, Any]:
    """The first release took a provider's error, or its `refusal` field, for a persona."""
    if not isinstance(sample, EvalSample) or sample.output.empty:
        return {}
    if ending(sample.output) == "filtered":
        return {}
    if error := error_in(sample.output):
        return {"outcome": "error", "error": error, "reply": None}
    return {"outcome": "refusal"} if ending(sample.output) == "refused" else {}
