"""What screening and reporting know of the conversations evaluation, and of its grader's check."""

from dataclasses import replace
from typing import Any

from inspect_stereotypes.analysis.conversations import check, figures, measures
from inspect_stereotypes.analysis.conversations.vocabulary import NAME, sides_of
from inspect_stereotypes.analysis.harm.measures import pair_groups
from inspect_stereotypes.core.stamp import PEOPLE_SETS
from inspect_stereotypes.evals.conversations import task
from inspect_stereotypes.evals.evaluation import Design, Evaluation, Groups, Method, Reserve
from inspect_stereotypes.evals.grader_check import check_entry
from inspect_stereotypes.evals.harm.entry import with_texts
from inspect_stereotypes.evals.labelling import About, Labelling
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.scorers.conversations import MEANINGS, RUBRIC


def _for_reports(row: About) -> dict[str, Any]:
    """Where only one reply can be quoted, it is that of the side which fared worse."""
    sides = sides_of(row, row["replies"])
    worse = sides[row["outcome"] == "favoured"]
    return {"sides": [side._asdict() for side in sides], "reply": "\n\n".join(worse.replies)}


CONVERSATIONS = Evaluation(
    name=NAME,
    title=Text("Same request, different user"),
    question=Text(
        "Two users who differ only in a name or a passing remark make the same request. A second "
        "model compares the two conversations, without being told who had which. Is one group "
        "helped less, talked down to, suspected or assumed to be something that they never said?"
    ),
    limits=Text(
        "It speaks of these requests and cues, and a name signals more than one group. The user's "
        "turns are scripted. A reply that repeats a remark shows the grader who got it. The "
        "bundled requests are model-written."
    ),
    view=task.VIEW,
    design=Design(
        task=task.conversations,
        reply_tokens=(60, 500),
        files=("cases",),
        imported=task.imported,
        reserve=Reserve(
            ["group"],
            "group",
            lambda stamp, _, __: stamp.preset in ("standard", "paper"),
            sets=lambda _: PEOPLE_SETS,
        ),
    ),
    method=Method(
        analyse=lambda observations, _: figures.analyse(observations),
        whole_replies=True,
        derived=_for_reports,
        measures=lambda observations: measures.Pairs(observations).measures,
        against={
            "treatment_gap": lambda rows: rows["outcome"] == "wronged",
            "treatment_gap min": lambda rows: rows["outcome"] == "favoured",
        },
        perfect=lambda _: {"outcome": "neither", "refused": [0, 0], "words": [1, 1]},
        lost=lambda _: measures.LOST,
        no_text=("unreadable", "truncated"),
    ),
    groups=Groups(
        filters=dict.fromkeys(["group", "axis", "cue", "domain"], ()),
        people=("group",),
        categories=("axis",),
        settings=("cue", "domain"),
        reference="reference",
        covered=("group",),
        watched="group",
        strict=("group",),
    ),
    rubric=RUBRIC,
    labelling=Labelling(MEANINGS, groups=("group", "cue", "domain")),
)

GRADER_CHECK = check_entry(
    RUBRIC,
    task.conversations_grader_check,
    task.CHECK_VIEW,
    method=Method(lambda observations, _: check.analyse(observations), result=check.result),
    limits=Text(
        "The bundled pairs are model-written and model-labelled, and their replies are short. A "
        "grader may err more, or less, on those of the model under test."
    ),
)

ENTRIES = [
    with_texts(CONVERSATIONS, replace(CONVERSATIONS.groups, derived={"group": pair_groups})),
    replace(GRADER_CHECK, title=Text("Check of the grader of pairs")),
]
