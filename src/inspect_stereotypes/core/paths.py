"""Files and folders of logs and reports: on this machine, or wherever Inspect can keep logs."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout
from fsspec.core import strip_protocol
from platformdirs import user_cache_path
from upath import UPath

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.files import fingerprint

LogPath = Path | UPath


def log_path(given: str | LogPath) -> LogPath:
    """A `Path` for anything on this machine, `file://` URLs included."""
    if not isinstance(given, str):
        return given
    if "://" not in given:
        return Path(given)
    if given.startswith("file://"):
        return Path(strip_protocol(given))
    try:
        found = UPath(given)
        found.fs  # noqa: B018  Fails now if the file system's library is missing.
    except (ValueError, ImportError) as error:
        raise InputError(f"{given}: {error}") from None
    return found


def is_within(inner: LogPath, outer: LogPath) -> bool:
    """Also if the two are the same."""
    if isinstance(inner, Path) and isinstance(outer, Path):
        return inner.resolve().is_relative_to(outer.resolve())
    return f"{inner}/".startswith(f"{str(outer).rstrip('/')}/")


@contextmanager
def writing_to(target: object) -> Iterator[None]:
    """An error in writing, such as a full disk's, names no path by itself."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{target}: cannot be written ({error.strerror or error})") from None


@contextmanager
def replacing(target: LogPath) -> Iterator[LogPath]:
    """Where to write, so that a kill leaves the old file or the new one, and never half of one."""
    # An object store shows a file only once it is whole. A pipe or device cannot be replaced.
    if not isinstance(target, Path) or (target.exists() and not target.is_file()):
        with writing_to(target):
            yield target
        return
    partial = target.resolve().with_name(f".{uuid4().hex}.partial")
    with writing_to(target):
        partial.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield partial
            partial.replace(target.resolve())
        finally:
            partial.unlink(missing_ok=True)


def make_newest(file: LogPath, others: list[LogPath]) -> None:
    """Give the file a later time than the others, with its content unchanged."""
    if not others:
        return
    if not isinstance(file, Path):
        file.write_bytes(file.read_bytes())
    elif file.stat().st_mtime <= (latest := max(other.stat().st_mtime for other in others)):
        os.utime(file, (latest + 0.01, latest + 0.01))


def _stand_in(folder: LogPath) -> Path:
    """A path of the user's own that is the same for the folder every time."""
    return user_cache_path("inspect-stereotypes", ensure_exists=True) / fingerprint(str(folder))


def safe_for_inspect(folder: LogPath) -> LogPath:
    """The folder, or a link to it. Inspect lists logs as URLs, and does not escape their paths."""
    if not (isinstance(folder, Path) and re.search("[#%?]", str(folder.absolute()))):
        return folder
    link = _stand_in(folder.resolve())
    if not link.is_symlink():
        link.symlink_to(folder.resolve(), target_is_directory=True)
    return link


@contextmanager
def locked_together(folders: Iterable[LogPath]) -> Iterator[None]:
    with ExitStack() as locks:
        for folder in {each.resolve() for each in folders}:
            locks.enter_context(locked(folder))
        yield


@contextmanager
def locked(folder: LogPath) -> Iterator[None]:
    """Keep other commands from paying for the same calls. A kill releases the lock."""
    file = folder / ".stereotypes.lock" if isinstance(folder, Path) else _stand_in(folder)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(file).acquire(blocking=False)
    except Timeout:
        raise InputError(
            f"{folder} is in use by another screen or regrade, or a command that changes its logs; "
            "wait for it, or use another folder"
        ) from None
    except OSError as error:
        raise InputError(f"{folder}: logs cannot be written there ({error.strerror})") from None
    with lock:
        yield
