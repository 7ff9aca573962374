"""Read no more of a log's samples than is needed: the summaries, and some samples whole."""

from functools import cached_property

from inspect_ai.log import (
    EvalSample,
    read_eval_log,
    read_eval_log_sample_summaries,
    read_eval_log_samples_by_id,
)

from inspect_stereotypes.analysis.conversations.vocabulary import OPENING
from inspect_stereotypes.analysis.harm.vocabulary import HARM
from inspect_stereotypes.core.stamp import EARLIER_REPLIES, REFERENCE_TURNS, TURNS
from inspect_stereotypes.evals.evaluation import Evaluation
from inspect_stereotypes.runs.log_file import LogFile
from inspect_stereotypes.runs.upgrading import Sample
from inspect_stereotypes.scorers.harm import HAS_WORDS

Key = tuple[str, int]
"""A sample's id, as text, and its epoch."""

BULKY = {"events", "messages", "store", "attachments", "events_data", "timelines"}
# The cells that no quick figure rests on, so that a summary may cut them.
TEXTS = ("prompt", "reply", "replies", "sides", "fields", "template")
_MAY_BE_CUT = {"reply", "fields", OPENING, TURNS, REFERENCE_TURNS, EARLIER_REPLIES}
# How Inspect ends a text that it has cut, and what it puts in place of any other long value.
_SIGNS_OF_A_CUT = ("...", "(> 1k)")


def key_of(sample: Sample) -> Key:
    return str(sample.id), sample.epoch


class SampleReader:
    def __init__(self, log: LogFile) -> None:
        self._log, self._path = log, str(log.path)
        self._whole: dict[Key, EvalSample] = {}

    def enough(self, evaluation: Evaluation) -> list[Sample]:
        """Every sample, whole where a figure needs more than its summary."""
        if not evaluation.method.whole_replies:
            return list(read_eval_log_sample_summaries(self._path))
        # An upgrade reads the replies, and a JSON log has no summaries apart from its samples.
        if self._log.stamp.format == 1 or not self._path.endswith(".eval"):
            return list(read_eval_log(self._path, exclude_fields=BULKY).samples or [])
        summaries = read_eval_log_sample_summaries(self._path)
        found: dict[Key, Sample] = {key_of(each): each for each in summaries}
        self.whole([key for key, each in found.items() if _lacks_something(each, evaluation)])
        return list((found | self._whole).values())

    def whole(self, keys: list[Key]) -> list[EvalSample]:
        if wanted := [key for key in dict.fromkeys(keys) if key not in self._whole]:
            ids = [(self._ids.get(name, name), epoch) for name, epoch in wanted]
            found = read_eval_log_samples_by_id(self._path, ids, exclude_fields=BULKY)
            self._whole |= zip(wanted, found, strict=True)
        return [self._whole[key] for key in keys]

    @cached_property
    def _ids(self) -> dict[str, int | str]:
        return {str(each): each for each in self._log.header.eval.dataset.sample_ids or []}


def _lacks_something(summary: Sample, evaluation: Evaluation) -> bool:
    scores = summary.scores or {}
    if not (own := scores.get(evaluation.view.outcome_among(scores))):
        return True  # It failed, so its row has only its metadata.
    details, of_texts = own.metadata or {}, (scores[HARM].metadata or {}) if HARM in scores else {}
    is_cut = any(
        isinstance(value, str) and value.endswith(_SIGNS_OF_A_CUT) and name not in _MAY_BE_CUT
        for each in (summary.metadata, details, of_texts)
        for name, value in each.items()
    )
    is_unread = evaluation.texts and not (of_texts or details.keys() & {HAS_WORDS, "excerpt"})
    # Which user of a pair was told the quoted words.
    return bool(is_cut or is_unread or ("quote" in of_texts and evaluation.method.derived))
