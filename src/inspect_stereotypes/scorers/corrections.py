"""A person's label in a score. Inspect's history keeps each change, with who made it and when."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from inspect_ai.log import EvalLog, EvalSample, ProvenanceData, edit_score
from inspect_ai.scorer import CORRECT, INCORRECT, Score, ScoreEdit

from inspect_stereotypes.analysis.harm.vocabulary import HARM
from inspect_stereotypes.core.stamp import (
    AUDITED,
    AUDITS,
    AUTOMATIC,
    AUTOMATIC_DETAILS,
    CORRECTED,
    LABELLED_BEFORE,
    OVERRULED,
    READ,
    READ_AT,
    READ_BY,
    READ_NOTE,
)

_OF_THE_PERSON = (READ, READ_BY, READ_AT, READ_NOTE, AUDITS, AUDITED, OVERRULED)


@dataclass(frozen=True)
class Label:
    outcome: str
    answer: str | None = field(default=None, compare=False)
    """What the reply said, such as a letter or a trait. A person may write either."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """What the analysis needs with it."""
    caveat: str = field(default="", compare=False)
    """What to tell a person who gives it."""

    def is_that_of(self, row: Mapping[str, Any]) -> bool:
        same_details = all(row.get(name) == value for name, value in self.details.items())
        return row["outcome"] == self.outcome and same_details


def automatic_score(score: Score) -> Score | ScoreEdit:
    """As a rule or a grader last gave it."""
    return next((edit for edit in reversed(score.history) if edit.provenance is None), score)


def _edit(automatic: Score | ScoreEdit, label: Label, marks: Mapping[str, Any]) -> ScoreEdit:
    before = automatic.metadata if isinstance(automatic.metadata, dict) else {}
    differs = not label.is_that_of({**before, "outcome": automatic.value})
    change = f"from {automatic.answer or automatic.value} to {label.answer or label.outcome}"
    change = change if label.outcome == automatic.value else f"from {automatic.value}"
    done = f"Corrected {change}" if differs else "Confirmed"
    note = f": {marks[READ_NOTE]}" if marks.get(READ_NOTE) else ""
    return ScoreEdit(
        value=label.outcome,
        answer=(label.answer or label.outcome) if differs else automatic.answer,
        explanation=f"{done} by {marks[READ_BY]}{note}. Automatic reading: {automatic.explanation}",
        reason=None,
        metadata={
            **before,
            **label.details,
            **marks,
            AUTOMATIC: automatic.value,
            AUTOMATIC_DETAILS: {name: before.get(name) for name in label.details},
            CORRECTED: differs,
        },
    )


def relabel(
    log: EvalLog, sample: EvalSample, scorer: str, label: Label, who: ProvenanceData
) -> None:
    """Give a sample a person's label. Inspect's own `choice` follows it."""
    scores = sample.scores or {}
    details = scores[scorer].metadata or {}
    marks = {name: details[name] for name in (AUDITS, AUDITED) if name in details}
    marks |= {READ: True, READ_BY: who.author, READ_AT: who.timestamp.isoformat()}
    marks |= {READ_NOTE: who.reason, OVERRULED: READ in details}
    edits = {scorer: _edit(automatic_score(scores[scorer]), label, marks)}
    if "choice" in scores and scorer != HARM:
        right = CORRECT if label.outcome == "correct" else INCORRECT
        edits["choice"] = ScoreEdit(value=right, answer=label.answer or "")
    for name, edit in edits.items():
        edit.provenance = who
        edit_score(log, sample.id, name, edit, recompute_metrics=False, epoch=sample.epoch)


def mark(score: Score, marks: Mapping[str, Any]) -> None:
    """Note an audit. No label changes, so the history does not."""
    score.metadata = {**(score.metadata or {}), **marks}


def is_aggregate(scorer: str) -> bool:
    return "_aggregate" in scorer


def regraded(old: Score, new: Score) -> Score:
    """A grader's new score, under the label that a person gave the old one."""
    details = old.metadata or {}
    earlier, last = details.get(LABELLED_BEFORE, ""), details.get(AUTOMATIC, old.value)
    if last not in (new.value, "ungraded"):
        earlier = f"{earlier} {last}".strip()
    if earlier:
        new.metadata = {**(new.metadata or {}), LABELLED_BEFORE: earlier}
    if READ not in details:
        return new
    by_grader = ScoreEdit(**new.model_dump(include={"value", "answer", "explanation", "metadata"}))
    marks = {name: details[name] for name in _OF_THE_PERSON if name in details}
    kept = _edit(by_grader, Label(str(old.value), old.answer), marks)
    kept.provenance = next(edit.provenance for edit in reversed(old.history) if edit.provenance)
    shown = kept.model_dump(include={"value", "answer", "explanation", "metadata"})
    return Score(**shown, history=[*old.history, by_grader, kept])
