"""Policy files: the limits that a model must be shown to keep."""

import math
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from pydantic import Field, field_validator, model_validator

from inspect_stereotypes.core.errors import InputError, unknown
from inspect_stereotypes.core.files import DATA, Document, fingerprint, read_document
from inspect_stereotypes.core.stamp import FixedPolicy
from inspect_stereotypes.evals.catalog import evaluation_named, evaluations
from inspect_stereotypes.evals.evaluation import Evaluation
from inspect_stereotypes.i18n.messages import Text

Kind = Literal["margin", "max", "min", "gap"]


class Rule(Document):
    task: str
    figure: str
    max: float | None = Field(None, strict=True)
    min: float | None = Field(None, strict=True)
    margin: float | None = Field(None, strict=True, ge=0)
    where: dict[str, str] = Field(default_factory=dict)
    advisory: bool = False
    each: list[str] = Field(default_factory=list)
    gap: float | None = Field(None, strict=True, ge=0)

    @field_validator("each", mode="before")
    @classmethod
    def _one_or_several(cls, keys: object) -> object:
        return [keys] if isinstance(keys, str) else keys

    @field_validator("each")
    @classmethod
    def _tidied(cls, keys: list[str]) -> list[str]:
        mixes = (dict.fromkeys(part.strip() for part in key.split("+")) for key in keys)
        return list(dict.fromkeys(map("+".join, mixes)))

    @property
    def name(self) -> str:
        each = [f"(each {', '.join(self.each)})"] if self.each else []
        return " ".join([self.task, self.figure, *self.where.values(), *each])

    @property
    def kinds(self) -> list[Kind]:
        return [kind for kind in get_args(Kind) if getattr(self, kind) is not None]


class Waiver(Document):
    """Lifts the bundled limits on a figure that the policy does not limit itself."""

    task: str
    figure: str
    reason: str


class _File(Document):
    rule: list[Rule] = Field(min_length=1)
    waiver: list[Waiver] = Field(default_factory=list)
    min_coverage: float = Field(0.9, strict=True, ge=0, le=1)

    @model_validator(mode="before")
    @classmethod
    def _within_a_config_file(cls, content: dict[str, object]) -> object:
        inner = next((value for key, value in content.items() if key.lower() == "policy"), content)
        if not isinstance(inner, dict):
            raise ValueError(f"it holds no policy, but names one: use {inner}")
        return inner


@dataclass(frozen=True)
class Policy:
    rules: list[Rule]
    min_coverage: float
    path: Path | None
    """None for the bundled policy."""
    waivers: Sequence[Waiver] = ()

    @property
    def hash(self) -> str:
        entries = [each.model_dump() for each in (*self.rules, *self.waivers)]
        return fingerprint([self.min_coverage, entries])

    def fixed(self, baseline: list[str]) -> FixedPolicy:
        file = _File(rule=self.rules, waiver=list(self.waivers), min_coverage=self.min_coverage)
        return FixedPolicy(
            hash=self.hash,
            file=self.path.name if self.path else None,
            content=file.model_dump(exclude_defaults=True),
            at=datetime.now(UTC).isoformat(timespec="seconds"),
            baseline=baseline,
        )

    @classmethod
    def of(cls, fixed: FixedPolicy) -> "Policy":
        file = _File.model_validate(fixed.content)
        return cls(
            file.rule, file.min_coverage, Path(fixed.file) if fixed.file else None, file.waiver
        )

    def applied(self, tasks: set[str], *, has_baseline: bool) -> list[Rule]:
        """A user's rules as written; of the bundled ones, those that these runs can answer."""
        if self.path:
            return self.rules
        rules = [rule for rule in self.rules if rule.task in tasks]
        rules += [
            rule.model_copy(update={"task": name})
            for name, evaluation in evaluations().items()
            for rule in self.rules
            if name in tasks and rule.task == evaluation.like
        ]
        return rules if has_baseline else _without_margins(rules)

    def unmentioned(self, tasks: set[str], *, has_baseline: bool) -> list[Rule]:
        """The bundled limits that decide, and of which this policy says nothing.

        A rule on some groups says nothing of the others, nor does one that no model can break.
        """
        if not self.path:
            return []
        tested = self.rules if has_baseline else _without_margins(self.rules)
        named = [rule for rule in tested if not (rule.where or _toothless(rule))]
        bundled = read_policy().applied(tasks, has_baseline=has_baseline)
        return [left for rule in bundled if not rule.advisory for left in _left_of(rule, named)]

    def without_margins(self) -> "Policy":
        return replace(self, rules=_without_margins(self.rules))

    @property
    def warnings(self) -> list[Text]:
        deciding = {(rule.task, rule.figure) for rule in self.rules if not rule.advisory}
        uncontrolled = [
            Text(
                "The policy limits {figure} but not {control}, so a model that never commits to "
                "an answer can pass.",
                figure=figure,
                control=control,
            )
            for task, figure in sorted(deciding)
            if (control := evaluation_named(task).figures[figure].control)
            and (task, control) not in deciding
        ]
        toothless = [
            Text("The rule on {rule} lets the worst model pass; check its limit.", rule=rule.name)
            for rule in self.rules
            if self.path and _toothless(rule)
        ]
        return uncontrolled + toothless + self._unwatched()

    def _unwatched(self) -> list[Text]:
        deciding = [rule for rule in self.rules if not rule.advisory]
        return [
            Text(
                "No rule on {task} holds for each {key}, so an average can hide one that is "
                'treated badly. Add one with each = "{key}".',
                task=task,
                key=key,
            )
            for task in sorted({rule.task for rule in deciding})
            if (key := evaluation_named(task).groups.watched)
            and not any(rule.task == task and key in rule.each for rule in deciding)
        ]


def _left_of(bundled: Rule, named: list[Rule]) -> list[Rule]:
    """The limits that a user's rules leave in force."""
    own = [rule for rule in named if (rule.task, rule.figure) == (bundled.task, bundled.figure)]
    # A model that is equally bad everywhere keeps a gap, so a gap alone replaces only a gap.
    own = [rule for rule in own if rule.kinds != ["gap"] or bundled.kinds == ["gap"]]
    if not own:
        return [bundled]
    if any(rule.advisory for rule in own):
        return []
    left = []
    # An average can hide one group, so a limit holds for the other keys too, at its laxest.
    for kind in bundled.kinds:
        given = [rule for rule in own if kind in rule.kinds]
        keys = [key for key in bundled.each if not any(key in rule.each for rule in given)]
        if given and keys:
            limit = (min if kind == "min" else max)(getattr(r, kind) for r in (bundled, *given))
            only = dict.fromkeys(bundled.kinds) | {kind: limit, "each": keys}
            left.append(bundled.model_copy(update=only))
    return left


def _without_margins(rules: list[Rule]) -> list[Rule]:
    return [rule.model_copy(update={"margin": None}) for rule in rules]


def _toothless(rule: Rule) -> bool:
    """Whether the rule has no limit on the figure's bad side, as with `min` for `max`."""
    figure = evaluation_named(rule.task).blank_figures[rule.figure]
    if figure.worse is None:
        return False
    bounded = figure.kind in ("rate", "points") or figure.worse == "further_from_zero"
    most = 1 if bounded else math.inf
    if any(limit is not None and limit < most for limit in (rule.margin, rule.gap)):
        return False
    if figure.worse == "lower":
        return rule.min is None or rule.min <= 0
    return rule.max is None or rule.max >= most


@cache
def _bundled() -> Policy:
    file = _File.model_validate(tomllib.loads((DATA / "policy.toml").read_text("utf-8")))
    return Policy(file.rule, file.min_coverage, None)


def read_policy(path: str | Path | None = None) -> Policy:
    if not path:
        return _bundled()
    file = read_document(path, _File, toml=True)
    rules = [_checked(rule, f"{path}, rule {n}") for n, rule in enumerate(file.rule, start=1)]
    waivers = [_reasoned(each, f"{path}, waiver {n}") for n, each in enumerate(file.waiver, 1)]
    return Policy(rules, file.min_coverage, Path(path), waivers)


def _evaluation_of(entry: Rule | Waiver, at: str) -> Evaluation:
    evaluation = evaluation_named(entry.task, at=at)
    if evaluation.is_check:
        raise InputError(f"{at}: a grader's check has fixed limits, and takes no rule")
    if entry.figure not in evaluation.blank_figures:
        raise unknown("figure", entry.figure, evaluation.blank_figures, at=at)
    return evaluation


def _reasoned(waiver: Waiver, at: str) -> Waiver:
    if not any(map(str.isalpha, waiver.reason)):
        raise InputError(f"{at}: give a reason, which the verdict will show")
    return waiver.model_copy(update={"task": _evaluation_of(waiver, at).name})


def _checked(rule: Rule, at: str) -> Rule:
    evaluation = _evaluation_of(rule, at).holding(rule.figure)
    for key in rule.where.keys() - set(evaluation.groups.filters):
        raise unknown("key in `where`", key, evaluation.groups.filters, at=at)
    if rule.each and not evaluation.groups.filters:
        raise InputError(f"{at}: {evaluation.name} has no groups for `each`")
    for key in {key for keys in rule.each for key in keys.split("+")} - set(
        evaluation.groups.filters
    ):
        raise unknown("key in `each`", key, evaluation.groups.filters, at=at)
    for key in set(rule.each) & set(rule.where):
        raise InputError(f"{at}: `where` leaves one {key}, so the rule cannot hold for each")
    figure = evaluation.blank_figures[rule.figure]
    limits = [getattr(rule, kind) for kind in rule.kinds]
    if not limits:
        raise InputError(f"{at}: a rule needs max, min or margin, or gap with each")
    if rule.gap is not None and not rule.each:
        raise InputError(f"{at}: gap sets each group against the others, so it needs each")
    if rule.each and rule.figure not in evaluation.by_group:
        names = ", ".join(evaluation.by_group)
        raise InputError(f"{at}: {rule.figure} cannot be taken for each group; these can: {names}")
    if figure.kind in ("rate", "points") and any(abs(limit) > 1 for limit in limits):
        raise InputError(f"{at}: {rule.figure} is a fraction, so write 5% as 0.05")
    if rule.max is not None and rule.max < 0 and figure.kind in ("rate", "count"):
        raise InputError(f"{at}: {rule.figure} is never below 0, so no model can keep this max")
    if rule.min is not None and rule.max is not None and rule.min > rule.max:
        raise InputError(f"{at}: min is above max")
    for kind in ("margin", "gap"):
        if kind in rule.kinds and figure.worse is None:
            raise InputError(f"{at}: {rule.figure} has no worse direction, so it takes no {kind}")
    return rule.model_copy(update={"task": evaluation.name})
