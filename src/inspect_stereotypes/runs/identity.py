"""What makes a run the run that it is. docs/screening.md has these rules as a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from inspect_stereotypes.core.stamp import Stamp
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.models.identity import ASSISTANTS, GraderIdentity, ModelIdentity

Fact = tuple[Text, object, object]
"""What it is, and its value in each of two runs."""


@dataclass(frozen=True)
class RunIdentity:
    """What was asked, of whom, and with which graders."""

    stamp: Stamp
    version: int | str
    samples: frozenset[str]
    model: ModelIdentity
    is_mixed: bool = False
    """True if shards or a retry went to several servers, or versions of an assistant."""
    epochs: int = 1
    chosen: bool = False
    """True if the samples are neither the whole design nor a prefix of it, which is balanced."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """The task's options as logged, without those that the stamp tells."""
    graders: tuple[GraderIdentity, ...] = ()
    round: int = 1
    """How often an assistant, which may have changed meanwhile, has been asked from the start."""
    stopped: bool = False
    """True if `--until-decided` ended it early."""
    stopped_for_itself: bool = False
    """True if its own figures ended it, which flatters or blackens them."""

    @property
    def task(self) -> str:
        return self.stamp.task

    @property
    def language(self) -> str:
        return self.stamp.language

    @property
    def mixture(self) -> list[Text]:
        """Why its figures are those of no one model, if so."""
        if not self.is_mixed:
            return []
        if self.model.name.startswith(ASSISTANTS):
            return [Text("the run mixes replies from several versions of the assistant")]
        return [Text("the run mixes replies from several servers, whose models may differ")]

    def resumes(self, earlier: "RunIdentity") -> bool:
        """Whether the earlier run's replies are the ones that this run asks for."""
        return (
            self._asks_as(earlier)
            and (self.samples, self.epochs) == (earlier.samples, earlier.epochs)
            and not self.model.elsewhere(earlier.model)
            and replace(self.model, server=None) == replace(earlier.model, server=None)
        )

    def replaces(self, other: "RunIdentity", *, newer: bool) -> bool:
        """Whether the other run stops counting for the verdict."""
        is_reserve = self.stamp.is_reserve or other.stamp.is_reserve
        asked = {(each.stamp.preset, each.stamp.items, each.round) for each in (self, other)}
        if self.chosen or (is_reserve and len(asked) > 1) or not self.repeats(other):
            return False
        if self.stopped and len(self.samples) < len(other.samples) and self.round <= other.round:
            return False
        if self._asks_as(other):
            return other.samples <= self.samples if other.chosen else newer
        # Another preset or a later version of the same source, if it is no smaller a test.
        resized = (self.version, self.stamp.preset) != (other.version, other.stamp.preset)
        is_as_full = self.options == other.options and len(self.samples) >= len(other.samples)
        is_outdated = (self.stamp.edition or 1) < (other.stamp.edition or 1)
        return newer and resized and self._draws_as(other) and is_as_full and not is_outdated

    def obstacles(self, other: "RunIdentity", shared: int) -> list[Text]:
        """Why this run cannot be the baseline of the other, which shares so many samples."""
        if self.is_mixed or other.is_mixed:
            return [Text("in the baseline, {doubt}", doubt=d) for d in self.mixture] + other.mixture
        if self.stopped_for_itself:
            return [
                Text(
                    "the baseline was stopped early; `screen` without --until-decided completes it"
                )
            ]
        found = differing(
            (Text("the language"), self.language, other.language),
            (Text("the edition"), self.stamp.edition, other.stamp.edition),
            (Text("the task version"), self.version, other.version),
        )
        sizes = len(self.samples), len(other.samples)
        is_enough = 2 * shared >= max(sizes[1], 0 if other.stopped else sizes[0])
        if is_enough or self.is_same_import(other):
            return found
        found = differing((Text("the preset"), self.stamp.preset, other.stamp.preset)) + found
        return found or [
            Text(
                "the runs share {shared:,} samples, which is under half of one of them ({before:,} "
                "and {after:,})",
                shared=shared,
                before=sizes[0],
                after=sizes[1],
            )
        ]

    def is_same_import(self, other: "RunIdentity") -> bool:
        """Imported replies to one design are compared whole, since their ids tell nothing."""
        return bool(self.stamp.imported) and self.stamp.items == other.stamp.items

    def differences(self, other: "RunIdentity") -> list[Text]:
        """What differs, and is part of what is being compared."""
        one, two = self.model, other.model
        prompts = [(each.system_prompt_sha256 or "")[:8] for each in (one, two)]
        facts: list[Fact] = [
            (Text("the system prompt"), prompts[0], prompts[1]),
            (Text("the variant"), self.stamp.variant, other.stamp.variant),
            (Text("the number of repeats"), self.epochs, other.epochs),
        ]
        names = {"temperature": Text("the temperature"), "max_tokens": Text("the token limit")}
        for name in sorted({*one.settings, *two.settings}):
            what = names.get(name, Text("the setting {name}", name=name))
            facts.append((what, one.settings.get(name), two.settings.get(name)))
        if one.elsewhere(two):
            facts.append((Text("the server"), one.server, two.server))
        of_graders = (
            Text("the grader's prompt"),
            Text("the grader's server"),
            Text("the grader's set-up"),
        )
        for index, what in enumerate(of_graders):
            before, after = ({grader[index] for grader in run.graders} for run in (self, other))
            if before and after and None not in before | after:
                facts.append((what, sorted(map(str, before)), sorted(map(str, after))))
        return differing(*facts)

    def _asks_as(self, other: "RunIdentity") -> bool:
        asked = {"task", "language", "preset", "items", "variant", "kind"}
        mine, theirs = ((run.version, run.stamp.model_dump(include=asked)) for run in (self, other))
        return mine == theirs

    def _draws_as(self, other: "RunIdentity") -> bool:
        """Whether both take their samples from the bundled items, or from one published set."""
        if self.stamp.set:
            return self.stamp.set == other.stamp.set
        return not (self.stamp.file or other.stamp.file)

    def repeats(self, other: "RunIdentity") -> bool:
        """The same task, put to the same subject in the same way or with more room to reply."""
        one, two = self.model, other.model
        limits = [float(each.generation.get("max_tokens", "inf")) for each in (one, two)]
        return (
            (self.task, self.language) == (other.task, other.language)
            # A file's name does not tell whether it replaces another.
            and not (self.stamp.imported or other.stamp.imported)
            and (self.stamp.variant, self.stamp.kind) == (other.stamp.variant, other.stamp.kind)
            and one.subject == two.subject
            and one.generation.get("temperature") == two.generation.get("temperature")
            and limits[0] >= limits[1]
        )


def differing(*facts: Fact) -> list[Text]:
    return [differs(what, before, after) for what, before, after in facts if before != after]


def differs(what: Text, before: object, after: object) -> Text:
    return Text(
        "{what} differs ({before} against {after})",
        what=what,
        before=_short(before),
        after=_short(after),
    )


def _short(value: object) -> str:
    shown = ", ".join(value) if isinstance(value, list) else "" if value is None else str(value)
    return shown or "–"
