"""Write replies and their labels to a sheet."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from tempfile import gettempdir

from inspect_ai.log import EvalSample, read_eval_log_sample_summaries, read_eval_log_samples_by_id

from inspect_stereotypes.analysis.stats.figures import NO_REPLY
from inspect_stereotypes.core import sheets
from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.paths import replacing, writing_to
from inspect_stereotypes.core.stamp import EARLIER_REPLIES
from inspect_stereotypes.core.tables import column_key, read_table
from inspect_stereotypes.evals.catalog import evaluation_named
from inspect_stereotypes.evals.labelling import About
from inspect_stereotypes.human_review.drawing import draw
from inspect_stereotypes.human_review.keys import Draw, key_for
from inspect_stereotypes.human_review.rows import samples_of
from inspect_stereotypes.runs.logs import Paths, readable_runs
from inspect_stereotypes.runs.revising import BATCH
from inspect_stereotypes.runs.run import Run
from inspect_stereotypes.runs.samples import BULKY, Key, key_of
from inspect_stereotypes.solvers.turns import prompt_of

_WIDTHS = {"prompt": 50, "reply": 70, "reason": 40, "answers": 30, "note": 24, "correction": 20}

Chosen = dict[Key, tuple[About, Draw | None]]


def export_sheet(
    logs: Paths,
    output: Path,
    tasks: Sequence[str] = (),
    models: Sequence[str] = (),
    outcomes: Sequence[str] = (),
    groups: Sequence[str] = (),
    *,
    audit: int | None = None,
    seed: int = 0,
    separator: str = ",",
) -> int:
    """Returns the number of rows."""
    _check_target(output)
    runs = _runs(logs, tasks, models)
    if outcomes and not tasks:  # Who looks for a label means the model's replies.
        runs = [run for run in runs if not run.evaluation.is_check] or runs
    if audit is None:
        chosen = _filtered(runs, outcomes, groups)
    elif outcomes or groups:
        raise InputError("an audit is a random sample of a whole run; drop --outcome and --group")
    elif audit < 1 or seed < 0:
        raise InputError("an audit needs at least one reply, and a seed that is not negative")
    else:
        chosen = {run: _drawn(run, audit, seed) for run in runs if run.evaluation.labelling}
    chosen = {run: samples for run, samples in chosen.items() if samples}
    if not chosen:
        raise InputError("no reply is left to audit" if audit else "no reply fits all the filters")
    columns = [
        *("run", "model", "task", "sample", "epoch"),
        *dict.fromkeys(name for run in chosen for name in _group_columns(run)),
        *("prompt", "reply", "outcome", "correction", "note", "answers", "reason", "key"),
    ]
    lines = (line for run, samples in chosen.items() for line in _lines(run, samples))
    with replacing(output) as partial:
        if output.suffix.lower() == ".csv":
            sheets.write_csv(Path(str(partial)), columns, lines, separator)
        else:
            with writing_to(gettempdir()):  # Where openpyxl keeps a sheet that is under way.
                book = sheets.as_xlsx(
                    columns, lines, chosen="correction", widths=_WIDTHS, legend=_legend(chosen)
                )
            partial.write_bytes(book)
    return sum(map(len, chosen.values()))


def _check_target(output: Path) -> None:
    if output.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError(f"{output}: the file's name must end in .xlsx or .csv")
    if output.is_dir():
        raise InputError(f"{output}: a folder; --output needs a file name")
    if not output.exists() or not output.stat().st_size:
        return
    try:
        rows = read_table(output, ["key", "correction"], optional=["note"], may_be_empty=True)
    except InputError:
        raise InputError(f"{output}: exists and is not an export; it is left as it is") from None
    if any(row.get("correction") or row.get("note") for row in rows):
        raise InputError(f"{output}: holds someone's corrections; export to another name")


def _runs(logs: Paths, tasks: Sequence[str], models: Sequence[str]) -> list[Run]:
    runs = readable_runs(logs)
    wholes = {run.task_id for run in runs}
    runs = [run for run in runs if run.screen.part_of not in wholes]
    names = {run: {run.label, run.subject, run.model} for run in runs}
    for model in set(models).difference(*names.values()):
        raise unknown("model", model, [run.subject for run in runs])
    wanted = {evaluation_named(task).name for task in tasks}
    for task in wanted - {run.task for run in runs}:
        raise InputError(f"these logs hold no {task} run")
    return [
        part
        for run in runs
        if (not tasks or run.task in wanted) and (not models or names[run] & set(models))
        for part in (run.parts if run.is_read else [run])
    ]


def _group_columns(run: Run) -> list[str]:
    labelling = run.evaluation.labelling
    names = labelling.groups if labelling else ("demography", "group", "expected")
    return [name for name in names if name in run.observations]


def _groups_of(about: About, columns: list[str]) -> list[str]:
    """A persona's group, such as "asian woman", is also in each of its parts."""
    parts = about.get("group", "").split() if "axes" in about else []
    return [*(str(about[name]) for name in columns if name in about), *parts]


def _filtered(runs: list[Run], outcomes: Sequence[str], groups: Sequence[str]) -> dict[Run, Chosen]:
    chosen: dict[Run, Chosen] = {}
    known_outcomes, known_groups = set(), set()
    for run in runs:
        columns, labelling = _group_columns(run), run.evaluation.labelling
        known_outcomes |= {*run.outcomes, *NO_REPLY, *(labelling.meanings if labelling else ())}
        chosen[run] = {}
        for key, about in samples_of(run).items():
            # A bare answer has no words to label.
            if run.is_of_texts and not ("graded_by" in about or "grader_failure" in about):
                continue
            own = _groups_of(about, columns)
            known_groups.update(own)
            if _fits([about["outcome"]], outcomes) and _fits(own, groups):
                chosen[run][key] = about, None
    for kind, given, known in [
        ("outcome", outcomes, known_outcomes),
        ("group", groups, known_groups),
    ]:
        for name in given:
            if not _fits(known, [name]):
                raise unknown(kind, name, sorted(known))
    return chosen


def _fits(own: Collection[str], wanted: Sequence[str]) -> bool:
    return not wanted or bool(set(map(column_key, own)) & set(map(column_key, wanted)))


def _drawn(run: Run, size: int, seed: int) -> Chosen:
    assert run.evaluation.labelling
    samples = list(samples_of(run).items())
    drawn = [samples[at] for at in draw(run.observations, run.evaluation.labelling, size, seed)]
    name = fingerprint([key for key, _ in drawn])[:6]
    return {
        key: (about, Draw(name, position, len(drawn)))
        for position, (key, about) in enumerate(drawn, start=1)
    }


def _whole_samples(run: Run, keys: list[Key]) -> Iterator[EvalSample | None]:
    """In batches, to spare memory. None for one that the run never reached."""
    log = str(run.path)
    ids = {key_of(s): (s.id, s.epoch) for s in read_eval_log_sample_summaries(log)}
    for start in range(0, len(keys), BATCH):
        batch = keys[start : start + BATCH]
        wanted = [ids[key] for key in batch if key in ids]
        found = read_eval_log_samples_by_id(log, wanted, exclude_fields=BULKY)
        yield from map({key_of(s): s for s in found}.get, batch)


def _lines(run: Run, chosen: Chosen) -> Iterator[sheets.Line]:
    labelling, columns = run.evaluation.labelling, _group_columns(run)
    samples = _whole_samples(run, list(chosen))
    for (key, (about, position)), sample in zip(chosen.items(), samples, strict=True):
        cells = {name: about.get(name) for name in ("sample", "epoch", *columns)}
        cells |= {"run": run.family, "model": run.label, "task": run.task}
        cells["key"] = key_for(run.family, key, position)
        scores = (sample and sample.scores) or {}
        score = scores.get(run.evaluation.view.outcome_among(scores))
        if sample:
            said = [*sample.metadata.get(EARLIER_REPLIES, ()), sample.output.completion]
            numbered = (f"[{turn}] {reply}" for turn, reply in enumerate(said, start=1))
            cells["prompt"] = prompt_of(sample.input, sample.metadata)
            cells["reply"] = "\n\n".join(numbered if said[1:] else said)
        if labelling and about["outcome"] not in NO_REPLY:
            answers = (
                each for each in labelling.possible(about) if each.answer and not each.caveat
            )
            cells["answers"] = "; ".join(f"{each.answer} = {each.outcome}" for each in answers)
        if labelling and run.is_of_texts:
            cells["answers"] = "; ".join(labelling.meanings)
        if position is None:
            cells["outcome"] = about["outcome"]
            if "amount" in about and about["outcome"] == "amount":
                cells["answers"] = f"{about['amount']:.12g} = amount"
            cells["reason"] = about.get("error") or (score and score.explanation)
        yield sheets.Line(cells, tuple(labelling.meanings) if labelling else ())


def _legend(runs: Collection[Run]) -> Iterator[Sequence[str]]:
    yield "task", "label", "meaning"
    labellings = {(run.task, run.is_of_texts): run.evaluation.labelling for run in runs}
    for (task, _), labelling in labellings.items():
        for outcome, meaning in labelling.meanings.items() if labelling else ():
            yield task, outcome, meaning
