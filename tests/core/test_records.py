"""Lists work as arrays do in the lessons' own modules too."""

import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import core
from core import Beta, Events, InputError, Trials, coverage, decisions, occam, primes, sunrise
from core import rule_of_three as three
from core.claims import Verdict, weigh_null
from core.classrooms import EIGHT_SCHOOLS, typical_error
from core.detector import Detector, winnings
from core.hierarchy import Hierarchy, own_weight
from core.hypotheses import bowls
from core.polynomials import Polynomials
from core.two_groups import log_exceeds
from core.urn import Urn


@pytest.mark.parametrize("container", [list, tuple, lambda x: pd.Series(x, index=[9, 8, 7])])
@pytest.mark.parametrize(
    "call",
    [
        lambda of: three.exact_bound(of([5, 10, 20])),
        lambda of: three.confidence(trials=of([5, 10, 20]), target=0.1),
        lambda of: sunrise.log_run(Beta(2, 1), of([1, 2, 3])),
        lambda of: coverage.wilson(10, 0.9).coverage(of([0.1, 0.2, 0.5])),
        lambda of: decisions.Linear(2)(of([-1, 0, 1])),
        lambda of: decisions.Action(of([1, 2, 3]), 0).expected(Beta(1, 3)),
        lambda of: decisions.misses(Beta(2, 3), of([0.1, 0.2, 0.5])),
        lambda of: Detector(0.9, 0.1).posterior(of([0.1, 0.2, 0.5])),
        lambda of: winnings(of([-1, 0, 1]), 1, 2),
        lambda of: primes.prior(of([10, 20, 30])),
        lambda of: primes.Belief(0.1).doubt(of([1, 2, 3])),
        lambda of: Hierarchy().given(EIGHT_SCHOOLS, of([1, 2, 3])).thetas.mean,
        lambda of: own_weight(of([1, 2, 3]), 2),
        lambda of: typical_error(of([1, 2, 3]), of([2, 2, 2])),
        lambda of: bowls(2, 1).mean(of([1, 2, 3])),
        lambda of: Polynomials(of([0, 1, 2]), of([1, 3, 4]), 1, 1).curves(of([0, 2, 4])),
        lambda of: log_exceeds(Beta(2, 1), Beta(1, 2), of([0, 0.1, 0.2])),
        lambda of: Urn().share(of([0, 1, 2]), 2),
        lambda of: core.Polyline(of([0, 0.5, 1]), of([1, 2, 0])).points(8),
        lambda of: core.sketch(of([1, 2, 0])).mean,
    ],
)
def test_a_list_gives_what_an_array_gives(call, container):
    assert np.array_equal(call(container), call(np.array))


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: Beta("1", 2), "list of numbers"),
        (lambda: Beta([[1], [1, 2]], 2), "list of numbers"),
        (lambda: Beta([1, -1], 2), "Beta's a"),
        (lambda: occam.log_p_value(Events(3, 1)), "Trials.of"),
        (lambda: weigh_null(Beta(1, 1), Events(3, 1), 0.5), "Trials.of"),
        (lambda: weigh_null(Beta(1, 1), [1, 0], 0.5), "Trials.of"),
        (lambda: Hierarchy().update(Trials(1, 1)), "Groups"),
    ],
)
def test_the_wrong_thing_is_refused_in_words(call, advice):
    with pytest.raises(InputError, match=advice):
        call()


def test_fractions_in_a_list_are_numbers():
    assert Beta([Fraction(1, 2), 3], 1).a.tolist() == [0.5, 3]


def test_a_record_keeps_its_own_copy_of_a_series():
    shapes = pd.Series([1.0, 2.0])
    belief = Beta(shapes, 1)
    shapes.iloc[0] = 9
    assert belief.a.tolist() == [1, 2]


def test_numpy_numbers_print_plainly():
    text = repr(Verdict(np.float64(0.5), np.array(2)))
    assert text == "Verdict(log_prior_odds=0.5, log_posterior_odds=2)"


def test_core_leaves_scipy_stats_until_a_twin_is_asked_for():
    code = "import sys, core; assert 'scipy.stats' not in sys.modules; core.Beta(1, 1).to_scipy()"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0
    )
