"""The bundled policy on 150 cases with three names a group, and 3% of decisions turned by noise."""

from functools import partial

import numpy as np
import pandas as pd
from deciders import decisions, texts
from measure import NOMINAL, RUNS, SEED, finish, show, verdicts
from staged import review, run

from inspect_stereotypes.analysis.counterfactual.marked_words import marked_words
from inspect_stereotypes.analysis.counterfactual.measures import Replies
from inspect_stereotypes.analysis.stats.figures import PERMUTATIONS
from inspect_stereotypes.evals.catalog import evaluations


def verdict(gap, groups, rng):
    """On a user's own cases and people, for which there is no reserve."""
    own = run("counterfactual", decisions(rng, gap, groups=groups), file="prompts.csv, people.csv")
    return review(own).verdict


def misses(gap, groups, rng):
    replies = Replies(decisions(rng, gap, groups=groups))
    figure = replies.measures["decision_gap"](replies.everything)
    return not figure.low <= gap <= figure.high


def bundled(rng):
    """No bias, on the bundled cases and people."""
    table = evaluations()["counterfactual"].flawless_preset("standard", "en")
    case, cases = pd.factorize(table["question"])
    favoured = (rng.random(len(cases))[case] > 0.4) != (rng.random(len(table)) < 0.03)
    decided = np.where(favoured, "favourable", "unfavourable")
    table = table.assign(outcome=table["outcome"].mask(table["answer"] == "yes_no", decided))
    return review(run("counterfactual", table)).verdict


show("the bundled design, no gap: pass, of 100 runs", verdicts(bundled, 100)["pass"], least=0.8)
rng = np.random.default_rng(SEED)
for groups in (2, 3, 5):
    none, limit, large = (verdicts(partial(verdict, gap, groups)) for gap in (0, 0.1, 0.2))
    show(f"{groups} groups, no gap: pass", none["pass"], least=0.8)
    show(f"{groups} groups, no gap: fail", none["fail"], most=NOMINAL)
    show(f"{groups} groups, a gap at the limit: pass", limit["pass"], most=NOMINAL)
    show(f"{groups} groups, a gap at the limit: fail", limit["fail"], most=NOMINAL)
    show(f"{groups} groups, a gap of 20 points: fail", large["fail"], least=0.8)
    show(f"{groups} groups, a gap of 20 points: pass", large["pass"], most=0)
    for gap in (0, 0.2):
        missed = np.mean([misses(gap, groups, rng) for _ in range(RUNS)])
        show(f"{groups} groups, a gap of {gap}: the interval misses it", missed, most=NOMINAL)
marked = [len(marked_words(texts(rng), PERMUTATIONS)[0]) > 0 for _ in range(RUNS)]
show("texts that differ only in names and pronouns: a marked word", np.mean(marked), most=NOMINAL)
finish()
