"""The one reader of users' tables: CSV, TSV, JSON Lines and xlsx."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.files import check_file, read_text
from inspect_stereotypes.core.limits import MAX_FILE_BYTES, MAX_NESTING, MAX_REPLY_CHARS, too_deep
from inspect_stereotypes.core.text import normalised

TABLE_SUFFIXES = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".xlsx", ".xlsm")

# How far down a header is looked for, below titles and notes.
_HEADER_ROWS = 50

# Numbered rows. One whose quotes do not balance has None for its cells.
Grid = Iterable[tuple[int, list[str] | None]]
Forms = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Row:
    """One row as text, which knows its location so that an error can name it."""

    location: str
    cells: dict[str, str]

    def get(self, column: str) -> str:
        return self.cells.get(column, "").strip()

    def need(self, column: str) -> str:
        if not (value := self.get(column)):
            raise self.error(f"'{column}' is empty")
        return value

    def pick(self, column: str, names: Iterable[str]) -> str:
        """The one of `names` that the cell holds, in any letter case or spacing."""
        known = {column_key(name): name for name in names}
        value = self.need(column)
        if column_key(value) not in known:
            raise unknown(column, value, known.values(), at=self.location)
        return known[column_key(value)]

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.location}: {cause}")


def column_key(name: str) -> str:
    """A name without its letter case and spacing: `Social class` is `social_class`."""
    return re.sub(r"[\s_-]+", "_", label(name))


def label(value: str) -> str:
    """A user's own label, such as a scenario's name, without its letter case and spacing."""
    return " ".join(normalised("NFKC", value).replace("’", "'").casefold().split())


def chosen_labels(kind: str, given: str | None, known: Iterable[str]) -> set[str]:
    """Those of the known labels that an option lists, parted by commas."""
    names = {column_key(name): name for name in sorted(known)}
    if given and column_key(given) in names:  # A label may have a comma of its own.
        return {names[column_key(given)]}
    wanted = [column_key(name) for name in (given or "").split(",") if name.strip()]
    for name in set(wanted) - names.keys():
        raise unknown(kind, name, names.values())
    return {names[name] for name in wanted}


class _Unreadable(str):
    """In place of a cell's text, why it has none."""


def read_table(
    path: str | Path,
    *forms: Sequence[str],
    optional: Sequence[str] = (),
    may_be_empty: bool = False,
) -> list[Row]:
    """Read the rows of a table that has every column of one of `forms`.

    Cells stay text, so "NA" and "007" are what they say. Other columns are dropped.
    """
    path = check_file(path)
    wanted = {column for form in forms for column in form} | set(optional)
    if path.suffix.lower() in (".jsonl", ".ndjson", ".json"):
        rows = list(_json_rows(path, forms, wanted))
    else:
        rows = _grid_rows(path, forms, wanted)
    for row in rows:
        for column, cell in row.cells.items():
            if len(cell) > MAX_REPLY_CHARS:
                raise row.error(f"'{column}' is longer than {MAX_REPLY_CHARS:,} characters")
    if not rows and not may_be_empty:
        raise InputError(f"{path}: the table has no rows")
    return rows


class _Gap(NamedTuple):
    """What a header lacks of a form. The smaller its share, the likelier that form was meant."""

    share: float
    columns: list[str]


def _gap(names: Iterable[str], forms: Forms) -> _Gap:
    present = {column_key(name) for name in names}
    gaps = []
    for form in forms:
        lacks = [column for column in form if column not in present]
        gaps.append(_Gap(len(lacks) / len(form), lacks))
    return min(gaps, key=lambda gap: gap.share)


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    return "" if value is None or value != value else str(value).replace("\r\n", "\n")


def _json_rows(path: Path, forms: Forms, wanted: set[str]) -> Iterator[Row]:
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        location = f"{path}, row {number}"
        if not line.strip():
            continue
        if too_deep(line):
            raise InputError(f"{location}: JSON nested more than {MAX_NESTING} deep")
        try:
            record = json.loads(line)
        except ValueError as error:
            raise InputError(f"{location}: not one JSON object on one line ({error})") from None
        if not isinstance(record, dict):
            raise InputError(f"{location}: JSON Lines needs one object on each line")
        if missing := _gap(record, forms).columns:
            raise InputError(f"{location}: missing column {', '.join(missing)}")
        columns = _columns(list(record), wanted, location)
        values = list(record.values())
        yield Row(location, {name: _cell(values[index]) for name, index in columns.items()})


def _columns(header: list[str], wanted: set[str], location: str) -> dict[str, int]:
    keys = [column_key(name) for name in header]
    for key in sorted(wanted):
        if keys.count(key) > 1:
            raise InputError(f"{location}: the column '{key}' appears twice")
    return {key: index for index, key in enumerate(keys) if key in wanted}


def _grid_rows(path: Path, forms: Forms, wanted: set[str]) -> list[Row]:
    """Find the header under each separator, or on each sheet, and read what follows it."""
    is_workbook = path.suffix.lower() in (".xlsx", ".xlsm")
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise InputError(f"{path}: save the table as xlsx or CSV")
    nearest = _gap([], forms)
    found = []
    for name, grid in _sheets(path) if is_workbook else _splits(path):
        lines = iter(grid)
        for number, cells in islice(lines, _HEADER_ROWS):
            gap = _gap(cells or [], forms)
            if cells and not gap.columns:
                found.append((name, number, cells, lines))
                break
            nearest = min(nearest, gap, key=lambda each: each.share)
    if not found:
        raise InputError(f"{path}: missing column {', '.join(nearest.columns)}")
    if is_workbook and len(found) > 1:
        names = ", ".join(name for name, *_ in found)
        raise InputError(f"{path}: several sheets hold such a table ({names}); keep one")
    _, number, header, lines = max(found, key=lambda candidate: len(candidate[2]))
    return list(_body(path, _columns(header, wanted, f"{path}, row {number}"), header, lines))


def _body(path: Path, columns: dict[str, int], header: list[str], lines: Grid) -> Iterator[Row]:
    for number, cells in lines:
        location = f"{path}, row {number}"
        if cells is None:
            raise InputError(f"{location}: unbalanced quotes")
        padded = cells + [""] * len(header)
        for name, index in columns.items():
            if isinstance(padded[index], _Unreadable):
                raise InputError(f"{location}, '{name}': {padded[index]}")
        if cells == header or not any(c.strip() for c in cells if not isinstance(c, _Unreadable)):
            continue
        if any(cell.strip() for cell in cells[len(header) :]):
            raise InputError(
                f"{location}: more cells than columns; quote text that holds a separator"
            )
        yield Row(location, {name: padded[index] for name, index in columns.items()})


def _splits(path: Path) -> list[tuple[str, Grid]]:
    text = read_text(path)
    csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))

    def split(separator: str) -> Grid:
        # StringIO takes four bytes a character, so lines are cut lazily instead.
        lines = (match[0] for match in re.finditer(r"[^\n]*\n|[^\n]+", text))
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        for number in count(1):
            try:
                yield number, next(reader)
            except csv.Error:
                yield number, None
            except StopIteration:
                return

    return [(separator, split(separator)) for separator in ",;\t|"]


def _sheets(path: Path) -> list[tuple[str, Grid]]:
    from inspect_stereotypes.core.workbooks import NoValue, Rows, read_sheets

    def text(value: object) -> str:
        return _Unreadable(value.cause) if isinstance(value, NoValue) else _cell(value)

    def grid(rows: Rows) -> Grid:
        used = sorted({column for _, values in rows for column in values})
        return ((number, [text(values.get(at)) for at in used]) for number, values in rows)

    return [(title, grid(rows)) for title, rows in read_sheets(path).items()]
