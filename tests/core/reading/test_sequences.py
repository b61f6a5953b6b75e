import statistics

import pytest

from core import InputError
from core.reading.form import Unsure

HEIGHTS = [162, 175, 181]


@pytest.mark.parametrize(
    "text",
    [
        *("HHTHT", "hht HT", "H-H-T-H-T", "HHT\nHT\n", "Toss\nHHTHT", "SSFSF", "WWLWL", "11010"),
        *("1 1 0 1 0", "1,1,0,1,0", "1, 1, 0,\n1, 0", "1 1 0 1\n0", "+ + - + -", "yes Yes no y N"),
        *("[1, 1, 0, 1, 0]", "[1 1 0 1 0]", "array([1., 1., 0., 1., 0.])", "[1] * 3 + [0] * 2"),
        "x = np.array([True, True, False, True, False], dtype=bool)",
        "['H', 'H', 'T', 'H', 'T']",
        "y1 <- c(1,1,0,1,0)",
        "> my.data <- c(1L, 1L, 0L,\n+ 1L, NA, 0L);",
        "c(rep(1, 3), rep(0, 2))",
        "> y\n[1]  TRUE  TRUE FALSE\n[4]  TRUE FALSE",
        "[1] H H T H T\nLevels: H T",
        "0    1\n1    1\n2    0\n3    1\n4    0\nName: y, dtype: int64",
        *("3/5", "3 of 5", "3 out of 5", "1/2\n2/3"),
    ],
)
def test_pasted_outcomes(read, text):
    assert read(text, "proportion") == (3, 2)


def test_a_name_with_digits_is_not_a_trial(read):
    assert read("y1 <- c(1,0,0,0,1,1,0,1,0,1,0,0,1,1,0,1)", "proportion") == (8, 8)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("162, 175, 181", HEIGHTS),
        ("162,175,181", HEIGHTS),
        ("162\t175\t181;", HEIGHTS),
        ("x <- c(162, 175, 181)", HEIGHTS),
        ("heights = [162,175,181]  # in cm", HEIGHTS),
        ("[np.float64(162.0), np.float64(175.0), np.float64(181.0)]", HEIGHTS),
        ("[1] 162 175 181", HEIGHTS),
        ("162, 175, 181.5.", [162, 175, 181.5]),
        ("[ 1.5 -2.5]", [1.5, -2.5]),
        ("c(1.5,-2.5)", [1.5, -2.5]),
        ("1,5; 2,25", [1.5, 2.25]),
        ("1,5, 2,25", [1.5, 2.25]),
        ("5.735 −6.125", [5.735, -6.125]),
        ("1, 2, 3, 4, 5, 6", [1, 2, 3, 4, 5, 6]),
        ("height\n1,234.5\n2", [1234.5, 2]),
        ("1/2, 1/3, 10^2", [1 / 2, 1 / 3, 100]),
    ],
)
def test_pasted_numbers(read, text, values):
    expected = len(values), statistics.mean(values), statistics.stdev(values)
    assert read(text, "mean") == pytest.approx(expected)


@pytest.mark.parametrize(
    "text",
    [
        'data.frame(arm = c("A", "A", "B"), y = c(1, 3, 5))',
        'pd.DataFrame({"arm": ["A", "A", "B"], "y": [1, 3, 5]})',
        "A <- c(1, 3)\nB <- c(5)",
        "  arm y\n1   A 1\n2   A 3\n3   B 5",
        "# A tibble: 3 × 2\n  arm   y\n  <chr> <dbl>\n1 A     1\n2 A     3\n3 B     5",
    ],
)
def test_tables_in_code_and_print(read, text):
    answers = {"Each row is": "Several observations"} if text.startswith("A") else {}
    assert read(text, "groups", answers) == [("A", 2, 2, pytest.approx(2**0.5)), ("B", 1, 5, 0)]


@pytest.mark.parametrize(
    ("text", "model", "cause"),
    [
        ("hello", "proportion", "a proportion needs outcomes"),
        ("HHTXHT", "proportion", "a proportion needs outcomes"),
        ("5.2, 6.1, 5.8", "proportion", "a proportion needs outcomes"),
        ("140/100", "proportion", "more successes than there are trials"),
        ("hello", "mean", "No column holds numbers"),
        ("x <- rnorm(10, 5, 2)", "mean", "is a calculation"),
        ("c(1, 2, 3) * 10", "mean", "is a calculation"),
        ("x <- c(1:10, 3)", "mean", "cannot be read"),
        ("array([1, 2, 3, ..., 7, 8, 9])", "mean", "leaves some values out"),
        ("1,5", "mean", "one number or two"),
        ("12, 15,11, 14", "mean", "one number or two"),
        ("A    B\n72   78\n85   88\n91\n64", "mean", "Row 4 has 1 cell, but the table has 2"),
        ("c(rep(1, 999999999999))", "mean", "more than 200,000"),
    ],
)
def test_what_is_not_recognised_is_refused(read, text, model, cause):
    with pytest.raises(InputError, match=cause):
        read(text, model)


def test_a_list_that_reads_two_ways_is_asked_about(read):
    with pytest.raises(Unsure, match="thousands or a decimal"):
        read("1,200 3,400", "mean")
    assert read("1,200 3,400", "mean", {"Decimal mark": "Point"})[:2] == (2, 2300)


def test_a_long_vector_with_a_semicolon(read):
    assert read("c(" + "1, 0, " * 10_000 + "1);", "proportion") == (10_001, 10_000)


@pytest.mark.parametrize("text", ["H" * 200_001, "1, " * 200_001 + "1", "1 " * 5_000_000], ids=len)
def test_a_list_has_the_same_limit_as_a_file(read, text):
    with pytest.raises(InputError, match="more than 200,000"):
        read(text, "proportion")
