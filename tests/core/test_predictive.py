import numpy as np
import pytest
from scipy import integrate, stats

from core import Beta, BetaMixture, Cauchy, Events, Gamma, Normal, Sample, Trials, triangle
from core.checks import InputError
from core.conflict import conflicts, sd_conflicts, surprise
from core.predictive import log_chances, predict, predictive
from core.unknown_sigma import MeanAndSigma, Measurements

TRIALS, EVENTS = Trials(0, 0), Events(0, 0)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (predictive(Beta(18, 92), TRIALS, 20), stats.betabinom(20, 18, 92)),
        (predictive(Beta(2, 0.1), TRIALS, 1), stats.betabinom(1, 2, 0.1)),
        (predictive(Beta(18, 92), TRIALS, 8000), stats.betabinom(8000, 18, 92)),
        (predictive(Beta(0.5, 0.5), TRIALS, 6000), stats.betabinom(6000, 0.5, 0.5)),
        (predictive(triangle(0, 1, 1), TRIALS, 400), stats.betabinom(400, 2, 1)),
        (predictive(Gamma(21, 6), EVENTS, 2.5), stats.nbinom(21, 6 / 8.5)),
        (predictive(Gamma(0.5, 0.01), EVENTS, 1000), stats.nbinom(0.5, 0.01 / 1000.01)),
    ],
)
def test_counts_against_scipy(ours, theirs):
    k = theirs.ppf([0.025, 0.5, 0.975])
    assert list(ours.quantile(np.array([0.025, 0.5, 0.975]))) == list(k)
    assert (ours.mean, ours.sd) == pytest.approx((theirs.mean(), theirs.std()))
    assert ours.pdf(k) == pytest.approx(theirs.pmf(k))
    at_most, at_least = np.exp(log_chances(ours, k))
    assert at_most == pytest.approx(theirs.cdf(k))
    assert at_least == pytest.approx(theirs.sf(k - 1))


def test_the_next_mean_under_a_robust_prior():
    def weight(theta):
        return stats.norm.pdf(3, theta) / (1 + theta**2)

    def average(f):
        top, bottom = (integrate.quad(g, -9, 15)[0] for g in (lambda t: f(t) * weight(t), weight))
        return top / bottom

    expected = predictive(Cauchy().update(Sample(3)), Sample(3), 4)
    assert expected.pdf(1.5) == pytest.approx(average(lambda t: stats.norm.pdf(1.5, t, 0.5)))
    assert expected.cdf(1.5) == pytest.approx(average(lambda t: stats.norm.cdf(1.5, t, 0.5)))


def test_the_next_mean_with_sigma_unknown_against_simulation():
    generator = np.random.default_rng(1)
    sigma = 2 * np.sqrt(5 / generator.chisquare(5, 400_000))
    means = generator.normal(generator.normal(10, sigma / np.sqrt(3)), sigma / np.sqrt(4))
    expected = predictive(MeanAndSigma(10, 3, 2, 5), Measurements(0, 1, 0), 4)
    assert expected.cdf(12) == pytest.approx((means < 12).mean(), abs=0.002)


def test_surprise_is_the_chance_of_an_outcome_no_likelier():
    chances = stats.betabinom.pmf(np.arange(101), 100, 4, 6)
    expected = chances[chances <= chances[14]].sum()
    assert surprise(predictive(Beta(4, 6), TRIALS, 100), 14) == pytest.approx(expected)
    assert surprise(predictive(Normal(0, 3), Sample(0, 4), 1), 10) == pytest.approx(
        0.0455, abs=1e-4
    )


@pytest.mark.parametrize("n", [100, 10**4, 10**9])
def test_conflict_spares_a_flat_prior_and_finds_a_gap_between_camps(n):
    camps = BetaMixture.of((1, Beta(50, 5)), (1, Beta(5, 50)))
    assert not conflicts(predictive(Beta(1, 1), TRIALS, n), 0)
    assert not conflicts(predictive(Beta(0.5, 0.5), TRIALS, n), n // 5)
    assert not conflicts(predictive(camps, TRIALS, n), n // 10)
    assert conflicts(predictive(camps, TRIALS, n), n // 2)


def test_one_in_twenty_simulated_sds_conflicts_with_the_prior_that_made_it():
    generator = np.random.default_rng(1)
    sigma = 2 * np.sqrt(5 / generator.chisquare(5, 4000))
    sds = generator.normal(0, sigma, (8, 4000)).std(axis=0, ddof=1)
    flags = [sd_conflicts(MeanAndSigma(0, 1, 2, 5), Measurements(0, sd, 8)) for sd in sds]
    assert np.mean(flags) == pytest.approx(0.05, abs=0.01)


def test_a_sample_needs_a_whole_size():
    with pytest.raises(InputError, match="whole number"):
        predictive(Beta(1, 1), TRIALS, 2.5)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: predict(Normal(0, 1), 4), "Give sigma"),
        (lambda: predict(Beta(1, 1), 4, sigma=2), "Leave sigma out"),
        (lambda: predict(Beta(1, 1), 0), "above 0"),
        (lambda: predict(Beta([1, 2], 1), 4), "one belief"),
        (lambda: predict(predict(Beta(1, 1), 4), 4), "a proportion, a rate or a mean"),
        (lambda: predictive(Beta(1, 1), EVENTS, 4), "Trials.of"),
    ],
)
def test_a_prediction_that_makes_no_sense_is_refused(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_predict_knows_that_sigma_is_unknown():
    expected = stats.t(5, 10, 2 * np.sqrt(1 / 3 + 1 / 4))
    assert predict(MeanAndSigma(10, 3, 2, 5), 4).cdf(12) == pytest.approx(expected.cdf(12))
