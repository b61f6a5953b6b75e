import csv
import io
from urllib.parse import urlencode

import numpy as np
import pytest
from scipy import integrate, optimize, stats

from charts import export
from charts.quantity import at_frame
from charts.spreadsheet import as_csv
from core import InputError
from core.columns import Group
from lessons.classrooms.groups import read
from lessons.classrooms.lesson import LESSON
from lessons.classrooms.own_data import uploaded
from lessons.kit.show import pin_for, show
from tests.lessons.exhibits import has_dot, passes, points, reads, table_of
from tools import sweep
from tools.screens import open_link, shows, words

VIEWS = list(LESSON.parameters["view"].options)
MARKUP = ["=1+1", "**x**", "<b>", "![](x)", 'a, "b"', "{{tau}}"]


def present(**changes):
    return LESSON.present(LESSON.values(**changes))


def column(exhibit, heading):
    table = exhibit.tables[1]
    return np.array([float(row[table.columns.index(heading)].split()[0]) for row in table.rows])


def many(name):
    generator = np.random.default_rng(5)
    sizes = generator.integers(2, 200, 500).tolist()
    return [
        Group(f"{name} {k}", n, generator.normal(500, 30), generator.uniform(80, 120))
        for k, n in enumerate(sizes)
    ]


def test_the_eight_schools_as_in_bda3():
    text = words(open_link("classrooms?data=schools&priors=flat"))
    assert "School A is 11.400 ± 8.341" in text
    assert "complete pooling 7.686 ± 4.072" in text


def test_typed_standard_errors_give_the_same():
    lines = zip(
        "ABCDEFGH", [28, 8, -3, 7, -1, 1, 18, 12], [15, 10, 16, 11, 9, 11, 10, 18], strict=True
    )
    typed = "\n\n".join(f" {name}\t{mean}\t{error} " for name, mean, error in lines)
    assert "A is 11.400 ± 8.341" in present(data="own", groups=typed, priors="flat").answer


def test_the_ends_of_tau_are_complete_pooling_and_none():
    assert set(column(present(data="schools", tau=0), "Partial pooling")) == {7.686}
    alone = column(present(data="schools", tau=1e6), "Partial pooling")
    assert alone.tolist() == [28, 8, -3, 7, -1, 1, 18, 12]


def test_the_error_is_that_of_the_table_and_the_talk_is_right_about_it():
    exhibit = present(view="error")
    truth = column(exhibit, "Simulated truth")
    estimates = column(exhibit, "Partial pooling"), column(exhibit, "No pooling")
    whole = np.average(estimates[1], weights=column(exhibit, "Size"))
    errors = [np.sqrt(np.mean((it - truth) ** 2)) for it in (*estimates, whole)]
    assert all(shows(exhibit.answer, error) for error in errors)
    assert np.argmin(errors) == 0


def test_the_weights_of_the_smallest_and_largest_class():
    answer = present(view="shrinkage", tau=3).answer
    assert all(shows(answer, 9 / (9 + 15**2 / size)) for size in (12, 28))


@pytest.mark.parametrize("view", VIEWS)
def test_a_frame_is_the_picture_that_pausing_on_it_gives(view):
    values = LESSON.values(view=view)
    before = LESSON.present(values)
    after = LESSON.present(LESSON.edited(values, before.track.move(before.track.stops[20])))
    for old, new in zip(before.figure.panels, after.figure.panels, strict=True):
        assert (old.x, old.y) == (new.x, new.y)
        for one, other in zip(old.marks, new.marks, strict=True):
            np.testing.assert_allclose(at_frame(one.x, 20), at_frame(other.x, after.track.now))


def test_the_histogram_of_draws_closes_in_on_the_exact_curve():
    bars, curve = present(view="sampler").figure.panels[1].marks
    middles = (bars.y[0::6, 0] + bars.y[1::6, 0]) / 2
    gaps = abs(bars.x[2::6] - np.interp(middles, curve.y[:, 0], curve.x[:, 0])[:, None]).max(axis=0)
    assert gaps[-1] < 0.04 < gaps[0]


def test_any_group_can_be_followed():
    assert (
        "School C is 6.131 ± 7.765"
        in present(data="schools", priors="flat", group="school c").answer
    )
    with pytest.raises(InputError, match="No group is called “Z”"):
        present(group="Z")


@pytest.mark.parametrize(
    "name", ["Class", "A rather long name for a school " * 3, "第三中学校の学級" * 4]
)
def test_five_hundred_groups_fit_a_link_and_keep_their_digits(name):
    groups = many(name)
    changes = uploaded(groups)
    assert len(changes["groups"]) <= 25_000
    assert len(urlencode(changes)) < 46_000
    back = read(changes["groups"])
    assert len(set(back.names)) == 500
    assert back.groups.means == pytest.approx([group.mean for group in groups], abs=1e-5)
    assert back.sizes.tolist() == [group.n for group in groups]


def test_long_names_are_told_apart_on_the_chart():
    groups = [Group(f"Primary school {k} of the north", 9, k, 3) for k in range(3)]
    ticks = present(**uploaded(groups)).figure.panels[0].y.labelled_ticks()
    assert list(ticks.values()) == [f"…school {k}… (9)" for k in range(3)]


def test_large_means_keep_their_small_differences():
    groups = [Group("a", 9, 12345678.001234, 0.01), Group("b", 1, 12345678.004321, 0)]
    assert np.diff(read(uploaded(groups)["groups"]).groups.means) == pytest.approx(0.003087, 1e-5)


@pytest.mark.parametrize("view", VIEWS)
def test_five_hundred_groups_make_a_light_picture(view):
    values = LESSON.values(view=view, **uploaded(many("Class")))
    exhibit = LESSON.present(values)
    assert sweep.faults(LESSON, values) == []
    assert len(exhibit.tables[1].rows) == 500
    for panel in exhibit.figure.panels:
        assert len(panel.y.labelled_ticks()) <= 15
        assert sum(len(mark.x) for mark in panel.marks if mark.kind == "dots") <= 100


def test_names_stay_plain_text():
    changes = uploaded([Group(name, 5, 10.0 * k, 3) for k, name in enumerate(MARKUP)])
    app = open_link(f"classrooms?{urlencode(changes)}")
    assert all(name in words(app) for name in MARKUP)
    exhibit = present(**changes)
    assert "&lt;b&gt;" in export.as_svg(exhibit.figure, 0, "", "")
    elsewhere = [exhibit.snippet, *exhibit.facts.values()]
    assert not any(name in text for name in MARKUP for text in elsewhere)
    rows = csv.DictReader(io.StringIO(as_csv(exhibit.figure, 0)))
    inert = {f"'{name}" if name.startswith("=") else name for name in MARKUP}
    assert {row["item"] for row in rows} == {"", *inert}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "this is 0 lines"),
        ("a, 1, 1\n" * 501, "from 2 to 500 groups"),
        ("a, 1, 1\nb, 2", "Line 2 must be"),
        ("a, 1, 1\n\nb, two, 1", "Line 3: “two” is not a number"),
        ("a, 1, 1\nb, 1e999, 1", "Line 2: numbers can be no larger"),
        ("a, 1, 1\nb, 2, 0", "Line 2: a standard error must be above 0"),
        ("a, 1, 1\nb, 2,5, 1", "Line 2 has 3 numbers, but the first has 2"),
        ("a, 2.5, 1, 1\nb, 2, 5, 1", "Line 1: a group's size must be a whole number"),
        ("a, 2, 1, -1\nb, 2, 5, 1", "Line 1: a standard deviation cannot be negative"),
        ("a, 1, 1, 0\nb, 1, 5, 0", "No group has two different scores"),
        ("a, 1e12, 1e-9\nb, 2, 1", "too small to compute with"),
    ],
)
def test_a_slip_in_the_groups_is_named(typed, cause):
    with pytest.raises(InputError, match=cause):
        read(typed)


def test_too_few_groups_for_flat_priors():
    assert "at least 3 groups" in open_link("classrooms?classes=2&priors=flat").error[0].value
    assert "unbounded" in words(open_link("classrooms?classes=3&priors=flat"))


def test_estimates_are_not_passed_off_as_more():
    assert "± is one sd" in present().answer
    assert present(view="graph").figure.panels[0].y.ticks[1] == "Estimated"


def test_a_pinned_estimate_stays_with_its_group():
    before = {"data": "own", "groups": "A,10,2\nB,20,2\nC,30,2\nD,40,2"}
    pin = pin_for(LESSON, LESSON.values(**before))
    after = LESSON.values(data="own", groups="A,50,2\nB,20,2\nD,40,2", pin=pin)
    panel = show(LESSON, after).figure.panels[0]
    points = zip(panel.marks[0].x[:, 0], panel.marks[0].y[:, 0], strict=True)
    rows = {panel.y.ticks[round(y)]: round(x, -1) for x, y in points if y == y}
    assert rows == {"A": 10, "B": 20, "D": 40}


def test_the_spreadsheet_names_each_group():
    exhibit = present(data="own", groups="=Oak,30,2\nElm,10,2\nAsh,20,2")
    rows = csv.DictReader(io.StringIO(as_csv(exhibit.figure, exhibit.track.now)))
    means = {row["item"]: float(row["value"]) for row in rows if row["series"] == "No pooling"}
    assert means == {"'=Oak": 30, "Elm": 10, "Ash": 20}


MEANS = np.array([28, 8, -3, 7, -1, 1, 18, 12])
ERRORS = np.array([15, 10, 16, 11, 9, 11, 10, 18])
COMPLETE = np.average(MEANS, weights=1 / ERRORS**2)


def schools(**changes):
    return present(data="schools", priors="flat", **changes)


def given(tau):
    """The common mean, each school's mean and sd, and τ's unscaled density, as in BDA3 5.4."""
    precisions = 1 / (ERRORS**2 + tau**2)
    mu, own = np.average(MEANS, weights=precisions), tau**2 * precisions
    sds = np.sqrt(own * ERRORS**2 + (1 - own) ** 2 / precisions.sum())
    density = stats.norm.pdf(MEANS, mu, precisions**-0.5).prod() / np.sqrt(precisions.sum())
    return mu, own * MEANS + (1 - own) * mu, sds, density


def in_rows(values):
    return values[np.argsort(MEANS)]


@pytest.mark.parametrize("view", ["estimates", "shrinkage", "error"])
def test_the_three_poolings_are_drawn(view):
    exhibit, (_, thetas, _, _) = schools(view=view, tau=10), given(10)
    assert points(exhibit, "No pooling", kind="dots")[0] == pytest.approx(in_rows(MEANS))
    assert points(exhibit, "Partial pooling", kind="dots")[0] == pytest.approx(in_rows(thetas))
    kind = "dots" if view == "shrinkage" else "line"
    assert points(exhibit, "Complete pooling", kind=kind)[0] == pytest.approx(COMPLETE)
    assert exhibit.answer.startswith("With τ set to 10, ")


def test_the_intervals_are_drawn_and_the_estimates_said():
    exhibit, (mu, thetas, sds, _) = schools(tau=10), given(10)
    for name, means, errors in ("No", MEANS, ERRORS), ("Partial", thetas, sds):
        ends = np.transpose(stats.norm.interval(0.95, in_rows(means), in_rows(errors)))
        assert points(exhibit, f"{name} pooling interval")[0] == pytest.approx(ends.ravel())
    complete_sd = np.sum(1 / ERRORS**2) ** -0.5
    band = points(exhibit, "Complete pooling interval", kind="area")[0]
    assert np.unique(band) == pytest.approx(stats.norm.interval(0.95, COMPLETE, complete_sd))
    sentence = (
        "With τ set to 10, School A is {} ± {}: alone it would be {} ± {}, and with complete "
        "pooling {} ± {} (each ± is one sd)."
    )
    assert reads(exhibit.answer, sentence, thetas[0], sds[0], 28, 15, COMPLETE, complete_sd)
    assert shows(table_of(exhibit, "All groups")["Common mean μ"][0], mu)
    assert passes(exhibit, "", 10, 0, panel=1)


def test_the_weights_are_drawn_against_the_errors():
    exhibit = schools(view="shrinkage", tau=10)
    for name, kind in ("Weight", "line"), ("Groups", "dots"):
        errors, percentages = points(exhibit, name, panel=1, kind=kind)
        assert percentages == pytest.approx(100 * 10**2 / (10**2 + errors**2))
    sentence = (
        "With τ set to 10, the noisiest group's own average gets {} of the weight, and the most "
        "precise group's gets {}; the rest goes to the common mean."
    )
    assert reads(exhibit.answer, sentence, 10**2 / (10**2 + 18**2), 10**2 / (10**2 + 9**2))


def test_a_flat_prior_is_drawn_level():
    assert np.ptp(points(schools(), "Flat prior", panel=1)[1]) == 0


def test_groups_without_a_row_are_still_drawn():
    groups = "\n".join(f"G{mean},{mean},2" for mean in range(40))
    exhibit, means = present(data="own", groups=groups, priors="flat", tau=2), np.arange(40)
    assert points(exhibit, "No pooling")[0] == pytest.approx(means)
    assert points(exhibit, "Partial pooling")[0] == pytest.approx((means + means.mean()) / 2)


def test_the_error_is_drawn_against_tau():
    exhibit = present(view="error", tau=0)
    truth, own = (points(exhibit, name, kind="dots")[0] for name in ("True means", "No pooling"))
    complete = points(exhibit, "Complete pooling")[0][0]
    unpooled, pooled = (np.sqrt(np.mean((each - truth) ** 2)) for each in (own, complete))
    assert passes(exhibit, "No pooling", 0, unpooled, panel=1)
    assert passes(exhibit, "Partial pooling", 0, pooled, panel=1)
    assert passes(exhibit, "Error now", 0, pooled, panel=1)
    assert has_dot(exhibit, 0, pooled, panel=1, name="Complete pooling")
    sentence = (
        "With τ set to 0, against the simulated truth the typical error is {}; it is {} with no "
        "pooling, and {} with complete pooling."
    )
    assert reads(exhibit.answer, sentence, pooled, unpooled, pooled)


def test_the_graph_gives_the_common_mean():
    sentence = (
        "With τ set to 10, the common mean μ is about {}; no arrow joins two groups, so all 8 "
        "inform each other only through μ and τ."
    )
    assert reads(schools(view="graph", tau=10).answer, sentence, given(10)[0])


def test_the_sampler_is_set_against_the_exact_answers():
    def integral(function, end=np.inf):
        return integrate.quad(function, 0, end, epsabs=0)[0]

    def density(tau):
        return given(tau)[3]

    total = integral(density)
    mean = integral(lambda tau: given(tau)[1][0] * density(tau)) / total
    median = optimize.brentq(lambda tau: integral(density, tau) / total - 0.5, 1, 20)
    exhibit = schools(view="sampler")
    sampled, exact = exhibit.answer.split("; ")
    assert reads(exact, "the exact answers are {} and {}.", mean, median)
    assert sampled.startswith("After 200 sweeps, 4,000 draws put School A at ")
    sweeps, taus = points(exhibit, "Chain 1")
    assert sweeps.tolist() == list(range(201))
    assert has_dot(exhibit, 200, taus[-1])
