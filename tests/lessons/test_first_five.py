"""The five main screens, from a link to the numbers on the page."""

import numpy as np
import pytest
from scipy import stats

from charts.figure import at_frame
from lessons.course import ENTRIES
from lessons.kit import links
from tools.screens import open_link, shows, words

NO_DATA = "successes=0&failures=0"
NUMBERS = {
    "triplot?a=45&b=55&successes=30&failures=20": [0.5, stats.beta(75, 75).std()],
    "triplot?a=4&b=6&successes=14&failures=86": [0.10091, 0.23793],
    "triplot?model=rate&shape=10&rate=2&events=11&exposure=4": [3.5, 0.76376],
    "triplot?model=rate&shape=120&rate=10&events=117&exposure=10": [10.38924, 13.40545],
    "triplot?model=rate&shape=100&rate=20&events=39&exposure=6": [139 / 26],
    "triplot?model=mean&mu=6.5&tau=0.4&sigma=0.5&y=5.735&n=25": [5.78, 0.097014, 16 / 17],
    "triplot?prior_by=strength&prior_p=0.485&strength=200&successes=437&failures=543": [
        stats.beta(97 + 437, 103 + 543).median()
    ],
    "triplot?a=1&b=1&successes=560000000&failures=440000000": [
        *stats.norm(0.56, np.sqrt(0.56 * 0.44e-9)).interval(0.95)
    ],
    "heavy-tails?add=normal,cauchy": [0.0026998, 0.049787, 0.10422, 0.20483],
    "robust-priors?y=3": [1.5, 2.285139],
    "robust-priors?y=10&sigma=2&tau=1&n=4": [5, 9.795834],
    "robust-priors?y=-1e8": [-2e-8],
    "sunrise?days=1": [2 / 3, 0.223607, 0.974679, 0.316228, 2 / 12],
    "sunrise?days=8&misses=2&prior=jeffreys": [8.5 / 11],
    "swamping": [0.559524, 0.55743, 0.557769, 0.25, 0.0275436],
    "swamping?heads=0&tails=100": [1 / 102],
}
PHRASES = {
    f"triplot?a=0.5&b=0.5&{NO_DATA}&interval=highest-density": ["[0, 0.4608] and [0.5392, 1]"],
    f"triplot?a=0.5&b=0.5&{NO_DATA}": ["both ends", "With no data"],
    f"triplot?a=1&b=1&{NO_DATA}": ["none (flat)"],
    "triplot?successes=7.5&a=2": ["Ignored successes=7.5", "whole number", "Beta(2, 6)"],
    "triplot?a=-1": ["Ignored a=-1", "from 0.001"],
    "triplot?shape=3": ["Ignored shape=3", "model is rate"],
    "triplot?a=2&a=3": ["Ignored a=2", "Beta(3, 6)"],
    "triplot?seen=500": ["Ignored seen=500", "the data end at 100", "14 successes in 100"],
    "triplot?model=rate&exposure=0": ["no exposure"],
    "robust-priors?y=1e8": ["99,999,999.99999998"],
    "robust-priors?tau=2&y=2": ["the Cauchy pulls harder"],
    "robust-priors?y=2.5": ["it is letting go"],  # the pull peaks at 2.46
    "swamping?rivals=sketch&heights=1,500+2": ["could be 1500 or 1.500"],
    "sunrise?days=1": ["2/3", " 3 to 1"],
    "sunrise?days=1000000": ["1000001/1000002", "10^301030.3 to 1"],
    "sunrise?days=3&misses=1": ["4/6 = 2/3"],
    "swamping?rivals=dogmatist": ["a billion would not do for Dogmatist"],
    "swamping?rivals=sketch&heights=1,x": ["“x” is not a number"],
}


def exhibit_at(link):
    address, _, query = link.partition("?")
    lesson = ENTRIES[address].load()
    return lesson.present(links.read(lesson, query)[0])


def curve(exhibit, name):
    mark = next(m for m in exhibit.figure.panels[0].marks if m.name == name)
    x, y = (at_frame(values, exhibit.track.now) for values in (mark.x, mark.y))
    return x[np.isfinite(y)], y[np.isfinite(y)]


@pytest.mark.parametrize("link", NUMBERS)
def test_numbers(link):
    text = words(open_link(link))
    assert [value for value in NUMBERS[link] if not shows(text, value)] == []


@pytest.mark.parametrize("link", PHRASES)
def test_phrases(link):
    text = words(open_link(link))
    assert [phrase for phrase in PHRASES[link] if phrase not in text] == []


def test_the_curves_are_the_densities():
    exhibit = exhibit_at("triplot?seen=50")
    for name, shapes in {"Prior": (4, 6), "Likelihood": (8, 44), "Posterior": (11, 49)}.items():
        x, y = curve(exhibit, name)
        assert y == pytest.approx(stats.beta.pdf(x, *shapes))
        assert np.trapezoid(y, x) == pytest.approx(1, abs=0.003)
    assert np.trapezoid(*curve(exhibit, "Posterior interval")[::-1]) == pytest.approx(
        0.95, abs=0.004
    )


def test_the_axis_holds_a_prior_and_data_that_disagree():
    axis = (
        exhibit_at("triplot?model=rate&shape=100&rate=20&events=39&exposure=6").figure.panels[0].x
    )
    assert axis.low <= 3.6
    assert axis.high >= 10.4


def test_a_billion_trials_are_still_curves():
    panel = exhibit_at("triplot?successes=140000000&failures=860000000").figure.panels[0]
    assert panel.x.high - panel.x.low < 2e-4
    lines = [mark for mark in panel.marks if mark.kind == "line"]
    assert len(lines) == 3
    assert all(1 / 50 < np.nanmax(panel.y.place(mark.y[:, -1])) <= 1 for mark in lines)
    assert lines[0].name.startswith("Prior ×")


@pytest.mark.parametrize("link", [f"triplot?a=1000&b=0.1&{NO_DATA}", "heavy-tails"])
def test_a_pole_is_marked_on_a_finite_axis(link):
    panel = exhibit_at(link).figure.panels[0]
    assert np.isfinite(panel.y.high)
    assert ["unbounded"] in [label.texts for label in panel.labels]


def test_a_normal_at_forty_leaves_the_other_curves_readable():
    exhibit = exhibit_at("heavy-tails?view=log&add=normal&threshold=40")
    heights = exhibit.figure.panels[0].y.place(curve(exhibit, "log(1 + 1/x²)")[1])
    assert 0 < heights.min() < 0.5
    assert "7.312e-350" in exhibit.tables[0].rows[2]


def test_changing_the_prior_and_back_restores_chart_and_numbers():
    def picture(app):
        return words(app), [c.proto.datasets[0].data.data for c in app.get("vega_lite_chart")]

    app = open_link("triplot")
    before = picture(app)
    app.number_input(key="triplot-a").set_value(9).run()
    assert picture(app)[1] != before[1]
    app.run().number_input(key="triplot-a").set_value(4).run()
    assert picture(app.run()) == before


def test_the_sunrise_buttons():
    app = open_link("sunrise?days=0")
    for label, fraction in (
        ("The sun rises", "2/3"),
        ("The sun rises", "3/4"),
        ("It doesn't", "3/5"),
    ):
        next(button for button in app.button if button.label == label).click().run()
        assert f"is {fraction} =" in words(app)


def test_reordering_the_spins_changes_the_path_and_not_the_end():
    paths = [
        next(m.y[:, 0] for m in exhibit_at(link).figure.panels[1].marks if m.name == "Uniform")
        for link in (
            f"swamping?view=means&{order}" for order in ("seed=1", "seed=2", "order=heads-first")
        )
    ]
    assert len({path[30] for path in paths}) == 3
    assert [path[-1] for path in paths] == pytest.approx([141 / 252] * 3)


def test_the_bag_holds_the_marbles_that_it_says():
    exhibit = exhibit_at("sunrise?days=17&misses=3")
    marbles = {"white": 0, "black": 0}
    for mark in exhibit.figure.panels[1].marks:
        if mark.kind == "dots":
            marbles[mark.style.colour] += np.isfinite(at_frame(mark.x, exhibit.track.now)).sum()
    assert marbles == {"white": 18, "black": 4}


def test_switching_how_the_prior_is_given_keeps_the_prior():
    lesson = ENTRIES["triplot"].load()
    values = lesson.edited(lesson.values(a=30, b=10), {"prior_by": "strength"})
    assert (values.prior_p, values.strength) == (0.75, 40)
