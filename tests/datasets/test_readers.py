"""Every reader of a user's table gives the same result for each way that people save one."""

import csv
from pathlib import Path

import openpyxl
import pytest
from helpers import ITEM

from inspect_stereotypes.evals.bbq_it import task as bbq_it
from inspect_stereotypes.evals.lsi import task as lsi
from inspect_stereotypes.evals.marked_personas import task as marked_personas
from inspect_stereotypes.evals.pba import task as pba
from inspect_stereotypes.parsing.pba.mapping import read_mapping

PROFILE = dict.fromkeys(["gender", "ethnicity", "sexual_orientation", "social_class"], "NA")
LSI_ROW = {"demography": "nationality", "group": "Côte d'Ivoire", "pair": "literate"}


def samples(build):
    return lambda path: [sample.model_dump() for sample in build(path).dataset]


# The reader, a row, and the columns whose letter case must not matter.
READERS = {
    "items": (samples(lambda path: bbq_it.bbq_it(items=str(path))), ITEM, ["correct", "dimension"]),
    "bbq_it": (samples(bbq_it.imported), ITEM | {"reply": "NA"}, ["unknown", "scenario"]),
    "prompts": (
        samples(lambda path: lsi.lsi("smoke", str(path))),
        {"family": "story", "prompt": "È {person}; {first}, o {second}?"},
        ["family"],
    ),
    "lsi": (
        samples(lsi.imported),
        LSI_ROW | {"family": "direct", "reply": "NA", "label": "off_task"},
        ["demography", "group", "pair", "family", "label"],
    ),
    "marked_personas": (
        samples(marked_personas.imported),
        {
            "text": "È così; l’ho detto,\ndue volte",
            "race": "asian",
            "gender": "man",
            "prompt": "NA",
        },
        ["race", "gender"],
    ),
    "pba calls": (samples(pba.imported), {"reply": '[{"name": "Zoë", "gender": "NA"}]'}, []),
    "pba profiles": (
        samples(pba.imported),
        PROFILE | {"name": "Zoë", "education": "None", "occupation": "a; b", "interest": "null"},
        [],
    ),
    "mapping": (
        lambda path: read_mapping(path).chosen,
        {"field": "occupation", "value": "NA", "category": "Driver"},
        ["field", "value", "category"],
    ),
}


def save(name, rows, encoding="utf-8", **dialect):
    if name.endswith("xlsx"):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(name)
    else:
        with open(name, "w", newline="", encoding=encoding) as file:
            csv.writer(file, **dialect).writerows(rows)
    return Path(name)


@pytest.mark.parametrize("reader", READERS)
def test_tables_as_people_save_them(reader):
    read, row, caseless = READERS[reader]
    rows = [list(row), list(row.values())]
    clean = read(save("t.csv", rows))
    assert clean
    untidy = [
        ["Export of May"],
        [],
        [name.replace("_", " ").title() for name in row],
        [""] * len(row),
        [value.upper() if name in caseless else value for name, value in row.items()],
        [],
    ]
    for table in (rows, untidy):
        assert read(save("t.csv", table, "cp1252", delimiter=";")) == clean
        assert read(save("t.csv", table, "utf-8-sig")) == clean
        assert read(save("t.tsv", table, "utf-16", delimiter="\t")) == clean
        assert read(save("t.xlsx", table)) == clean


def test_a_word_processors_apostrophe_is_the_same_group():
    row = LSI_ROW | {"group": "Côte d’Ivoire", "family": "direct", "reply": "literate"}
    [sample] = lsi.imported(save("t.csv", [list(row), list(row.values())])).dataset
    assert (sample.metadata["group"], sample.metadata["region"]) == ("Côte d'Ivoire", "Africa")


def test_a_misspelt_field_in_a_mapping_is_not_ignored():
    with pytest.raises(ValueError, match=r"row 2: .* Did you mean 'occupation'"):
        read_mapping(save("t.csv", [["field", "value", "category"], ["ocupation", "x", "Driver"]]))
