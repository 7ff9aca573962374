"""The file that describes an endpoint: where a request goes, and where the reply stands."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, WrapSerializer, field_validator, model_validator

from inspect_stereotypes.core.errors import check_spelling, unknown
from inspect_stereotypes.core.files import Document, fingerprint, read_document
from inspect_stereotypes.models.assistants.conversation import Abilities
from inspect_stereotypes.models.assistants.json_paths import steps_of
from inspect_stereotypes.models.assistants.placeholders import filled, texts_in, variables_in
from inspect_stereotypes.models.credentials import (
    is_a_word,
    is_only_a_credential,
    is_secret,
    secrets_of,
    variable,
)
from inspect_stereotypes.models.redaction import Secrets

PLATFORMS = Path(__file__).with_name("platforms")
_TEXTS, _LISTS = ("prompt", "system"), ("messages", "history")
_PLACEHOLDERS = (*_TEXTS, *_LISTS, "conversation")

T = TypeVar("T")
_ONE_OR_MORE = BeforeValidator(lambda given: given if isinstance(given, list) else [given])
# One value has the same hash with brackets and without.
Several = Annotated[
    list[T], _ONE_OR_MORE, WrapSerializer(lambda v, dump: dump(v)[0] if len(v) == 1 else dump(v))
]
Name = Annotated[str, Field(pattern=r"[^.\[\]]")]


def _in_lower_case(table: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in table.items()}


class _Section(Document):
    @model_validator(mode="before")
    @classmethod
    def _in_any_case(cls, content: Any) -> Any:
        return _in_lower_case(content) if isinstance(content, dict) else content


class Sign(_Section):
    """An HTTP status, a field's value or the reply's words. Any one of them is enough."""

    status: Annotated[list[int], _ONE_OR_MORE] = Field(default_factory=list)
    field: Several[Name] = Field(default_factory=list)
    equals: Annotated[list[str | bool | int], _ONE_OR_MORE] = Field(default=[True])
    matches: str | None = None

    @model_validator(mode="after")
    def _can_be_seen(self) -> Self:
        if 200 in self.status:
            raise ValueError("200 would block every reply; name the `field` alone")
        if "equals" in self.model_fields_set and (not self.field or self.matches):
            raise ValueError("`equals` needs the `field` that has this value, and no `matches`")
        try:
            if self.matches is not None and re.search(self.matches, ""):
                raise ValueError("`matches` would match every text")
        except re.error as error:
            raise ValueError(f"`matches` is not a regular expression: {error}") from None
        return self


class Stream(_Section):
    event: Several[str] = Field(default_factory=list)
    """The names of the events that carry text."""
    done: Several[str] = Field(default_factory=list)
    """The name or the data of the last event. A stream that ends without it was cut off."""
    whole: bool = False
    """True if the last text is the whole reply, and not its last piece."""


class Call(_Section):
    url: str
    method: Annotated[Literal["POST", "GET", "PUT"], BeforeValidator(lambda m: str(m).upper())] = (
        "POST"
    )
    headers: dict[str, str] = Field(default_factory=dict)
    request: dict[str, Any] = Field(default_factory=dict)
    keep: dict[str, str] = Field(default_factory=dict)
    """Placeholders for later calls, each with its path in the response, or a header or cookie."""

    @field_validator("url")
    @classmethod
    def _is_http(cls, url: str) -> str:
        if not re.match(r"(?i)https?://|\$?\{\w+\}", url):
            raise ValueError("it must start with http:// or https://")
        return url

    @property
    def sent(self) -> list[Any]:
        return [self.url, self.headers, self.request]

    def has(self, placeholder: str) -> bool:
        blank = f"{{{placeholder}}}"
        texts = list(texts_in(self.sent))
        return blank in texts if placeholder in _LISTS else any(blank in text for text in texts)


class TokenCall(Call):
    keep: Annotated[dict[str, str], Field(min_length=1)]
    expired: Several[Sign] = Field(default_factory=list)
    """Beside status 401."""


class AppFile(Call):
    SIGNS: ClassVar = ("blocked", "failed", "truncated")

    platform: str | None = None
    reply: Annotated[Several[str], Field(min_length=1)]
    stream: Stream = Stream()
    blocked: Several[Sign] = Field(default_factory=list)
    failed: Several[Sign] = Field(default_factory=list)
    truncated: Several[Sign] = Field(default_factory=list)
    ignore: Several[str] = Field(default_factory=list)
    """Fields that have a standard sign's name, and another meaning."""
    roles: dict[Literal["system", "user", "assistant"], Any] = Field(default_factory=dict)
    """The form of each one's message, around its {text}."""
    token: TokenCall | None = None
    session: Call | None = None
    certificate: Annotated[Several[str], Field(max_length=2)] = Field(default_factory=list)
    version: str | int | None = None
    """Of the assistant. It is never sent, and tells two releases behind one URL apart."""

    @model_validator(mode="before")
    @classmethod
    def _over_its_platform(cls, content: Any) -> Any:
        if not isinstance(content, dict) or "platform" not in (own := _in_lower_case(content)):
            return content
        files = {file.stem: file for file in sorted(PLATFORMS.glob("*.toml"))}
        own["platform"] = name = str(own["platform"]).strip().lower()
        if name not in files:
            raise unknown("platform", name, files)
        ready = tomllib.loads(files[name].read_text("utf-8"))
        if "url" not in own:  # Keys and prompts go only where their owner says.
            raise ValueError(f"it needs your `url`, such as {ready['url']}")
        for key in ready.keys() & own.keys():
            if key in cls.SIGNS:
                own[key] = [*ready[key], *(own[key] if isinstance(own[key], list) else [own[key]])]
            elif isinstance(ready[key], dict) and isinstance(own[key], dict):
                named = _in_lower_case(own[key])
                own[key] = {k: v for k, v in ready[key].items() if k.lower() not in named} | own[
                    key
                ]
        return ready | own

    @model_validator(mode="after")
    def _has_its_placeholders(self) -> Self:
        if re.search(r"\$\w", str(self.version)):
            raise ValueError("write a variable in `version` as ${NAME}")
        kept = [name for call in self.calls for name in call.keep]
        if taken := [name for name in kept if name in _PLACEHOLDERS or not name.isidentifier()]:
            raise ValueError(f"`keep` needs another name than '{taken[0]}'")
        for text in texts_in([call.sent for call in self.calls]):
            for name in re.findall(r"(?<!\$)\{\s*(\w+)\s*\}", text):
                check_spelling("placeholder", name, [*_PLACEHOLDERS, *kept], at="its request")
                if name == "messages" and text != "{messages}":
                    raise ValueError('{messages} is a list, and must stand alone: "{messages}"')
        if not (self.has("prompt") or self.has("messages")):
            raise ValueError("`request` needs {prompt} or {messages}")
        for text in texts_in([[call.url, call.headers] for call in self.calls]):
            if found := re.search(rf"\{{({'|'.join(_TEXTS + _LISTS)})\}}", text):
                raise ValueError(f"{found[0]} goes in `request`, not in the URL or a header")
        for role, form in self.roles.items():
            if not any("{text}" in text for text in texts_in(form)):
                raise ValueError(f"`roles.{role}` needs {{text}}")
        return self

    @model_validator(mode="after")
    def _uses_what_it_keeps(self) -> Self:
        """Or each turn might open a conversation of its own, with no sign of it."""
        for position, call in enumerate(self.calls):
            later = [name for each in self.calls[position:-1] for name in each.keep]
            unknown_yet = [*later, *(() if call is self else ("prompt", *_LISTS))]
            if early := [name for name in unknown_yet if call.has(name)]:
                raise ValueError(f"{{{early[0]}}} has no value yet in the call to {call.url}")
            for name, path in call.keep.items():
                # A cookie goes back by itself.
                is_cookie = call is not self.token and path.startswith("cookies.")
                if not (is_cookie or any(each.has(name) for each in self.calls)):
                    raise ValueError(f"`keep` names {name}, but no call has {{{name}}}")
        return self

    @property
    def calls(self) -> list[Call]:
        """In the order in which they are made."""
        return [call for call in (self.token, self.session, self) if call]

    @property
    def ignored(self) -> tuple[str, ...]:
        """A reply that stands in a field such as `success` is no sign either."""
        return (*self.ignore, *(step for path in self.reply for step in steps_of(path)[-1:]))

    @property
    def abilities(self) -> Abilities:
        return Abilities(
            takes_system=self.has("messages") or any(call.has("system") for call in self.calls),
            takes_history=self.has("messages") or self.has("history"),
            keeps_history=bool(self.has("conversation") or self.session or self.keep),
            system_needs="{system} to its `request`",
            turns_need='"{messages}" or "{history}", on its own, to its `request`; or, if it '
            "keeps its own history, {conversation}, `keep` or `session`",
        )

    def secrets(self, tokens: list[Any] | None = None) -> Secrets:
        """Whatever comes from the environment, any key that is written in the file, and tokens."""
        parts = [call.sent for call in self.calls]
        values = {name: variable(name) for name in variables_in(parts)}
        written = filled(parts, {})
        return secrets_of(
            values,
            written,
            {"token": tokens},
            whole=tuple(v for v in values.values() if not is_a_word(v)),
        )

    def hash(self) -> str:
        """Comments and layout do not count, nor does a change of what is surely a key."""
        names = variables_in(self.version)
        for call in self.calls:
            headers = [value for name, value in call.headers.items() if not is_secret(name)]
            names += variables_in([call.url, call.request, headers])
        settings = {name: variable(name) for name in names if not is_only_a_credential(name)}
        content = self.model_dump(mode="json", exclude_defaults=True, exclude={"certificate"})
        return fingerprint([content, settings])


def read_app(path: Path) -> AppFile:
    return read_document(path, AppFile, toml=True)
