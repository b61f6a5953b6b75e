"""Problems at the edge of what the triplot, the workbench and the sunrise allow."""

import pytest
from scipy import stats

from core import InputError
from tests.lessons.exhibits import read_link
from tools import sweep
from tools.screens import shows

JEFFREYS = "model=rate&shape=0.5&rate=0"


def solution(link):
    """All of the words and tables for a link that is read whole and drawn without a fault."""
    lesson, values = read_link(link)
    assert sweep.faults(lesson, values) == []
    exhibit = lesson.present(values)
    exec(exhibit.snippet, {})
    return lesson.solution(exhibit).replace("\\", "")


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("triplot?a=1&b=1&successes=999&failures=1000000000", "[9.390e-7, 1.063e-6]"),
        ("triplot?model=mean&interval=highest-density&level=10", "[5.7678, 5.7922]"),
        (
            "triplot?a=0.5&b=0.5&successes=0&failures=0&interval=highest-density&level=99.999",
            "[0, 0.499992] and [0.500008, 1]",  # the gap is 1e-5 over a density of 2/π
        ),
        ("triplot?model=mean&mu=-0.3&tau=1&y=0.1&n=3&sigma=1", "to 0;"),
        (
            "workbench?question=predict&successes=1&failures=195300&a=0.09982&b=961300000",
            "exactly 0 has probability 0.999999977;",
        ),
        ("workbench?question=null&null=1&a=1&b=1&successes=10&failures=0", "p = 1 is 11.00;"),
        ("workbench?question=null&null=0&a=1&b=1&successes=0&failures=10", "p = 0 is 11.00;"),
        ("workbench?question=null&null=1&priors=2&grid=true", "factor for p = 1 is 0;"),
        ("workbench?question=null&null=0&model=rate&events=0", f"λ = 0 is {3**10:,};"),
    ],
)
def test_says(link, expected):
    assert expected in solution(link)


@pytest.mark.parametrize(
    "link",
    [
        "triplot?a=1&b=1&successes=0&failures=0&interval=highest-density",
        "workbench?a=1&b=1&successes=0&failures=0&interval=highest-density",
        "workbench?priors=2&successes=0&failures=0&interval=highest-density",
        "sunrise?days=0",
    ],
)
def test_a_flat_density_has_many_highest_density_intervals(link):
    text = solution(link)
    assert "one of many (flat density)" in text
    assert "the 95% highest-density interval is" not in text


@pytest.mark.parametrize("more", ["", "&priors=2", "&question=compare&n_b=0"])
def test_a_t_with_one_degree_of_freedom_has_no_mean(more):
    text = solution(f"workbench?model=mean&spread=unknown&n=0&sigma_strength=1{more}")
    assert "posterior mean" not in text
    assert "has no mean and no standard deviation" in text


def test_a_t_with_two_degrees_of_freedom_has_a_mean_but_no_sd():
    text = solution("workbench?model=mean&spread=unknown&n=0&sigma_strength=2")
    assert "has mean **6.5000** and no standard deviation" in text


@pytest.mark.parametrize(
    "link",
    [
        "triplot?",
        "workbench?",
        "workbench?priors=2&",
        "workbench?question=range&",
        "workbench?question=predict&guess=true&",
        "workbench?question=compare&",
    ],
)
def test_jeffreys_prior_for_a_rate(link):
    text = solution(link + JEFFREYS)
    assert all(shows(text, end) for end in stats.gamma.interval(0.95, 11.5, scale=1 / 4))
    assert "improper" in text


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (f"triplot?{JEFFREYS}&events=0&exposure=0", "without some exposure"),
        (f"triplot?{JEFFREYS}&seen=0", "without some exposure"),
        (f"triplot?{JEFFREYS}&play=strength", "no mean to hold"),
        (f"workbench?{JEFFREYS}&events=0&exposure=0", "without some exposure"),
        (f"workbench?{JEFFREYS}&question=compare&events_b=0&exposure_b=0", "without some exposure"),
        (f"workbench?{JEFFREYS}&question=null", "no Bayes factor"),
        (f"workbench?{JEFFREYS}&question=check", "predicts no data"),
        ("workbench?model=rate&rate=1e-200", "0, or at least 1e-6"),
        ("triplot?model=rate&exposure=1e-200", "too near 0"),
    ],
)
def test_a_refusal_names_its_cause(link, message):
    with pytest.raises(InputError, match=message):
        solution(link)


def test_a_vague_gamma_is_asked_about_its_mean_until_something_is_typed():
    vague = "workbench?model=rate&shape=0.001&rate=0.001&question="
    assert shows(solution(vague + "range"), stats.gamma.cdf(1, 11.001, scale=1 / 4.001))
    factor = stats.poisson.pmf(11, 4) / stats.nbinom.pmf(11, 0.001, 0.001 / 4.001)
    assert shows(solution(vague + "null"), factor)


@pytest.mark.parametrize(
    "link",
    [
        "triplot?model=mean&y={}",
        "triplot?model=rate&exposure={}",
        "workbench?model=mean&sigma={0}&y={0}",
        "workbench?model=mean&spread=unknown&y={0}&sd={0}&question=check",
        "workbench?model=mean&spread=unknown&y_b={0}&sd_b={0}&question=compare",
        "workbench?model=rate&exposure={}&question=check",
    ],
)
def test_a_summary_of_data_is_not_printed_in_full(link):
    words = solution(link.format(16.24 / 9)).partition("## In Python")[0]
    assert "1.80444" in words
    assert "1.804444" not in words
