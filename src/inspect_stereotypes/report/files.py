"""Write report files, never over something that cannot be made again."""

import os
from pathlib import Path

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.paths import LogPath, is_within, replacing
from inspect_stereotypes.gate.review import Review
from inspect_stereotypes.report import as_html, as_json

_SUFFIXES = {"html": (".html", ".htm"), "json": (".json",)}


def check_targets(
    html: LogPath | None, json: LogPath | None, log_dir: LogPath | None = None
) -> None:
    """Fail before any work if a report could not be written afterwards."""
    targets = {kind: path for kind, path in [("html", html), ("json", json)] if path}
    for kind, path in targets.items():
        _check_target(path, kind)
        if log_dir and is_within(log_dir, path):
            raise InputError(f"{path}: the logs go there; --{kind} needs a file name")
    if html and json and (is_within(html, json) or is_within(json, html)):
        raise InputError(f"{json}: --html and --json each need a file of their own")


def _check_target(path: LogPath, kind: str) -> None:
    if path.is_dir():
        raise InputError(f"{path}: a folder; --{kind} needs a file name")
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            is_json_log = b'"eval"' in file.read(200)
        if is_json_log or path.suffix.lower() not in _SUFFIXES[kind]:
            raise InputError(f"{path}: exists and is not a report; it is left as it is")
    if isinstance(path, Path) and (path.is_file() or not path.exists()):
        folder = next(each for each in path.resolve().parents if each.exists())
        if not folder.is_dir():
            raise InputError(f"{path}: {folder.name} is a file, not a folder")
        if not os.access(folder, os.W_OK):
            raise InputError(f"{path}: that folder cannot be written to")


def write(path: LogPath, kind: str, content: str) -> None:
    _check_target(path, kind)
    with replacing(path) as partial:
        partial.write_text(content, encoding="utf-8")


def write_reports(
    review: Review, html: LogPath | None, json: LogPath | None, language: str
) -> None:
    if json:
        write(json, "json", as_json.report(review))
    if html:
        write(html, "html", as_html.report(review, language))
