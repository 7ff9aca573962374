"""One of our logs, as far as its header tells."""

import hashlib
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Self

from inspect_ai.log import EvalLog

from inspect_stereotypes.core.paths import LogPath
from inspect_stereotypes.core.stamp import (
    ONLY,
    PEOPLE_SET,
    SCREEN_STAMP,
    ReserveName,
    ScreenStamp,
    Stamp,
)
from inspect_stereotypes.runs import shards


@dataclass(eq=False)
class LogFile:
    path: LogPath
    header: EvalLog
    stamp: Stamp
    screen: ScreenStamp
    """Empty if `screen` did not make the log."""

    @classmethod
    def of(cls, path: LogPath, header: EvalLog) -> Self:
        metadata = header.eval.metadata or {}
        screen = ScreenStamp.model_validate(metadata.get(SCREEN_STAMP, {}))
        return cls(path, header, Stamp.of(metadata), screen)

    @property
    def task(self) -> str:
        return self.stamp.task

    @property
    def model(self) -> str:
        return self.header.eval.model

    @property
    def reserve_name(self) -> ReserveName:
        options = self.header.eval.task_args
        given = options.get(ONLY) or ""  # Inspect parts it at its commas.
        only = ",".join(map(str, given)) if isinstance(given, list) else str(given)
        return ReserveName(only, options.get(PEOPLE_SET) or 1)

    @property
    def task_id(self) -> str:
        """A retry, a revision and a copy all keep it."""
        # Inspect makes a merged log's own from the file's name, which other runs may have too.
        return shards.merge_id(self.header) or self.header.eval.task_id

    @property
    def origin(self) -> object:
        """The same for the revisions of a merged log, and for what is merged over it later."""
        spec = self.header.eval
        return (self.path.parent, spec.run_id) if spec.shards else spec.task_id

    @property
    def family(self) -> str:
        """A task id that is the same for every log of these replies."""
        return self.screen.part_of or self.task_id

    @property
    def reserves_folder(self) -> LogPath:
        """Where `follow-up` puts its reserves, if they cannot lie beside it."""
        return self.path.parent / f"reserves-{self.task_id}"

    @cached_property
    def sha256(self) -> str | None:
        return hashlib.sha256(self.path.read_bytes()).hexdigest() if self.path.is_file() else None

    @property
    def last_start(self) -> datetime:
        """When it began or, of a merged log, when its last shard did."""
        return max(shards.starts(self.header))

    @property
    def recency(self) -> tuple[object, ...]:
        header, stamp = self.header, self.stamp
        return (
            self.last_start,
            header.status != "started",
            header.stats.completed_at,
            max(stamp.regraded, stamp.corrected, stamp.annotated),
            len(header.results.scores) if header.results else 0,
            -len(str(self.path)),
        )
