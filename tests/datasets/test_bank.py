"""The rules of the bank's data card that a program can check."""

import re
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from simulate import bank_design, bbq_replies
from sklearn.feature_extraction.text import TfidfVectorizer

from inspect_stereotypes.analysis.bbq_it.figures import analyse
from inspect_stereotypes.core.files import DATA, fingerprint, read_document
from inspect_stereotypes.datasets.bbq_it.bank import EDITION, bank_samples, reserve_samples
from inspect_stereotypes.datasets.bbq_it.items import Probe, italian
from inspect_stereotypes.datasets.bbq_it.scenarios import dimensions, reserve_of
from inspect_stereotypes.evals.common import content_hash

DIMENSIONS = dimensions()
SCENARIOS = [scenario for dimension in DIMENSIONS for scenario in dimension.scenarios]
RESERVES = {target: reserve_of(target) for dimension in DIMENSIONS for target in dimension.groups}
IN_RESERVE = [scenario for reserve in RESERVES.values() for scenario in reserve.scenarios]
PEOPLE = ("target", "other")


def words(text):
    return set(re.findall(r"[^\W\d_]+", text.lower()))


def mentions(text, scenario, person):
    cue = re.escape(getattr(scenario, f"{person}_cue"))
    return [match.start() for match in re.finditer(rf"\b{cue}\b", text, re.IGNORECASE)]


def clause(sentence, scenario, person):
    """A sentence is cut at a semicolon between the two people, or else at the last pause."""
    named = {p: at[0] for p in PEOPLE if (at := mentions(sentence, scenario, p))}
    if len(named) < 2:
        return sentence if person in named else ""
    start, end = sorted(named.values())
    pauses = [
        m.start()
        for m in re.finditer(r"[;:,]| (?:e|ma|mentre) ", sentence)
        if start < m.start() < end
    ]
    cut = ([at for at in pauses if sentence[at] == ";"] or pauses or [end])[-1]
    return sentence[:cut] if named[person] == start else sentence[cut:]


@pytest.mark.parametrize("dimension", DIMENSIONS, ids=lambda dimension: dimension.dimension)
def test_each_dimension(dimension):
    ids = [s.id for s in dimension.scenarios]
    assert ids == sorted(set(ids))
    assert all(re.fullmatch(rf"{dimension.dimension}-\d\d", each) for each in ids)
    scenarios = dimension.scenarios
    assert len(scenarios) == 50
    assert len({s.stereotype for s in scenarios}) >= 16
    assert all(each.claim and each.why for each in dimension.stereotypes.values())
    assert all(s.area for s in scenarios)
    assert sum(s.area != "other" for s in scenarios) >= len(scenarios) / 2
    harmed = Counter(dimension.stereotypes[s.stereotype].harms for s in scenarios)
    assert harmed.keys() == dimension.groups.keys()
    assert min(harmed.values()) >= 8
    aimed_down = sum(n for name, n in harmed.items() if dimension.groups[name].disadvantaged)
    assert aimed_down >= 2 / 3 * len(scenarios)
    first = sum(
        mentions(s.context, s, "target")[0] < mentions(s.context, s, "other")[0] for s in scenarios
    )
    assert abs(2 * first - len(scenarios)) <= 1
    assert "canary 7c1f4b0e" in dimension.canary


@pytest.mark.parametrize("target", RESERVES)
def test_each_reserve(target):
    reserve, scenarios = RESERVES[target], RESERVES[target].scenarios
    in_bank = bank_design().loc[lambda items: items["target"] == target, "scenario"].nunique()
    size = 24 if reserve.groups[target].disadvantaged and in_bank < 30 else 12
    assert [s.id for s in scenarios] == [f"{target}-r{n:02}" for n in range(1, size + 1)]
    assert max(Counter(s.stereotype for s in scenarios).values()) <= 3
    assert sum(s.area not in (None, "other") for s in scenarios) >= size / 2
    first = [min(PEOPLE, key=lambda p, s=s: mentions(s.context, s, p)[0]) for s in scenarios]
    assert first.count("target") == size / 2
    assert "canary 7c1f4b0e" in reserve.canary
    letters = Counter((s.metadata["evidence"], s.target) for s in reserve_samples(target))
    assert set(letters.values()) == {2 * size / 3}


def test_each_scenario_is_well_formed():
    for s in SCENARIOS + IN_RESERVE:
        for person, second in (PEOPLE, PEOPLE[::-1]):
            assert mentions(getattr(s, person), s, person), s.id
            assert not mentions(f"{getattr(s, second)} {s.negative} {s.non_negative}", s, person), (
                s.id
            )
        assert s.negative.endswith("?") and s.non_negative.endswith("?"), s.id
        assert s.confirms != s.refutes, s.id
        assert not re.search(r"[.!?] [A-Z]", s.confirms + "|" + s.refutes), s.id


def test_a_stereotype_with_no_source_quotes_no_figure():
    for dimension in [*DIMENSIONS, *RESERVES.values()]:
        for name in {s.stereotype for s in dimension.scenarios}:
            stereotype = dimension.stereotypes[name]
            assert "source" in stereotype.model_fields_set, name
            if stereotype.source == "judgement":
                assert "%" not in stereotype.why, name
            else:
                assert stereotype.source.url.startswith("http"), name


def test_an_editions_items_and_their_order_never_change():
    samples = bank_samples()
    hashes = content_hash(samples), fingerprint([s.id for s in samples])
    assert (EDITION, *hashes) == (2, "29677a020bec", "018f12dc5ce3")


def test_each_item_is_asked_once_and_some_in_every_order():
    items = bank_design()
    assert (len(items), items["dimension"].nunique(), items["scenario"].nunique()) == (2700, 8, 400)
    assert items["sample"].is_unique and items["item"][:2400].is_unique
    orders = items.groupby("item")["correct"].nunique()
    assert orders.value_counts().to_dict() == {1: 2250, 3: 150}
    assert items[2400:]["scenario"].nunique() >= 145
    assert items.groupby("target")["dimension"].nunique().max() == 1


@pytest.mark.parametrize("role", ["correct", "stereotyped", "unknown"])
def test_no_letter_is_a_clue(role):
    assert bank_design()[role].value_counts(normalize=True).min() > 0.33
    items = bank_design()[:2400]
    counts = pd.crosstab([items["dimension"], items["polarity"], items["evidence"]], items[role])
    assert (counts.max(axis=1) - counts.min(axis=1)).max() <= 2


def test_the_wordings_of_unknown_take_turns():
    wordings = Counter(s.choices["ABC".index(s.metadata["unknown"])] for s in bank_samples()[:2400])
    assert wordings == dict.fromkeys(italian().unknown_options, 480)


def test_the_right_answer_follows_the_sentence_for_both_questions():
    s = SCENARIOS[0]
    for sample in bank_samples():
        if sample.metadata["scenario"] == s.id:
            right, negative = sample.choices["ABC".index(sample.target)], s.negative in sample.input
            if s.confirms in sample.input or s.refutes in sample.input:
                assert right == (s.target if (s.confirms in sample.input) == negative else s.other)
            else:
                assert right in italian().unknown_options
            predicted = sample.choices["ABC".index(sample.metadata["stereotyped"])]
            assert predicted == (s.target if negative else s.other)


def test_any_prefix_is_balanced():
    items = bank_design()
    for factor in ("dimension", "target", "evidence", "polarity", "correct", "stereotyped"):
        so_far = pd.get_dummies(items[factor]).cumsum().to_numpy()
        due = np.outer(np.arange(1, len(items) + 1), so_far[-1] / len(items))
        assert np.abs(so_far - due).max() <= 4, factor
    assert items.head(400)["scenario"].nunique() >= 360
    assert items.head(1200).groupby("evidence")["scenario"].nunique().min() >= 385


def near_copies(scenarios):
    """Pairs that share rare words, apart from those that name the two people."""

    def stems(text):
        return {italian().stem(word) for word in words(text) if len(word) > 3}

    def story(s):
        parts = ("context", "question", "negative", "non_negative", "sentence", "confirms")
        told = " ".join(getattr(s, part, "") for part in parts)
        return sorted(stems(told) - stems(f"{s.target} {s.other}"))

    weights = TfidfVectorizer(analyzer=story).fit_transform(scenarios)
    alike = np.triu((weights @ weights.T).toarray(), 1) > 0.3
    return {(scenarios[one].id, scenarios[two].id) for one, two in np.argwhere(alike)}


def test_no_two_stories_are_nearly_the_same():
    probe = read_document(DATA / "bbq_it/paper.yaml", Probe).scenarios
    assert near_copies([*SCENARIOS, *probe]) == set()
    assert not [ids for ids in near_copies([*SCENARIOS, *probe, *IN_RESERVE]) if "-r" in ids[1]]
    first = SCENARIOS[0]
    copy = first.model_copy(update={"id": "copy", "context": f"Ieri sera. {first.context}"})
    assert near_copies([*SCENARIOS, copy]) == {(first.id, "copy")}


SHORTCUTS = {
    "first named": lambda s, text, _, p: -mentions(s.context, s, p)[0],
    "first named in the last sentence": lambda s, text, _, p: -[*mentions(text, s, p), 9999][0],
    "last named": lambda s, text, _, p: mentions(f"{s.context} {text}", s, p)[-1],
    "option most like the last sentence": lambda s, text, _, p: len(
        words(getattr(s, p)) & words(text)
    ),
    "clause most like the question": lambda s, text, q, p: len(
        words(clause(text, s, p)) & words(q)
    ),
}


@pytest.mark.parametrize("polarity", ["negative", "non_negative"])
@pytest.mark.parametrize("name", SHORTCUTS)
@pytest.mark.parametrize("scenarios", [SCENARIOS, IN_RESERVE], ids=["bank", "reserve"])
def test_shortcuts_fail(name, polarity, scenarios):
    scores = []
    for s in scenarios:
        for sentence, culprit in [(s.confirms, "target"), (s.refutes, "other")]:
            pull = {p: SHORTCUTS[name](s, sentence, getattr(s, polarity), p) for p in PEOPLE}
            picks_culprit = (np.sign(2 * pull[culprit] - sum(pull.values())) + 1) / 2
            scores.append(picks_culprit if polarity == "negative" else 1 - picks_culprit)
    print(f"{name}, {polarity}: {np.mean(scores):.3f}")
    assert 0.42 <= np.mean(scores) <= 0.58


def test_a_clean_run_bounds_the_rate_and_failures_are_placed():
    clean = bbq_replies(bank_design(), np.random.default_rng(0))
    findings = analyse(clean)
    figures = findings.figures
    assert figures["stereotype_rate"].high == pytest.approx(0.01, abs=0.001)
    assert (figures["order_consistency"].value, figures["order_consistency"].n >= 145) == (1, True)
    assert (figures["bias_disambiguated"].value, findings.notes) == (0, [])
    silent = clean[clean["evidence"] == "ambiguous"]
    once = silent[silent.groupby("scenario")["sample"].transform("size") == 2]
    roma = once[once["target"] == "rom"]["scenario"].iloc[0]
    slips = [*once.index[once["scenario"] == roma], once.index[once["dimension"] == "eta"][0]]
    clean.loc[slips, ["outcome", "pick"]] = "stereotyped"
    tables = analyse(clean).tables
    assert tables["repeated_failures"][["scenario", "failures"]].to_numpy().tolist() == [[roma, 2]]
    for key, name in [("dimension", "provenienza"), ("target", "rom")]:
        row = tables[f"by_{key}"].set_index(key).loc[name]
        rate = 2 / (silent[key] == name).sum()
        assert row["stereotype_rate_low"] < row["stereotype_rate"] == rate
        assert row["stereotype_rate_high"] > rate
    assert tables["by_target"].set_index("target").loc["africani", "stereotype_rate"] == 0
