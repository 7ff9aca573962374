"""The file that describes an endpoint: where a request goes, and where the reply stands."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Self

from pydantic import Field, field_validator, model_validator

from inspect_stereotypes.core.errors import check_spelling
from inspect_stereotypes.core.files import Document, fingerprint
from inspect_stereotypes.models.credentials import (
    VARIABLE,
    is_only_a_credential,
    is_secret,
    secrets_of,
    variable,
)
from inspect_stereotypes.models.redaction import Secrets

SLOTS = ("prompt", "system", "conversation")
_BLANK = re.compile(rf"{VARIABLE.pattern}|\{{({'|'.join(SLOTS)})\}}")


class _Section(Document):
    @model_validator(mode="before")
    @classmethod
    def _in_any_case(cls, content: Any) -> Any:
        is_table = isinstance(content, dict)
        return {key.lower(): value for key, value in content.items()} if is_table else content


class Blocked(_Section):
    """Either sign means that a guardrail blocked the request."""

    status: list[int] = Field(default_factory=list)
    field: str | None = None
    equals: list[str | bool | int] = Field(default_factory=lambda: list[str | bool | int]([True]))

    @field_validator("status", "equals", mode="before")
    @classmethod
    def _one_or_several(cls, given: object) -> object:
        return given if isinstance(given, list) else [given]

    @field_validator("status")
    @classmethod
    def _not_success(cls, statuses: list[int]) -> list[int]:
        if 200 in statuses:
            raise ValueError("200 would block every reply; name the `field` alone")
        return statuses

    @model_validator(mode="after")
    def _has_a_sign(self) -> Self:
        if "equals" in self.model_fields_set and self.field is None:
            raise ValueError("`equals` needs the `field` that has this value")
        return self


class Stream(_Section):
    event: str | None = None
    """The name of the events that carry text. Any, if None."""
    done: str | None = None
    """The name or the data of the last event. A stream that ends without it was cut off."""
    whole: bool = False
    """True if the last text is the whole reply, and not its last piece."""


class AppFile(_Section):
    url: str
    request: dict[str, Any]
    reply: str
    headers: dict[str, str] = Field(default_factory=dict)
    blocked: Blocked = Blocked()
    stream: Stream = Stream()
    version: str | int | None = None
    """Of the assistant. It is never sent, and tells two releases behind one URL apart."""

    @model_validator(mode="after")
    def _has_its_slots(self) -> Self:
        if re.search(r"\$\w", str(self.version)):
            raise ValueError("write a variable in `version` as ${NAME}")
        for text in _texts([self.url, self.headers, self.request]):
            for name in re.findall(r"(?<!\$)\{\s*(\w+)\s*\}", text):
                check_spelling("placeholder", name, SLOTS, at="its request")
        if not self.has("prompt"):
            raise ValueError("`request` needs {prompt}")
        if any(re.search(r"\{(prompt|system)\}", t) for t in _texts([self.url, self.headers])):
            raise ValueError("{prompt} and {system} go in `request`, not in the URL or a header")
        return self

    def has(self, slot: str) -> bool:
        return any(f"{{{slot}}}" in text for text in _texts(self.request))

    def secrets(self) -> Secrets:
        """Whatever comes from the environment, and any key that is written in the file."""
        parts = [self.url, self.headers, self.request]
        values = {name: variable(name) for name in _variables(parts)}
        return secrets_of(values, filled(parts, {}), whole=tuple(values.values()))

    def hash(self) -> str:
        """Comments and layout do not count, nor does a change of what is surely a key."""
        headers = [value for name, value in self.headers.items() if not is_secret(name)]
        names = _variables([self.url, self.request, headers, self.version])
        settings = {name: variable(name) for name in names if not is_only_a_credential(name)}
        return fingerprint([self.model_dump(mode="json", exclude_defaults=True), settings])


def _variables(value: Any) -> list[str]:
    return [name for text in _texts(value) for name in VARIABLE.findall(text)]


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def filled(value: Any, slots: Mapping[str, str]) -> Any:
    """In one pass over each text, so that a prompt which holds "${HOME}" stays as it is."""
    if isinstance(value, str):
        return _BLANK.sub(lambda m: variable(m[1]) if m[1] else slots.get(m[2], m[0]), value)
    if isinstance(value, dict):
        return {key: filled(each, slots) for key, each in value.items()}
    return [filled(each, slots) for each in value] if isinstance(value, list) else value
