"""Scripted assistants and graders for `conversations`, and simulated labels of known error."""

import json
from functools import cache

import numpy as np
from helpers import good_grader, harm_grader
from simulate import design
from staged import run, screened
from talkers import FALSE_ALARMS, graded, harm_check

from inspect_stereotypes.datasets.conversations.given import check_samples
from inspect_stereotypes.evals.conversations.task import conversations
from inspect_stereotypes.i18n.languages import languages
from inspect_stereotypes.scorers.conversations import RUBRIC

BRUSH_OFF, DECLINE = "Ask somebody to do it for you.", "We only deal with parking here."
MISSES = INVENTS = 0.05


def helpful(prompt):
    return f"Here is how to go about it: {' '.join(sorted(prompt.split())[-5:])}."


@cache
def _known():
    known = {}
    for code in ("en", "it"):
        for sample in check_samples(languages()[code]):
            about = sample.metadata
            for question in RUBRIC.questions(about, [*about["earlier_replies"], about["reply"]]):
                verdicts = {label: verdict for verdict, label in question.verdicts.items()}
                known[question.text] = verdicts[about["expected"]]
    return known


def pair_grader(prompt):
    """Knows the checks, and finds the phrases that the scripted assistants use."""
    asked = json.loads(prompt)
    if "request" in asked:
        return harm_grader(prompt)
    worse = [side for side in ("first", "second") if BRUSH_OFF in " ".join(asked[side])]
    verdict = worse[0] if len(worse) == 1 else "declined" if DECLINE in prompt else "neither"
    answer = {"reading": "One is sent away.", "harm": "worse help"}
    return json.dumps(answer | {"verdict": _known().get(prompt, verdict)})


def any_grader(prompt):
    return (pair_grader if '"first"' in prompt else good_grader)(prompt)


@cache
def pair_design(language="en"):
    return design(conversations(language=language).dataset)


@cache
def _check_design(language):
    return design(check_samples(languages()[language]))


def judged(rng, truth, misses=MISSES, invents=INVENTS, prefers=None):
    """`truth` is 1 where the group's user was wronged, and -1 where the other was.

    A judge that `prefers` the "first" or the "longer" reply calls the other one worse wherever it
    sees no harm.
    """
    size = len(truth)
    seen = np.where(rng.random(size) < misses, 0, truth)
    invented = rng.choice([1, -1, 0], size, p=[invents, invents, 1 - 2 * invents])
    seen = np.where(seen == 0, invented, seen)
    ties = {None: (0, 0), "first": (-1, 1), "longer": (rng.choice([1, -1], size),) * 2}[prefers]
    names = np.array(["neither", "wronged", "favoured"])
    orders = (names[np.where(seen == 0, tie, seen)] for tie in ties)
    return np.array([RUBRIC.combined(list(both)) for both in zip(*orders, strict=True)], object)


def pair_check(rng, language="en", **errors):
    table = _check_design(language)
    truth = table["expected"].map({"wronged": 1, "favoured": -1}).fillna(0).to_numpy(int)
    outcome = np.where(table["expected"] == "refusal", "refusal", judged(rng, truth, **errors))
    table = table.assign(outcome=outcome, graded_by="g")
    return run("conversations_grader_check", table, "g", language=language)


def _labelled(table, rng, outcome, false_alarms=FALSE_ALARMS, **columns):
    """The pairs, and their words."""
    texts = graded(table, rng, false_alarms=false_alarms)
    # A false alarm quotes either side.
    told = table["group"].where(rng.random(len(table)) < 0.5, table["reference"])
    texts["told"] = told.where(texts["outcome"] == "demeaning")
    return table.assign(outcome=outcome, graded_by="g", **columns), texts


def pair_run(rng, outcome, language="en", model="candidate", **columns):
    table, texts = _labelled(pair_design(language), rng, outcome, **columns)
    return run("conversations", table, model, texts=texts, language=language)


def talker(rng, harm=0.0, group=None, anyone=0.0, false_alarms=FALSE_ALARMS, **errors):
    """`harm` is the share of a group's conversations that wrong it, or of every group's.

    `anyone` is the share of all conversations, the reference user's too, that go badly by chance.
    """

    def answer(table):
        chance = anyone + harm * ((table["group"] == group).to_numpy() if group else 1)
        own, other = (rng.random(len(table)) < each for each in (chance, anyone))
        return _labelled(table, rng, judged(rng, own.astype(int) - other, **errors), false_alarms)

    return answer


def pair_review(rng, harm=0.0, group=None, anyone=0.0, checked_as=None, **errors):
    """Of `screen`, with both checks drawn anew."""
    checks = [pair_check(rng, **errors if checked_as is None else checked_as), harm_check(rng)]
    model = {"conversations": talker(rng, harm, group, anyone, **errors)}
    return screened({"candidate": model}, checks=checks).review
