import numpy as np
import pytest
from pytest import approx
from scipy import stats

from lessons.triplot.lesson import LESSON
from tests.lessons.exhibits import Still, exhibit_at, missing, missing_from_page, preset, table
from tools.screens import open_link, words

NO_DATA = "successes=0&failures=0"
PAGES = {
    "a=45&b=55&successes=30&failures=20": [0.5, stats.beta(75, 75).std()],
    "a=4&b=6&successes=14&failures=86": [0.10091, 0.23793],
    "model=rate&shape=10&rate=2&events=11&exposure=4": [3.5, 0.76376],
    "model=rate&shape=120&rate=10&events=117&exposure=10": [10.38924, 13.40545],
    "model=rate&shape=100&rate=20&events=39&exposure=6": [139 / 26],
    "model=mean&mu=6.5&tau=0.4&sigma=0.5&y=5.735&n=25": [5.78, 0.097014, 16 / 17],
    "prior_by=strength&prior_p=0.485&strength=200&successes=437&failures=543": [
        stats.beta(97 + 437, 103 + 543).median()
    ],
    "a=1&b=1&successes=560000000&failures=440000000": [
        *stats.norm(0.56, np.sqrt(0.56 * 0.44e-9)).interval(0.95)
    ],
    f"a=0.5&b=0.5&{NO_DATA}&interval=highest-density": ["[0, 0.4608] and [0.5392, 1]"],
    f"a=0.5&b=0.5&{NO_DATA}": ["both ends", "With no data"],
    f"a=1&b=1&{NO_DATA}": ["none (flat)"],
    "successes=7.5&a=2": ["Ignored successes=7.5", "whole number", "Beta(2, 6)"],
    "a=-1": ["Ignored a=-1", "from 0.001"],
    "shape=3": ["Ignored shape=3", "model is rate"],
    "a=2&a=3": ["Ignored a=2", "Beta(3, 6)"],
    "seen=500": ["Ignored seen=500", "the data end at 100", "14 successes in 100"],
    "model=rate&exposure=0": ["no exposure"],
}
ANSWERS = {
    "": [
        100 / 110,
        "prior's 0.4000",
        "data's 0.1400",
        18 / 110,
        *stats.beta.interval(0.95, 18, 92),
    ],
    "successes=40&failures=60": ["data and prior agree on a mean of 0.4000"],
    "model=rate&rate=0": ["the improper prior gives Gamma(21, rate 4)", 21 / 4],
}
POSTERIORS_OF_PRESETS = {
    "A flat prior": "Beta(8, 4)",
    "An even contest": "Beta(115, 85)",
    "A stubborn prior": "Beta(414, 686)",
    "A U-shaped prior, no data": "Beta(0.5, 0.5)",
    "A billion trials": "Beta(140,000,004, 860,000,006)",
    "A rate: 11 events in 4 hours": "Gamma(21, rate 6)",
    "A rate the prior did not expect": "Gamma(139, rate 26)",
    "A mean from 25 measurements": f"Normal(5.7800, sd {(0.4**-2 + 25 / 0.5**2) ** -0.5:.6f})",
}


@pytest.mark.parametrize("query", PAGES)
def test_the_page(query):
    assert missing_from_page(f"triplot?{query}", PAGES[query]) == []


@pytest.mark.parametrize("query", ANSWERS)
def test_the_answer(query):
    assert missing(exhibit_at(f"triplot?{query}").answer, ANSWERS[query]) == []


@pytest.mark.parametrize(("name", "posterior"), POSTERIORS_OF_PRESETS.items())
def test_a_preset(name, posterior):
    families = table(preset(LESSON, name), "Before and after")["Distribution"]
    assert families["Posterior"] == posterior


def test_the_u_shaped_preset_has_an_interval_in_two_pieces():
    assert "] and [" in preset(LESSON, "A U-shaped prior, no data").answer


def test_the_curves_are_the_densities():
    still = Still(exhibit_at("triplot?seen=50"))
    for name, shapes in {"Prior": (4, 6), "Likelihood": (8, 44), "Posterior": (11, 49)}.items():
        x, y = still.curve(name)
        assert y == approx(stats.beta.pdf(x, *shapes))
        assert np.trapezoid(y, x) == approx(1, abs=0.003)
    assert still.areas == approx([0.95], abs=0.004)
    assert "95% interval [{:.5f}, {:.4f}]".format(*stats.beta.interval(0.95, 11, 49)) in still.texts


def test_the_arrow_runs_from_the_prior_mean_to_the_posterior_mean():
    still = Still(exhibit_at("triplot"), panel=1)
    means = {"Prior mean": 0.4, "Data estimate": 0.14, "Posterior mean": 18 / 110}
    for name, mean in means.items():
        assert still.curve(name)[0] == approx([mean])
        assert still.recorded(name)[1] == approx([mean])
    axis = still.panel.x
    assert still.levels == approx(np.array([[axis.low, axis.high, 0], [0.4, 18 / 110, 0]]))
    assert still.texts == {
        "Prior mean 0.4000",
        "Data estimate 0.1400",
        f"Posterior mean {18 / 110:.4f}, data's weight {100 / 110:.2%}",
    }


@pytest.mark.parametrize(
    ("query", "label"), [("", "Prior mean 0.4000 →"), ("successes=900", "← Prior mean 0.4000")]
)
def test_a_mean_that_is_off_the_axis_points_the_way(query, label):
    assert label in Still(exhibit_at(f"triplot?zoom=posterior&{query}"), panel=1).texts


def test_an_improper_prior_has_a_shape_but_no_arrow():
    exhibit = exhibit_at("triplot?model=rate&rate=0")
    assert len(exhibit.figure.panels) == 1
    assert "An improper prior: only its shape is drawn" in Still(exhibit).texts


def test_the_axis_holds_a_prior_and_data_that_disagree():
    axis = preset(LESSON, "A rate the prior did not expect").figure.panels[0].x
    assert axis.low <= 3.6
    assert axis.high >= 10.4


def test_a_billion_trials_are_still_curves():
    panel = preset(LESSON, "A billion trials").figure.panels[0]
    assert panel.x.high - panel.x.low < 2e-4
    lines = [mark for mark in panel.marks if mark.kind == "line"]
    assert len(lines) == 3
    assert all(1 / 50 < np.nanmax(panel.y.place(mark.y[:, -1])) <= 1 for mark in lines)
    assert lines[0].name.startswith("Prior ×")


def test_a_pole_is_marked_on_a_finite_axis():
    still = Still(exhibit_at(f"triplot?a=1000&b=0.1&{NO_DATA}"))
    assert np.isfinite(still.panel.y.high)
    assert "unbounded" in still.texts


def test_changing_the_prior_and_back_restores_chart_and_numbers():
    def picture(app):
        return words(app), [c.proto.datasets[0].data.data for c in app.get("vega_lite_chart")]

    app = open_link("triplot")
    before = picture(app)
    app.number_input(key="triplot-a").set_value(9).run()
    assert picture(app)[1] != before[1]
    app.run().number_input(key="triplot-a").set_value(4).run()
    assert picture(app.run()) == before


@pytest.mark.parametrize(
    ("model", "parameters", "by_strength"),
    [
        ("proportion", {"a": 30, "b": 10}, {"prior_p": 0.75, "strength": 40}),
        ("rate", {"shape": 6, "rate": 4}, {"prior_rate": 1.5, "strength": 4}),
        ("mean", {"mu": 2, "tau": 0.1}, {"prior_mean": 2, "strength": 25}),  # as σ is 0.5
    ],
)
def test_switching_how_the_prior_is_given_keeps_the_prior(model, parameters, by_strength):
    there = LESSON.edited(LESSON.values(model=model, **parameters), {"prior_by": "strength"})
    assert by_strength.items() <= there.items()
    start = LESSON.values(model=model, prior_by="strength", **by_strength)
    assert parameters.items() <= LESSON.edited(start, {"prior_by": "parameters"}).items()


def test_the_prior_is_kept_even_while_the_data_are_refused():
    impossible = LESSON.values(model="rate", shape=6, rate=4, events=3, exposure=0)
    assert LESSON.edited(impossible, {"prior_by": "strength"}).prior_rate == 1.5


def test_the_strength_player_holds_the_prior_mean():
    moved = exhibit_at("triplot?play=strength").track.move(50)
    assert (moved["a"], moved["b"]) == (20, 30)
