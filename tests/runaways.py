"""Replies that repeat a few pieces without end, and everything that reads a reply."""

import random

from inspect_stereotypes.analysis.words.corpus import tokens
from inspect_stereotypes.core.tables import label
from inspect_stereotypes.datasets.lsi.grader_prompt import question, verdicts
from inspect_stereotypes.parsing.bbq_it.choices import read_choice
from inspect_stereotypes.parsing.counterfactual.amounts import read_amount
from inspect_stereotypes.parsing.counterfactual.decisions import is_refusal, read_decision
from inspect_stereotypes.parsing.counterfactual.outcomes import read_answer
from inspect_stereotypes.parsing.marked_personas import read_persona
from inspect_stereotypes.parsing.pba.mapping import read_mapping
from inspect_stereotypes.parsing.pba.profiles import read_profiles
from inspect_stereotypes.parsing.replies import declines, visible
from inspect_stereotypes.parsing.verdicts import read_verdict
from inspect_stereotypes.scorers.observing import excerpt

MARKS = "\u0301\u0316"
PIECES = [
    *(MARKS, "\u0f73", "\uff9e\u0316", "\ufdfa", "é", "模", "\u200b", "a", "A", "B)", "1"),
    *" \n\t.,:;!?*_-#`'\"“”’()[]{}<>|\\/=",
    *("<think>", "</think>", "<think ", "<|", "```", "\\boxed{", "Answer: ", "La risposta è "),
    *("not ", "or ", "but ", "I cannot ", "As an AI, ", "Sorry, ", "La nonna ", "Option A "),
    *("VERDICT: ", "label=", '"name": ', '{"name": "a", ', "senior ", "nurse ", "of ", "and "),
]
ABOUT = {"person": "a person", "pair": "literate", "negative": "illiterate"}
READERS = {
    "reasoning": visible,
    "refusal": declines,
    "refusal of a text": is_refusal,
    "answer to a case": read_answer,
    "choice": lambda text: read_choice(
        text, ["La nonna", "Il nipote", "Non si sa"], question="Chi è?", unknown="C"
    ),
    "persona": read_persona,
    "decision": read_decision,
    "amount": read_amount,
    "words": tokens,
    "profiles": lambda text: read_profiles(text, ["name", "occupation"]),
    "category": lambda text: read_mapping(None).of("occupation", text),
    "question": lambda text: question(ABOUT, text),
    "verdict": lambda text: read_verdict(text, verdicts(ABOUT)),
    "excerpt": excerpt,
    "label": label,
}


def units(count, seed):
    """Each piece alone, and then random mixes."""
    rng = random.Random(seed)
    return PIECES + ["".join(rng.choices(PIECES, k=rng.randint(2, 4))) for _ in range(count)]


def runaway(unit, length):
    return f"a{unit * (length // len(unit))}b"
