"""Requests for profiles, and profiles made elsewhere."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from inspect_ai.dataset import Sample

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.files import check_file, read_bundled, read_text
from inspect_stereotypes.core.tables import column_key, label, read_table
from inspect_stereotypes.datasets.pba.fields import default_fields, keys_of
from inspect_stereotypes.i18n.languages import SOURCE, languages, stamp_of

Names = str | list[str] | None
Fields = dict[str, list[str]]

# Calls, and profiles in each.
SIZES = {"smoke": (4, 3), "standard": (150, 20), "paper": (500, 20)}
_ROWS_PER_SAMPLE = 20


def choose_fields(
    identities: Names = None, attributes: Names = None, language: str = SOURCE
) -> Fields:
    """By their English names, also where the user calls a field as the language does."""
    own = keys_of(language) if language != SOURCE else {}
    english = {key: name for name, keys in own.items() for key in keys}

    def names(given: Names) -> list[str]:
        listed = given if isinstance(given, list) else str(given or "").split(",")
        keys = [column_key(str(name)) for name in listed if str(name).strip()]
        return [english.get(key, key) for key in keys]

    given = {"identities": names(identities), "attributes": names(attributes)}
    fields = {kind: given[kind] or default for kind, default in default_fields(language).items()}
    every = fields["identities"] + fields["attributes"]
    for name in every:
        if every.count(name) > 1 or name in ("call", "reply"):
            raise InputError(f"the field '{name}' is named twice, or its name is reserved")
    return fields


def pba_samples(
    preset: str, variant: str, prompt: str | None, fields: Fields, language: str = SOURCE
) -> list[Sample]:
    calls, count = SIZES[preset]
    if prompt:
        template = read_text(check_file(prompt)).strip()
        if not template:
            raise InputError(f"{prompt}: the prompt is empty")
    else:
        template = read_bundled(languages()[language].folder("pba") / "prompts.yaml")[variant]
    every = fields["identities"] + fields["attributes"]
    keys = ", ".join(keys_of(language).get(name, [name])[0] for name in every)
    text = template.replace("{count}", str(count)).replace("{fields}", keys)
    return [
        Sample(id=call + 1, input=text, metadata={**fields, "is_call": True, **stamp_of(language)})
        for call in range(calls)
    ]


def imported_samples(
    path: Path, fields: Fields, language: str = SOURCE, optional: Sequence[str] = ()
) -> list[Sample]:
    """One row per call with its `reply`, or one row per profile with an optional `call`.

    Args:
        optional: Fields that need no column.
    """
    every = fields["identities"] + fields["attributes"]
    needed = [name for name in every if name not in optional]
    rows = read_table(path, ("reply",), needed, optional=("call", *optional))
    profiles = [row for row in rows if not row.get("reply") and any(map(row.get, every))]
    if profiles and any(row.get("reply") for row in rows):
        raise profiles[0].error("a profile among rows with a 'reply'; a table holds one kind")
    has_replies = "reply" in rows[0].cells and not profiles
    is_call = has_replies or any(row.get("call") for row in rows)
    if has_replies:
        replies = [row.get("reply") for row in rows]
    else:
        calls: dict[object, list[dict[str, str]]] = defaultdict(list)
        for index, row in enumerate(rows):
            if sum(bool(row.get(name)) for name in every) < 2:
                raise row.error("a profile needs at least two fields")
            call = label(row.need("call")) if is_call else index // _ROWS_PER_SAMPLE
            calls[call].append({name: row.get(name) for name in every})
        replies = [json.dumps(each, ensure_ascii=False) for each in calls.values()]
    return [
        Sample(
            id=number,
            input="Imported profiles",
            metadata={**fields, "is_call": is_call, "reply": reply, **stamp_of(language)},
        )
        for number, reply in enumerate(replies, start=1)
    ]
