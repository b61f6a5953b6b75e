import numpy as np
import pytest
from scipy import stats

from core import Beta, Events, Gamma, InputError, Trials, triangle
from core.grid import GridPosterior, grid_comparison, grid_log_factor

EURO = Trials(140, 110)


def test_the_books_grids():
    factors = [grid_log_factor(prior, EURO, 0.5) for prior in (Beta(1, 1), triangle())]
    assert np.exp(factors) == pytest.approx([2.1426, 1.1971], abs=5e-5)
    better, _ = grid_comparison(Gamma(1.4, 1), Events(4, 1), Events(2, 1))
    assert np.exp(better) == pytest.approx(0.7499, abs=5e-5)


def test_a_comparison_sums_the_table_of_every_pair_of_rates():
    rates = np.arange(101) / 10
    a, b = (stats.gamma.pdf(rates, 2) * stats.poisson.pmf(k, 2 * rates) for k in (4, 2))
    pairs = np.outer(a / a.sum(), b / b.sum())
    found = np.exp(grid_comparison(Gamma(2, 1), Events(4, 2), Events(2, 2)))
    assert found == pytest.approx([np.tril(pairs, -1).sum(), pairs.trace()])


def test_more_data_multiply_the_masses_by_their_likelihood():
    first = GridPosterior(triangle(), Trials(3, 1))
    expected = first.masses * stats.binom.pmf(2, 7, first.values)
    assert first.update(Trials(2, 5)).masses == pytest.approx(expected / expected.sum())


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: GridPosterior(Beta(0.5, 0.5), EURO).mean, "unbounded"),
        (lambda: GridPosterior(triangle(0.101, 0.102, 0.103), EURO).mean, "zero at every"),
        (lambda: GridPosterior(triangle(0, 0, 0.005), EURO).mean, "rule out every"),
        (lambda: GridPosterior(Gamma(1, 1), EURO), "Events.of"),
        (lambda: GridPosterior(triangle(), EURO).update(Events(1, 1)), "Trials.of"),
    ],
)
def test_what_no_grid_can_hold(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
