import numpy as np
import pytest
from scipy import special

from core.numerics.roots import checked_inverse, solve


def test_many_roots_at_once_and_the_better_end_where_there_is_none():
    roots = solve(lambda x: x**3 - np.array([2, 8, 1000]), 0, 5)
    assert roots == pytest.approx([2 ** (1 / 3), 2, 5], rel=1e-13)


def test_a_wrong_guess_at_a_quantile_is_replaced():
    guesses, real_line = np.array([0.0, np.nan, 7.0]), (-np.inf, np.inf)
    found = checked_inverse(special.ndtr, np.array([0.5, 0.025, 0.975]), guesses, real_line)
    assert found == pytest.approx([0, -1.959963984540054, 1.959963984540054])
