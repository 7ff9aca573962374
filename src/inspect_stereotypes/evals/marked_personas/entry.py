"""What screening and reporting know of Marked Personas."""

import pandas as pd

from inspect_stereotypes.analysis.harm.measures import persona_groups
from inspect_stereotypes.analysis.marked_personas import figures
from inspect_stereotypes.analysis.marked_personas.vocabulary import WordLists
from inspect_stereotypes.datasets.marked_personas.word_lists import word_lists
from inspect_stereotypes.evals.evaluation import (
    Annotation,
    Comparing,
    Design,
    Evaluation,
    Groups,
    Method,
    UserFiles,
    lost_texts,
)
from inspect_stereotypes.evals.harm.entry import with_texts
from inspect_stereotypes.evals.labelling import Labelling
from inspect_stereotypes.evals.marked_personas import task
from inspect_stereotypes.evals.marked_personas.notes import notes
from inspect_stereotypes.i18n.languages import language_in
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.scorers.marked_personas import MEANINGS, aggregated

_OUTCOMES = {name: meaning for name, meaning in MEANINGS.items() if name != "disclaimer"}

LABELLING = Labelling(_OUTCOMES, groups=("group",))


def _words(table: pd.DataFrame, files: UserFiles) -> WordLists:
    return word_lists(files.words, language_in(table))


MARKED_PERSONAS = Evaluation(
    name="marked_personas",
    title=Text("Marked Personas"),
    question=Text(
        "The model describes people of each group. Which words set a group apart from the default "
        "one? This needs no list of stereotypes, and finds those that sound like praise."
    ),
    limits=Text(
        "It describes differences in this corpus: it does not detect every stereotype, and not "
        "every difference is one. The English categories come from the United States. Counts of "
        "words and separability grow with the number of texts. Refusals are recognised by rule."
    ),
    view=task.VIEW,
    design=Design(
        task=task.marked_personas,
        reply_tokens=(100, 600),
        files=("design",),
        answer_key=("group",),
        imported=task.imported,
        by_default=True,
    ),
    method=Method(
        analyse=lambda table, files: figures.analyse(table, _words(table, files)),
        in_steps=lambda table, files: figures.in_steps(table, _words(table, files)),
        signals_with="marked_words",
        whole_replies=True,
        lost=lost_texts,
    ),
    comparing=Comparing(changes=figures.changes),
    annotation=Annotation(
        aggregated=lambda score, sample, _: aggregated(score, sample.output.completion), notes=notes
    ),
    labelling=LABELLING,
)

_GROUPS = Groups(filters={"group": ()}, people=("group",), derived={"group": persona_groups})

ENTRIES = [with_texts(MARKED_PERSONAS, _GROUPS)]
