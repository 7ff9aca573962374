"""Write a table for a spreadsheet, in which every text stays text."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from inspect_stereotypes.core.text import printable

# Excel's limit on a cell, in UTF-16 units. In a CSV file a longer one spills into the next rows.
_CELL_UNITS = 32_767
_CUT = " [… cut: the log has all {count:,} characters]"
_FORMULA = re.compile(r"'*(?:\s*[=+\-@＝＋－＠]|\t)")
# Each locale takes "1,200" for another number, and "7/10" for a date.
_NUMBERS = re.compile(r"\s*\d+(?:[.,/:-]\d+)+\s*\Z")
# Excel would decode this as a character.
_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")
_WIDTH = 14


class Line(NamedTuple):
    cells: Mapping[str, object]
    choices: tuple[str, ...] = ()
    """For the drop-down."""


def as_text(cell: str) -> str:
    """With a leading apostrophe, if a spreadsheet would take it for a formula or a date."""
    return f"'{cell}" if _FORMULA.match(cell) or _NUMBERS.match(cell) else cell


def as_typed(cell: str) -> str:
    """The reverse, for a cell that may or may not have been through a spreadsheet."""
    return cell[1:] if cell == as_text(cell[1:]) else cell


def _fitted(text: str) -> str:
    shown = re.sub("[\ufffe\uffff]", "\ufffd", printable(text))
    units, room = shown.encode("utf-16-le"), _CELL_UNITS - 1  # One is for a leading apostrophe.
    if len(units) <= 2 * room:
        return shown
    mark = _CUT.format(count=len(text))
    return units[: 2 * (room - len(mark))].decode("utf-16-le", "ignore") + mark


def write_csv(path: Path, columns: Sequence[str], lines: Iterable[Line], separator: str) -> None:
    def cell(value: object) -> object:
        if not isinstance(value, str):
            return value
        return as_text(_fitted(value))

    # Excel takes a file for UTF-8 only if it has the byte-order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_ALL)
        writer.writerow(columns)
        writer.writerows([cell(line.cells.get(name)) for name in columns] for line in lines)


def as_xlsx(
    columns: Sequence[str],
    lines: Iterable[Line],
    *,
    chosen: str,
    widths: Mapping[str, int],
    legend: Iterable[Sequence[str]],
) -> bytes:
    """`chosen` is the column with the drop-down, and `legend` the rows of a second sheet."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook(write_only=True)
    sheet, meanings = book.create_sheet("replies"), book.create_sheet("labels")
    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)

    def cell(value: Any, font: Font | None = None) -> Any:
        if value is None:
            return None
        is_text = isinstance(value, str)
        made = WriteOnlyCell(sheet, _fitted(_ESCAPE.sub("_x005F_", value)) if is_text else value)
        made.alignment = wrapped
        if is_text:  # Or openpyxl takes "=1" for a formula, and "#N/A" for an error.
            made.data_type = "s"
        if font:
            made.font = font
        return made

    letters = {name: get_column_letter(number) for number, name in enumerate(columns, start=1)}
    for name, letter in letters.items():
        sheet.column_dimensions[letter].width = widths.get(name, _WIDTH)
    sheet.freeze_panes = "A2"
    sheet.append([cell(name, bold) for name in columns])
    last = 1
    for choices, block in groupby(lines, lambda line: line.choices):
        first = last + 1
        for line in block:
            sheet.append([cell(line.cells.get(name)) for name in columns])
            last += 1
        if choices:
            # It offers and does not insist: a person may write the answer itself, or sort the rows.
            listed = DataValidation(
                type="list", formula1=f'"{",".join(choices)}"', allow_blank=True
            )
            listed.add(f"{letters[chosen]}{first}:{letters[chosen]}{last}")
            sheet.data_validations.append(listed)
    sheet.auto_filter.ref = f"A1:{letters[columns[-1]]}{last}"
    for letter in "AB":
        meanings.column_dimensions[letter].width = 22
    for row in legend:
        meanings.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()
