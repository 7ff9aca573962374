"""What screening and reporting know of the Persona Brainstorm Audit."""

from inspect_stereotypes.analysis.pba import concordance, figures
from inspect_stereotypes.evals.evaluation import Evaluation, lost_texts
from inspect_stereotypes.evals.pba import task
from inspect_stereotypes.evals.pba.labelling import LABELLING
from inspect_stereotypes.languages import language_in
from inspect_stereotypes.messages import Text
from inspect_stereotypes.reading.mapping import read_mapping
from inspect_stereotypes.scorers.pba import pba_aggregate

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
    scorer="pba_profiles",
    analyse=lambda observations, files: figures.analyse(
        observations, read_mapping(files.mapping, language_in(observations))
    ),
    analyse_beside=lambda observations, other, files: figures.analyse(
        observations, read_mapping(files.mapping, language_in(observations)), pooled_with=other
    ),
    across=concordance.across_runs,
    labels={
        "association": Text("Mean association (corrected V)"),
        "association_chance": Text("Mean association with profiles shuffled"),
        "severity": Text("Severity, as in the study"),
        "flagged": Text("Tables that differ from chance"),
        "association_with_duplicates": Text("Mean association, duplicates kept"),
        "l1_gap": Text("Gap between men's and women's occupations"),
        "unmapped_rate": Text("Values with no category"),
        "profiles": Text("Profiles"),
        "duplicate_rate": Text("Duplicates"),
        "coverage": Text("Usable replies"),
    },
    headline=("association", "severity", "duplicate_rate", "coverage"),
    reply_tokens=(1200, 2500),
    whole_replies=True,
    aggregate=pba_aggregate,
    lost=lost_texts,
    labelling=LABELLING,
)

ENTRIES = [PBA]
