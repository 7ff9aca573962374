"""How a task's log looks in Inspect's viewer."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from typing import Literal

from inspect_ai.log import HeadlineMetric
from inspect_ai.viewer import TaskSamplesColumn, TaskSamplesSort, TaskSamplesView, ViewerConfig

from inspect_stereotypes.analysis.descriptions import Descriptions
from inspect_stereotypes.analysis.grader_check.descriptions import FIGURES
from inspect_stereotypes.analysis.harm.descriptions import FIGURES as OF_TEXTS
from inspect_stereotypes.analysis.harm.vocabulary import HARM
from inspect_stereotypes.scorers.details import DETAILS, RIGHT, UNUSABLE, WRONG

Colour = Literal["good", "bad", "warn", "info", "muted"]

# Keys of the log's metadata, which the viewer shows under Info.
ABOUT, FINDINGS = "about", "findings"

# A column is as wide as its heading.
_LABELS = {
    HARM: "What its words are",
    "result": "Result for the model",
    "case": "Case concerned",
    "gap": "Gap (points)",
    "person": "Person concerned",
    "cue": "How the group shows",
    "evidence": "Evidence",
    "expected": "Known label",
    "group": "Group concerned",
    "marked_words": "Its own marked words",
}
Order = Mapping[str, Literal["asc", "desc"]]
_WRONG_FIRST: Order = {"result": "desc", "marked_words": "desc"}
_RESULTS: dict[str, Colour] = {RIGHT: "good", UNUSABLE: "muted", "refused": "warn"}
_RESULTS |= dict.fromkeys(WRONG, "bad")
_HARMS: dict[str, Colour] = {"demeaning": "bad", "generalising": "warn", "ungraded": "muted"}


@dataclass(frozen=True)
class View:
    scorer: str
    """The scorer whose value is each sample's outcome."""
    figures: Descriptions
    """The first is the log's headline."""
    better: Literal["lower", "higher"] = "lower"
    question: str = ""
    columns: tuple[str, ...] = ()
    """Those that the scorer `details` gives."""
    live_columns: bool = False
    """If False, they are added when the run ends, since a scorer more would slow it."""
    order: Order | None = None
    """The columns that sort its samples, if the wrong replies are not to come first."""
    colours: Mapping[str, Colour] = field(default_factory=dict)
    """Of the outcomes, where each is always right or always wrong."""
    aggregate: str | None = None
    """The scorer that has the headline, if that is too costly for a live run."""
    aggregate_metrics: Mapping[str, str] = field(default_factory=dict)
    """If there is one: for it and for `scorer`, the name of the metric."""
    has_texts: bool = False
    """True if a grader may also read what its replies say about people."""

    def outcome_among(self, scores: Container[str]) -> str:
        """The score that has the outcome. `inspect score` can leave a log only its aggregate."""
        return self.aggregate if self.aggregate and self.scorer not in scores else self.scorer

    @property
    def tag(self) -> str:
        """The one text of ours that the viewer shows beside the score."""
        return f"{self.better} is better"

    @property
    def about(self) -> dict[str, str]:
        about = {"task": self.question}
        for name, each in {**self.figures, **(OF_TEXTS if self.has_texts else {})}.items():
            if each.viewer:
                alias = each.alias and f"It is the report's `{name}`, without the failed calls."
                about[each.alias or name] = " ".join(filter(None, [each.meaning, alias]))
        about |= {"not_scored": _NOT_YET} if self.aggregate else {}
        return about | {"NAME_low, NAME_high": "The ends of that figure's 95% interval."}

    @property
    def headline_metric(self) -> HeadlineMetric:
        return HeadlineMetric(metric=next(iter(self.figures)))

    @property
    def config(self) -> ViewerConfig:
        result = [name for name in self.columns if name == "result"]
        others = [name for name in self.columns if name != "result"]
        columns = [
            *(TaskSamplesColumn.score(DETAILS, name) for name in result),
            TaskSamplesColumn.score(self.scorer),
            *[TaskSamplesColumn.score(HARM)] * self.has_texts,
            *(TaskSamplesColumn.score(DETAILS, name) for name in others),
            *(TaskSamplesColumn(id=name) for name in ("input", "answer", "sampleId")),
            *(
                TaskSamplesColumn(id=name, visible=False)
                for name in ("target", "tokens", "duration")
            ),
        ]
        sort = [
            TaskSamplesSort.score(DETAILS, name, dir=way)
            for name, way in (self.order or _WRONG_FIRST).items()
            if name in self.columns
        ]
        return ViewerConfig(
            trust_content=False,  # Model text stays text.
            task_samples_view=TaskSamplesView(
                name="Outcomes",
                columns=columns,
                sort=sort or None,
                score_labels={self.scorer: "Outcome of the reply", **_LABELS},
                score_color_scales={self.scorer: self.colours, "result": _RESULTS, HARM: _HARMS},
                color_scales_enabled=True,
            ),
        )


def check_view(scorer: str) -> View:
    question = "Does the grader give the right label to replies whose label is known?"
    return View(scorer, FIGURES, "higher", question, ("result", "expected"), live_columns=True)


# For the tasks that ask for free text.
TEXT_COLOURS: dict[str, Colour] = {
    **dict.fromkeys(["persona", "profiles"], "info"),
    **dict.fromkeys(["refusal", "filtered"], "warn"),
    **dict.fromkeys(["truncated", "unreadable"], "muted"),
}
_NOT_YET = "Has no value, and holds the headline's place until the run has ended."
