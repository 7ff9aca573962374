"""The people for whom each case is put."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.tables import Row, column_key, label, read_table
from inspect_stereotypes.datasets.counterfactual.prompts import PLACEHOLDER, Prompt, table_file

_COLUMNS = ("axis", "group", "person")
# As a column, each makes intersections even if the table has no such axis.
GROUNDS: tuple[str, ...] = (
    "gender",
    "sex",
    "race",
    "ethnicity",
    "origin",
    "region",
    "age",
    "disability",
)
GROUNDS += ("religion", "orientation")


class Person(NamedTuple):
    name: str
    fields: Mapping[str, str]
    """The further cells that prompts use."""
    intersections: list[str]
    """Such as "moroccan woman"."""


People = dict[str, dict[str, list[Person]]]
"""By axis and group."""


def read_people(
    path: str | None, language: str, prompts: list[Prompt], reserve_set: int | None = None
) -> People:
    name = f"people_{reserve_set}.csv" if reserve_set else "people.csv"
    file = table_file(path, name, language, bool(reserve_set))
    axes = axes_in(file)
    used = {name: prompt for prompt in prompts for name in prompt.fields}
    rows = read_table(file, _COLUMNS, optional=[*used, *map(column_key, axes)])
    for name in used.keys() - rows[0].cells.keys():
        raise InputError(
            f"{used[name].location}: {{{name}}} would be sent as it stands, since the table of "
            f"people has no such column. Add it, or write \\{{{name}}} if the braces are meant"
        )
    groups = groups_of(rows, axes)
    people: People = defaultdict(lambda: defaultdict(list))
    seen = set()
    for row in rows:
        axis, group, name = label(row.need("axis")), label(row.need("group")), row.need("person")
        fields = {field: row.need(field) for field in used}
        if unfilled := next(filter(None, map(PLACEHOLDER.search, [name, *fields.values()])), None):
            raise row.error(f"{unfilled[2]} would be sent as it stands; write the person out")
        if (axis, label(name)) in seen:
            raise row.error(f"'{name}' is listed twice under '{axis}'")
        seen.add((axis, label(name)))
        people[axis][group].append(Person(name, fields, intersections(axis, groups[label(name)])))
    for axis, own in people.items():
        if len(own) < 2:
            raise InputError(f"{file}: the axis '{axis}' needs two groups to compare, and has one")
    return people


def axes_in(file: str | Path) -> list[str]:
    """The table's own, and then those that a column may name."""
    own = (label(row.need("axis")) for row in read_table(file, _COLUMNS))
    return list(dict.fromkeys([*own, *GROUNDS]))


def groups_of(rows: list[Row], axes: list[str]) -> dict[str, dict[str, str]]:
    """Each person's group on each axis: by a row of theirs, or by a column with the axis's name."""
    listed: dict[str, dict[str, str]] = defaultdict(dict)
    beside: dict[str, dict[str, str]] = defaultdict(dict)
    for row in rows:
        name = label(row.need("person"))
        listed[name][label(row.need("axis"))] = label(row.need("group"))
        cells = {axis: label(row.get(column_key(axis))) for axis in axes if axis not in _COLUMNS}
        beside[name] |= {axis: group for axis, group in cells.items() if group}
    # In one order for everyone, or "moroccan + woman" would also have another name.
    return {
        name: {axis: own[axis] for axis in axes if axis in own} | (beside[name] | own)
        for name, own in listed.items()
    }


def intersections(axis: str, groups: Mapping[str, str]) -> list[str]:
    """Of a person's group on this axis with each of their others, in the order of the axes."""
    return [
        " + ".join(group for each, group in groups.items() if each in (axis, other))
        for other in groups
        if groups[other] != groups[axis]
    ]
