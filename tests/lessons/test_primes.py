import time

import pytest

from core.primality import try_base
from lessons.primes.lesson import LESSON
from tools.screens import open_link, words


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


def test_400_digits_take_under_a_second_and_no_round_is_run_twice():
    most = LESSON.parameters["tries"].high
    values = LESSON.values(view="test", number=str(10**399 + 1311), tries=most)
    try_base.cache_clear()
    started = time.process_time()
    assert f"400-digit number has passed {most} rounds" in LESSON.present(values).answer
    assert time.process_time() - started < 1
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
