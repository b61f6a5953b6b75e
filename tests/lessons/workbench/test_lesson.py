from urllib.parse import urlencode

import numpy as np
import pytest
from scipy import stats

from core import InputError
from lessons.triplot import lesson as triplot
from lessons.triplot.inputs import prior_of
from lessons.workbench.inputs import QUESTIONS
from lessons.workbench.lesson import LESSON
from lessons.workbench.priors import priors_of
from tests.lessons.exhibits import exhibit_at, read_link, text_of
from tools import sweep
from tools.screens import open_link, shows, words

PRIORS = [
    "prior=strength",
    "prior=statement",
    "prior=triangle&left=0.4&right=0.6",
    "prior=mixture",
    "prior=sketch&priors=5",
    "model=rate&rate_prior=statement",
    "model=mean&spread=unknown&mean_prior=statement&sigma_strength=1",
    "model=mean&mean_prior=cauchy&priors=2&mean_prior2=laplace",
]


def values_of(query):
    _, values = read_link(f"workbench?{query}")
    return values


def present(query):
    return exhibit_at(f"workbench?{query}")


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize("prior", PRIORS)
def test_every_question_takes_every_prior(question, prior, capsys):
    query = f"question={question}&{prior}"
    assert sweep.faults(LESSON, values_of(query)) == []
    exhibit = present(query)
    assert "**Update.**" in LESSON.solution(exhibit)
    exec(exhibit.snippet, {})
    median = float(capsys.readouterr().out.splitlines()[0].removeprefix("Median: "))
    assert shows(text_of(exhibit), median)


def test_the_predictive_for_200_more_trials_is_a_curve_and_not_a_block():
    link = "question=predict&m=200"
    panel = present(link).figure.panels[0]
    expected = stats.betabinom(200, 18, 92)
    (curve,) = (mark for mark in panel.marks if mark.pin)
    x, y = curve.x[:, 0], np.nan_to_num(curve.y[:, 0])
    assert np.all(np.diff(x) >= 0)
    k = np.arange(15, 56)
    assert np.interp(k, x, y) == pytest.approx(expected.pmf(k))
    assert panel.x.low < expected.ppf(0.001) < expected.ppf(0.999) < panel.x.high < 100
    low, high = expected.interval(0.95)
    assert f"{low:.0f} to {high:.0f}" in words(open_link(f"workbench?{link}"))


def test_a_few_outcomes_are_bars():
    (bars,) = (mark for mark in present("question=predict&m=3").figure.panels[0].marks if mark.pin)
    assert bars.y[1::6, 0] == pytest.approx(stats.betabinom.pmf(range(4), 3, 18, 92))


def test_a_statement_shows_the_mass_achieved():
    assert "between 0.2 and 0.5; achieved: 90.00%" in text_of(present("prior=statement"))


def test_a_vague_prior_with_sigma_unknown_gives_students_t():
    query = "model=mean&spread=unknown&y=10&sd=2&n=5&tau=1e8&sigma_guess=2&sigma_strength=1"
    scale = np.sqrt((2**2 + 4 * 2**2) / 6 / 5)
    assert all(shows(text_of(present(query)), end) for end in stats.t.interval(0.95, 6, 10, scale))


def test_conflict_is_said_only_when_there_is_one():
    assert "conflict" not in present("a=1&b=1&successes=0").answer
    assert present("a=40&b=60").answer.endswith("; the data conflict with the prior.")
    assert present("priors=2&a2=40&b2=60&name2=Ann").answer.endswith("conflict with “Ann”.")
    assert "guess at σ" in present("model=mean&spread=unknown&sd=15").answer
    assert "B's data conflict" in present("question=compare&successes_b=0").answer


def test_a_huge_bayes_factor_stays_a_number():
    answer = present("question=range&low=0.5&a=1&b=1&successes=1000000&failures=0").answer
    assert f"10^{1_000_001 * np.log10(2):.1f}" in answer


@pytest.mark.parametrize(
    "query",
    [
        "question=compare&successes=100000&failures_b=100000",
        "question=compare&model=mean&y=100",
        "question=predict&m=2000&outcome=1999&failures=9000",
        "prior=mixture&a=1&b=900&other_a=900&other_b=1&failures=9000",
    ],
)
def test_near_certainty_is_never_a_false_one(query):
    assert "> 0.99999999999999" in text_of(present(query))


def test_a_range_that_the_prior_rules_out_has_no_factor():
    answer = present("question=range&low=0.7&prior=triangle&left=0.4&right=0.6").answer
    assert "is 0, against 0 before; the Bayes factor for it is undefined" in answer


def test_two_means_with_a_margin():
    text = text_of(present("model=mean&question=compare&tau=1e8&y=7&y_b=6&sigma=5&margin=0.5"))
    assert all(shows(text, stats.norm.sf(margin, 1, np.sqrt(2))) for margin in (0, 0.5))


def test_a_name_stays_plain_text():
    exhibit = present("priors=2&name=**x**&name2=<b>")
    assert [row[0] for row in exhibit.tables[0].rows] == ["**x**", "<b>"]
    for text in LESSON.solution(exhibit), exhibit.snippet, *exhibit.facts.values():
        assert "**x**" not in text
        assert "<b>" not in text


@pytest.mark.parametrize("model", ["proportion", "rate", "mean"])
@pytest.mark.parametrize("way", ["parameters", "strength"])
def test_the_triplots_numbers_carry_over(model, way):
    changes = {"a": 2, "shape": 3, "mu": 5, "prior_p": 0.3, "prior_mean": 4, "strength": 7}
    changes |= {"successes": 3, "events": 2, "y": 1, "level": 80, "interval": "highest-density"}
    before = triplot.LESSON.values(model=model, prior_by=way, seen=2, **changes)
    after = values_of(urlencode(triplot.to_workbench(before)))
    assert priors_of(after)[0].belief == prior_of(before)
    interval = triplot.LESSON.present(before).answer.partition("the 80%")[2]
    assert interval.removesuffix(".") in LESSON.present(after).answer


def test_giving_the_prior_another_way_keeps_it():
    after = LESSON.edited(LESSON.values(priors="2", a2=3, b2=9), {"prior2": "strength"})
    assert (after.prior_p2, after.strength2) == (0.25, 12)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("priors=2&prior2=sketch&heights2=1,x", "Prior 2: Heights: “x” is not a number"),
        ("prior=sketch&heights=0,0", "At least one height"),
        ("prior=triangle&left=0.6", "peak must lie between"),
        ("model=mean&spread=unknown&mean_prior=cauchy", "only when σ is known"),
        ("model=mean&mean_prior=cauchy&n=0", "at least one observation"),
        ("question=range&low=0.5&high=0.2", "below its high end"),
        ("question=range&low=2", "No value that p can take"),
        ("question=null&null=1.5", "from 0 to 1"),
        ("question=predict&outcome=21", "whole number from 0 to 20"),
        ("question=check&successes=0&failures=0", "no data to check"),
    ],
)
def test_bad_input_names_its_cause(query, message):
    with pytest.raises(InputError, match=message):
        present(query)


@pytest.mark.parametrize(
    "query",
    ["question=null&grid=true", "question=compare&grid=true", "model=mean&spread=unknown&sd=15"],
)
def test_further_remarks_stay_in_the_one_sentence(query):
    assert ". " not in present(query).answer


def test_summaries_that_leave_out_the_null_say_so():
    claim, *others = present("question=null&successes=140&failures=110&a=1&b=1&m=10").tables
    assert "null is false" not in claim.title
    assert len(others) == 3
    assert all(table.title.endswith("if the null is false") for table in others)


def test_one_observation_has_no_sd():
    assert present("model=mean&spread=unknown&n=1&y=6").answer.startswith(
        "After 1 observation of 6, the"
    )


def test_heights_may_have_decimal_commas():
    assert "sketch([0.5, 1.5, 2.0])" in present("prior=sketch&heights=0,5%3B1,5%3B2").snippet


def test_the_history_of_a_range_is_headed_by_what_it_plots():
    side = present("question=range&high=0.2&a=1&b=1&successes=3&failures=7").figure.panels[1]
    assert shows(side.readouts[0].texts[-1], stats.beta.cdf(0.2, 4, 8))


def test_axes_and_markers_do_not_give_a_guess_away():
    gap = present("question=compare&guess=true").figure.panels[1].x
    factor = present("question=null&guess=true").figure.panels[1].y
    assert (gap.low, factor.low) == (-gap.high, -factor.high)
    few, many = (present(f"question=predict&guess=true&a=1&b=1&successes={k}") for k in (2, 900))
    assert few.figure.panels[0].x == many.figure.panels[0].x
    assert few.track.captions[few.track.now] == many.track.captions[many.track.now]


def test_a_picture_of_one_prior_among_several_says_so():
    for panel in present("question=compare&priors=5").figure.panels:
        assert "first prior" in panel.readouts[-1].texts[0]


@pytest.mark.parametrize(
    ("query", "means"),
    [
        ("priors=2&successes=900&failures=100&a2=20&b2=20&seen=10", [13 / 20, 29 / 50]),
        ("priors=2&a2=20&b2=20&seen=0", [0.4, 0.5]),
        ("priors=2&a2=20&b2=20", [0.4, 0.5]),  # where Play starts
    ],
)
def test_the_axis_holds_the_posteriors_wherever_the_player_is(query, means):
    axis = present(query).figure.panels[0].x
    assert axis.low < min(means) < max(means) < axis.high
