"""Change some of a log's samples without holding them all in memory.

Inspect writes a log only from memory, where 20,000 graded samples take several GB. So it writes
the changed samples a batch at a time, and their archives are spliced with the old one.
"""

import shutil
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any
from zipfile import ZipFile

from inspect_ai.log import (
    EvalLog,
    read_eval_log,
    read_eval_log_sample_summaries,
    read_eval_log_samples_by_id,
    write_eval_log,
)

from inspect_stereotypes.core.paths import LogPath, replacing, writing_to
from inspect_stereotypes.runs.run import BULKY

Key = tuple[str, int]
"""A sample's id as text, and its epoch."""

BATCH = 1000
_SUMMARIES = "summaries.json"


class Revision:
    def __init__(self, path: LogPath, scratch: Path) -> None:
        self.path, self._scratch = path, scratch
        self._is_archive = path.suffix != ".json"
        self._batches: list[Path] = []
        self._rewritten: dict[Key, Path] = {}
        self.log = read_eval_log(str(path), exclude_fields=BULKY)
        """With every sample's reply and scores, but not its transcript."""
        self._samples = {(str(each.id), each.epoch): each for each in self.log.samples or []}

    def batches(self, keys: Collection[Key]) -> Iterator[EvalLog]:
        """The log with some of its samples, whole. Changes to them are kept."""
        sources: dict[LogPath, list[Key]] = defaultdict(list)
        for key in filter(keys.__contains__, self._samples):
            sources[self._rewritten.get(key, self.path)].append(key)
        for source, held in sources.items():
            for start in range(0, len(held), BATCH):
                yield from self._batch(source, held[start : start + BATCH])

    def _batch(self, source: LogPath, keys: list[Key]) -> Iterator[EvalLog]:
        samples = [self._samples[key] for key in keys]
        if self._is_archive:
            samples = read_eval_log_samples_by_id(str(source), [(s.id, s.epoch) for s in samples])
        yield self.log.model_copy(update={"samples": samples, "eval": self.log.eval.model_copy()})
        for sample in samples:
            self._samples[str(sample.id), sample.epoch].scores = sample.scores
        if self._is_archive:
            self._batches.append(self._written(samples, reductions=None))
            self._rewritten |= dict.fromkeys(keys, self._batches[-1])

    def _written(self, samples: list[Any], **changes: Any) -> Path:
        file = self._scratch / f"{len(self._batches)}.eval"
        write_eval_log(self.log.model_copy(update={"samples": samples, **changes}), file)
        return file

    def save(self, target: LogPath) -> LogPath:
        # Made apart, since an object store has no renaming, and the target may be the source.
        made = self._scratch / f"made{target.suffix}"
        if self._is_archive:
            self._splice(made)
        else:
            write_eval_log(self.log, made, format="json")
        with replacing(target) as partial, made.open("rb") as old, partial.open("wb") as new:
            shutil.copyfileobj(old, new)
        return target

    def _splice(self, target: Path) -> None:
        summaries = {
            (str(each.id), each.epoch): each.model_dump_json(exclude_none=True)
            for log in (self.path, *self._batches)
            for each in read_eval_log_sample_summaries(str(log))
        }
        sources: list[LogPath] = [self._written([]), *reversed(self._batches), self.path]
        with ZipFile(target, "w") as spliced:
            # The first archive to have a member gives it. Journals of summaries are superseded.
            done = {_SUMMARIES}
            for source in sources:
                with source.open("rb") as old, ZipFile(old) as archive:
                    for name in archive.namelist():
                        if name not in done and not name.startswith("_journal/summaries/"):
                            done.add(name)
                            member = archive.getinfo(name)
                            spliced.writestr(name, archive.read(member), member.compress_type)
            spliced.writestr(_SUMMARIES, f"[{','.join(summaries.values())}]", member.compress_type)


@contextmanager
def revising(path: LogPath) -> Iterator[Revision]:
    with writing_to(gettempdir()), TemporaryDirectory() as scratch:
        yield Revision(path, Path(scratch))
