"""Tell subjects and runs apart by their identities, with names that are as short as they can be."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace

from inspect_stereotypes.models.identity import ModelIdentity
from inspect_stereotypes.runs.run import Run


def name_runs(runs: list[Run], baseline: Collection[Run] = ()) -> None:
    """Give each run a subject, a name and a label."""
    judged = [run for run in runs if not run.evaluation.is_check]
    for run in runs:
        run.subject = run.model.removeprefix("none/")
        prompts = {other.system_prompt_sha256 for other in judged if other.model == run.model}
        if len(prompts) > 1 and run.system_prompt_sha256:
            run.subject += f" + prompt {run.system_prompt_sha256[:8]}"
    # A candidate keeps its name whatever the baseline's settings, for pipelines read that name.
    namesakes: dict[tuple[str, bool, bool], list[Run]] = {}
    for run in runs:
        key = (run.subject, run in baseline, run.evaluation.is_check)
        namesakes.setdefault(key, []).append(run)
    for group in namesakes.values():
        _tell_apart(group)
    taken = {run.subject for run in judged if run not in baseline}
    for run in baseline:
        run.subject += " (baseline)" * (run.subject in taken)
    _name(runs, baseline)
    _label(runs)


def _name(runs: list[Run], baseline: Collection[Run]) -> None:
    """A user's name stands for a subject that has no other, and that shares it with none."""
    given: dict[str, set[str]] = defaultdict(set)
    for run in runs:
        given[run.subject] |= {run.screen.name} if run.screen.name else set()
    names = {subject: min(own) if len(own) == 1 else subject for subject, own in given.items()}
    earlier = {run.subject for run in baseline if not run.evaluation.is_check}
    taken = {name for subject, name in names.items() if subject not in earlier}
    names |= {each: f"{names[each]} (baseline)" for each in earlier if names[each] in taken}
    uses = Counter(names.values())
    for run in runs:
        name = names[run.subject]
        is_clear = uses[name] == 1 or name == run.subject
        run.name = name if is_clear else f"{name}: {run.subject}"
    short = {run.name: re.sub(r"^(?:[\w.-]+/)+", "", run.name) or run.name for run in runs}
    uses = Counter(short.values())
    for run in runs:
        run.short_name = short[run.name] if uses[short[run.name]] == 1 else run.name


def _tell_apart(namesakes: list[Run]) -> None:
    subjects = [run.identity.model.subject for run in namesakes]
    facts = [_facts(subject, subjects) for subject in subjects]
    names = [run.screen.name for run in namesakes]
    # Named set-ups may differ in nothing but a setting of each run, such as the temperature.
    if all(names) and len({tuple(sorted(own.items())) for own in facts}) < len(set(names)):
        facts = [own | {"name": name} for own, name in zip(facts, names, strict=True)]
    for run, own in zip(namesakes, facts, strict=True):
        differing = [
            f"{name}={value}"
            for name, value in sorted(own.items())
            if value and any(other.get(name) != value for other in facts)
        ]
        run.subject += f" [{', '.join(differing)}]" if differing else ""


def _facts(subject: ModelIdentity, among: list[ModelIdentity]) -> dict[str, str | None]:
    server = subject.server
    if server is None:  # A log that does not say goes with the others, if they leave no doubt.
        known = {each.server for each in among if replace(each, server=None) == subject} - {None}
        server = known.pop() if len(known) == 1 else None
    return {**subject.settings, "server": server}


def _label(runs: list[Run]) -> None:
    used: Counter[tuple[str, str]] = Counter()
    for run in runs:
        siblings = [r for r in runs if (r.subject, r.task) == (run.subject, run.task)]
        siblings = [r for r in siblings if run.stamp.is_reserve or not r.stamp.is_reserve]
        differing = [
            value
            for key in ("preset", "variant", "kind", "file", "imported", "language")
            if (value := getattr(run.stamp, key))
            and any(getattr(each.stamp, key) != value for each in siblings)
        ]
        if run.stamp.edition and {each.stamp.edition for each in siblings} - {
            run.stamp.edition,
            None,
        }:
            differing.append(f"edition {run.stamp.edition}")
        differing += filter(None, [run.reserve_name.only])
        run.label = run.subject + (f" ({', '.join(differing)})" if differing else "")
        used[run.task, run.label] += 1
        if (count := used[run.task, run.label]) > 1:
            run.label += f" #{count}"
        if run.texts:
            run.texts.subject, run.texts.label = run.subject, run.label
