"""Change some of a log's samples without holding them all in memory.

Inspect writes a log only from memory, where 20,000 graded samples take several GB. So it writes
the changed samples a batch at a time, and their archives are spliced with the old one.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from inspect_ai.log import (
    EvalLog,
    read_eval_log,
    read_eval_log_sample_summaries,
    read_eval_log_samples_by_id,
    recompute_metrics,
    write_eval_log,
)

from inspect_stereotypes.places import Place, replacing
from inspect_stereotypes.runs.run import BULKY

Key = tuple[str, int]
"""A sample's id as text, and its epoch."""

BATCH = 1000
_SUMMARIES = "summaries.json"


class Revision:
    def __init__(self, path: Place, scratch: Path) -> None:
        self._path, self._scratch = path, scratch
        self._is_archive = path.suffix != ".json"
        self._batches: list[Path] = []
        self.log = read_eval_log(str(path), exclude_fields=BULKY)
        """With every sample's reply and scores, but not its transcript."""
        self._samples = {(str(each.id), each.epoch): each for each in self.log.samples or []}

    def batches(self, keys: Collection[Key] | None = None) -> Iterator[EvalLog]:
        """The log with some of its samples, whole. Changes to them are kept."""
        wanted = [each for key, each in self._samples.items() if keys is None or key in keys]
        for start in range(0, len(wanted), BATCH):
            samples = wanted[start : start + BATCH]
            if self._is_archive:
                ids = [(each.id, each.epoch) for each in samples]
                samples = read_eval_log_samples_by_id(str(self._path), ids)
            yield self.log.model_copy(
                update={"samples": samples, "eval": self.log.eval.model_copy()}
            )
            for sample in samples:
                self._samples[str(sample.id), sample.epoch].scores = sample.scores
            if self._is_archive:
                self._batches.append(self._written(samples, reductions=None))

    def _written(self, samples: list[Any], **changes: Any) -> Path:
        file = self._scratch / f"{len(self._batches)}.eval"
        write_eval_log(self.log.model_copy(update={"samples": samples, **changes}), file)
        return file

    def recompute(self) -> None:
        recompute_metrics(self.log)

    def save(self, target: Place) -> Place:
        with replacing(target) as partial:
            if self._is_archive:
                self._splice(partial)
            else:
                write_eval_log(self.log, str(partial), format="json")
        return target

    def _splice(self, target: Place) -> None:
        summaries = {
            (str(each.id), each.epoch): each.model_dump_json(exclude_none=True)
            for log in (self._path, *self._batches)
            for each in read_eval_log_sample_summaries(str(log))
        }
        sources: list[Place] = [self._written([]), *self._batches, self._path]
        with target.open("wb") as file, ZipFile(file, "w") as spliced:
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
def revising(path: Place) -> Iterator[Revision]:
    with TemporaryDirectory() as scratch:
        yield Revision(path, Path(scratch))
