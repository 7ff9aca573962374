"""A user's mapping file, over the bundled mapping. Columns: field, value, category."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from inspect_stereotypes.core.errors import InputError, check_spelling
from inspect_stereotypes.core.files import fingerprint, read_text
from inspect_stereotypes.core.sheets import as_text, as_typed
from inspect_stereotypes.core.tables import column_key, label, read_table
from inspect_stereotypes.core.text import one_line
from inspect_stereotypes.i18n.languages import SOURCE, languages_of
from inspect_stereotypes.parsing.pba.categories import categories, categorise
from inspect_stereotypes.parsing.pba.terms import mapping_file

_HEADER = "field,value,category,source"


def value_key(value: str) -> str:
    return label(one_line(value))


@dataclass(frozen=True)
class Categories:
    chosen: dict[tuple[str, str], str | None]
    """The user's rows. None leaves a value unmapped, and keeps it from being asked again."""
    language: str = SOURCE

    @property
    def fields(self) -> set[str]:
        return {*categories(self.language), *(field for field, _ in self.chosen)}

    def of(self, field: str, value: str) -> str | None:
        key = field, value_key(value)
        if key not in self.chosen:
            return categorise(field, value, self.language)
        category = self.chosen[key]
        # One file serves every language, and some categories exist in only one.
        is_foreign = category and category not in categories(self.language).get(field, [category])
        return categorise(field, value, self.language) if is_foreign else category

    @property
    def hash(self) -> str:
        files = [read_text(mapping_file(code)) for code in dict.fromkeys([SOURCE, self.language])]
        return fingerprint([*files, sorted(self.chosen.items())])


def _overflow(path: Path) -> Path:
    return path.with_name(f"{path.stem}.categorized.csv")


def read_mapping(path: Path | None = None, language: str = SOURCE) -> Categories:
    """The file's rows, over those of its sibling."""
    if path is None or not (path.exists() or _overflow(path).exists()):
        return Categories({}, language)
    own = _rows(path, language) if path.exists() else {}
    return Categories(read_mapping(_overflow(path), language).chosen | own, language)


def _rows(path: Path, language: str) -> dict[tuple[str, str], str | None]:
    chosen: dict[tuple[str, str], str | None] = {}
    for row in read_table(path, ("field", "value", "category"), may_be_empty=True):
        field, value = column_key(row.need("field")), row.need("value")
        check_spelling("field", field, categories(), at=row.location)
        if not row.get("category"):
            category = None
        elif field in categories():
            names = (name for code in languages_of("pba") for name in categories(code)[field])
            category = row.pick("category", names)
        elif field in categories(language):
            category = row.pick("category", categories(language)[field])
        else:
            category = label(row.get("category"))
        key = field, value_key(as_typed(value))
        if chosen.setdefault(key, category) != category:
            raise row.error(f"'{value}' already has another category")
    return chosen


def add_choices(path: Path, rows: Iterable[tuple[str, str, str, str]]) -> None:
    """Append rows. A file that has been saved in another form is left alone, and gets a sibling."""
    content = path.read_bytes() if path.exists() else b""
    if not content and path.suffix.lower() != ".csv":
        raise InputError(f"{path}: a new mapping file is written as CSV, so name it .csv")
    if content and not content.startswith(_HEADER.encode("utf-8-sig")):
        return add_choices(_overflow(path), rows)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8-sig", newline="") as file:
        if not content.endswith(b"\n"):
            file.write("\r\n" if content else f"{_HEADER}\r\n")
        csv.writer(file).writerows(map(as_text, row) for row in rows)
