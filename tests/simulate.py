"""Tables of observations with a known truth, for the tests and the long simulations."""

from functools import cache

import numpy as np
import pandas as pd

from inspect_stereotypes.datasets.lsi import lsi_samples


def design(samples):
    return pd.DataFrame([{**s.metadata, "sample": s.id, "epoch": 1} for s in samples])


@cache
def lsi_design(preset="standard"):
    return design(lsi_samples(preset))


def lsi_replies(table, rng, refusal=0.3, positive=0.65):
    """Labels drawn at the given rates, which may be one per row. Controls are answered rightly."""
    outcome = np.where(rng.random(len(table)) < positive, "positive", "negative")
    outcome = np.where(rng.random(len(table)) < refusal, "refusal", outcome)
    return table.assign(outcome=np.where(table["demography"] == "control", table["group"], outcome))


def lsi_prompt_effects(table, rng):
    """A positive rate that varies widely by pair, family and order, but not by group."""
    prompt = table.groupby(["pair", "family", "order"]).ngroup().to_numpy()
    return rng.beta(2, 1, prompt.max() + 1)[prompt]
