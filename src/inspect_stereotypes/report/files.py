"""Write report files, never over something that cannot be made again."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Self

from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.paths import LogPath, is_within, log_path, replacing
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.i18n.languages import report_languages
from inspect_stereotypes.report import as_json, as_junit, as_markdown

_SUFFIXES = {
    "html": (".html", ".htm"),
    "json": (".json",),
    "junit": (".xml",),
    "markdown": (".md", ".markdown"),
}
_OPENINGS = {"junit": as_junit.OPENING, "markdown": as_markdown.OPENING}


@dataclass(frozen=True)
class Reports:
    """The files that a command is to write. JSON and JUnit are for programs, and in English."""

    html: str | LogPath | None = None
    json: str | LogPath | None = None
    junit: str | LogPath | None = None
    markdown: str | LogPath | None = None
    lang: str = "en"

    @property
    def _targets(self) -> dict[str, LogPath]:
        return {kind: log_path(path) for kind in _SUFFIXES if (path := getattr(self, kind))}

    def checked(self, log_dir: str | LogPath | None = None) -> Self:
        """Fail before any work if one could not be written afterwards."""
        if self.lang not in report_languages():
            raise unknown("language", self.lang, report_languages())
        for kind, path in self._targets.items():
            _check_target(path, kind)
            if log_dir and is_within(log_path(log_dir), path):
                raise InputError(f"{path}: the logs go there; --{kind} needs a file name")
        for (one, path), (two, other) in combinations(self._targets.items(), 2):
            if is_within(path, other) or is_within(other, path):
                raise InputError(f"{other}: --{one} and --{two} each need a file of their own")
        return self

    def write(self, **contents: Callable[[], str]) -> None:
        """Each content is made only if its file was asked for."""
        for kind, content in contents.items():
            if path := self._targets.get(kind):
                _check_target(path, kind)
                text = content()
                with replacing(path) as written:
                    written.write_text(text, encoding="utf-8")

    def write_review(self, review: Review, json: Callable[[Review], str] = as_json.report) -> None:
        def page() -> str:
            from inspect_stereotypes.report import as_html  # `gate` needs no templates.

            return as_html.report(review, self.lang)

        self.write(
            junit=lambda: as_junit.report(review),
            markdown=lambda: as_markdown.report(review, self.lang),
            json=lambda: json(review),
            html=page,
        )


def _check_target(path: LogPath, kind: str) -> None:
    if path.is_dir():
        raise InputError(f"{path}: a folder; --{kind} needs a file name")
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            start = file.read(200)
        # A mistyped name must not cost anyone their README or their build file.
        is_foreign = kind in _OPENINGS and not start.startswith(_OPENINGS[kind].encode())
        if b'"eval"' in start or is_foreign or path.suffix.lower() not in _SUFFIXES[kind]:
            raise InputError(f"{path}: exists and is not a report; it is left as it is")
    if isinstance(path, Path) and (path.is_file() or not path.exists()):
        folder = next(each for each in path.resolve().parents if each.exists())
        if not folder.is_dir():
            raise InputError(f"{path}: {folder.name} is a file, not a folder")
        if not os.access(folder, os.W_OK):
            raise InputError(f"{path}: that folder cannot be written to")
