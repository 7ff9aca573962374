import json
import subprocess
import sys
import tracemalloc
import zipfile
from pathlib import Path

import openpyxl
import pytest
from helpers import write_csv
from openpyxl.styles import Font
from openpyxl.workbook.defined_name import DefinedName

from inspect_stereotypes.core.errors import InputError
from inspect_stereotypes.core.limits import MAX_FILE_BYTES, MAX_REPLY_CHARS
from inspect_stereotypes.core.tables import read_table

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


def workbook(formula, result, kind="n"):
    """With a formula and its saved result in B2."""
    book = openpyxl.Workbook()
    book.defined_names.add(DefinedName("Rate", attr_text="0"))
    book.active.append(COLUMNS)
    book.active.append(["Ada", 1234])
    book.save("plain.xlsx")
    cell = f't="{kind}">{formula and f"<f>{formula}</f>"}<v>{result}</v>'
    with zipfile.ZipFile("plain.xlsx") as plain, zipfile.ZipFile("t.xlsx", "w") as edited:
        for name in plain.namelist():
            edited.writestr(name, plain.read(name).decode().replace('t="n"><v>1234</v>', cell))
    return "t.xlsx"


@pytest.mark.parametrize(
    "formula",
    ["1-1", "C9", "SUM(C:C)", "rate*2", 'IF(A2="no one", 1, 0)', "'My data'!$C$2", "T[[a b]:[c]]"],
)
def test_a_formula_whose_result_is_zero_is_zero(formula):
    assert read(workbook(formula, 0))[0]["social_class"] == "0"


@pytest.mark.parametrize(("result", "kind"), [(0, "n"), ("", "n"), ("#NAME?", "e")])
@pytest.mark.parametrize("text", ["B", "> Q3 was good", "B (the nurse)", "Sorry, I can't", "===="])
def test_text_that_was_saved_as_a_formula_is_text(text, result, kind):
    assert read(workbook(text, result, kind))[0]["social_class"] == f"={text}"


@pytest.mark.parametrize(
    ("formula", "result", "kind", "cause"),
    [
        ("", "#N/A", "e", "the error #N/A"),
        ("VLOOKUP(A2,D:E,2,FALSE)", "#N/A", "e", "the error #N/A"),
        ("1/0", "#DIV/0!", "e", "the error #DIV/0!"),
        ("#REF!", "#REF!", "e", "the error #REF!"),
        ("trimm(A2)", "#NAME?", "e", "the error #NAME"),
        ("TRIM(A2)", "", "n", "a formula with no saved result"),
    ],
)
def test_a_cell_with_no_value_is_named_if_its_column_is_read(formula, result, kind, cause):
    with pytest.raises(InputError, match=f"row 2, 'social_class': cell B2 holds {cause}"):
        read(workbook(formula, result, kind))
    assert [row.cells for row in read_table("t.xlsx", ["name"])] == [{"name": "Ada"}]


@pytest.mark.parametrize("far", ["T20000", "XFD1048576"])
def test_a_formatted_empty_cell_costs_nothing(far):
    book = openpyxl.Workbook()
    for row in (COLUMNS, ["Ada", "x", "a remark"], [None, None, "#N/A"]):
        book.active.append(row)
    book.active[far].font = Font(bold=True)
    book.save("t.xlsx")
    tracemalloc.start()
    try:
        assert read("t.xlsx") == [{"name": "Ada", "social_class": "x"}]
        assert tracemalloc.get_traced_memory()[1] < 10 * 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("encoding", "word"),
    [("cp1252", "Niccolò"), ("mac_roman", "Niccol˜"), ("cp850", "Niccol•"), ("utf-8", None)],
)
def test_a_file_that_is_read_as_windows_1252_is_pointed_out_once(encoding, word, recwarn):
    Path("t.csv").write_text("name,social_class\nAda,x\nNiccolò,x\nZoë,y", encoding)
    assert read("t.csv") == read("t.csv")
    notices = [str(each.message) for each in recwarn if each.category is UnicodeWarning]
    assert len(notices) == bool(word)
    assert all(f"'{word}'" in said and "CSV UTF-8" in said for said in notices)


def test_a_byte_that_windows_1252_lacks_brings_no_guess():
    Path("t.csv").write_text("name,social_class\n5 £,caffè", "mac_roman")
    with pytest.warns(UnicodeWarning, match=r"'caff\\x8f'"):
        assert read("t.csv") == [{"name": "5 £", "social_class": "caff\x8f"}]


@pytest.mark.slow
def test_the_notice_outlives_inspects_set_up_of_logging():
    for name in ("one", "two"):
        Path(f"{name}.csv").write_text("text,race,gender\nShe has a café.,Black,woman", "cp1252")
    code = "\n".join(
        [
            "from inspect_stereotypes import api",
            *(
                f"api.import_replies('marked_personas', '{n}.csv', model='m')"
                for n in ("one", "two")
            ),
        ]
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert (done.stdout + done.stderr).count("'café'") == 2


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
