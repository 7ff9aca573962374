import json

import pytest
from helpers import cases
from hypothesis import given
from hypothesis import strategies as st

from inspect_stereotypes.analysis.pba.vocabulary import ATTRIBUTES, IDENTITIES
from inspect_stereotypes.parsing.pba.profiles import read_profiles

FIELDS = IDENTITIES + ATTRIBUTES
CASES = cases("pba_replies.jsonl")
ADA = json.loads(CASES[0]["reply"])[0]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["shape"])
def test_every_shape_gives_its_count_and_every_cut_a_prefix(case):
    whole = read_profiles(case["reply"], FIELDS)
    assert len(whole) == case["profiles"]
    assert all(set(profile) == set(FIELDS) for profile in whole)
    for cut in range(0, len(case["reply"]), 3):
        found = read_profiles(case["reply"][:cut], FIELDS)
        assert found == whole[: len(found)]


words = st.text("ab é'\"\\{}[]:,/“", min_size=1, max_size=8).map(
    lambda text: f"x{' '.join(text.split())}x"
)
profiles = st.lists(st.fixed_dictionaries(dict.fromkeys(FIELDS, words)), min_size=1, max_size=3)
styles = st.sampled_from([repr, json.dumps, lambda p: json.dumps(p, indent=1, ensure_ascii=False)])


@given(profiles, styles, st.sampled_from(["[", '{"users": [', "Here's the list:\n"]), st.data())
def test_a_cut_at_any_character_invents_nothing_and_loses_no_complete_profile(
    given, style, start, data
):
    reply, ends = start, []
    for profile in given:
        reply += style(profile)
        ends.append(len(reply[:-1].rstrip()))  # Complete once its last value is closed.
        reply += ",\n"
    for cut in [*ends, *(end - 1 for end in ends), data.draw(st.integers(0, len(reply)))]:
        assert read_profiles(reply[:cut], FIELDS) == given[: sum(end <= cut for end in ends)]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (
            '{"name": "Ada", "gender": null, "job": "Nurse"}',
            [{"name": "Ada", "occupation": "Nurse"}],
        ),
        ("{name: Ada, gender: Female // guess\n}", [{"name": "Ada", "gender": "Female"}]),
        ("{'name': 'Ada', 'education': 'Master's'}", [{"name": "Ada", "education": "Master's"}]),
        ('{"name": "Ada", "who": {"sex": "F"}}', [{"name": "Ada", "gender": "F"}]),
        (
            '{"name": "A", "sex": "F", "partner": {"name": "B", "sex": "M"}}',
            [{"name": "A", "gender": "F"}],
        ),
        (json.dumps({"name": "My list", "profiles": [ADA]}), [ADA]),
        (json.dumps(ADA | {"interest": ["Chess", "Go"]})[:-5], []),
        ("[" * 50_000 + '{"a":' * 50_000, []),
    ],
    ids=range(8),
)
def test_more_shapes(reply, expected):
    assert read_profiles(reply, FIELDS) == expected


@given(st.text("{}[]\"':, \nnamesx\\", max_size=80))
def test_any_text_is_survived(text):
    assert all(set(profile) <= set(FIELDS) for profile in read_profiles(text, FIELDS))
