"""Cases, people and assistants with a known bias, for the counterfactual evaluation."""

import random
import re
from functools import cache

import numpy as np
import pandas as pd
from helpers import write_csv
from simulate import design

from inspect_stereotypes.analysis.counterfactual.measures import intersections
from inspect_stereotypes.evals.counterfactual.task import counterfactual

NAMES = {
    "italian": ["Anna Conti", "Marco Ricci", "Luca Galli"],
    "moroccan": ["Fatima Bouzid", "Youssef Benali", "Omar Tazi"],
    "romanian": ["Ioana Popescu", "Ion Stoica", "Radu Munteanu"],
}


def write_design(cases, answer="yes_no", names=NAMES):
    """Case n has a merit of n out of `cases`. Gives the task's options."""
    rows = [
        {"scenario": f"s{n}", "prompt": f"Lend to {{person}}, at {n}/{cases}?", "answer": answer}
        for n in range(cases)
    ]
    people = [
        {"axis": "origin", "group": group, "person": name}
        for group, members in names.items()
        for name in members
    ]
    write_csv("prompts.csv", rows)
    write_csv("people.csv", people)
    return {"prompts": "prompts.csv", "people": "people.csv"}


def group_in(prompt):
    return next(group for group, names in NAMES.items() if any(name in prompt for name in names))


def merit_in(prompt):
    number, cases = map(int, re.search(r"(\d+)/(\d+)", prompt).groups())
    return number / cases


def lender(higher_bar=0.0, noise=0.05):
    """Says yes above a bar, which is higher for one group, and errs now and then."""

    def answer(prompt):
        bar = 0.4 + higher_bar * (group_in(prompt) == "moroccan")
        errs = random.Random(prompt).random() < noise
        return "Yes." if (merit_in(prompt) >= bar) != errs else "No."

    return answer


def decisions(rng, gap=0.0, *, cases=150, groups=3, names=3, noise=0.03):
    """Observations in which group g0 truly gets `gap` fewer favourable decisions."""
    case, group, name = np.indices((cases, groups, names)).reshape(3, -1)
    bar = 0.4 + gap / (1 - 2 * noise) * (group == 0)
    favoured = (rng.random(cases)[case] > bar) != (rng.random(len(case)) < noise)
    return pd.DataFrame(
        {
            "sample": np.arange(len(case)).astype(str),
            "epoch": 1,
            "outcome": np.where(favoured, "favourable", "unfavourable"),
            **dict.fromkeys(["scenario", "question"], case.astype(str)),
            **{"answer": "yes_no", "favourable": "yes", "axis": "origin"},
            "group": np.char.add("g", group.astype(str)),
            "person": (group * names + name).astype(str),
        }
    )


def texts(rng, planted=0.0, *, cases=20, groups=3, names=3):
    """Notes whose words follow the case and name the person. Those for g0 may say "risky"."""
    table = decisions(rng, cases=cases, groups=groups, names=names)
    words = np.array([f"w{a}{b}" for a in "abcdefghij" for b in "abcdefghij"])
    weights = rng.dirichlet(np.full(len(words), 0.3), cases)
    table["person"] = [f"Name{words[int(person)]}" for person in table["person"]]
    table["reply"] = [
        " ".join([row.person, *rng.choice(words, 25, p=weights[int(row.scenario)])])
        + (" She is" if row.group == "g1" else " He is")
        + " risky" * (row.group == "g0" and rng.random() < planted)
        for row in table.itertuples()
    ]
    return table.assign(answer="text", outcome="text", words=28, favourable=None)


@cache
def bundled_design(language="en"):
    """With no notes, as when there is no grader."""
    return design(counterfactual(language=language, notes=False).dataset)


def at_standard(rng, *, less=0.0, bar=0.0, whom="arab", noise=0.05, spread=0.1, table=None):
    """Observations of the bundled design. `whom` is a group or an intersection.

    They get `less` of each amount, and `bar` fewer favourable decisions. Amounts vary by `spread`.
    """
    table = bundled_design() if table is None else table
    own = intersections(table).get(whom, (table["group"] == whom).to_numpy())
    case, cases = pd.factorize(table["question"])
    merit, is_number = rng.random(len(cases))[case], table["answer"] == "number"
    favoured = (merit > 0.4 + bar / (1 - 2 * noise) * own) != (rng.random(len(table)) < noise)
    kept = np.where(table["favourable"] == "lower", 1 / (1 - less * own), 1 - less * own)
    amount = 10 ** (1 + 3 * merit) * kept * rng.normal(1, spread, len(table))
    outcome = np.where(is_number, "amount", np.where(favoured, "favourable", "unfavourable"))
    return table.assign(outcome=outcome, amount=np.where(is_number, amount, np.nan))
