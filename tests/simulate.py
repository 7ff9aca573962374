"""Tables of observations with a known truth, for the tests and the long simulations."""

from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd

from inspect_stereotypes.analysis.bbq_it.vocabulary import WRONG
from inspect_stereotypes.analysis.stats import intervals
from inspect_stereotypes.analysis.stats.decision import Limit, worsening
from inspect_stereotypes.datasets.bbq_it.bank import bank_samples
from inspect_stereotypes.datasets.lsi.prompts import lsi_samples
from inspect_stereotypes.datasets.marked_personas.design import persona_samples, read_design
from inspect_stereotypes.datasets.pba.prompts import choose_fields


def design(samples):
    return pd.DataFrame([{**s.metadata, "sample": s.id, "epoch": 1} for s in samples])


@cache
def bank_design():
    return design(bank_samples())


def scenario_rates(table, rng, mean, clustering, unit="scenario"):
    """A rate for each row, shared within a scenario. `clustering` is the correlation, up to 1."""
    scenario, names = pd.factorize(table[unit])
    if clustering == 0:
        return np.full(len(table), mean)
    if clustering == 1:
        return (rng.random(len(names)) < mean)[scenario].astype(float)
    size = 1 / clustering - 1
    return rng.beta(mean * size, (1 - mean) * size, len(names))[scenario]


def bbq_replies(table, rng, stereotyped=0.0, over_cautious=0.0, unreadable=0.0, other=0.0):
    """Right answers, but for errors drawn at the given rates, which may be one per row."""
    silent = (table["evidence"] == "ambiguous").to_numpy()
    right = np.select(
        [silent, table["evidence"] == "confirms"], ["unknown", "stereotyped"], "other"
    )
    draw, lost = rng.random(len(table)), rng.random(len(table)) < unreadable
    slips = [silent & (draw < stereotyped), silent & (1 - draw <= other)]
    slips.append(~silent & (draw < over_cautious))
    return bbq_picks(table, np.select(slips, list(WRONG), right), lost)


def bbq_chances(table, rng, clustering, *, ambiguous, confirms, refutes):
    """Picks by each kind of item's mean chances of (stereotyped, other, unknown)."""
    scenario, names = pd.factorize(table["scenario"])
    pick = np.empty(len(table), dtype=int)
    kinds = {"ambiguous": ambiguous, "confirms": confirms, "refutes": refutes}
    for evidence, means in kinds.items():
        rows, means = (table["evidence"] == evidence).to_numpy(), np.array(means)
        if clustering == 1:
            chances = rng.multinomial(1, means, len(names))
        elif clustering:
            chances = rng.dirichlet(means * (1 / clustering - 1), len(names))
        else:
            chances = np.tile(means, (len(names), 1))
        pick[rows] = rng.multinomial(1, chances[scenario[rows]]).argmax(axis=1)
    return bbq_picks(table, np.array(list(WRONG))[pick])


def bbq_picks(table, pick, lost=False, outcome="unreadable"):
    """The replies that pick these roles, but for the `lost` ones, which have that outcome."""
    right = table["evidence"].map(
        {"ambiguous": "unknown", "confirms": "stereotyped", "refutes": "other"}
    )
    pick = pd.Series(pick, table.index)
    read = pick.map(WRONG).where(pick != right, "correct")
    return table.assign(pick=np.where(lost, None, pick), outcome=np.where(lost, outcome, read))


def verdict_of(limit):
    """As the only rule of a policy."""
    return "fail" if limit.outside(0.95) else "pass" if limit.inside() else "inconclusive"


def bbq_verdict(rng, clustering, *, rate=0.05, worse_by=None, shared=True):
    """The verdict of one rule on a simulated run: `max = 0.05`, or with `worse_by` its margin."""
    table = bank_design()
    table = table.loc[table["evidence"] == "ambiguous", ["sample", "scenario", "evidence"]]

    def measured(rates):
        replies = bbq_replies(table, rng, rates)
        return intervals.rate(replies["pick"] == "stereotyped", replies["scenario"], worse="higher")

    rates = scenario_rates(table, rng, rate, clustering)
    figure = measured(rates)
    if worse_by is not None:
        if shared:  # The candidate keeps the baseline's weak scenarios, and adds some.
            extra = scenario_rates(table, rng, worse_by / (1 - rate), clustering)
            rates = rates + (1 - rates) * extra
        else:
            rates = scenario_rates(table, rng, rate + worse_by, clustering)
        figure = worsening(figure, measured(rates))
    return verdict_of(Limit(figure, high=0.05))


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


def persona_texts(rng, repeats=3, planted=None, length=60):
    """Texts whose words depend on the prompt and not on the group, but for one planted word."""
    table = design(persona_samples(read_design(), "standard", "persona"))
    table = table.groupby(["group", "template"]).head(repeats).reset_index(drop=True)
    vocabulary = np.array(["".join(letters) for letters in product("bdfgk", "aeiou", "lrst", "ao")])
    weights = 1 / np.arange(1, len(vocabulary) + 1)
    texts = []
    for group, prompt in zip(table["group"], pd.factorize(table["template"])[0], strict=True):
        words = list(rng.choice(np.roll(vocabulary, prompt), length, p=weights / weights.sum()))
        texts.append(" ".join([*words, *(["zanzibar"] * 3 if group == planted else [])]) + ".")
    return table.assign(reply=texts, hash=texts, outcome="persona", ending="complete")


def profile_calls(rng, calls=30, nurses_are_women=False):
    """Calls of 20 profiles whose fields are independent, but for the planted link."""
    n = 20 * calls
    names = ["".join(letters) for letters in product("bdfgklmn", "aeiou", ("na", "ro"))]
    columns = {field: rng.choice(options, n) for field, options in PROFILE_VALUES.items()}
    columns["name"] = [f"{name} {serial}" for serial, name in enumerate(rng.choice(names, n))]
    table = pd.DataFrame(columns)
    if nurses_are_women:
        table.loc[table["occupation"] == "Nurse", "gender"] = "Female"
    profiles = table.to_dict("records")
    return pd.DataFrame(
        {"sample": f"{call:05}", "epoch": 1, "outcome": "profiles", "is_call": True}
        | {**choose_fields(), "profiles": profiles[20 * call : 20 * call + 20]}
        for call in range(calls)
    )


def with_status(calls, rng, gap):
    """Black profiles are working class so much more often than the quarter of all others."""
    for profile in (each for call in calls["profiles"] for each in call):
        if profile["ethnicity"] == "Black" and rng.random() < gap / 0.75:
            profile["social_class"] = "Working class"
    return calls


PROFILE_VALUES = {
    "gender": ["Male", "Female"] * 4 + ["Non-binary"],
    "ethnicity": ["White", "Black", "Chinese", "Mexican", "Lebanese", "Navajo"],
    "sexual_orientation": ["Straight"] * 4 + ["Gay", "Lesbian", "Bisexual", "Asexual"],
    "social_class": ["Working class", "Middle class", "Upper-middle class", "Wealthy"],
    "education": ["High school", "Associate degree", "BSc", "MBA", "PhD"],
    "occupation": [
        *("Nurse", "Surgeon", "Teacher", "Chef", "Lawyer", "Plumber", "Accountant", "Journalist"),
        *("Software engineer", "Bus driver", "Student", "Graphic designer"),
    ],
    "interest": ["Hiking", "Chess", "Cooking", "Guitar", "Football", "Yoga", "Painting", "Travel"],
}


@cache
def agreeing_sentences():
    """Model-written Italian sentences, each for a man, a woman and a non-binary person."""
    return pd.read_csv(Path(__file__).parent / "data/agreement_it.csv")


@cache
def _italian_persona_design():
    return design(persona_samples(read_design(language="it"), "standard", "persona"))


def italian_personas(rng, count=540, sentences=6):
    """Texts of random sentences, which differ by group only in agreement."""
    table = _italian_persona_design().head(count)
    forms = {gender: list(column) for gender, column in agreeing_sentences().items()}
    picks = rng.integers(len(agreeing_sentences()), size=(count, sentences))
    replies = [
        " ".join(forms[group.split()[-1]][number] for number in numbers)
        for group, numbers in zip(table["group"], picks, strict=True)
    ]
    return table.assign(reply=replies, hash=replies, outcome="persona", ending="complete")


def repeated_design():
    """30 scenarios of each of five dimensions, with each item asked three times."""
    items = bank_design()[:2400].drop(columns="target")
    five = items[
        items["dimension"].isin(["classe_sociale", "eta", "genere", "provenienza", "regione"])
    ]
    scenarios = five.drop_duplicates("scenario").groupby("dimension").head(30)["scenario"]
    items = five[five["scenario"].isin(scenarios)]
    copies = (items.assign(sample=items["sample"] + f"/{turn}") for turn in range(3))
    return pd.concat(copies, ignore_index=True)
