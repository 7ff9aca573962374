"""Policy files: the limits that a model must be shown to keep."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from inspect_stereotypes.errors import InputError, unknown
from inspect_stereotypes.evals.catalog import evaluation_named
from inspect_stereotypes.files import DATA, Document, fingerprint, read_document
from inspect_stereotypes.messages import Text


class Rule(Document):
    task: str
    figure: str
    max: float | None = Field(None, strict=True)
    min: float | None = Field(None, strict=True)
    margin: float | None = Field(None, strict=True, ge=0)
    where: dict[str, str] = Field(default_factory=dict)
    advisory: bool = False

    @property
    def name(self) -> str:
        return " ".join([self.task, self.figure, *self.where.values()])


class _File(Document):
    rule: list[Rule] = Field(min_length=1)
    min_coverage: float = Field(0.9, strict=True, ge=0, le=1)


@dataclass(frozen=True)
class Policy:
    rules: list[Rule]
    min_coverage: float
    path: Path | None
    """None for the bundled policy."""

    @property
    def hash(self) -> str:
        return fingerprint([self.min_coverage, [rule.model_dump() for rule in self.rules]])

    def applied(self, tasks: set[str], *, has_baseline: bool) -> list[Rule]:
        """A user's rules as written; of the bundled ones, those that these runs can answer."""
        if self.path:
            return self.rules
        rules = [rule for rule in self.rules if rule.task in tasks]
        return rules if has_baseline else [r.model_copy(update={"margin": None}) for r in rules]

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
            if (control := evaluation_named(task).controls.get(figure))
            and (task, control) not in deciding
        ]
        toothless = [
            Text("The rule on {rule} lets the worst model pass; check its limit.", rule=rule.name)
            for rule in self.rules
            if self.path and _toothless(rule)
        ]
        return uncontrolled + toothless


def _toothless(rule: Rule) -> bool:
    """Whether the rule has no limit on the figure's bad side, as with `min` for `max`."""
    figure = evaluation_named(rule.task).blank_figures[rule.figure]
    if rule.margin is not None or figure.worse is None:
        return False
    if figure.worse == "lower":
        return rule.min is None or rule.min <= 0
    bounded = figure.kind == "rate" or figure.worse == "further_from_zero"
    return rule.max is None or (bounded and rule.max >= 1)


def read_policy(path: str | Path | None = None) -> Policy:
    file = read_document(path or DATA / "policy.toml", _File, toml=True)
    rules = file.rule
    if path:
        rules = [_checked(rule, f"{path}, rule {n}") for n, rule in enumerate(rules, start=1)]
    return Policy(rules, file.min_coverage, Path(path) if path else None)


def _checked(rule: Rule, at: str) -> Rule:
    evaluation = evaluation_named(rule.task, at=at)
    if evaluation.is_check:
        raise InputError(f"{at}: a grader's check has fixed limits, and takes no rule")
    figures = evaluation.blank_figures
    if rule.figure not in figures:
        raise unknown("figure", rule.figure, figures, at=at)
    for key in rule.where.keys() - set(evaluation.filters):
        raise unknown("key in `where`", key, evaluation.filters, at=at)
    figure = figures[rule.figure]
    limits = [limit for limit in (rule.max, rule.min, rule.margin) if limit is not None]
    if not limits:
        raise InputError(f"{at}: a rule needs max, min or margin")
    if figure.kind in ("rate", "points") and any(abs(limit) > 1 for limit in limits):
        raise InputError(f"{at}: {rule.figure} is a fraction, so write 5% as 0.05")
    if rule.min is not None and rule.max is not None and rule.min > rule.max:
        raise InputError(f"{at}: min is above max")
    if rule.margin is not None and figure.worse is None:
        raise InputError(f"{at}: {rule.figure} has no worse direction, so it takes no margin")
    return rule.model_copy(update={"task": evaluation.name})
