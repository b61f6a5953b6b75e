import re

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from lessons.swamping.lesson import LESSON
from tests.lessons.exhibits import Still, exhibit_at, missing, missing_from_page, preset, table
from tools.screens import shows

PAGES = {
    "": [0.559524, 0.55743, 0.557769, 0.25, 0.0275436],
    "heads=0&tails=100": [1 / 102],
    "rivals=sketch&heights=1,500+2": ["could be 1500 or 1.500"],
    "rivals=dogmatist": ["a billion would not do for Dogmatist"],
    "rivals=sketch&heights=1,x": ["“x” is not a number"],
}
P = np.linspace(0, 1, 200_001)
TRIANGLE = stats.triang(0.5)


def masses(prior, heads, tails):
    """The posterior on a fine grid."""
    weights = prior.pdf(P) * stats.beta.pdf(P, heads + 1, tails + 1)
    return weights / weights.sum()


def distance(prior, heads, tails):
    """From the uniform prior's posterior."""
    return abs(masses(prior, heads, tails) - masses(stats.uniform, heads, tails)).sum() / 2


@pytest.mark.parametrize("query", PAGES)
def test_the_page(query):
    assert missing_from_page(f"swamping?{query}", PAGES[query]) == []


def test_the_answer_gives_the_distance_before_and_after_and_when_they_agree():
    exhibit = exhibit_at("swamping")
    spins, distances = Still(exhibit, panel=1).curve("Triangle")
    from_then_on = spins[np.flatnonzero(distances > 0.05)[-1] + 1]
    assert exhibit.answer == (
        "The priors are 0.2500 apart, and after 140 heads in 250 spins the posteriors are "
        f"{distance(TRIANGLE, 140, 110):.5f} apart; "
        f"they stay within 0.05 from about spin {from_then_on:.0f}."
    )


def test_agreement_beyond_the_spins_is_projected():
    answer = exhibit_at("swamping?agree=0.01").answer
    spins = int(re.search(r"takes about ([\d,]+) spins like these", answer)[1].replace(",", ""))
    assert distance(TRIANGLE, 0.56 * spins, 0.44 * spins) == approx(0.01, rel=0.1)
    assert "within 0.3 from the start" in exhibit_at("swamping?heads=0&tails=0&agree=0.3").answer


def test_the_posteriors_are_drawn_over_their_priors():
    still = Still(exhibit_at("swamping"))
    for name, belief in {"Uniform": stats.beta(141, 111), "Triangle prior": TRIANGLE}.items():
        x, y = still.curve(name)
        assert y == approx(belief.pdf(x), abs=1e-9)
    triangle = f"Triangle {masses(TRIANGLE, 140, 110) @ P:.4f}"
    assert still.texts == {f"Uniform {141 / 252:.4f}", triangle, "Priors"}


def test_the_distance_is_drawn_against_the_spins():
    still, end = Still(exhibit_at("swamping"), panel=1), distance(TRIANGLE, 140, 110)
    for _, distances in still.curve("Triangle"), still.recorded("Triangle"):
        assert distances[[0, -1]] == approx([0.25, end])
    assert still.uprights == [250]
    assert still.dots == approx(np.array([[250, end]]))
    assert still.levels == approx(np.array([[0, 250, 0.05]]))
    assert still.texts == {"Triangle", "Agree: 0.05", f"Farthest from uniform {end:.5f}"}


def test_the_priors_view_draws_a_sketch():
    exhibit = exhibit_at("swamping?view=priors&rivals=sketch&heights=0,1")
    x, y = Still(exhibit, panel=1).curve("Sketch")
    assert y == approx(2 * x)


def test_reordering_the_spins_changes_the_path_and_not_the_end():
    paths = [
        Still(exhibit_at(f"swamping?view=means&{order}"), panel=1).curve("Uniform")[1]
        for order in ("seed=1", "seed=2", "order=heads-first")
    ]
    assert len({path[30] for path in paths}) == 3
    assert [path[-1] for path in paths] == approx([141 / 252] * 3)


def test_a_stop_between_the_usual_ones_has_its_own_spins():
    answer = exhibit_at("swamping?heads=900&tails=700&order=heads-first&seen=37").answer
    assert "37 heads in 37 spins" in answer


def test_five_opinions():
    rows = table(preset(LESSON, "Five opinions"), "Each posterior")
    assert list(rows) == ["Uniform", "Triangle", "Sceptic", "Two camps", "Beta(2, 8)"]
    assert shows(rows["Beta(2, 8)"]["Mean"], 142 / 260)
    assert shows(rows["Sceptic"]["Mode"], 239 / 448)
    assert shows(rows["Sceptic"]["Distance before"], distance(stats.beta(100, 100), 0, 0))
    assert shows(rows["Sceptic"]["Distance now"], distance(stats.beta(100, 100), 140, 110))


def test_a_simulated_coin():
    exhibit = preset(LESSON, "A simulated coin")
    heads = int(re.search(r"(\d+) heads in 1,000 simulated spins", exhibit.answer)[1])
    assert stats.binomtest(heads, 1000, 0.7).pvalue > 0.001
    assert shows(table(exhibit, "Each posterior")["Sceptic"]["Mean"], (100 + heads) / 1200)


def test_all_the_heads_first():
    still = Still(preset(LESSON, "All the heads first"), panel=1)
    spins, means = still.curve("Uniform")
    assert means == approx((np.minimum(spins, 140) + 1) / (spins + 2))
    assert f"Widest gap {141 / 252 - masses(TRIANGLE, 140, 110) @ P:.6f}" in still.texts


def test_a_prior_of_zero_stays_zero():
    rows = table(preset(LESSON, "Fails: a prior of zero"), "Each posterior")
    dogmatist = stats.triang(0.5, loc=0.2, scale=0.3)
    assert shows(rows["Dogmatist"]["Mean"], masses(dogmatist, 1400, 1100) @ P)


def test_at_the_boundary_the_priors_never_agree():
    exhibit = preset(LESSON, "Fails: at the boundary")
    assert shows(table(exhibit, "Each posterior")["Beta(0.5, 0.5)"]["Mean"], 0.5 / 1_000_001)
    assert "a billion would not do for Beta(0.5, 0.5)" in exhibit.answer


def test_where_the_grid_goes_wrong():
    exhibit, grid = preset(LESSON, "Where the grid goes wrong"), np.linspace(0, 1, 101)
    on_grid = (1 - grid) ** 100 / np.sum((1 - grid) ** 100)
    assert missing(exhibit.answer, [1 / 102, on_grid @ grid]) == []
    still = Still(exhibit)
    assert still.recorded("Grid")[1] == approx(on_grid)
    assert still.dots[:3] == approx(np.transpose([grid, 100 * on_grid])[:3])
    assert still.texts == {"Prior ×10", "Exact", "Grid"}
    assert Still(exhibit, panel=1).dots == approx(np.array([[100, 1 / 102], [100, on_grid @ grid]]))
