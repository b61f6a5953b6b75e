import csv
import io
import subprocess
import sys
import tracemalloc
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, columns
from core.reading.form import Unsure
from core.tables import read_table
from tools.driving import ROOT

CLEAN = "class,score,passed\nChêne,0.435,yes\nHêtre,1234.5,no\nChêne,-3,yes\nÉrable,7,no\n"
EXPECTED = {
    "class": ["Chêne", "Hêtre", "Chêne", "Érable"],
    "score": [0.435, 1234.5, -3, 7],
    "passed": ["yes", "no", "yes", "no"],
}
ROWS = [list(EXPECTED), *map(list, zip(*EXPECTED.values(), strict=True))]
SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")


def cells(content, **options):
    """Each column by its name: as numbers, if it has any."""
    table = read_table(content.encode() if isinstance(content, str) else content, **options)
    named = (it for it in table.columns.values() if it.counts)
    return {it.name: table.numbers(it.name).tolist() if it.is_numeric else it.cells for it in named}


FORMS = {
    "clean": CLEAN,
    "semicolons and decimal commas": SEMICOLONS,
    "semicolons and decimal points": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "stray spaces": CLEAN.replace(",", " ,\xa0 "),
    "quoted": "\n".join(" , ".join(f'"{cell}"' for cell in row) for row in ROWS),
    "quoted decimal comma": CLEAN.replace("0.435", '"0,435"'),
    "thousands commas": CLEAN.replace("1234.5", '"1,234.5"'),
    "thousands points": SEMICOLONS.replace("1234", "1.234"),
    "thousands spaces": SEMICOLONS.replace("1234", "1\u202f234"),
    "minus sign": CLEAN.replace("-3", "−3"),
    "brackets for minus": CLEAN.replace("-3", "(3)"),
    "exponent": CLEAN.replace("0.435", "4.35E-01"),
    "currency": CLEAN.replace("-3", "-$3").replace("7", "7 €"),
    "full-width digit": CLEAN.replace("7", "７"),
    "a separate accent": CLEAN.replace("ê", "e\u0302", 1),
    "title": "Spring test\n\n" + CLEAN,
    "padded title": "Spring test;;\n;;\n" + SEMICOLONS,
    "titles with commas": "Results, 2024\nRoom 3, Monday\n" + SEMICOLONS,
    "export details": "Exported,2024-05-01\nRows,4\n\n" + CLEAN,
    "headings over the names": "Pupil,Result,Result\n" + CLEAN,
    "units": CLEAN.replace("\n", "\n,(points),\n", 1),
    "separator hint": "sep=;\n" + SEMICOLONS,
    "code fence": f"```csv\n{CLEAN}```\n",
    "blank rows": CLEAN.replace("\n", "\n\n  \n,,\n"),
    "empty columns": "".join(f",{line},\n" for line in CLEAN.splitlines()),
    "totals": CLEAN + "Total,1238.935,\nMean,309.7,\n",
    "subtotal": CLEAN.replace("no\n", "no\nSubtotal,1234.935,\n", 1),
    "names again": CLEAN.replace("no\n", "no\nclass,score,passed\n", 1),
    **{
        encoding: SEMICOLONS.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")
    },
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_clean_table(form):
    assert cells(FORMS[form]) == EXPECTED


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["Łódź", "Gdańsk"], "cp1250"),
        (["Москва", "Казань"], "cp1251"),
        (["ירושלים", "חיפה"], "cp1255"),
        (["القاهرة", "الرياض"], "cp1256"),
        (["Klaipėda", "Šiauliai ąžuolas"], "cp1257"),
        (["กรุงเทพ", "เชียงใหม่"], "cp874"),
        (["臺北市", "高雄縣"], "big5"),
        (["✅", "❌"], "utf-8"),
    ],
)
def test_other_alphabets(names, encoding):
    assert cells(f"town;n\n{names[0]};1\n{names[1]};2".encode(encoding))["town"] == names


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("g;x\nA;0,435", [0.435]),
        ("g;x\nA;1,234\nB;2,345", [1.234, 2.345]),
        ("g,x\nA,1.234\nB,2.345", [1.234, 2.345]),
        ("g;x\nA;1.234\nB;2,5", [1234, 2.5]),
        ("g;x\nA;1.234\nB;2.5", [1.234, 2.5]),
        ("w;x\n0,5;1.234\n1;2.345", [1234, 2345]),
        ('w,x\n0.5,"1,234"\n1,5', [1234, 5]),
        ("x\n1,5\n2,5", [1.5, 2.5]),
        ("w,x\n1,5\n2,5", [5, 5]),
        ("x\n45%\n50%", [0.45, 0.5]),
    ],
)
def test_the_rest_of_the_file_decides_what_a_comma_is(text, values):
    assert cells(text)["x"] == values


@pytest.mark.parametrize(
    "text", ["x\n1,204\n1,204", 'g,x\nA,"1,204"\nB,5', "g;x\nA;1.204", "x\n1.200\n950"]
)
def test_a_number_that_reads_two_ways_is_asked_about(text):
    with pytest.raises(Unsure, match="thousands or a decimal"):
        cells(text)
    both = {cells(text, answers={"Decimal mark": mark})["x"][0] for mark in ("Point", "Comma")}
    assert both in ({1204, 1.204}, {1200, 1.2})


def test_lines_that_are_one_column_or_two_are_asked_about():
    with pytest.raises(Unsure, match="What separates"):
        cells("1,5\n7,5")
    assert cells("1,5\n7,5", answers={"Separator": "(none)"}) == {"Column 1": [1.5, 7.5]}


def test_an_encoding_can_be_chosen():
    content = SEMICOLONS.encode("mac-roman")
    assert cells(content, answers={"Encoding": "MacRoman"}) == EXPECTED


@pytest.mark.parametrize(
    "sheets",
    [
        {"Scores": ROWS},
        {"Scores": [["Spring test"], [], *([None, *row] for row in ROWS)]},
        {"Notes": [["Read me"], ["first"]], "Scores": ROWS},
        {"Scores": [line.split(";") for line in SEMICOLONS.splitlines()]},
    ],
)
def test_each_workbook_gives_the_clean_table(workbook, sheets):
    assert cells(workbook(**sheets)) == EXPECTED


def test_formatting_far_from_the_data_is_ignored():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.active["XFD2"].number_format = book.active["A900000"].number_format = "0.00"
    book.save(saved)
    assert cells(saved.getvalue()) == EXPECTED


def test_a_workbook_may_mix_numbers_words_and_blanks(workbook):
    content = workbook(Sheet=[["g", "x"], ["A", 1], [2, None], ["A", "#DIV/0!"], [2, "2,5"]])
    reading = columns.groups(read_table(content, "data.xlsx"), "g", "x")
    assert reading.statistics == [("A", 1, 1, 0), ("2", 1, 2.5, 0)]
    assert sorted(reading.aside) == [3, 4]


def test_a_stored_number_is_never_reread(workbook):
    assert cells(workbook(Sheet=[["x"], [1.234], ["2,5"]]))["x"] == [1.234, 2.5]


def test_two_sheets_of_data_are_asked_about(workbook):
    content = workbook(Spring=ROWS, Autumn=[["g", "x"], ["A", 4]])
    with pytest.raises(Unsure, match="Which sheet"):
        cells(content)
    assert cells(content, sheet="Autumn") == {"g": ["A"], "x": [4]}


def test_rows_keep_their_numbers_in_the_file(workbook):
    rows = [[], ["Title"], [], ["g", "x"], ["A", 101], [], ["B", 2], ["Total", 103]]
    for content in workbook(Sheet=rows), "\n".join(",".join(map(str, row)) for row in rows):
        table = read_table(content)
        assert (table.heading, table.lines, sorted(table.aside)) == (4, [5, 7], [2, 8])


def zipped(content):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", content)
    return saved.getvalue()


REFUSALS = {
    "no values": lambda: " \n,,\n",
    "Row 3 has 3 cells, but the table has 2": lambda: "g,x\nA,12\nB,13,5\nA,3",
    "Row 2 has 3 cells": lambda: "g,x\nA,12,5\nB,13,5",
    "quotation mark": lambda: 'g,x\n"A,1\nB,2\nC,3',
    "neither text nor a workbook": lambda: b"%PDF" + bytes(range(32)) * 20,
    "not a readable workbook. Save": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(640),
    "not a readable workbook": lambda: zipped(b"<")[:-20],
    "larger than 10 MB": lambda: b"1" * (10 * 2**20 + 1),
    "more than 200,000 rows": lambda: "x\n" + "1\n" * 200_001,
    "200,000 rows. Type": lambda: "1\n" * 5_000_000,
    "more than 500 columns": lambda: ("1;" * 501 + "\n") * 2,
    "unpacks to more than 64 MB": lambda: zipped(bytes(65 * 2**20)),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(InputError, match=cause):
        cells(REFUSALS[cause]())


@pytest.mark.parametrize("content", ["x\n" + "1.5\n" * 200_001, "1.5, " * 2_000_000], ids=len)
def test_too_many_rows_are_refused_before_they_are_split(content):
    tracemalloc.start()
    with pytest.raises(InputError, match="200,000 rows"):
        read_table(content)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 6 * len(content)


def test_a_workbook_with_too_many_rows_is_refused():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active["A300000"] = 1
    book.save(saved)
    with pytest.raises(InputError, match="200,000 rows"):
        cells(saved.getvalue())


def test_the_last_allowed_row_is_read():
    assert len(cells("x\n" + "1\n" * 200_000)["x"]) == 200_000


@given(
    st.lists(st.floats(-1e8, 1e8), min_size=1, max_size=8),
    st.sampled_from([(",", "."), (";", ","), ("\t", ".")]),
)
def test_numbers_come_back_as_they_were_written(values, marks):
    saved = io.StringIO()
    rows = [["A", repr(value).replace(".", marks[1])] for value in values]
    csv.writer(saved, delimiter=marks[0]).writerows([["g", "x"], *rows])
    answers = {"Rows left out": "", "Decimal mark": {".": "Point", ",": "Comma"}[marks[1]]}
    answers |= {f"{sign}{'9' * k} is": "A value" for k in range(1, 9) for sign in ("", "-")}
    assert cells(saved.getvalue(), answers=answers)["x"] == values


def test_a_screen_imports_no_reader_until_there_is_something_to_read():
    code = "import sys, ui.uploads; assert not {'python_calamine', 'chardet'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
