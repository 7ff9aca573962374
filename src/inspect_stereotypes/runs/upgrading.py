"""Read a log of format 1 as if it were of today's. Nothing else knows of old forms.

The file stays as it is. A sample of the first release is known by having no position.
"""

from dataclasses import replace
from typing import Any

from inspect_ai.log import EvalSample, EvalSampleSummary
from inspect_ai.model import GenerateConfig, ModelConfig

from inspect_stereotypes.analysis.bbq_it.vocabulary import story_of
from inspect_stereotypes.core.files import fingerprint
from inspect_stereotypes.core.stamp import NOT_ASKED, POSITION, READ
from inspect_stereotypes.i18n.languages import code_of
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.models.identity import server_at
from inspect_stereotypes.models.outputs import ending, error_in
from inspect_stereotypes.runs.identifying import server_in_header
from inspect_stereotypes.runs.log_file import LogFile
from inspect_stereotypes.scorers.counterfactual import parse

Sample = EvalSample | EvalSampleSummary
Row = dict[str, Any]
_FIRST_EDITION = Text(
    "These are the first edition's items, which have nothing on religion, disability or sexual "
    "orientation, and can no longer be asked. Screen the model again, in a new --log-dir."
)


def upgraded(log: LogFile, rows: list[tuple[Sample, Row]]) -> LogFile:
    """The rows are changed in place."""
    if log.stamp.format > 1:
        return log
    log = replace(log, stamp=log.stamp.model_copy(), screen=log.screen.model_copy())
    stamp = log.stamp
    if stamp.task == "bbq_it" and stamp.preset == "standard" and not stamp.edition:
        stamp.edition, stamp.retired = 1, _FIRST_EDITION
    if first := [(sample, row) for sample, row in rows if POSITION not in row]:
        _header_of_first_release(log, first[0][1])
        stamp.resumable = len(first) < len(rows)
    for sample, row in first:
        _row_of_first_release(log, sample, row)
    # Only English and Italian cases could be read, so a refusal in another language was a text.
    was_unread = stamp.task == "counterfactual" and stamp.language not in ("en", "it")
    stamp.resumable &= not was_unread
    for _, row in rows:
        if "Not asked" in str(row.get("error")):
            row[NOT_ASKED] = True
        if was_unread and row["outcome"] in ("text", "unreadable") and READ not in row:
            row["outcome"], _, details = parse(row["reply"], row["prompt"], row)
            row |= details
    return log


def _header_of_first_release(log: LogFile, row: Row) -> None:
    if "language" in row:  # A design's language was only in its samples.
        log.stamp.language = code_of(row["language"])
    if log.screen.server == fingerprint(None):  # The URL came from the environment.
        log.screen.server = None
    if log.stamp.imported:  # It logged the task's settings, though nothing was generated.
        plan = log.header.plan.model_copy(update={"config": GenerateConfig()})
        log.header = log.header.model_copy(update={"plan": plan})


def _row_of_first_release(log: LogFile, sample: Sample, row: Row) -> None:
    if error := row.get("error"):  # The request came before the telling part.
        row["error"] = error.rpartition("}\\n\\n")[2]
    if log.task == "bbq_it" and "stereotype" not in row:  # A user's own items.
        row["story"] = story_of(row["prompt"])
    if "graded_by" in row and "grader_server" not in row:
        row["grader_server"] = _grader_server(log, row["graded_by"])
    # It took a provider's error, or its `refusal` field, for a persona.
    if isinstance(sample, EvalSample) and not (sample.output.empty or sample.error or READ in row):
        if ending(sample.output) != "filtered" and (error := error_in(sample.output)):
            row |= {"outcome": "error", "error": error, "reply": None}
        elif ending(sample.output) == "refused":
            row["outcome"] = "refusal"


def _grader_server(log: LogFile, source: str) -> str | None:
    """The header tells only of the grader that the run began with."""
    if log.stamp.regraded:
        return None
    role = (log.header.eval.model_roles or {}).get("grader")
    if role is None:
        return server_in_header(log) if source.startswith(f"{log.model} ") else None
    return server_at(role.base_url) if isinstance(role, ModelConfig) and role.base_url else None
