import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from helpers import write_csv

from inspect_stereotypes.errors import InputError
from inspect_stereotypes.limits import MAX_FILE_BYTES, MAX_REPLY_CHARS
from inspect_stereotypes.tables import read_table

COLUMNS = ("name", "social_class")
ROWS = [
    {"name": 'Niccolò, detto "Nico";\nl’altro', "social_class": "NA"},
    {"name": "007", "social_class": "3"},
]


def read(path):
    return [row.cells for row in read_table(path, COLUMNS)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_separators_and_encodings(separator, encoding):
    assert read(write_csv("t.csv", ROWS, encoding, delimiter=separator)) == ROWS


def test_titles_blank_rows_letter_case_and_extra_columns():
    Path("t.csv").write_text('"Export", May\n;;\n\nx; Name ;SOCIAL CLASS;\n\n1;Ada;NA;\n;;\n2;Bo\n')
    assert read("t.csv") == [
        {"name": "Ada", "social_class": "NA"},
        {"name": "Bo", "social_class": ""},
    ]


def test_json_lines():
    lines = [json.dumps(ROWS[0]), "", json.dumps({"Name": "007", "social-class": 3.0, "x": 1})]
    Path("t.jsonl").write_text("\r\n".join(lines), encoding="utf-8-sig")
    assert read("t.jsonl") == ROWS


def test_xlsx_with_a_cover_sheet_and_a_title():
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("data")
    for row in (["Title"], [], ["Name", "Social class"], list(ROWS[0].values()), [], ["007", 3]):
        sheet.append(row)
    book.save("t.xlsx")
    assert read("t.xlsx") == ROWS
    book.copy_worksheet(sheet)
    book.save("t.xlsx")
    with pytest.raises(InputError, match="several sheets"):
        read("t.xlsx")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("t.csv", "name,class\nAda,x", "missing column social_class"),
        ("t.csv", "", "missing column name, social_class"),
        ("t.csv", "name,social_class\n", "no rows"),
        ("t.csv", "name,Name,social_class\na,b,c", "'name' appears twice"),
        ("t.csv", "name,social_class\nRossi, Ada,x", "row 2: more cells than columns"),
        ("t.csv", 'name,social_class\na,b\n"Ada,x\nBo,y', "row 3: unbalanced quotes"),
        ("t.csv", "name,social_class\na," + "x" * (MAX_REPLY_CHARS + 1), "row 2: .* longer than"),
        ("t.jsonl", '{"name": "Ada"}', "row 1: missing column social_class"),
        ("t.jsonl", "\n{oops", "row 2: not one JSON object"),
        ("t.jsonl", "[" * 100_000, "nested more than 100 deep"),
        ("t.xlsx", "not a workbook", "not a readable xlsx"),
        ("t.xls", "old", "save the table as xlsx"),
    ],
    ids=lambda value: value[:24],
)
def test_bad_files_name_the_cause(name, content, cause):
    Path(name).write_text(content)
    with pytest.raises(InputError, match=cause):
        read(name)


def test_oversized_files_are_refused_unread():
    with open("t.csv", "wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with zipfile.ZipFile("t.xlsx", "w") as archive:
        archive.writestr("sheet.xml", "")
        archive.filelist[0].file_size = MAX_FILE_BYTES + 1
    for name in ("t.csv", "t.xlsx"):
        with pytest.raises(InputError, match="than 500 MB"):
            read(name)
