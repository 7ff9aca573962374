"""The cells of an xlsx file, as its user typed them."""

import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import openpyxl

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.limits import MAX_FILE_BYTES

# How the format writes a control character, such as the carriage return of a line break.
_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f])_")
# A formula's own texts, and the names of sheets.
_QUOTED = re.compile(r""""[^"]*"|'[^']*'(?=!)|(?<=[\w\[,])\[[^\[\]]*\]""")
_PROSE = re.compile(r"\A=[=>]|\w\s+\w")
# A cell, a column, a function, a table, or a cell that was deleted.
_REFERENCE = re.compile(r"\b[A-Za-z]{1,3}\$?\d+\b|[A-Z]:\$?[A-Z]|\w[(\[]|#REF!|#N/A")
_NAME = re.compile(r"\b[^\W\d][\w.]*")

# Numbered rows, each with its values by their column.
Rows = list[tuple[int, dict[int, object]]]


@dataclass(frozen=True)
class NoValue:
    """A cell that cannot be read. That matters only in a column that is wanted."""

    cause: str


def read_sheets(path: Path) -> dict[str, Rows]:
    """Only cells that hold something, since formatting alone can stretch a sheet to its limits."""
    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
        if size <= MAX_FILE_BYTES:
            content = path.read_bytes()
            typed, shown = (
                openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=results)
                for results in (False, True)
            )
            return {each.title: list(_rows(each, shown[each.title])) for each in typed.worksheets}
    except (zipfile.BadZipFile, LookupError, OSError, SyntaxError, ValueError) as error:
        raise InputError(f"{path}: not a readable xlsx file ({error})") from None
    raise InputError(f"{path}: unpacks to more than {MAX_FILE_BYTES // 2**20} MB")


def _rows(typed: Any, shown: Any) -> Iterator[tuple[int, dict[int, object]]]:
    defined = [*typed.parent.defined_names, *typed.defined_names, "true", "false"]
    names = set(map(str.lower, defined))
    for sheet in (typed, shown):
        sheet.reset_dimensions()  # Or every row is filled up to the last formatted column.
    for number, (cells, results) in enumerate(zip(typed.rows, shown.rows, strict=True), start=1):
        if cells:
            filled = [cell for cell in cells if cell.value is not None]
            yield number, {c.column: _value(c, results[c.column - 1], names) for c in filled}


def _value(typed: Any, shown: Any, names: set[str]) -> object:
    """Text that starts with "=" is saved as a formula, whose result is an error, 0 or nothing."""
    value, is_error = shown.value, shown.data_type == "e"
    # An empty text is a result.
    is_unsaved = value is None and shown.data_type != "str"
    formula = str(getattr(typed.value, "text", typed.value)) if typed.data_type == "f" else ""
    if (is_error or is_unsaved or value == 0) and _is_text(formula, names):
        value = formula
    elif is_error:
        return NoValue(f"cell {typed.coordinate} holds the error {value}; mend or clear it")
    elif is_unsaved:
        return NoValue(
            f"cell {typed.coordinate} holds a formula with no saved result; "
            "save the file from a spreadsheet, or store the cell as text"
        )
    if isinstance(value, str):
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), value)
    return value


def _is_text(formula: str, names: set[str]) -> bool:
    """Whether it has words side by side, or only words that mean nothing to the workbook."""
    code = _QUOTED.sub("[]", formula)
    has_unknown_word = any(word.lower() not in names for word in _NAME.findall(code))
    return bool(_PROSE.search(code)) or (has_unknown_word and not _REFERENCE.search(code))
