from collections import Counter

import numpy as np
import pytest
from pytest import approx
from scipy import integrate, stats

from lessons.sunrise.lesson import LESSON
from tests.lessons.exhibits import (
    Still,
    exhibit_at,
    missing,
    missing_from_page,
    preset,
    table,
    text_of,
)
from tools.screens import open_link, shows, words

PAGES = {
    "days=1": [2 / 3, 0.223607, 0.974679, 0.316228, 2 / 12, "2/3", " 3 to 1"],
    "days=8&misses=2&prior=jeffreys": [8.5 / 11],
    "days=1000000": ["1000001/1000002", "10^301030.3 to 1"],
    "days=3&misses=1": ["4/6 = 2/3"],
}
PRESETS = {
    "The newborn": ["tomorrow is 1/2 =", "none yet"],
    "Price's first sunrise": ["tomorrow is 2/3 ="],
    "A million days": ["tomorrow is 1000001/1000002 =", 1_000_001 / 2_000_001],
    "One dark morning": ["30 sunrises and 1 miss,", "tomorrow is 31/33 =", 30 / 31],
    "Jeffreys' half marbles": ["tomorrow is 11/12 ="],
    "A pessimist": ["tomorrow is 6/16 = 3/8 ="],
}


def marbles(exhibit):
    """How many are drawn of each colour and size."""
    still, counts = Still(exhibit, panel=1), Counter()
    for mark in still.panel.marks:
        if mark.kind == "dots":
            counts[mark.style.colour, mark.size] += len(still.points(mark)[0])
    return +counts


def colours(exhibit):
    return Counter(colour for colour, _ in marbles(exhibit).elements())


@pytest.mark.parametrize("query", PAGES)
def test_the_page(query):
    assert missing_from_page(f"sunrise?{query}", PAGES[query]) == []


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset(name):
    assert missing(text_of(preset(LESSON, name)), PRESETS[name]) == []


def test_uniform_odds_have_no_bag():
    def moment(power):
        return integrate.quad(lambda odds: (odds / (1 + odds)) ** power, 0, 100)[0]

    exhibit = preset(LESSON, "Uniform odds")
    assert shows(exhibit.answer, moment(2) / moment(1))
    assert Still(exhibit, panel=1).texts == {"1 white, 0 black", "No bag stands for this prior"}


def test_the_answer_has_the_interval():
    answer = exhibit_at("sunrise?days=8&misses=2").answer
    assert missing(answer, stats.beta.interval(0.9, 9, 3)) == []


def test_the_same_mornings_under_other_priors():
    rows = table(exhibit_at("sunrise?days=2&misses=1"), "The same mornings")
    assert {name: row["Starts with"] for name, row in rows.items()} == {
        "Uniform": "1 white, 1 black",
        "Jeffreys": "0.5 white, 0.5 black",
        "Uniform odds": f"no bag: p is at most {100 / 101:.4f}",
        "Any starting bag": "1 white, 10 black",
    }
    assert rows["Jeffreys"]["The sun rises tomorrow"] == "5/8 = 0.6250"


def test_the_buttons():
    app = open_link("sunrise?days=0")
    for label, fraction in (
        ("The sun rises", "2/3"),
        ("The sun rises", "3/4"),
        ("It doesn't", "3/5"),
    ):
        next(button for button in app.button if button.label == label).click().run()
        assert f"is {fraction} =" in words(app)


def test_the_posterior_is_marked_with_its_mean_and_the_maximum_likelihood():
    still, posterior = Still(exhibit_at("sunrise?days=8&misses=2")), stats.beta(9, 3)
    x, y = still.curve("Posterior")
    assert y == approx(posterior.pdf(x) / posterior.pdf(0.8), rel=0.002)
    assert still.curve("Prior")[1] == approx(1)
    assert still.areas == approx([0.9 / posterior.pdf(0.8)], rel=0.01)
    assert still.uprights == [0.75]
    assert still.dots == approx(np.array([[0.75, 0], [0.8, 1]]))
    assert still.recorded("Posterior mean")[1] == approx([0.75])
    assert still.recorded("Maximum likelihood")[1] == approx([0.8])
    interval = "90% interval [{:.4f}, {:.4f}]".format(*posterior.interval(0.9))
    assert {"Mean", "Max. likelihood", "Next sunrise 0.7500", interval} <= still.texts


def test_the_bag_holds_the_marbles_that_it_says():
    exhibit = exhibit_at("sunrise?days=17&misses=3")
    assert colours(exhibit) == {"white": 18, "black": 4}
    still = Still(exhibit, panel=1)
    assert still.texts == {"18 white, 4 black"}
    assert still.recorded("Bag")[1] == approx([18, 4])


def test_the_marbles_lie_inside_the_bag_and_below_its_string():
    still = Still(exhibit_at("sunrise?days=100"), panel=1)
    ((x, y),) = still.marks("area")
    assert np.array(still.marks("line")[0]) == approx(np.array([x, y]))
    ((_, _, string),) = still.levels
    body = (x > 0) & (y < string)
    across, up = still.dots.T
    assert np.all(up < string)
    assert np.all(abs(across) < np.interp(up, y[body], x[body]))


def test_half_a_marble_has_half_the_area():
    counts = marbles(exhibit_at("sunrise?days=2&prior=jeffreys"))
    whole = max(size for _, size in counts)
    areas = {(colour, round((size / whole) ** 2, 9)): n for (colour, size), n in counts.items()}
    assert areas == {("white", 1): 2, ("white", 0.5): 1, ("black", 0.5): 1}


def test_a_crowd_is_drawn_as_a_fair_sample_that_keeps_both_colours():
    exhibit = exhibit_at("sunrise?days=2999&misses=999")
    drawn = colours(exhibit)
    assert drawn["black"] == approx(drawn.total() / 4, abs=0.5)
    assert "Too many to draw them all" in Still(exhibit, panel=1).texts
    assert colours(exhibit_at("sunrise?days=1000000"))["black"] == 1
    assert colours(exhibit_at("sunrise?days=0&misses=1000000"))["white"] == 1
