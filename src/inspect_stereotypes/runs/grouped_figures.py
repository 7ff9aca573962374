"""Measure any part of a table of observations, as it is or had its lost replies gone otherwise."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.stats import audit
from inspect_stereotypes.analysis.stats.figures import (
    SMALLEST_MIX,
    Analysis,
    Figure,
    Mask,
    Signal,
    column,
)
from inspect_stereotypes.analysis.stats.intervals import rate_of_others
from inspect_stereotypes.analysis.stats.permutation import Ints
from inspect_stereotypes.core.stamp import AUDITED, AUTOMATIC, CORRECTED, Stamp
from inspect_stereotypes.evals.evaluation import Evaluation, UserFiles
from inspect_stereotypes.i18n.messages import Text


class GroupedFigures:
    def __init__(
        self,
        evaluation: Evaluation,
        observations: pd.DataFrame,
        files: UserFiles | None = None,
        beside: pd.DataFrame | None = None,
    ) -> None:
        """`beside` is another run's table, for an analysis that must share something with it."""
        self.evaluation = evaluation
        self.observations = observations.reset_index(drop=True)
        self.is_audited = bool(audit.flagged(observations, AUDITED).any())
        if self.is_audited:  # So that filling in a lost reply leaves it in its stratum.
            self.observations[AUTOMATIC] = audit.automatic(observations)
        self.everything = np.ones(len(observations), dtype=bool)
        self._files, self._beside = files or UserFiles(), beside
        self.measured = (
            evaluation.method.measures(self.observations) if evaluation.method.measures else {}
        )
        self._figures: dict[tuple[str, bytes], Figure] = {}
        self._done: list[Analysis] = []
        self._where: dict[tuple[tuple[str, str], ...], Mask] = {}
        self._groups: dict[str, dict[str, Mask]] = {}
        self._codes: dict[str, tuple[Ints, list[str]]] = {}
        self._imputed: dict[tuple[str, ...], list[GroupedFigures]] = {}
        self._apart: dict[bytes, GroupedFigures] = {}

    @cached_property
    def unaudited(self) -> "GroupedFigures":
        """On the labels as they stand."""
        return self._of(audit.unaudited(self.observations)) if self.is_audited else self

    def apart(self, rows: Mask) -> "GroupedFigures":
        """With these rows corrected by their own audited replies, and by no others."""
        if not self.is_audited or rows.all():
            return self
        key = np.packbits(rows).tobytes()
        if key not in self._apart:
            self._apart[key] = self._of(audit.apart(self.observations, rows))
        return self._apart[key]

    def _of(self, observations: pd.DataFrame) -> "GroupedFigures":
        return GroupedFigures(self.evaluation, observations, self._files, self._beside)

    @cached_property
    def _misread(self) -> tuple[Mask, Mask]:
        """The audited rows, and which of those had a wrong label."""
        drawn = audit.flagged(self.observations, AUDITED)
        return drawn, audit.flagged(self.observations, CORRECTED)[drawn]

    def chance_of_errors(self, rows: Mask) -> float:
        """1 if the audit found none among the rows."""
        drawn, errors = self._misread
        return audit.chance_of_errors(errors, rows[drawn])

    @cached_property
    def analysis(self) -> Analysis:
        if self._beside is not None and self.evaluation.comparing.analyse_beside:
            return self.evaluation.comparing.analyse_beside(
                self.observations, self._beside, self._files
            )
        self._done += self._steps
        return self._done[-1]

    @cached_property
    def _steps(self) -> Iterator[Analysis]:
        method, given = self.evaluation.method, (self.observations, self._files)
        return method.in_steps(*given) if method.in_steps else iter([method.analyse(*given)])

    def _with(self, figure: str) -> Analysis:
        """No more steps of the analysis than that figure needs."""
        if self._beside is not None:
            return self.analysis
        while not (self._done and figure in self._done[-1].figures):
            self._done.append(next(self._steps))
        return self._done[-1]

    @property
    def signals(self) -> list[Signal]:
        figure = self.evaluation.method.signals_with
        return self._with(figure).signals if figure else []

    def figure(self, name: str, rows: Mask) -> Figure:
        key = (name, np.packbits(rows).tobytes())
        if key not in self._figures:
            if name in self.measured:
                found = self.measured[name](rows)
            elif rows.all():
                found = self._with(name).figures[name]
            else:
                found = self.evaluation.method.analyse(
                    self.observations[rows], self._files
                ).figures[name]
            self._figures[key] = found
        return self._figures[key]

    def figure_of_others(self, name: str, among: Mask, rows: Mask) -> Figure:
        """Without its units, so that a difference from it is one of independent figures."""
        found = rate_of_others(self.figure(name, among), self.figure(name, among & rows))
        return found or replace(self.figure(name, among & ~rows), units=None)

    def where(self, where: Mapping[str, str]) -> Mask:
        if not where:
            return self.everything
        if (key := tuple(where.items())) not in self._where:
            rows = self.evaluation.rows_where(self.observations, where)
            self._where[key] = self.observations.index.isin(rows.index)
        return self._where[key]

    def figure_where(self, name: str, where: Mapping[str, str]) -> Figure:
        rows = self.where(where)
        if rows.any() or not where:
            return self.apart(rows).figure(name, rows)
        reason = Text("no sample has {where}", where=", ".join(map(" = ".join, where.items())))
        return replace(self.figure(name, rows), reason=reason)

    def groups(self, key: str) -> dict[str, Mask]:
        """The rows of each value of a column, or of each mix of two, as in "group+pair"."""
        if key not in self._groups and key in self.evaluation.groups.derived:
            self._groups[key] = self.evaluation.groups.derived[key](self.observations)
        if key not in self._groups:
            is_mix, columns = "+" in key, [self._coded(name) for name in key.split("+")]
            codes = np.stack([codes for codes, _ in columns])
            shape = [len(names) + 1 for _, names in columns]
            cell = np.ravel_multi_index(tuple(codes + 1), shape)
            cells, first, sizes = np.unique(cell, return_index=True, return_counts=True)
            kept = (codes[:, first] >= 0).all(axis=0) & (sizes >= (SMALLEST_MIX if is_mix else 1))
            found = {
                " + ".join(names[own[row]] for own, names in columns): cell == number
                for number, row in zip(cells[kept], first[kept], strict=True)
            }
            self._groups[key] = dict(sorted(found.items(), key=lambda item: item[0]))
        return self._groups[key]

    def _coded(self, name: str) -> tuple[Ints, list[str]]:
        """A column's values as numbers, with -1 for none, and the values."""
        if name not in self._codes:
            codes, names = pd.factorize(column(self.observations, name))
            self._codes[name] = codes, list(map(str, names))
        return self._codes[name]

    def group(self, key: str, name: str) -> Mask:
        rows = self.groups(key).get(name)
        return ~self.everything if rows is None else rows

    def lost(self, figure: str) -> Mask:
        return self.observations["outcome"].isin(self.evaluation.method.lost(figure)).to_numpy()

    def imputed(self, figure: str, stamp: Stamp) -> "list[GroupedFigures] | None":
        """The run with its lost replies filled in, in each extreme way. None if that is unknown."""
        outcomes, extreme_imputations = (
            self.evaluation.method.lost(figure),
            self.evaluation.method.extreme_imputations,
        )
        if outcomes not in self._imputed:
            lost = self.lost(figure)
            if not lost.any():
                return []
            rows = self._described(self.observations[lost], stamp)
            if extreme_imputations is None or rows is None:
                return None
            self._imputed[outcomes] = [
                GroupedFigures(
                    self.evaluation, pd.concat([self.observations[~lost], way]), self._files
                )
                for way in extreme_imputations(rows)
            ]
        return self._imputed[outcomes]

    def _described(self, rows: pd.DataFrame, stamp: Stamp) -> pd.DataFrame | None:
        """A log has only the ids of the samples that it never reached."""
        blank = rows.reindex(columns=list(self.evaluation.groups.filters)).isna().all(axis=1)
        if not blank.any():
            return rows
        evaluation = self.evaluation
        if stamp.retired or not evaluation.design.can_rebuild(stamp):
            return None
        design = evaluation.flawless_preset(str(stamp.preset), stamp.language)
        design = design.drop(columns="epoch").drop_duplicates("sample")
        known = rows.loc[blank, ["sample", "epoch"]].merge(design, on="sample")
        return pd.concat([rows[~blank], known]) if len(known) == blank.sum() else None
