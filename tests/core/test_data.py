import statistics

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from core import Events, InputError, Measurements, Sample, Trials, likelihood

VALUES = [5.1, 6.2, 4.4, 7.0]


@pytest.mark.parametrize("container", [list, tuple, np.array, pd.Series])
def test_observations_are_summed_up(container):
    assert Trials.of(container([1, 0, 1])) == Trials(2, 1)
    assert Trials.of(container([False, False, True])) == Trials(1, 2)
    assert Events.of(container([3, 4, 5])) == Events(12, 3)
    assert Events.of(container([3, 4, 5]), 2) == Events(12, 6)
    assert Events.of(container([3, 4, 5]), container([1, 2, 0.5])) == Events(12, 3.5)
    sample, measured = Sample.of(container(VALUES), 2), Measurements.of(container(VALUES))
    assert (sample.mean, sample.sigma, sample.n) == pytest.approx((statistics.mean(VALUES), 2, 4))
    assert (measured.sd, measured.n) == pytest.approx((statistics.stdev(VALUES), 4))


def test_one_observation_or_none_is_still_data():
    nothing = Trials.of([]), Events.of([]), Sample.of([], 1), Measurements.of([])
    assert [data.size for data in nothing] == [0, 0, 0, 0]
    assert Measurements.of([3]) == Measurements(3, 0, 1)


@pytest.mark.parametrize(
    ("build", "advice"),
    [
        (lambda: Events([3, 4, 5], 1), "Events.of"),
        (lambda: Events(count=pd.Series([3, 4]), exposure=[1, 2]), "Events.of"),
        (lambda: Trials([1, 0, 1]), "Trials.of"),
        (lambda: Trials((1, 0, 1), 3), "Trials.of"),
        (lambda: Sample([5.1, 6.2]), "Sample.of"),
        (lambda: Sample(np.array([5.1, 6.2]), sigma=2), "Sample.of"),
        (lambda: Measurements(VALUES), "Measurements.of"),
        (lambda: Trials.of([1, 2]), "1 or 0"),
        (lambda: Trials.of(["yes", "no"]), "list of numbers"),
        (lambda: Trials.of(3), "flat list"),
        (lambda: Events.of([1.5, 1.5]), "whole number"),
        (lambda: Events.of([-1, 2]), "0 or more"),
        (lambda: Events.of([1, 2], [0, 1]), "no exposure"),
        (lambda: Events.of([1, 2], [1, 2, 3]), "one for each"),
        (lambda: Sample.of([1, None], 1), "missing"),
        (lambda: Sample.of([1, 2], [1, 2]), "one σ"),
        (lambda: Measurements.of(pd.Series([1, np.nan])), "missing"),
        (lambda: Trials(1, -1), "failures"),
        (lambda: Sample(1, 0, 1), "σ must"),
        (lambda: Sample(np.inf, 1, 1), "sample mean"),
        (lambda: Measurements(1, -1, 2), "standard deviation"),
        (lambda: Measurements(1, 1, 2.5), "number of observations"),
        (lambda: Measurements(1, 1, 0).estimate, "no data"),
        (lambda: likelihood([1, 0, 1]), "Trials.of"),
    ],
)
def test_a_refusal_says_what_to_write(build, advice):
    with pytest.raises(InputError, match=advice):
        build()


def test_at_another_size_the_estimate_stays_to_the_nearest_whole_count():
    assert Trials(2, 1).at_size(10) == Trials(7, 3)
    assert Events(2, 3).at_size(10) == Events(7, 10)
    assert Sample(1, 2, 3).at_size(10) == Sample(1, 2, 10)
    assert Measurements(1, 2, 3).at_size([4, 10]).size.tolist() == [4, 10]


def test_each_likelihood_is_the_chance_of_the_data_scaled_to_area_one():
    x = np.array([0.2, 0.7])
    assert likelihood(Trials(3, 1)).pdf(x) == pytest.approx(5 * stats.binom.pmf(3, 4, x))
    assert likelihood(Events(3, 2)).pdf(x) == pytest.approx(2 * stats.poisson.pmf(3, 2 * x))
    assert likelihood(Sample(1, 2, 4)).pdf(x) == pytest.approx(stats.norm.pdf(1, x))
    classical = stats.ttest_1samp(VALUES, 0).confidence_interval()
    assert likelihood(Measurements.of(VALUES)).interval() == pytest.approx(classical)
