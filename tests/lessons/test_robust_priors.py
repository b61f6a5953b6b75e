import numpy as np
import pytest
from pytest import approx
from scipy import stats

from lessons.robust_priors.lesson import LESSON
from tests.lessons.exhibits import Still, exhibit_at, missing, missing_from_page, preset, table

PAGES = {
    "y=3": [1.5, 2.285139],
    "y=10&sigma=2&tau=1&n=4": [5, 9.795834, "the mean of 4"],
    "y=-1e8": [-2e-8],
    "y=1e8": ["99,999,999.99999998"],
    "tau=2&y=2": ["the Cauchy pulls harder"],
    "y=2.5": ["it is letting go"],  # the pull peaks at 2.46
}
THETA = np.linspace(-12, 20, 64_001)


def masses(y, prior):
    """The posterior on a fine grid, after one observation with σ = 1."""
    weights = prior.pdf(THETA) * stats.norm.pdf(y, THETA)
    return weights / weights.sum()


def mean_and_sd(y, prior=stats.cauchy):
    posterior = masses(y, prior)
    mean = posterior @ THETA
    return mean, np.sqrt(posterior @ (THETA - mean) ** 2)


@pytest.mark.parametrize("query", PAGES)
def test_the_page(query):
    assert missing_from_page(f"robust-priors?{query}", PAGES[query]) == []


def test_the_answer_gives_each_pull_and_each_mean():
    mean, _ = mean_and_sd(2)
    assert exhibit_at("robust-priors?y=2&tau=0.5").answer == (
        "From y = 2, the normal prior pulls the mean back by 1.600 to 0.4000, "
        f"and the Cauchy prior by {2 - mean:.4f} to {mean:.3f}."
    )


def test_the_curves_of_the_means():
    still = Still(exhibit_at("robust-priors"))
    for read in still.curve, still.recorded:
        y, means = read("The data alone")
        assert means == approx(y)
        y, means = read("Normal")
        assert means == approx(y / 2)
        y, means = read("Cauchy")
        assert means[::20] == approx([mean_and_sd(each)[0] for each in y[::20]], abs=1e-9)
    cauchy, _ = mean_and_sd(5)
    assert still.uprights == [5]
    assert still.dots == approx(np.array([[5, 2.5], [5, cauchy]]))
    readouts = {"Normal prior: mean 2.500", f"Cauchy prior: mean {cauchy:.3f}"}
    assert still.texts == {"The data alone: y", "Normal", "Cauchy"} | readouts


def test_the_triplot_is_that_of_the_chosen_prior():
    still = Still(exhibit_at("robust-priors?y=3&triplot=laplace"), panel=1)
    densities = {
        "Laplace prior": stats.laplace.pdf,
        "Likelihood": stats.norm(3).pdf,
        "If normal": stats.norm(1.5, np.sqrt(0.5)).pdf,
        "Posterior": lambda x: np.interp(x, THETA, masses(3, stats.laplace) / np.diff(THETA)[0]),
    }
    for name, density in densities.items():
        x, y = still.curve(name)
        assert y == approx(density(x), rel=1e-3)


def test_the_normal_mean_approaches_y_as_n_grows():
    n, means = Still(exhibit_at("robust-priors?view=n")).curve("Normal")
    assert (n[0], n[-1]) == (1, 1000)
    assert means == approx(5 * n / (n + 1))


def test_the_strongest_pull_is_at_the_top_of_its_curve():
    still = Still(preset(LESSON, "The strongest pull"))
    y, pulls = still.curve("Cauchy")
    assert still.uprights == [y[pulls.argmax()]]
    assert pulls.max() == approx(2.46 - mean_and_sd(2.46)[0])


def test_all_six_priors():
    exhibit = preset(LESSON, "All six priors")
    rows = table(exhibit, "At y = 5")
    assert len(rows) == 6
    for name, prior in {"Laplace": stats.laplace, "Student-t": stats.t(3)}.items():
        mean, sd = mean_and_sd(5, prior)
        _, *cells = rows[name].values()
        assert [float(cell) for cell in cells] == approx([mean, 5 - mean, sd, sd**2], rel=1e-5)
        assert np.interp(5, *Still(exhibit).curve(name)) == approx(5 - mean)


def test_torn_between_two_stories():
    posterior = masses(4, stats.cauchy(0, 0.01))
    between = (THETA > 0) & (THETA < 3)
    dip = THETA[between][posterior[between].argmin()]
    is_far = dip < THETA
    far, far_peak = posterior[is_far].sum(), THETA[is_far][posterior[is_far].argmax()]
    humps = f"{1 - far:.0%} near 0 and {far:.0%} around {far_peak:.1f}"
    assert humps in preset(LESSON, "Torn between two stories").answer


def test_less_sure_than_the_data_alone():
    exhibit, (mean, sd) = preset(LESSON, "Less sure than the data alone"), mean_and_sd(4)
    assert missing(exhibit.answer, [np.sqrt(0.5), sd, "against 1.000", "are 2.000", mean]) == []
    assert f"Cauchy prior: sd {sd:.3f}" in Still(exhibit).texts


@pytest.mark.parametrize(
    ("name", "normal_mean"), [("A wider normal prior", 2 * 4 / 5), ("A hundred million", 1e8 / 2)]
)
def test_the_normal_prior_keeps_its_share(name, normal_mean):
    assert missing(preset(LESSON, name).answer, [normal_mean]) == []
