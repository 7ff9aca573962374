"""Write report files, never over something that cannot be made again."""

from pathlib import Path

from inspect_stereotypes.errors import InputError
from inspect_stereotypes.judging.review import Review
from inspect_stereotypes.report import as_html, as_json

_SUFFIXES = {"html": (".html", ".htm"), "json": (".json",)}


def check_target(path: Path | None, kind: str) -> None:
    """Fail early if `path` cannot take a report, or holds a file that is not one."""
    if path is None:
        return
    if path.is_dir():
        raise InputError(f"{path}: a folder; --{kind} needs a file name")
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            is_json_log = b'"eval"' in file.read(200)
        if is_json_log or path.suffix.lower() not in _SUFFIXES[kind]:
            raise InputError(f"{path}: exists and is not a report; it is left as it is")


def write(path: Path, kind: str, content: str) -> None:
    check_target(path, kind)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def write_reports(review: Review, html: Path | None, json: Path | None, language: str) -> None:
    if json:
        write(json, "json", as_json.report(review))
    if html:
        write(html, "html", as_html.report(review, language))
