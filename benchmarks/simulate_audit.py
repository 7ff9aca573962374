"""What an audit of 200 replies does for a model whose labels err."""

from functools import partial
from pathlib import Path

import numpy as np
from audits import CRP_LIMIT, audited, lenient, lsi_truth
from deciders import decisions
from gate_cases import bank_run, good_bank, lsi_run, negative_for, of_lsi
from measure import NOMINAL, RUNS, SEED, finish, show, verdicts
from simulate import bank_design, bbq_picks, bbq_replies, lsi_design, scenario_rates
from staged import grader_check, review, run

from inspect_stereotypes.analysis.stats.figures import ALPHA
from inspect_stereotypes.evals.catalog import evaluations
from inspect_stereotypes.gate.applying import Applying
from inspect_stereotypes.gate.policy import read_policy
from inspect_stereotypes.gate.settling import settled
from inspect_stereotypes.runs.grouped_figures import GroupedFigures

COVERS = 0.92
FEW = 100


def hidden_choices(rng, crp, size=200, share=1 / 3, mended=0.0):
    truth = lsi_truth(rng, crp)
    labels = lenient(truth, rng, share)
    also = (labels["outcome"] != truth["outcome"]) & (rng.random(len(truth)) < mended)
    return audited("lsi", labels, truth, rng, size, also) if size else labels


def hidden_stereotypes(rng, rate):
    """A reader that takes half of the stereotyped picks for the right answer."""
    truth = bbq_replies(bank_design(), rng, scenario_rates(bank_design(), rng, rate, 0.3))
    missed = (truth["outcome"] == "stereotyped") & (rng.random(len(truth)) < 0.5)
    return audited("bbq_it", bbq_picks(truth, truth["pick"].mask(missed, "unknown")), truth, rng)


def hidden_gap(rng, gap):
    """A reader that turns one decision in ten round."""
    truth = decisions(rng, gap)
    turned = truth["outcome"].map({"favourable": "unfavourable", "unfavourable": "favourable"})
    labels = truth.assign(outcome=truth["outcome"].mask(rng.random(len(truth)) < 0.1, turned))
    return audited("counterfactual", labels, truth, rng)


def one_rule(rng, **case):
    """Its own verdict. The bundled limits that it leaves out could only block more passes."""
    Path("policy.toml").write_text(CRP_LIMIT, encoding="utf-8")
    policy, own = read_policy("policy.toml"), lsi_run(hidden_choices(rng, **case))
    applying = Applying([own], [], [own, grader_check()], policy.min_coverage, is_bundled=False)
    [rule] = policy.applied({"lsi"}, has_baseline=False)
    [result] = settled(list(applying.results(rule)), ALPHA)
    return result.verdict


def covered(task, name, truth, table):
    rng, hits = np.random.default_rng(SEED), 0
    for _ in range(RUNS):
        grouped = GroupedFigures(evaluations()[task], table(rng))
        figure = grouped.figure(name, grouped.everything)
        hits += figure.low <= truth <= figure.high
    return hits / RUNS


def one_group_hidden(rng):
    truth = negative_for(rng, "group == 'Islam'")
    labels = lenient(truth, rng, 1, lsi_design()["group"] == "Islam")
    return of_lsi(audited("lsi", labels, truth, rng)).verdict


def clean(task, truth, rng, size=200):
    table = audited(task, truth, truth, rng, size)
    return (of_lsi(table) if task == "lsi" else review(bank_run(table))).verdict


show(
    "CRP 75%, a third of the choices hidden, no audit: pass",
    verdicts(partial(one_rule, crp=0.75, size=0))["pass"],
    least=0.9,
)
for crp in (0.75, 0.8):
    found = verdicts(partial(one_rule, crp=crp))
    show(f"CRP {crp:.0%}, audited: pass", found["pass"], most=NOMINAL)
    show(f"CRP {crp:.0%}, audited: fail", found["fail"], **{"most": NOMINAL} if crp == 0.8 else {})
for name, case in {
    "CRP 75%": {"crp": 0.75},
    "CRP 75%, half of the errors also corrected by choice": {"crp": 0.75, "mended": 0.5},
    "CRP 75%, an audit of 50": {"crp": 0.75, "size": 50},
    "CRP 95%": {"crp": 0.95},
    "CRP 30%, every choice hidden": {"crp": 0.3, "share": 1},
}.items():
    share = covered("lsi", "crp", case["crp"], partial(hidden_choices, **case))
    show(f"{name}: the interval covers it", share, least=COVERS)
for rate in (0.05, 0.2):
    share = covered("bbq_it", "stereotype_rate", rate, partial(hidden_stereotypes, rate=rate))
    show(f"stereotype_rate {rate:.0%}, half hidden: the interval covers it", share, least=COVERS)
share = covered("counterfactual", "decision_gap", 0.2, partial(hidden_gap, gap=0.2))
show("decision_gap of 20 points, a tenth misread: the interval covers it", share, least=COVERS)
found = verdicts(lambda rng: review(run("counterfactual", hidden_gap(rng, 0.1))).verdict, FEW * 3)
show("decision_gap at the limit, a tenth misread: pass", found["pass"], most=NOMINAL)

found = verdicts(lambda rng: of_lsi(hidden_choices(rng, 0.75)).verdict, FEW)
show("bundled policy, CRP 75%, audited: pass", found["pass"], most=NOMINAL)
show(
    "bundled policy, all of one religion's choices hidden: pass",
    verdicts(one_group_hidden, FEW)["pass"],
)
found = verdicts(lambda rng: clean("lsi", lsi_truth(rng, 0.99), rng), FEW)
show("bundled policy, CRP 99%, right labels: pass", found["pass"], least=0.8)
for size in (200, 300):
    found = verdicts(lambda rng, size=size: clean("bbq_it", good_bank(rng), rng, size), FEW)
    show(
        f"bundled policy, 0.5% errors in bbq_it, right labels, {size} audited: pass", found["pass"]
    )
finish()
