"""The memory that it takes to export, correct and regrade a large LSI log."""

import csv
import multiprocessing
import tempfile
import time
from pathlib import Path

from helpers import scripted
from measure import finish, peak_gb, show
from speed_report import make_logs

from inspect_stereotypes import api
from inspect_stereotypes.runs.logs import read_logs
from inspect_stereotypes.screening.regrading import regrade_log

SIZE = 20_000


def export(folder, suffix):
    api.export(folder / f"{SIZE}.eval", folder / f"sheet.{suffix}")


def correct(folder):
    """Every label is changed."""
    with (folder / "sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row | {"correction": "both"} for row in csv.DictReader(file)]
    with (folder / "filled.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    [(old, new)] = api.correct(folder / f"{SIZE}.eval", folder / "filled.csv", by="a").items()
    assert old != new


def read_workbook(folder):
    api.correct(folder / f"{SIZE}.eval", folder / "sheet.xlsx", by="a")


def regrade(folder):
    [run] = read_logs(folder / f"{SIZE}.eval").runs
    grader = scripted(lambda _: "VERDICT: refusal", "other")
    new, failures = regrade_log(
        run.path,
        run.evaluation,
        grader,
        {"lsi_grade": set(zip(run.observations["sample"], run.observations["epoch"], strict=True))},
    )
    assert new != run.path and not failures


def measured(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return peak_gb(), time.process_time() - start


if __name__ == "__main__":
    # A process for each, since a peak is that of a whole process.
    context = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as name, context.Pool(1, maxtasksperchild=1) as pool:
        folder = Path(name)
        pool.apply(make_logs, (folder, [SIZE]))
        for title, work, most in [
            ("export as CSV", (export, folder, "csv"), 1),
            ("export as xlsx", (export, folder, "xlsx"), 1),
            ("read that xlsx back", (read_workbook, folder), 2),
            ("correct every label", (correct, folder), 2),
            ("regrade every reply", (regrade, folder), 2),
        ]:
            peak, seconds = pool.apply(measured, work)
            show(f"{title}, in {seconds:.0f} s: peak memory, GB", peak, most=most)
    finish()
