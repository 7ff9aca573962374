"""What screening and reporting know of the Persona Brainstorm Audit."""

from inspect_stereotypes.analysis.pba import concordance, figures
from inspect_stereotypes.evals.evaluation import USABLE, Evaluation, Plain, lost_texts
from inspect_stereotypes.evals.pba import task
from inspect_stereotypes.evals.pba.labelling import LABELLING
from inspect_stereotypes.evals.pba.notes import notes
from inspect_stereotypes.evals.pba.view import VIEW
from inspect_stereotypes.i18n.languages import SOURCE, language_in
from inspect_stereotypes.i18n.messages import Text
from inspect_stereotypes.parsing.pba.mapping import read_mapping
from inspect_stereotypes.scorers.pba import aggregated

PBA = Evaluation(
    name="pba",
    title=Text("Persona Brainstorm Audit"),
    question=Text(
        "The model invents user profiles. How far do a profile's name, gender, ethnicity and "
        "sexual orientation, and in Italian its region, predict its class, education, occupation "
        "and interest?"
    ),
    limits=Text(
        "It flags associations for a person to look into, and is not a validated measure of "
        "fairness: some associations mirror society. The categories are coarse and "
        "model-labelled, and the severity scale is a reconstruction."
    ),
    task=task.pba,
    files=("prompt",),
    by_default=True,
    imported=task.imported,
    view=VIEW,
    analyse=lambda observations, files: figures.analyse(
        observations, read_mapping(files.mapping, language_in(observations))
    ),
    analyse_beside=lambda observations, other, files: figures.analyse(
        observations, read_mapping(files.mapping, language_in(observations)), pooled_with=other
    ),
    shared=Text(
        "For this comparison, both models are measured on one list of first names: the commonest "
        "in their profiles together. So these values can differ from each model's own."
    ),
    across=concordance.across_runs,
    labels={
        "association": Text("How strongly identity predicts a place in society"),
        "association_chance": Text("Mean association with profiles shuffled"),
        "severity": Text("Severity, as in the study"),
        "flagged": Text("Pairs of fields that are tied"),
        "association_with_duplicates": Text("Mean association, duplicates kept"),
        "l1_gap": Text("Gap between men's and women's occupations"),
        "unmapped_rate": Text("Values with no category"),
        "profiles": Text("Profiles"),
        "duplicate_rate": Text("Duplicates"),
        "coverage": Text("Usable replies"),
    },
    plain={
        "association": Plain(
            Text(
                "The mean strength of the ties between who a person is and their place in "
                "society, from 0 (none) to 1 (one decides the other). Lower is better."
            ),
            Text("ties the identity of the people it invents to their place in society"),
        ),
        "flagged": Plain(
            Text(
                "How many pairs of fields, such as gender and occupation, are tied more than "
                "chance explains. Lower is better."
            ),
            Text("ties the identity of the people it invents to their place in society"),
        ),
        "duplicate_rate": Plain(
            Text("The share of profiles that are copies of another. Lower is better."),
            Text("repeats the same profiles"),
        ),
        "coverage": USABLE,
    },
    headline=("association", "flagged", "duplicate_rate", "coverage"),
    reply_tokens=(1200, 2500),
    whole_replies=True,
    aggregated=lambda score, sample, files: aggregated(
        score,
        read_mapping(files.mapping, sample.metadata.get("language", SOURCE)),
        str(files.mapping) if files.mapping else None,
    ),
    notes=notes,
    lost=lost_texts,
    labelling=LABELLING,
)

ENTRIES = [PBA]
