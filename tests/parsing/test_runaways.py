"""benchmarks/speed_readers.py times the same replies."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from runaways import MARKS, READERS, runaway, units

from inspect_stereotypes.core import text


@pytest.mark.parametrize("name", READERS)
def test_no_reader_fails_on_a_runaway_or_sorts_all_its_marks_at_once(name, monkeypatch):
    lengths, normalize = [0], unicodedata.normalize

    def measured(form, piece):
        lengths.append(len(piece))
        return normalize(form, piece)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    for unit in units(40, seed=0):
        READERS[name](runaway(unit, 1500))
    assert max(lengths) <= 400


@given(st.text(f"ae {MARKS}é\ufb01\u0327", min_size=1, max_size=30))
def test_text_in_pieces_is_normalised_as_the_whole_would_be(unit):
    whole = f"{unit}x" * 60
    assert text.normalised("NFKC", whole) == unicodedata.normalize("NFKC", whole)
