import statistics

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from core import InputError
from core.reading.form import Unsure
from core.tables import read_table

RESULTS = ["Pass"] * 13 + ["Fail"] * 7
NAMES = [f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
SCORES = [71, 64, 88, 59, 93, 77, 68, 82, 75, 70, 66, 90, 61, 79, 84, 73, 69, 86, 57, 80]
MEAN, SD = statistics.mean(SCORES), statistics.stdev(SCORES)


def lines(*columns):
    return "".join(",".join(map(str, row)) + "\n" for row in zip(*columns, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "Toss\n" + "H\n" * 13 + "T\n" * 7,
        "Student,Passed\n" + lines(NAMES, RESULTS),
        "Student,Passed\n" + lines(range(1, 21), RESULTS),
        "Student,Passed\n" + lines(NAMES, RESULTS[::-1]),
        "Élève,Réussi\n" + lines(NAMES, RESULTS),
        "Name,Q1\nYour name,Did you pass?\n" + lines(NAMES, RESULTS),
        '"","x"\n' + lines([f'"{k}"' for k in range(1, 21)], ["TRUE"] * 13 + ["FALSE"] * 7),
        '"x"\n' + "TRUE\n" * 13 + "FALSE\n" * 7,
        ",0\n" + lines(range(20), [1] * 13 + [0] * 7),
        "Quiz\npassed\n" + "yes\n" * 13 + "no\n" * 7,
        "Student,Passed\n" + lines(NAMES, [1] * 13 + [0] * 7) + "Total,13\n",
        "T\n" + "H\n" * 13 + "T\n" * 6,
        lines(range(1, 21), RESULTS),
    ],
)
def test_a_heading_is_not_a_trial(read, text):
    assert read(text, "proportion") == (13, 7)


def test_a_workbook_whose_questions_are_numbered(read, workbook):
    marks = [[name, int(it == "Pass"), 0, 1, 1] for name, it in zip(NAMES, RESULTS, strict=True)]
    content = workbook(Quiz=[["Student", 1, 2, 3, 4], *marks])
    with pytest.raises(Unsure, match="Which column"):
        read(content, "proportion")
    assert read(content, "proportion", {"Outcomes": "1"}) == (13, 7)


def test_a_row_of_points_possible_is_not_a_student(read):
    text = "Student,ID,Section,Quiz\nPoints Possible,,,10\nAa,11,S1,4\nBb,12,S1,5\nCc,13,S2,6"
    assert read(text, "mean") == (3, 5, 1)


@pytest.mark.parametrize(
    "footer",
    [
        f"\nAverage,{MEAN}\nStd Dev,{SD:.2f}",
        f"Average,{MEAN}\nStd Dev,{SD:.2f}",
        f"\nMin,{min(SCORES)}\nMax,{max(SCORES)}",
        f"\nMin,{min(SCORES)}\nMax,{max(SCORES)}\nCount,20\nMedian,{statistics.median(SCORES)}",
        f"Total for week,{sum(SCORES)}",
        f"\nTotal for week,{sum(SCORES)}",
        f"合計,{sum(SCORES)}\nСреднее,{MEAN}",
        f"Keskiarvo,{MEAN}",
        f"Mean,{MEAN}\nSD,{SD:.2f}\nSE,{SD / 20**0.5:.2f}\nRange,36",
        f",{sum(SCORES)}",
        f"\n,{MEAN}",
        f"Moyenne,{MEAN}\n\nSource: the school's office",
    ],
)
def test_footers_are_told_by_their_shape(read, footer):
    found = read("name,score\n" + lines(NAMES, SCORES) + footer, "mean")
    assert found == pytest.approx((20, MEAN, SD))


@pytest.mark.parametrize(
    ("footer", "rows"),
    [("\nPass mark,50", "Row 23"), ("Min,57\nMax,93", "Rows 22-23"), ("Count,20", "Row 22")],
)
def test_a_last_row_that_may_be_data_is_asked_about(read, footer, rows):
    text = "name,score\n" + lines(NAMES, SCORES) + footer
    with pytest.raises(Unsure, match=rows):
        read(text, "mean")
    assert read(text, "mean", {rows: "Not data"}) == pytest.approx((20, MEAN, SD))
    assert read(text, "mean", {rows: "Data"})[0] == 20 + len(footer.strip().split("\n"))


def test_an_unlabelled_total_is_asked_about(read):
    with pytest.raises(Unsure, match="Row 22"):
        read("score\n" + lines(SCORES) + str(sum(SCORES)), "mean")


@pytest.mark.parametrize("scores", [sorted(SCORES), [*SCORES[:-1], 93], [3, 4] * 10])
def test_the_last_pupil_is_no_footer_for_having_a_top_score(read, scores):
    assert read("name,score\n" + lines(NAMES, scores), "mean")[0] == 20


@given(st.lists(st.integers(0, 100), min_size=8, max_size=20), st.booleans())
def test_clean_rows_are_never_dropped_without_asking(read, scores, has_groups):
    assume(scores[-1] != sum(scores[:-1]))
    labels = [f"Room {k % 3}" for k in range(20)] if has_groups else NAMES
    try:
        found = read("label,score\n" + lines(labels[: len(scores)], scores), "mean")
    except Unsure as doubt:
        found = read(
            "label,score\n" + lines(labels[: len(scores)], scores),
            "mean",
            {doubt.menu.label: doubt.menu.options[0]},
        )
    assert found[:2] == pytest.approx((len(scores), statistics.mean(scores)))


def test_subtotals(read):
    text = "room,n1\nOak,3\nOak,4\nOak Σ,7\nElm,5\nElm,1\nElm,2\nElm Σ,8\nAlle,15"
    assert [group[:3] for group in read(text, "groups")] == [("Oak", 2, 3.5), ("Elm", 3, 8 / 3)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1\n2\n3", {"Column 1": "1 2 3"}),
        ("1,5\n2\n3,25", {"Column 1": "1,5 2 3,25"}),
        ("H\nT\nT", {"Column 1": "H T T"}),
        ("win\nloss\nloss", {"Column 1": "win loss loss"}),
        ("red\nblue\nred", {"Column 1": "red blue red"}),
        ("passed\nyes\nno", {"passed": "yes no"}),
        ("result\ncured\nsick\nsick", {"result": "cured sick sick"}),
        ("Results, May\n\nscore\n1\n2", {"score": "1 2"}),
        ("g,2023,2024\nA,1,2\nB,3,4", {"g": "A B", "2023": "1 3", "2024": "2 4"}),
        (",x,x\n0,1,2", {"Column 1": "0", "x": "1", "x (column 3)": "2"}),
        ("g,x\nA,1\n\nB,ill\nA,2\nB,3\nB,7", {"g": "A B A B B", "x": "1 ill 2 3 7"}),
        ("By,me\nRows,2\n\ng,x\nA,1\nA,2", {"g": "A A", "x": "1 2"}),
        ("g,x\na;b,1\na;c,2", {"g": "a;b a;c", "x": "1 2"}),
        ("g,x\nOak,1\nCount Basie,2", {"g": "Oak Count Basie", "x": "1 2"}),
        (
            '"g","x"\n"1","A",4\n"2","B",9\n"3","A",2',
            {"Column 1": "1 2 3", "g": "A B A", "x": "4 9 2"},
        ),
        ("g\tx\nAnn\tA\t4\nBob\tB\t9", {"Column 1": "Ann Bob", "g": "A B", "x": "4 9"}),
        ("x n y\n3 694 577\n4 455 337", {"x": "3 4", "n": "694 455", "y": "577 337"}),
        ("class n\nOak Hill 25\nElm 30", {"class": "Oak Hill Elm", "n": "25 30"}),
        ("Oak Hill\nElm Road\nOak Hill", {"Column 1": "Oak Hill Elm Road Oak Hill"}),
    ],
)
def test_names_are_told_from_data(text, expected):
    table = read_table(text.encode())
    assert {name: " ".join(it.cells) for name, it in table.columns.items()} == expected


@pytest.mark.parametrize("text", ["Ann,yes\nBob,no\nCy,no", "cured\nsick\nsick", "Heads\nH\nT\nH"])
def test_a_first_row_that_may_be_either_is_asked_about(text):
    with pytest.raises(Unsure, match="names the columns"):
        read_table(text)
    rows = text.count("\n")
    assert len(read_table(text, header=True).lines) == rows
    assert len(read_table(text, header=False).lines) == rows + 1


def test_any_row_can_be_left_out_or_put_back(read):
    text = "name,score\n" + lines(NAMES, SCORES) + f"Total,{sum(SCORES)}"
    assert read(text, "mean", {"Rows left out": ""})[0] == 21
    found = read(text, "mean", {"Rows left out": "2, 20 - 22"})
    assert found[:2] == pytest.approx((17, statistics.mean(SCORES[1:18])))
    with pytest.raises(InputError, match="“23” is not a row"):
        read(text, "mean", {"Rows left out": "23"})
