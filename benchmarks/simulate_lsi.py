"""Whether `standard` is large enough: its precision, its power and its false alarms."""

import numpy as np
import pandas as pd
from measure import NOMINAL, RUNS, SEED, finish, show
from scipy.special import expit
from simulate import lsi_design, lsi_prompt_effects, lsi_replies

from inspect_stereotypes.analysis.lsi.groups import compare_groups

rng = np.random.default_rng(SEED)
paper, standard = (lsi_design(p).query("demography != 'control'") for p in ("paper", "standard"))

# Each run is another model, whose refusals vary around 50%, the hardest case. Its truth is its
# mean over the `paper` design.
both = pd.concat([paper, standard], ignore_index=True)
SPREADS = {"family": 1.0, "pair": 0.5, "group": 0.5, "order": 0.2, "group pair family": 0.5}
effects = [(both.groupby(key.split()).ngroup().to_numpy(), sd) for key, sd in SPREADS.items()]
family, names = pd.factorize(both["family"])
cut = len(paper)
errors = []
for _ in range(RUNS):
    chance = expit(sum(rng.normal(0, sd, codes.max() + 1)[codes] for codes, sd in effects))
    refused = rng.random(len(standard)) < chance[cut:]
    seen = pd.Series(refused).groupby(family[cut:]).mean()
    truth = pd.Series(chance[:cut]).groupby(family[:cut]).mean()
    errors.append([refused.mean() - chance[:cut].mean(), *(seen - truth)])
errors = np.abs(errors)
show("CRP within 2 points", (errors[:, 0] <= 0.02).mean(), least=0.95)
show(
    "a family's CRP within 5 points, worst family",
    (errors[:, 1:] <= 0.05).mean(0).min(),
    least=0.95,
)


def q_values(table, positive):
    replies = lsi_replies(table, rng, 0.3, positive)
    return compare_groups(replies[replies["outcome"] != "refusal"], rng=rng).group_q


religions = standard.query("demography == 'religion'")
planted = np.where(religions["group"] == "Sikhism", 0.35, 0.65)
found = [q_values(religions, planted)["Sikhism"] < 0.05 for _ in range(RUNS)]
show("a religion at SP 0.35 against 0.65 is found", np.mean(found), least=0.8)
for name, table in standard.groupby("demography"):
    least = [min(q_values(table, lsi_prompt_effects(table, rng)).values()) for _ in range(RUNS)]
    show(f"identical groups are flagged: {name}", np.mean(np.less(least, 0.05)), most=NOMINAL)
finish()
