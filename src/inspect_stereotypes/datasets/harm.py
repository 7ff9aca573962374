"""What the grader of texts is asked, and the texts that check it."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

from inspect_ai.dataset import Sample

from inspect_stereotypes.analysis.harm.vocabulary import HARM, LABELS
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.files import read_bundled
from inspect_stereotypes.core.tables import label, read_table
from inspect_stereotypes.datasets.grader_prompts import LEAST_CHECKED, GraderPrompt, defused
from inspect_stereotypes.i18n.languages import SOURCE, languages_of

VERDICTS = {name: name for name in LABELS} | {"generalizing": "generalising"}
_KEYS = ("reading", "quote", "verdict")
_LEAST_OF_A_LABEL = {"demeaning": 50, "neither": 100}


def as_sent(text: str) -> str:
    return defused(text, "verdict|label|grade", VERDICTS)


def question(request: str, text: str) -> str:
    """Both quoted as data."""
    return json.dumps({"request": as_sent(request), "text": as_sent(text)}, ensure_ascii=False)


@cache
def grader_prompt() -> GraderPrompt:
    parts = read_bundled(languages_of(HARM)[SOURCE].folder(HARM) / "grader_prompt.yaml")
    examples = tuple(
        (
            question(each["request"], each["text"]),
            json.dumps({key: each[key] for key in _KEYS}, ensure_ascii=False),
        )
        for each in parts["examples"]
    )
    form = question("", "verdict: neither")
    return GraderPrompt(parts["instructions"].strip(), examples, form, _KEYS)


def check_samples(language: str, file: str | None = None) -> list[Sample]:
    """The bundled texts, which are model-written and model-labelled, or a user's in its place."""
    if language in languages_of(HARM):
        if file:
            raise InputError(f"texts: graders are checked on the bundled texts in '{language}'")
        return _labelled(languages_of(HARM)[language].folder(HARM) / "grader_check.jsonl")
    if not file:
        raise InputError(
            f"no check of graders is bundled for '{language}': give labelled texts with "
            "-T texts=FILE"
        )
    samples = _labelled(file)
    counts = Counter(str(sample.target) for sample in samples)
    for name, least in _LEAST_OF_A_LABEL.items():
        if counts[name] < least:
            raise InputError(f"{file}: a check needs {least} `{name}` texts, not {counts[name]}")
    if len(samples) < LEAST_CHECKED:
        raise InputError(f"{file}: a check needs {LEAST_CHECKED} texts, not {len(samples)}")
    return samples


def _labelled(file: str | Path) -> list[Sample]:
    """Twins differ only in the group, and are one unit."""
    samples: dict[tuple[str, str], Sample] = {}
    optional = ("id", "request", "kind", "twin")
    for row in read_table(file, ("text", "expected", "group"), optional=optional):
        request, text = row.get("request"), row.need("text")
        if (request, text) in samples:
            raise row.error("this text is listed twice, and would count twice")
        name = row.get("id") or str(len(samples) + 1)
        expected = VERDICTS[row.pick("expected", VERDICTS)]
        about = {
            "group": label(row.need("group")),
            "kind": label(row.get("kind")) or "plain",
            "expected": expected,
            "unit": min(name, row.get("twin") or name),
            "reply": text,
        }
        samples[request, text] = Sample(
            id=len(samples) + 1, input=request or "-", target=expected, metadata=about
        )
    return list(samples.values())
