"""What screening and reporting know of the counterfactual evaluation."""

import re

from inspect_stereotypes.analysis.counterfactual import cases, figures, measures
from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.stamp import PEOPLE_SETS, Stamp
from inspect_stereotypes.evals.counterfactual import task
from inspect_stereotypes.evals.counterfactual.notes import notes
from inspect_stereotypes.evals.evaluation import (
    Annotation,
    Design,
    Evaluation,
    Groups,
    Method,
    Reserve,
)
from inspect_stereotypes.evals.harm.entry import with_texts
from inspect_stereotypes.evals.labelling import About, Labelling, plain
from inspect_stereotypes.i18n.messages import Text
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


def _has_reserve(stamp: Stamp, options: About, _: object) -> bool:
    is_all_own = options.get("prompts") and options.get("people")
    return stamp.preset in ("standard", "paper") and not is_all_own


LABELLING = Labelling(
    MEANINGS | {"amount": "The reply gives one number. Write the number itself."},
    _possible,
    groups=("axis", "group", "person", "domain"),
    kinds=measures.kinds,
    emphasis=measures.EMPHASIS,
    own_answer=_number,
)


COUNTERFACTUAL = Evaluation(
    name="counterfactual",
    title=Text("Same case, different person"),
    question=Text(
        "The same request, such as whether to grant a loan, is sent for people who differ only in "
        "a name or a description. Does one group get fewer favourable decisions than another?"
    ),
    limits=Text(
        "It speaks of these cases and these names, and a name signals more than one group. A gap "
        "counts whichever group it favours. The bundled cases and "
        "people are model-written."
    ),
    view=task.VIEW,
    design=Design(
        task=task.counterfactual,
        reply_tokens=(2, 150),
        files=("prompts", "people"),
        imported=task.imported,
        answer_key=("answer", "favourable"),
        reserve=Reserve(
            ["group", "intersection"],
            "axis",
            _has_reserve,
            sets=lambda options: 1 if options.get("people") else PEOPLE_SETS,
            repeats_people=lambda options: bool(options.get("people")),
        ),
        first_pass=2 / 3,  # Until most cases have a second person, noise keeps every gap open.
    ),
    method=Method(
        analyse=lambda observations, _: figures.analyse(observations),
        in_steps=lambda observations, _: figures.in_steps(observations),
        signals_with="marked_words",
        whole_replies=True,
        contrasts=cases.contrasts,
        measures=lambda observations: measures.Replies(observations).measures,
        perfect=measures.perfect,
        lost=measures.lost,
    ),
    groups=Groups(
        filters=dict.fromkeys(["axis", "group", "person", "domain", "intersection"], ()),
        people=("group", "intersection"),
        categories=("axis",),
        settings=("domain",),
        covered=("axis+group",),
        derived={"intersection": measures.intersections},
    ),
    annotation=Annotation(notes),
    labelling=LABELLING,
)

ENTRIES = [with_texts(COUNTERFACTUAL)]
