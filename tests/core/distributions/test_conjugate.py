import pytest

from core import Beta, Events, Gamma, InputError, Normal, Sample, Trials


@pytest.mark.parametrize(
    ("prior", "data", "weight"),
    [
        (Beta(4, 6), Trials(14, 16), 30 / 40),
        (Gamma(10, 2), Events(11, 6), 6 / 8),
        (Normal(1, 2), Sample(5, 4, 12), 3 / 4),
    ],
)
def test_the_posterior_mean_is_a_weighted_average(prior, data, weight):
    assert prior.weight_on(data) == pytest.approx(weight)
    average = weight * data.estimate + (1 - weight) * prior.mean
    assert prior.update(data).mean == pytest.approx(average)


def test_the_pull_is_the_rest_of_the_way_to_the_data():
    assert Normal(1, 2).pull_on(Sample(5, 4, 12)) == pytest.approx((5 - 1) / 4)


def test_means_that_balance_leave_exactly_zero():
    assert Normal(-0.3, 1).update(Sample(0.1, 1, 3)).mean == 0


def test_a_prior_from_its_mean_and_strength():
    assert Beta.from_mean(0.25, strength=8) == Beta(2, 6)
    assert Gamma.from_mean(2.5, strength=4) == Gamma(10, 4)


@pytest.mark.parametrize(
    ("a", "b", "modes"),
    [(3, 2, [2 / 3]), (2, 1, [1]), (1, 2, [0]), (0.5, 0.5, [0, 1]), (0.5, 1, [0]), (1, 1, [])],
)
def test_a_betas_modes(a, b, modes):
    assert list(Beta(a, b).modes) == pytest.approx(modes)


@pytest.mark.parametrize(("shape", "rate", "cause"), [(0, 1, "shape"), (1, -1, "rate")])
def test_a_gamma_checks_each_parameter(shape, rate, cause):
    with pytest.raises(InputError, match=f"Gamma's {cause}"):
        Gamma(shape, rate)
