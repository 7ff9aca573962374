"""From a sheet's rows to the labels that a person gave. Any bad row stops it all."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from inspect_stereotypes.analysis.harm.measures import SCORED
from inspect_stereotypes.analysis.stats.figures import NO_REPLY
from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.stamp import AUTOMATIC, LABELLED_BEFORE
from inspect_stereotypes.core.tables import Row, column_key, read_table
from inspect_stereotypes.evals.labelling import About
from inspect_stereotypes.human_review.keys import Draw, key_for, read_key
from inspect_stereotypes.human_review.rows import samples_of
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.runs.samples import Key
from inspect_stereotypes.scorers.corrections import Label

_FORMS = (("run", "key", "correction"), ("run", "sample", "epoch", "correction"))
# An id that a spreadsheet can neither take for a number, date or formula, nor fail to encode.
_SAFE_ID = re.compile(r"[A-Za-z][ -~]{11,}")
_NOTE_CHARS = 1000


@dataclass
class HumanLabel:
    row: Row
    label: Label
    note: str
    draws: set[Draw] = field(default_factory=set)


@dataclass
class Sheet:
    labels: dict[str, dict[Key, HumanLabel]] = field(default_factory=lambda: defaultdict(dict))
    """By the id of the run, for every run that the sheet names."""
    warnings: list[str] = field(default_factory=list)


class _Replies:
    """Those of one run, and of any that was cut from it."""

    def __init__(self, name: str, runs: list[Run]) -> None:
        self._name, self.run = name, runs[0]
        self.samples = {key: about for run in runs for key, about in samples_of(run).items()}
        self._keys = {key_for(self._name, key): key for key in self.samples}

    def find(self, row: Row) -> tuple[Key, Draw | None]:
        named = row.get("sample").removeprefix("'"), _whole_number(row.get("epoch"))
        if not row.get("key"):
            if named not in self.samples:
                raise row.error(f"the run has no sample '{named[0]}' in epoch '{row.get('epoch')}'")
            return named, None
        name, draw = read_key(row.get("key"))
        key = self._keys.get(name)
        if key is None or key_for(self._name, key, draw) != row.get("key").lower():
            raise row.error("its `key` is not one of this run's; leave that column as it was")
        is_changed = _SAFE_ID.fullmatch(key[0]) and column_key(named[0]) != column_key(key[0])
        is_another = (named[0], key[1]) != key and (named[0], key[1]) in self.samples
        if (named[0] and (is_changed or is_another)) or named[1] not in (0, key[1]):
            raise row.error(
                f"its `key` is that of sample '{key[0]}', epoch {key[1]}; sort whole rows only"
            )
        return key, draw

    def label(self, row: Row, about: About) -> Label:
        labelling = self.run.evaluation.labelling
        if labelling is None:
            raise row.error(f"the labels of {self.run.task} cannot be corrected")
        if about["outcome"] in NO_REPLY:
            raise row.error("this sample has no reply to label; `screen` asks for it again")
        if self.run.is_of_texts and SCORED not in about:
            raise row.error("this reply's words are ungraded in these logs; give the regraded ones")
        written, possible = row.get("correction").removeprefix("'"), labelling.possible(about)
        try:
            own = labelling.own_answer(about, written)
        except InputError as error:
            raise row.error(error.message) from None
        # An outcome wins over a trait of the same name.
        known = {column_key(each.answer): each for each in possible if each.answer}
        known |= {column_key(each.outcome): each for each in possible}
        if found := own or known.get(column_key(written)):
            return found
        if column_key(written) in map(column_key, labelling.meanings):
            outcomes = ", ".join(dict.fromkeys(each.outcome for each in possible))
            raise row.error(f"a reply to this prompt cannot be '{written}', only: {outcomes}")
        raise unknown("label", written, [each.outcome for each in possible], at=row.location)


def _whole_number(text: str) -> int:
    """0 for an empty cell, and -1 for one that holds no such number."""
    try:
        number = float(text.replace(",", ".") or 0)
    except ValueError:
        return -1
    return int(number) if number.is_integer() else -1


def _former_names(runs: list[Run]) -> dict[str, list[Run]]:
    """Stored sheets name a merged log by Inspect's task id, which serves if only one log has it."""
    ids = Counter(run.header.eval.task_id for run in runs)
    merged = (run for run in runs if run.header.eval.shards)
    return {name: [run] for run in merged if ids[name := run.header.eval.task_id] == 1}


def read_sheet(file: str | Path, runs: list[Run]) -> Sheet:
    families: dict[str, list[Run]] = defaultdict(list)
    for part in (each for run in runs for each in run.parts):
        families[part.family].append(part)
    families |= _former_names(runs)
    names = {name.lower(): name for name in families}
    sheet, replies, overwritten = Sheet(), {}, []
    for row in read_table(file, *_FORMS, optional=("note", "outcome")):
        name = names.get(row.get("run").removeprefix("'").lower())
        if name is None:
            if not (row.get("key") or row.get("sample") or row.get("correction")):
                continue  # A total, or a remark under the table.
            raise row.error(f"this row is of another run ('{row.get('run')}'), not in these logs")
        if name not in replies:
            replies[name] = _Replies(name, families[name])
        own = replies[name]
        key, draw = own.find(row)
        about, labels = own.samples[key], sheet.labels[own.run.family]
        if row.get("correction"):
            label = own.label(row, about)
            _add(labels, key, HumanLabel(row, label, row.get("note")), draw)
            if label.caveat:
                sheet.warnings.append(f"{row.location}: {label.caveat}")
        elif _is_overwritten(row, about):
            overwritten.append(row)
    if overwritten:
        sheet.warnings.append(
            f"Rows whose `outcome` is not the log's and that have no `correction`: "
            f"{len(overwritten):,}, first at {overwritten[0].location}. Only `correction` is read."
        )
    if not any(sheet.labels.values()):
        sheet.warnings.append(f"{file}: the column `correction` is empty.")
    return sheet


def _add(labels: dict[Key, HumanLabel], key: Key, new: HumanLabel, draw: Draw | None) -> None:
    if len(new.note) > _NOTE_CHARS:
        raise new.row.error(f"the note is longer than {_NOTE_CHARS:,} characters")
    first = labels.setdefault(key, new)
    if first.label != new.label:
        said = (each.row.get("correction") for each in (new, first))
        raise new.row.error(
            "'{}' disagrees with '{}' for the same reply, at {}".format(*said, first.row.location)
        )
    first.note = first.note or new.note
    first.draws |= {draw} if draw else set()


def _is_overwritten(row: Row, about: About) -> bool:
    """Whether someone seems to have corrected the wrong column."""
    had = [about["outcome"], about.get(AUTOMATIC, ""), *about.get(LABELLED_BEFORE, "").split()]
    return column_key(row.get("outcome")) not in map(column_key, ["", "ungraded", *NO_REPLY, *had])
