from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from core import InputError
from core.hypotheses import BayesTable, bowls, locomotives
from core.reading.typed import cells, lines, read_fraction

DICE = BayesTable.read("six, 1, 1/6\neight, 1, 1/8\ntwelve, 1, 1/12")


def test_the_dice():
    assert DICE.posteriors() == pytest.approx([4 / 9, 1 / 3, 2 / 9])
    assert DICE.exact_joints() == [Fraction(1, 18), Fraction(1, 24), Fraction(1, 36)]
    assert DICE.posteriors(2) == pytest.approx([16 / 29, 9 / 29, 4 / 29])


def test_the_bowls_are_the_coin_on_a_grid():
    posteriors = bowls(vanilla=2, chocolate=1).posteriors()
    coin = stats.beta.pdf(np.arange(101) / 100, 3, 2)
    assert posteriors.argmax() == 67
    assert posteriors == pytest.approx(coin / coin.sum())


def test_the_locomotive():
    assert locomotives(60, 1000).mean() == pytest.approx(333.42, abs=0.005)


def test_products_too_small_for_a_float():
    table = BayesTable.read("a,1e-300,1e-300\nb,1,1e-300\nc,1,0")
    assert table.log_odds(1000) == pytest.approx([-300 * np.log(10), 300 * np.log(10), -np.inf])


@pytest.mark.parametrize("text", ["1/4", " 1 / 4 ", "0.25", ".25", "25%", "2.5e-1", "0.5/2"])
def test_ways_to_write_a_quarter(text):
    assert read_fraction("It", text) == Fraction(1, 4)


@given(st.lists(st.lists(st.text('a1,"; é'), min_size=3, max_size=3)))
def test_any_cells_survive_being_written(rows):
    assert cells(lines(rows)) == [row for row in rows if "".join(row).strip()]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "table is empty"),
        ("a,0,1\nb,0,1", "priors sum to zero"),
        ("a,1,0\nb,0,1", "impossible under every hypothesis"),
        ("a,1,1\nb,half,1", "prior in row 2: “half” is not a number"),
        ("a,1,nan", "likelihood in row 1: “nan” is not a number"),
        ("a,1,", "likelihood in row 1 is empty"),
        ("a,1/0,1", "divides by zero"),
        ("a,-1,1", "cannot be negative"),
        ("a,1e999,1", "from 1e-300 to 1e300"),
        ("a,0,5,1", "Row 1 must hold a name, a prior and a likelihood"),
        pytest.param("a,1,1\n" * 1001, "up to 1,000 rows", id="long"),
    ],
)
def test_bad_tables(text, cause):
    with pytest.raises(InputError, match=cause):
        BayesTable.read(text).posteriors()
