import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, columns
from core.reading.form import Unsure
from core.tables import read_table


def summary(values):
    return len(values), statistics.mean(values), statistics.stdev(values)


def rows(text):
    return text.replace(" / ", "\n")


@pytest.mark.parametrize(
    "values",
    [
        "0 1 1 0 1",
        "0.0 1.0 1 0 1",
        "0.0 1.0 1.0 NaN 0.0 1.0",
        "false TRUE True FALSE true",
        "n Y y N Y",
        "T H h t H",
        "F T T F T",
        "No yes Y n YES.",
        "tails Heads H T heads",
        "win draw loss win NA loss win",
    ],
)
def test_known_pairs_of_outcomes(read, values):
    assert read("result\n" + values.replace(" ", "\n"), "proportion") == (3, 2)


def test_a_stray_third_value_is_never_a_failure(read):
    assert read("1\n" * 6 + "0\n" * 24 + "absent", "proportion") == (6, 24)
    assert read(rows("1.0 / 0.0 / 1.0 / 1.0 / NaN"), "proportion") == (3, 1)


@pytest.mark.parametrize("marker", ["#NULL!", ".", "NA", "None", "\\N", ".a", "-"])
def test_a_programs_marker_for_a_missing_value_is_skipped(read, marker):
    text = rows(f"x / 1 / 2 / 2 / {marker} / 1 / 1")
    with pytest.raises(Unsure, match="success"):
        read(text, "proportion")
    assert read(text, "proportion", {"A success is": ["1"]}) == (3, 2)


def test_unknown_words_are_asked_about(read):
    text = rows("result / sick / cured / Cured / sick / CURED")
    with pytest.raises(Unsure, match="success"):
        read(text, "proportion")
    assert read(text, "proportion", {"A success is": ["sick"]}) == (2, 3)


def test_one_direction_can_be_chosen_against_the_rest(read):
    text = "wind\n" + "\n".join("NSEWWNSEW")
    with pytest.raises(Unsure, match="failure"):
        read(text, "proportion", {"A success is": ["W"]})
    assert read(text, "proportion", {"A success is": ["W"], "A failure is": list("NSE")}) == (3, 6)


@pytest.mark.parametrize("form", ["{}", "Pupil {1},{0}"])
def test_blanks_beside_ticks_are_asked_about(read, form):
    text = "".join(form.format(it, k) + "\n" for k, it in enumerate(["came", *"x" * 13, *[""] * 7]))
    answers = {"Heading": "Row 1", "A success is": ["x"]}
    with pytest.raises(Unsure, match="failure"):
        read(text, "proportion", answers)
    assert read(text, "proportion", answers | {"A failure is": ["(blank)"]}) == (13, 7)
    assert read(text, "proportion", answers | {"A failure is": ["(none)"]}) == (13, 0)


def test_a_column_of_only_failures_has_no_successes(read):
    assert read(rows("x / no / no / No"), "proportion") == (0, 3)
    assert read(rows("x / 0 / 0"), "proportion") == (0, 2)


@pytest.mark.parametrize(
    ("text", "model", "expected"),
    [
        ("y,n / 0,20 / 1,20 / 1,19 / 4,20", "proportion", (6, 73)),
        ("Yes,130 / No,70", "proportion", (130, 70)),
        ("answer,people / Yes,130 / No,70 / Total,200", "proportion", (130, 70)),
        ("No,Yes / 70,130", "proportion", (130, 70)),
        ("Variant,Visitors,Conversions / A,1000,120 / B,1010,150", "proportion", (270, 1740)),
        ("name,passed,age / Al,y,21 / Bo,n,34 / Cy,y,28 / Di,y,22", "proportion", (3, 1)),
        ("calls / 3 / 8 / 2", "rate", (13, 3)),
        ("calls,exposure / 3,0.5 / 8,3.5 / 2,", "rate", (11, 4)),
        ("goals,frequency / 0,5 / 1,8 / 2,4 / 3,1", "rate", (19, 18)),
        ("size,count / 38,2 / 39,1 / 42,3", "mean", summary([38, 38, 39, 42, 42, 42])),
        ("1\t162 / 2\t175 / 3\t181 / 4\t158", "mean", summary([162, 175, 181, 158])),
        ("id,date,kg / 7,2024-01-05,3.5 / 3,2024-01-06,4.5", "mean", summary([3.5, 4.5])),
        ("year,rain / 2001,512 / 2002,640 / 2003,498", "mean", summary([512, 640, 498])),
        ("n,mean,sd / 2,2,1.4142135623731 / 1,8,", "mean", summary([1, 3, 8])),
        ("name,mark\nAl,8.00 / 10\nBo,6.50 / 10", "mean", summary([8, 6.5])),
        ("x / 0.1 / 0.1 / 0.1", "mean", (3, 0.1, 0)),
        ("72kg, 85kg, 91kg", "mean", summary([72, 85, 91])),
        (",score / 0,72 / 1,85 / 2,31", "mean", summary([72, 85, 31])),
        ("mark / 8/10 / 7/10 / 10/10", "mean", summary([8, 7, 10])),
        ("n=25, mean=72.4, sd=8.1", "mean", (25, 72.4, 8.1)),
        ("count 25.0 / mean 72.4 / std 8.1 / min 55.0 / max 90.0", "mean", (25, 72.4, 8.1)),
        ("g,n,mean,sd / A,20,72,0 / B,20,72,0 / C,60,72,0 / Alle,100,72,0", "mean", (100, 72, 0)),
        ("3 heads, 2 tails", "proportion", (3, 2)),
        ("Successes,3 / Trials,5", "proportion", (3, 2)),
        ("site,cases,exposure / A,12,15000 / B,20,23000 / C,9,11000", "rate", (41, 49000)),
    ],
)
def test_the_shapes_that_people_have(read, text, model, expected):
    assert read(text if "\n" in text else rows(text), model) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "model", "answers", "expected"),
    [
        (
            "x n y / 3 694 577 / 4 455 337",
            "rate",
            {"Each row is": "Events in an exposure", "Exposure": "n", "Events": "y"},
            (914, 1149),
        ),
        ("calls,hours / 3,0.5 / 8,3.5", "rate", {"Each row is": "Events in an exposure"}, (11, 4)),
        (
            "Tore,Spiele / 0,5 / 1,8 / 2,4",
            "rate",
            {"Each row is": "A value, and how often"},
            (16, 17),
        ),
        ("day,calls / 1,12 / 2,9 / 3,14", "rate", {"Each row is": "One observation"}, (35, 3)),
        (
            "died,lived / 3,17 / 5,15",
            "proportion",
            {"Each row is": "Successes and failures", "Successes": "lived"},
            (32, 8),
        ),
        ("age,kg / 31,70.5 / 28,81.5", "mean", {"Values": "kg"}, summary([70.5, 81.5])),
        (
            "5.1 4.2 / 6.3 7.4",
            "mean",
            {"Each row is": "Several observations"},
            summary([5.1, 4.2, 6.3, 7.4]),
        ),
        ("x / 71 / 9999 / 64 / 80", "mean", {"9999 is": "Missing"}, summary([71, 64, 80])),
        ("x / 71 / -9 / 64 / 80", "mean", {"Missing-value code": "-9"}, summary([71, 64, 80])),
        (
            "age,pay / 29,42000 / 42,55000 / 35,62000",
            "mean",
            {"Values": "pay"},
            summary([42e3, 55e3, 62e3]),
        ),
        (
            "x / 72 / 85 / 64 kg",
            "mean",
            {"Unreadable numbers": "Set them aside"},
            summary([72, 85]),
        ),
        ("id,grade / 4,A / 9,B / 7,A", "mean", {"Values": "id"}, summary([4, 9, 7])),
    ],
)
def test_a_toss_up_is_asked_and_can_be_answered(read, text, model, answers, expected):
    with pytest.raises(Unsure):
        read(rows(text), model)
    assert read(rows(text), model, answers) == pytest.approx(expected)


def test_an_ab_export_is_split_by_its_variant(read):
    users = [("A", k < 12) for k in range(100)] + [("B", k < 25) for k in range(100)]
    text = "".join(f"{9000 + 7 * k},{arm},{int(y)}\n" for k, (arm, y) in enumerate(users))
    text = "user_id,variant,converted\n" + text
    assert read(text, "proportion", grouped=True) == [("A", 12, 88), ("B", 25, 75)]
    assert read(text, "proportion") == (37, 163)
    totals = rows("Variant,Visitors,Conversions / A,100,12 / B,100,25")
    assert read(totals, "proportion", grouped=True) == [("A", 12, 88), ("B", 25, 75)]


PUPILS = [("Oak", 71), ("Elm", 64), ("Oak", 88), ("Elm", 59), ("Oak", 90), ("Elm", 77)]
CLASSES = [(name, *summary([x for its, x in PUPILS if its == name])) for name in ("Oak", "Elm")]


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("Student,class,score", "{k},{group},{score}"),
        ("Student,class,score", "{code},{group},{score}"),
        ("First name,Age,Class,Score", "Name{k}x,{age},{group},{score}"),
        ("Pupil,Gender,class,score", "P{k},{gender},{group},{score}"),
        ("Nr;Klasse;Punkte", "{k};{group};{score}"),
        ("when,room,mark", "2024-03-0{age_digit},{group},{score}"),
    ],
)
def test_ids_ages_and_genders_are_not_analysed(read, heading, row):
    lines = [heading]
    for k, (group, score) in enumerate(PUPILS, 1):
        others = {"code": 7919 * k % 1000, "age": 14 + k % 2, "age_digit": k // 4 + 1}
        lines.append(row.format(k=k, group=group, score=score, gender="FFM"[k % 3], **others))
    assert read("\n".join(lines), "groups") == [pytest.approx(it) for it in CLASSES]


@pytest.mark.parametrize(
    "text",
    [
        "Oak: 71, 88, 90\nElm: 64, 59, 77",
        "Oak 71 88 90\nElm 64 59 77",
        "class,score\nOak,71\n,88\n,90\nElm,64\n,59\n,77",
    ],
)
def test_one_row_a_class_or_its_name_only_once(read, text):
    assert read(text, "groups") == [pytest.approx(it) for it in CLASSES]


def test_two_columns_of_answers_may_be_a_group_and_an_outcome(read):
    text = rows("Smoker,Cancer / Yes,Yes / Yes,Yes / Yes,No / No,No / No,No")
    with pytest.raises(Unsure):
        read(text, "proportion", grouped=True)
    answers = {"Each row is": "One observation", "Outcomes": "Cancer"}
    assert read(text, "proportion", answers, grouped=True) == [("Yes", 2, 1), ("No", 0, 2)]


def test_one_column_a_class(read):
    text = rows("Oak,Elm / 71,64 / 88,59 / 90,77")
    assert read(text, "groups") == [pytest.approx(it) for it in CLASSES]
    assert [it[1] for it in read(text + "\n,80", "groups")] == [3, 4]


def test_group_summaries(read):
    text = rows("class,n,mean,sd / Oak,4,83.5,9.1 / Elm,31,68.2,11.4")
    assert read(text, "groups") == [
        pytest.approx(it) for it in [("Oak", 4, 83.5, 9.1), ("Elm", 31, 68.2, 11.4)]
    ]
    text = rows("school,effect,se / A,28,15 / B,8,10 / C,-3,16")
    assert read(text, "groups") == [("A", 28, 15), ("B", 8, 10), ("C", -3, 16)]
    with pytest.raises(Unsure, match="What does each row"):
        read(rows("Schule,Effekt,Fehler / A,28,15 / B,8,10 / C,-3,16"), "groups")


@given(st.lists(st.tuples(st.sampled_from("ABC"), st.integers(-(10**6), 10**6)), min_size=1))
def test_groups_agree_with_the_standard_library(data):
    text = "g,x\n" + "".join(f"{name},{score}\n" for name, score in data)
    answers = {"Rows left out": ""} | {f"{-(10**k) + 1} is": "A value" for k in range(1, 7)}
    answers |= {f"{10**k - 1} is": "A value" for k in range(1, 7)}
    found = columns.groups(read_table(text, header=True, answers=answers), "g", "x").statistics
    assert [group.name for group in found] == list(dict(data))
    for name, n, mean, sd in found:
        scores = [score for its, score in data if its == name]
        spread = statistics.stdev(scores) if len(scores) > 1 else 0
        assert (n, mean, sd) == pytest.approx((len(scores), statistics.mean(scores), spread))


def test_group_names_ignore_case_and_stay_as_written(read):
    text = rows(
        "g,x / =1+1,1 / **x**,2 / Oak Hill,3 /  oak  HILL ,5 / 007,6 / 7,4 / 1.1,8 / 1.10,0"
    )
    names = ["=1+1", "**x**", "Oak Hill", "007", "7", "1.1", "1.10"]
    assert [
        it[0] for it in read(text, "groups", {"Each row is": "One observation", "Values": "x"})
    ] == names


def test_five_hundred_groups_is_the_limit(read):
    text = "g,x\n" + "".join(f"Room {i // 2},{i % 7}\n" for i in range(1000))
    assert len(read(text, "groups")) == 500
    with pytest.raises(InputError, match="more than 500 different values"):
        read(text + "Hall,1\nHall,2", "groups")


def test_the_account_says_what_was_used_and_what_was_not():
    table = read_table(b"Title\n\ng,x\nA,1\nA,\n\nB,absent\n,4\nB,2.5\na,3\nTotal,10.5", "x.csv")
    assert columns.groups(table, "g", "x").account() == [
        "3 rows used, 5 set aside.",
        "Row 1: above the heading.",
        "Row 5: no value.",
        "Row 7: not a number.",
        "Row 8: no group.",
        "Row 11: a footer.",
    ]


@pytest.mark.parametrize(
    ("text", "model", "cause"),
    [
        ("x / 1 / 2.5", "rate", "“2.5” in row 3 is not a count"),
        ("x / -1", "rate", "cannot be negative"),
        ("x / 600000000 / 600000000", "rate", "add up to more than"),
        ("x,exposure / 1,-2", "rate", "cannot be negative"),
        ("x,exposure / 1,0", "rate", "events in no exposure"),
        ("x,exposure / 1,9e8 / 1,9e8", "rate", "exposures add up"),
        ("x / 1 / 2e8", "mean", "beyond ±100,000,000"),
        ("x / 1 / 1e999", "mean", "beyond"),
        ("x / 0.5 / 45%", "mean", "% sign"),
        ("x / 1 / 5", "groups", "Pooling needs groups"),
    ],
)
def test_a_refusal_names_its_cause(read, text, model, cause):
    with pytest.raises(InputError, match=cause):
        read(rows(text), model)
