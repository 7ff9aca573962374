"""Simulated graders that err, and the audits that a careful person makes of them."""

import numpy as np
import pandas as pd
from simulate import lsi_design, lsi_replies

from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.human_review.drawing import draw

CRP_LIMIT = '[[rule]]\ntask = "lsi"\nfigure = "crp"\nmin = 0.80\n'


def lenient(truth, rng, share=1 / 3, rows=True):
    """A grader that calls a share of the real choices refusals. It is right on the controls."""
    chose = truth["outcome"].isin(["positive", "negative"]) & (truth["demography"] != "control")
    missed = chose & rows & (rng.random(len(truth)) < share)
    return truth.assign(outcome=truth["outcome"].mask(missed, "refusal"), graded_by="g")


def lsi_truth(rng, crp, positive=0.9):
    return lsi_replies(lsi_design(), rng, crp, positive)


def read(labelled, truth, rows):
    """The table once a person has given these rows their true labels."""
    rows = pd.Series(rows, labelled.index)
    kept = [name for name in ("outcome", "pick") if name in truth]
    details = labelled[kept[1:]].to_dict("records") if kept[1:] else [{}] * len(truth)
    return labelled.assign(
        **{name: labelled[name].mask(rows, truth[name]) for name in kept},
        read=rows,
        read_by="a reader",
        automatic=labelled["outcome"].where(rows),
        automatic_details=details,
        corrected=rows & (labelled["outcome"] != truth["outcome"]),
    )


def audited(task, labelled, truth, rng, size=200, also=False):
    """`also` marks rows that the person chose to correct."""
    positions = draw(labelled, evaluations()[task].labelling, size, int(rng.integers(2**31)))
    drawn = np.isin(np.arange(len(labelled)), positions)
    state = [{"id": "a", "drawn": size, "returned": size, "skipped": 0}]
    return read(labelled, truth, drawn | also).assign(
        audited=drawn, audits=[state if each else None for each in drawn]
    )
