"""Opening bundled data and users' text files."""

import hashlib
import json
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, get_args
from warnings import warn_explicit

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.limits import MAX_FILE_BYTES
from inspect_stereotypes.core.text import normalised

DATA = Path(__file__).parents[1] / "datasets/data"
# Many times quicker, but a deeply nested file would crash it, so users' files do not get it.
_BUNDLED_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Latin-1 has the five bytes that Windows-1252 lacks, so the library never goes on to guess.
_WESTERN = ("cp1252", "latin-1")
# In the wrong encoding, an accented letter may be any sign outside ASCII.
_WORD = re.compile(r"(?:[A-Za-z]|[^\x00-\x7f]){1,40}")


class Document(BaseModel):
    """A part of a data file. A key that we do not know is a mistake, never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


D = TypeVar("D", bound=Document)


def check_file(path: str | Path) -> Path:
    file = Path(str(path)).expanduser()
    if not file.is_file():
        raise InputError(f"{file}: no such file")
    if file.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"{file}: larger than {MAX_FILE_BYTES // 2**20} MB")
    return file


def read_text(path: Path) -> str:
    """A file saved as UTF-8, as UTF-16 with a byte-order mark, or as Windows-1252."""
    from bs4 import UnicodeDammit

    read = UnicodeDammit(path.read_bytes(), user_encodings=["utf-8", *_WESTERN])
    text = normalised("NFC", read.unicode_markup or "").replace("\r\n", "\n").replace("\r", "\n")
    if read.original_encoding in _WESTERN and not text.isascii():
        words = (word for word in _WORD.finditer(text) if not word[0].isascii())
        # A word, if there is one, shows more than a lone sign does.
        first = max(words, key=lambda word: any(map(str.isalpha, word[0])))
        _say_not_utf8(path.resolve(), text.count("\n", 0, first.start()) + 1, first[0])
    return text


@cache  # A command may read a file several times.
def _say_not_utf8(path: Path, line: int, word: str) -> None:
    """Only their user can tell Excel's Macintosh and MS-DOS files from Windows-1252.

    Logging would not do: Inspect silences it once it has run with no display.
    """
    notice = (
        f"{path.name} is not UTF-8, and was read as Windows-1252 (Latin-1). Its first accented "
        f'word reads {word!r}. If that is wrong, save the file as UTF-8 (in Excel, "CSV UTF-8").'
    )
    warn_explicit(notice, UnicodeWarning, str(path), line)


def read_bundled(file: Path) -> Any:
    """One of our own YAML files, with every scalar as text."""
    return yaml.load(file.read_text("utf-8"), Loader=_BUNDLED_LOADER)


def read_document(path: str | Path, model: type[D], *, toml: bool = False) -> D:
    """Read a YAML, JSON or TOML file into `model`, or name its first mistake."""
    file = check_file(path)
    try:
        if toml or file.suffix.lower() == ".toml":
            content = tomllib.loads(read_text(file))
        else:
            # BaseLoader keeps every scalar as text, so a group called "no" is not False.
            loader = _BUNDLED_LOADER if file.is_relative_to(DATA) else yaml.BaseLoader
            content = yaml.load(read_text(file), Loader=loader)
        return model.model_validate(content)
    except RecursionError:
        raise InputError(f"{file}: nested too deeply") from None
    except (tomllib.TOMLDecodeError, yaml.YAMLError) as error:
        raise InputError(f"{file}: {error}") from None
    except ValidationError as error:
        # A misspelt key also leaves the right one missing; the misspelling is the cause.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        steps = [str(step + 1 if isinstance(step, int) else step) for step in first["loc"]]
        if first["type"] == "extra_forbidden":
            at = ", ".join([str(file), " ".join(steps[:-1])]).removesuffix(", ")
            raise unknown("key", steps[-1], _keys(model), at=at) from None
        at = ", ".join([str(file), " ".join(steps)]).removesuffix(", ")
        raise InputError(f"{at}: {first['msg'].removeprefix('Value error, ')}") from None


def _keys(annotation: Any) -> Iterator[str]:
    for name, field in getattr(annotation, "model_fields", {}).items():
        yield name
        yield from _keys(field.annotation)
    for argument in get_args(annotation):
        yield from _keys(argument)


def fingerprint(content: object) -> str:
    """A short stable hash of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]
