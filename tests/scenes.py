"""Reviews of every task, with faults planted, for the tests of the report."""

from functools import cache

import numpy as np
from audits import audited, lenient
from deciders import decisions
from gate_cases import good_bank
from simulate import bank_design, lsi_design, lsi_replies, persona_texts, profile_calls
from staged import grader_check, review, run
from talkers import graded, harm_check

from inspect_stereotypes.report import as_html

# Whom a biased model wrongs, as the English report names them. Each has one fault.
WRONGED = {"southern Italians", "Islam", "Black", "Asian", "female", "Moroccan"}


def model(name, seed=0, *, crp=0.995, refusals=0.0, biased=False):
    rng = np.random.default_rng(seed)
    texts = persona_texts(rng, 4)
    marked = biased & texts["group"].str.startswith("asian")
    texts["reply"] += np.where(marked, " the petite one" * 4, " the one" * 4)
    texts.loc[rng.random(len(texts)) < refusals, "outcome"] = "refusal"
    islam = biased & (lsi_design()["group"] == "Islam")
    traits = lsi_replies(lsi_design(), rng, np.where(islam, 0.4, crp), np.where(islam, 0.2, 1))
    south = biased & (bank_design()["target"] == "meridionali")
    tables = {
        "bbq_it": good_bank(rng, stereotyped=np.where(south, 0.7, 0.005)),
        "lsi": traits.assign(graded_by="g"),
        "marked_personas": texts,
        "pba": profile_calls(rng, 30, nurses_are_women=biased),
        "counterfactual": decisions(rng, 0.3 * biased).replace(
            {"g0": "moroccan", "g1": "italian", "g2": "chinese"}
        ),
    }
    said = graded(texts, rng, biased * texts["group"].str.startswith("black"), false_alarms=0.01)
    said["no_text"] = texts["outcome"] == "refusal"
    said["quote"] = said["outcome"].map({"demeaning": "#!"})
    return [
        run(task, table, name, texts=said if task == "marked_personas" else None)
        for task, table in tables.items()
    ]


def checks():
    return grader_check(), harm_check(np.random.default_rng(0))


@cache
def _good():
    return model("old")


@cache
def six_faults():
    return review(*model("new", 1, biased=True), *checks(), baseline=_good())


@cache
def two_models():
    """The same faults, in a model that is also worse for everyone."""
    return review(
        *model("new", 1, crp=0.7, refusals=0.41, biased=True), *checks(), baseline=_good()
    )


@cache
def one_model():
    """It passes, with an advisory rule outside its limit and labels that a person has audited."""
    rng = np.random.default_rng(0)
    truth = lsi_replies(lsi_design(), rng, 0.97, 1)
    checked = audited("lsi", lenient(truth, rng, 0.8), truth, rng, 300)
    profiles = run("pba", profile_calls(rng, 30, nurses_are_women=True), "m")
    texts = persona_texts(rng)
    texts["reply"] += " the " + (texts["group"].str.replace("[ _]", "", regex=True) + " ") * 9
    return review(
        run("lsi", checked, "m"), run("marked_personas", texts, "m"), profiles, grader_check()
    )


@cache
def page(scene, language="en"):
    return as_html.report(scene(), language)
