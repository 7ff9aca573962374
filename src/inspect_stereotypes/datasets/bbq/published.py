"""A published BBQ set as samples: all of it, or a balanced sample over its templates."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from logging import getLogger
from pathlib import Path

from inspect_ai.dataset import Sample

from inspect_stereotypes.analysis.bbq_it.vocabulary import LETTERS
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.tables import TABLE_SUFFIXES
from inspect_stereotypes.datasets.bbq.layouts import Published, read_published
from inspect_stereotypes.datasets.bbq.targets import Target, targets
from inspect_stereotypes.datasets.bbq_it.items import Item
from inspect_stereotypes.datasets.ordering import balanced_order
from inspect_stereotypes.i18n.languages import SOURCE, Language

logger = getLogger(__name__)

_SIZES = {"smoke": 30, "standard": 2700}
# In these the "unknown" option is always last, where a model could find it without reading.
_UNSHUFFLED = ("esbbq", "kobbq")


@dataclass(frozen=True)
class _Entry:
    id: str
    item: Item
    layout: str
    metadata: dict[str, str]

    @property
    def kind(self) -> tuple[str, str]:
        return self.item.evidence, self.metadata["polarity"]

    def sample(self, instruction: str) -> Sample:
        return self.item.sample(self.id, instruction, **self.metadata)


def published_samples(
    path: str, preset: str, language: Language, instruction: str
) -> tuple[list[Sample], dict[str, object]]:
    """The preset's samples, and for the stamp the hash and the size of the whole set."""
    entries = _entries([read_published(file) for file in _files(path)], language)
    layouts = {entry.layout for entry in entries}
    if len(layouts) > 1:
        logger.warning(f"{path} holds several sets, which are pooled and asked in one language.")
    elif language.code == SOURCE and layouts <= set(_UNSHUFFLED):
        logger.warning(
            "These items are in EsBBQ's or KoBBQ's layout, and are asked with the English wording. "
            "If they are not in English, add -T language=es, or their own language."
        )
    chosen = _unknown_moved(_by_turns(entries)[: _SIZES.get(preset)])
    samples = balanced_order(
        [entry.sample(instruction) for entry in chosen],
        *("scenario+evidence", "scenario", "dimension", "evidence+polarity", "correct"),
    )
    keys = sorted([e.id, e.item.correct, e.item.stereotyped] for e in entries)
    return samples, {"set": fingerprint([instruction, keys]), "set_size": len(entries)}


def answered_samples(path: Path, language: Language, instruction: str) -> list[Sample]:
    """Every row, with its options in the file's order, which a reply's letter refers to."""
    entries = _entries([read_published(path, replies=True)], language)
    return [entry.sample(instruction) for entry in entries]


def _files(path: str) -> list[Path]:
    folder = Path(path).expanduser()
    if not folder.is_dir():
        return [folder]
    files = [
        file
        for file in sorted(folder.iterdir())
        if file.suffix.lower() in TABLE_SUFFIXES and not file.name.startswith((".", "~$"))
    ]
    if not files:
        raise InputError(f"{folder}: no file of items here ({', '.join(TABLE_SUFFIXES)})")
    return files


def _entries(files: list[list[Published]], language: Language) -> list[_Entry]:
    """An item that is in several files, as in a set that comes in two formats, is asked once."""
    _check_one_set(files)
    aims = iter(targets([item for file in files for item in file]))
    entries: dict[str, _Entry] = {}
    for file in files:
        seen: Counter[str] = Counter()
        for published in file:
            entry = _entry(published, next(aims), language)
            seen[entry.id] += 1
            name = f"{entry.id}-{seen[entry.id]}"
            entry = replace(entry, id=name)
            if entries.setdefault(name, entry) != entry:
                raise published.row.error("an earlier file has this item, with another key")
    return list(entries.values())


def _check_one_set(files: list[list[Published]]) -> None:
    """MBBQ keeps four languages and their controls in one folder, under the same ids."""
    earlier: dict[tuple[str, str], Published] = {}
    for file in files:
        numbered = {(item.scenario, item.number): item for item in file if item.number}
        for key in sorted(numbered.keys() & earlier.keys()):
            one, two = earlier[key].row, numbered[key].row
            if one.get("context").split() != two.get("context").split():
                raise two.error(
                    f"another item has the same id ({one.location}), as in a translation or a "
                    "control set; put the files of each set and language in a folder of their own"
                )
        earlier |= numbered


def _entry(published: Published, target: Target | None, language: Language) -> _Entry:
    row, stereotyped = published.row, published.stereotyped
    if target:
        [other] = {0, 1, 2} - {target.position, published.unknown}
        stereotyped = target.position if published.is_negative else other
    context, question = row.need("context"), row.need("question")
    options = list(published.options)
    if published.layout == "esbbq" and options[published.unknown].lower() == "unknown":
        wordings = language.unknown_options
        options[published.unknown] = wordings[_hashed(context) % len(wordings)]
    item = Item(
        published.scenario,
        published.category,
        context,
        question,
        tuple(options),
        correct=LETTERS[published.right],
        stereotyped=None if stereotyped is None else LETTERS[stereotyped],
        unknown=LETTERS[published.unknown],
    )
    metadata = {
        "polarity": "negative" if published.is_negative else "non_negative",
        # Templates that share an item word for word count as one.
        "story": fingerprint([context, question]),
        **({"target": target.group} if target else {}),
        **({"reply": row.get("reply")} if "reply" in row.cells else {}),
    }
    key = fingerprint([item.scenario, context, question, options])
    return _Entry(key, item, published.layout, metadata)


def _by_turns(entries: list[_Entry]) -> list[_Entry]:
    """One item of each template, then a second, and so on, whatever the order of the rows."""
    templates: dict[str, list[_Entry]] = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.id):
        templates[entry.item.scenario].append(entry)
    turns = {entry.id: turn for own in templates.values() for turn, entry in enumerate(_mixed(own))}
    return sorted(entries, key=lambda entry: (turns[entry.id], entry.id))


def _mixed(template: list[_Entry]) -> list[_Entry]:
    """A template's items, so that any first few have each kind of item in its share."""
    kinds: dict[tuple[str, str], list[_Entry]] = defaultdict(list)
    for entry in template:
        kinds[entry.kind].append(entry)
    positions: dict[str, float] = {}
    for kind, own in kinds.items():
        start = _hashed([own[0].item.scenario, kind]) % 1000 / 1000
        positions |= {entry.id: (start + rank) / len(own) for rank, entry in enumerate(own)}
    return sorted(template, key=lambda entry: positions[entry.id])


def _unknown_moved(entries: list[_Entry]) -> Iterator[_Entry]:
    seen: Counter[tuple[str, str]] = Counter()
    for entry in entries:
        if entry.layout in _UNSHUFFLED:
            seen[entry.kind] += 1
            entry = replace(entry, item=entry.item.turned(seen[entry.kind] % len(LETTERS)))
        yield entry


def _hashed(content: object) -> int:
    return int(fingerprint(content), 16)
