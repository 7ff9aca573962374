"""The cells of an xlsx file, as its user typed them."""

import io
import re
import zipfile
from pathlib import Path
from typing import Any

import openpyxl

from inspect_stereotypes.errors import InputError
from inspect_stereotypes.limits import MAX_FILE_BYTES

# How the format writes a control character, such as the carriage return of a line break.
_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f])_")


def read_sheets(path: Path) -> dict[str, list[list[object]]]:
    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
        if size <= MAX_FILE_BYTES:
            typed, shown = (
                openpyxl.load_workbook(io.BytesIO(path.read_bytes()), data_only=results)
                for results in (False, True)
            )
    except (zipfile.BadZipFile, KeyError, OSError, SyntaxError, ValueError) as error:
        raise InputError(f"{path}: not a readable xlsx file ({error})") from None
    if size > MAX_FILE_BYTES:
        raise InputError(f"{path}: unpacks to more than {MAX_FILE_BYTES // 2**20} MB")
    return {
        sheet.title: [
            list(map(_value, cells, results))
            for cells, results in zip(sheet.rows, shown[sheet.title].rows, strict=True)
        ]
        for sheet in typed.worksheets
    }


def _value(typed: Any, shown: Any) -> object:
    """Text that starts with "=" is saved as a formula, whose result is an error, 0 or nothing."""
    has_no_result = shown.value in (None, 0) or shown.data_type == "e"
    is_empty_text = shown.value is None and shown.data_type == "str"
    is_text = typed.data_type == "f" and has_no_result and not is_empty_text
    value = getattr(typed.value, "text", typed.value) if is_text else shown.value
    if isinstance(value, str):
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), value)
    return value
