import numpy as np
import pytest

from core.primality import try_base
from lessons.primes.lesson import LESSON
from tests.lessons.exhibits import all_show, has_dot, passes, points, reads, shaded, table_of
from tools.screens import open_link, shows, words


def present(**changes):
    return LESSON.present(LESSON.values(**changes))


@pytest.mark.parametrize(
    ("query", "phrases"),
    [
        ("", ["1e-50 in 87 rounds", "floor of 2.293e-13"]),
        ("fault=0", ["reaching 1e-50 takes 87 rounds"]),
        ("product=true", ["probability of prime is 0 after 20"]),
        ("view=prior", ["1 in 460.5", "1 in 230.3"]),
        ("view=bases", ["of 560 bases", "Fermat's test for 320", "Miller–Rabin for 10."]),
        ("view=bases&n=101", ["101 is prime", "Miller–Rabin for 100."]),
        ("view=test", ["561 is composite", "every one whose base shares no factor"]),
        ("view=test&number=2^127-1", ["39-digit number has passed 20 rounds"]),
        ("view=test&number=2^67-1", ["21-digit number is composite"]),
        ("view=test&number=100", ["100 is even"]),
    ],
)
def test_headline_numbers(query, phrases):
    text = words(open_link(f"primes?{query}"))
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_400_digits_are_tested_and_no_round_is_run_twice():
    most = LESSON.parameters["tries"].high
    values = LESSON.values(view="test", number=str(10**399 + 1311), tries=most)
    try_base.cache_clear()
    assert f"400-digit number has passed {most} rounds" in LESSON.present(values).answer
    LESSON.present(values.but({"seen": 3, "fault": 0}))
    assert try_base.cache_info().misses == most


def test_the_seed_sets_the_bases():
    first, again, other = (
        LESSON.present(LESSON.values(view="test", seed=seed)).tables for seed in (1, 1, 2)
    )
    assert first == again != other


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("view=test&number=seven", "is not a whole number"),
        ("view=test&number=10^400", "up to 400 digits"),
        ("view=bases&n=560", "is even"),
        ("digits=1&sieve=3", "certainly prime"),
    ],
)
def test_bad_input_names_its_cause(query, cause):
    app = open_link(f"primes?{query}")
    assert not app.exception
    assert cause in app.error[0].value


@pytest.mark.parametrize(("digits", "is_rough"), [(1, True), (3, True), (200, False)])
def test_the_prior_is_not_passed_off_as_a_count(digits, is_rough):
    text = words(open_link(f"primes?view=prior&digits={digits}"))
    assert "By the prime number theorem" in text
    assert ("only a rough guide" in text) == is_rough
    assert f"among the odd ones it is 1 in {digits * np.log(10) / 2:.4g}, a prior of " in text


ODD_PRIOR = 2 / (200 * np.log(10))


def doubt(rounds, fault=0.0, prior=ODD_PRIOR):
    composite = (1 - prior) * (fault + (1 - fault) * 0.25**rounds)
    return composite / (composite + prior)


def test_the_doubt_falls_to_the_floor():
    exhibit, floor = present(), doubt(np.inf, fault=1e-15)
    rounds, logs = points(exhibit, "Posterior")
    assert logs == pytest.approx(np.log10(doubt(rounds, fault=1e-15)))
    rounds, logs = points(exhibit, "With a faultless machine")
    assert logs == pytest.approx(np.log10(doubt(rounds)))
    assert passes(exhibit, "Target", 0, -50)
    assert has_dot(exhibit, 0, np.log10(1 - ODD_PRIOR), name="Prior")
    assert has_dot(exhibit, 20, np.log10(doubt(20, fault=1e-15)))
    assert has_dot(exhibit, rounds[logs <= -50][0], -50)
    assert passes(exhibit, "", 0, np.log10(floor), kind="area")


def test_the_doubt_is_in_the_answer_and_the_table():
    exhibit, floor = present(), doubt(np.inf, fault=1e-15)
    sentence = (
        "After 20 passed rounds the probability of composite is at most {}; a faultless machine "
        "would reach 1e-50 in 87 rounds, but faults set a floor of {}."
    )
    assert reads(exhibit.answer, sentence, doubt(20, fault=1e-15), floor)
    rows = table_of(exhibit, "What the rounds say")
    assert shows(rows["With a faultless machine"][0], doubt(20))
    assert shows(rows["Floor set by faults"][0], floor)


def test_each_prime_ruled_out_raises_the_prior():
    exhibit, unsieved = present(view="prior", sieve=5), ODD_PRIOR / 2
    sieved = unsieved * (2 / 1) * (3 / 2) * (5 / 4)
    sentence = (
        "By the prime number theorem about 1 in {} numbers of 200 digits is prime; among those "
        "with no factor up to 5 it is 1 in {}, a prior of {}."
    )
    assert reads(exhibit.answer, sentence, 1 / unsieved, 1 / sieved, sieved)
    assert all_show([row[0] for row in table_of(exhibit, "The prior").values()], [unsieved, sieved])
    assert passes(exhibit, "Prior after sieving", 5, sieved)
    assert has_dot(exhibit, 1, unsieved, name="Unsieved")
    assert has_dot(exhibit, 5, sieved)
    for name, prior in ("Unsieved", unsieved), ("Sieved", sieved):
        digits, priors = points(exhibit, name, panel=1)
        assert priors == pytest.approx(prior * 200 / digits)
        assert has_dot(exhibit, 200, prior, panel=1)


def test_each_round_is_listed_and_drawn_with_its_verdict():
    exhibit = present(view="test")
    rows = table_of(exhibit, "Round by round")
    passed = [int(at) for at, (base, *_) in rows.items() if pow(int(base), 560, 561) == 1]
    assert len(rows) == 20
    assert [int(at) for at, cells in rows.items() if cells[1] == "passed"] == passed
    assert points(exhibit, "Fermat: passed", panel=1, kind="dots")[0].tolist() == passed
    assert table_of(exhibit, "Summary")["Fermat rounds passed"] == [str(len(passed))]
    assert f"passed Fermat's test in {len(passed)} of 20 rounds" in exhibit.answer
    caught = next(at for at, cells in rows.items() if cells[2] == "caught")
    assert f"Miller–Rabin caught it in round {caught}," in exhibit.answer


def test_a_primes_doubt_is_drawn_round_by_round():
    exhibit, prior = present(view="test", number="2^127 - 1", fault=0), 2 / (39 * np.log(10))
    for name in "Probability of composite", "If every round is passed":
        rounds, logs = points(exhibit, name)
        assert logs == pytest.approx(np.log10(doubt(rounds, prior=prior)))
    assert has_dot(exhibit, 0, np.log10(1 - prior), name="Prior")
    assert has_dot(exhibit, 20, np.log10(doubt(20, prior=prior)))


def test_the_grid_shades_the_bases_that_pass():
    exhibit = present(view="bases", n=65)  # its 64 bases fill the square
    fermat = sum(pow(base, 64, 65) == 1 for base in range(1, 65))
    assert shaded(exhibit, "Passed") == pytest.approx(fermat / 64)
    assert points(exhibit, "Share passed", kind="dots")[0] == pytest.approx(fermat / 64)
    assert all_show(table_of(exhibit, "Of 64 bases")["Pass Fermat"], [fermat, fermat / 64])
    assert exhibit.answer.startswith("65 is composite: ")
