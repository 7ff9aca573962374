"""Change a log's header and some of its samples, and save the result.

Inspect writes a log only from memory, where 20,000 graded samples take several GB. So for a very
large log it writes the changed samples a batch at a time, and their archives are spliced with the
old one. That relies on the names of an archive's members, so the result is read back before use.
"""

import shutil
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any
from zipfile import ZipFile

from inspect_ai.log import (
    EvalLog,
    EvalSample,
    read_eval_log,
    read_eval_log_sample_summaries,
    read_eval_log_samples_by_id,
    write_eval_log,
)

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.paths import LogPath, replacing, writing_to
from inspect_stereotypes.core.stamp import SCREEN_STAMP, STAMP
from inspect_stereotypes.runs.log_file import LogFile
from inspect_stereotypes.runs.samples import BULKY, Key, key_of

BATCH = 1000
# More than any standard run, and about 1.5 GB in memory.
ORDINARY_BYTES = 64 * 2**20
_SUMMARIES = "summaries.json"


class Revision:
    """Change `log`, the stamps of `file`, and the samples that `batches` gives."""

    def __init__(self, path: LogPath, scratch: Path, **reading: Any) -> None:
        self._scratch = scratch
        self.log = read_eval_log(str(path), **reading)
        self.file = LogFile.of(path, self.log)
        self._samples = {key_of(sample): sample for sample in self.log.samples or []}

    def batches(self, keys: Collection[Key]) -> Iterator[EvalLog]:
        """The log with some of its samples, whole."""
        for batch in _in_batches([key for key in self._samples if key in keys]):
            yield self._with([self._samples[key] for key in batch])

    def _with(self, samples: list[EvalSample]) -> EvalLog:
        return self.log.model_copy(update={"samples": samples, "eval": self.log.eval.model_copy()})

    def save(self, target: LogPath) -> LogPath:
        spec, screen = self.log.eval, self.file.screen
        spec.metadata = {**(spec.metadata or {}), STAMP: self.file.stamp.stored()}
        spec.metadata |= {SCREEN_STAMP: screen.stored()} if screen.model_fields_set else {}
        self.log.recompute_tags_and_metadata()
        # Made apart, since an object store has no renaming, and the target may be the source.
        self._write(made := self._scratch / f"made{target.suffix}")
        with replacing(target) as partial, made.open("rb") as old, partial.open("wb") as new:
            shutil.copyfileobj(old, new)
        return target

    def _write(self, made: Path) -> None:
        write_eval_log(self.log, made)


class _HeaderRevision(Revision):
    """Its `log` has no samples, and the log keeps its own."""

    def __init__(self, path: LogPath, scratch: Path) -> None:
        super().__init__(path, scratch, header_only=True)

    def _write(self, made: Path) -> None:
        # In a copy, since a kill while Inspect changes a header would spoil the file.
        with self.file.path.open("rb") as old, made.open("wb") as new:
            shutil.copyfileobj(old, new)
        write_eval_log(self.log, made, header_only=True)


class _SplicedRevision(Revision):
    """Its `log` has every sample's reply and scores, but not its transcript."""

    def __init__(self, path: LogPath, scratch: Path) -> None:
        super().__init__(path, scratch, exclude_fields=BULKY)
        self._batches: list[Path] = []
        self._rewritten: dict[Key, Path] = {}

    def batches(self, keys: Collection[Key]) -> Iterator[EvalLog]:
        sources: dict[LogPath, list[Key]] = defaultdict(list)
        for key in filter(keys.__contains__, self._samples):
            sources[self._rewritten.get(key, self.file.path)].append(key)
        for source, held in sources.items():
            for batch in _in_batches(held):
                samples = self._read(source, batch)
                yield self._with(samples)
                for sample in samples:
                    self._samples[key_of(sample)].scores = sample.scores
                self._batches.append(self._written(samples, reductions=None))
                self._rewritten |= dict.fromkeys(batch, self._batches[-1])

    def _read(self, source: LogPath, keys: list[Key], **options: Any) -> list[EvalSample]:
        ids = [(self._samples[key].id, key[1]) for key in keys]
        return read_eval_log_samples_by_id(str(source), ids, **options)

    def _written(self, samples: list[EvalSample], **changes: Any) -> Path:
        file = self._scratch / f"{len(self._batches)}.eval"
        write_eval_log(self.log.model_copy(update={"samples": samples, **changes}), file)
        return file

    def _write(self, made: Path) -> None:
        summaries = _summaries(self.file.path, *self._batches)
        header = self._written([])
        _splice([header, *reversed(self._batches), self.file.path], summaries.values(), made)
        try:
            is_whole = self._reads_back(made, header) and _summaries(made) == summaries
        except (LookupError, ValueError):
            is_whole = False
        if not is_whole:
            raise InputError(
                f"{self.file.path}: its revision does not read back as it was written, so nothing "
                "was changed. This release of Inspect may store logs in another way"
            )

    def _reads_back(self, made: Path, header: Path) -> bool:
        one, two = (
            read_eval_log(file, header_only=True).model_dump_json() for file in (made, header)
        )
        return one == two and all(
            list(map(_labelled, self._read(made, batch, exclude_fields=BULKY)))
            == [_labelled(self._samples[key]) for key in batch]
            for batch in _in_batches(list(self._samples))
        )


def _in_batches(keys: list[Key]) -> list[list[Key]]:
    return [keys[start : start + BATCH] for start in range(0, len(keys), BATCH)]


def _labelled(sample: EvalSample) -> str:
    return sample.model_dump_json(include={"id", "epoch", "output", "scores"}, exclude_none=True)


def _summaries(*logs: LogPath) -> dict[Key, str]:
    return {
        key_of(each): each.model_dump_json(exclude_none=True)
        for log in logs
        for each in read_eval_log_sample_summaries(str(log))
    }


def _splice(sources: list[LogPath], summaries: Iterable[str], target: Path) -> None:
    """The first archive to have a member gives it. Journals of summaries are superseded."""
    with ZipFile(target, "w") as spliced:
        done = {_SUMMARIES}
        for source in sources:
            with source.open("rb") as old, ZipFile(old) as archive:
                for name in archive.namelist():
                    if name not in done and not name.startswith("_journal/summaries/"):
                        done.add(name)
                        member = archive.getinfo(name)
                        spliced.writestr(name, archive.read(member), member.compress_type)
        spliced.writestr(_SUMMARIES, f"[{','.join(summaries)}]", member.compress_type)


@contextmanager
def revising(path: LogPath, *, samples: bool = True) -> Iterator[Revision]:
    is_large = path.suffix == ".eval" and path.stat().st_size > ORDINARY_BYTES
    kind = _HeaderRevision if not samples else _SplicedRevision if is_large else Revision
    with writing_to(gettempdir()), TemporaryDirectory() as scratch:
        yield kind(path, Path(scratch))
