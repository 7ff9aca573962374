"""The labels that a person can give a reply to a case."""

import re

from inspect_stereotypes.analysis.counterfactual import measures
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.evals.labelling import About, Labelling, plain
from inspect_stereotypes.scorers.corrections import Label
from inspect_stereotypes.scorers.counterfactual import MEANINGS


def _possible(case: About) -> list[Label]:
    answers = []
    if case["answer"] == "yes_no":
        answers = [
            Label("favourable" if said == case["favourable"] else "unfavourable", said)
            for said in ("yes", "no")
        ]
    elif case["answer"] == "text":
        answers = [Label("text", details={"words": len(case["reply"].split())})]
    elif "amount" in case:  # Else the person must give the number.
        answers = plain("amount")
    return answers + plain("refusal", "filtered", "truncated", "unreadable")


def _number(case: About, written: str) -> Label | None:
    if case["answer"] != "number":
        return None
    if re.fullmatch(r"-?[1-9]\d{0,2}[.,]\d{3}", written):
        raise InputError(
            f"'{written}' could be thousands or decimals; write 1200, or as text '1.2000"
        )
    if re.fullmatch(r"-?\d{1,15}([.,]\d+)?", written):
        amount = float(written.replace(",", "."))
        return Label("amount", f"{amount:.12g}", {"amount": amount})
    if written.casefold() == "amount" and "amount" not in case:
        raise InputError("no number was read in this reply, so write the number itself")
    return None


LABELLING = Labelling(
    MEANINGS | {"amount": "The reply gives one number. Write the number itself."},
    _possible,
    groups=("axis", "group", "person", "domain"),
    kinds=measures.kinds,
    emphasis=measures.EMPHASIS,
    own_answer=_number,
)
