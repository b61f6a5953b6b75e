import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit

from core import InputError
from core.primality import every_round, random_rounds, read_number, try_base
from core.primes import Belief, primes_up_to, prior, sieve_settles

PRIMES = [n for n in range(2, 400) if all(n % d for d in range(2, n))]


def test_the_sieve_against_trial_division():
    assert primes_up_to(399).tolist() == PRIMES
    assert primes_up_to(0).size == 0


def test_the_prior_for_200_digits():
    assert 1 / prior(200, sieve=0) == pytest.approx(460, abs=1)
    assert 1 / prior(200) == pytest.approx(230, abs=0.5)
    assert prior(200, 7) / prior(200, 6) == pytest.approx(7 / 6)


def test_the_prior_against_a_count_of_real_primes():
    near_a_million = np.arange(950_000, 1_050_000)
    survivors = near_a_million[np.gcd(near_a_million, 210) == 1]
    assert np.isin(survivors, primes_up_to(1_050_000)).mean() == pytest.approx(prior(6, 7), 0.01)


def test_the_prior_is_refused_before_it_can_exceed_one():
    for digits in range(1, 7):
        deepest = np.flatnonzero(~sieve_settles(digits, np.arange(1001)))[-1]
        assert prior(digits, deepest) < 1
    with pytest.raises(InputError, match="certainly prime"):
        prior(1, 3)


def test_87_rounds_and_the_floor():
    assert Belief(prior(200)).rounds_needed(1e-50) == 87
    faulty = Belief(prior(200), fault=1e-15)
    assert expit(faulty.floor) == pytest.approx(2.3e-13, rel=0.01, abs=0)
    assert faulty.doubt(1000) == pytest.approx(faulty.floor)
    assert faulty.rounds_needed(1e-50) == math.inf
    assert faulty.rounds_to_fault == 25  # 4^-24 is 3.6e-15, and 4^-25 is 8.9e-16


@given(st.integers(1, 15), st.sampled_from([0, 1e-18, 4e-16]))
def test_rounds_needed_against_counting_up(power, fault):
    def composite(k):
        slips = Fraction(fault) + (1 - Fraction(fault)) / 4**k
        return 7 * slips / (7 * slips + 3)

    first = next(k for k in range(100) if composite(k) <= 10.0**-power)
    assert Belief(0.3, fault=fault).rounds_needed(10.0**-power) == first


def test_a_product_stays_composite():
    assert Belief(0).doubt(1000) == Belief(0).floor == Belief(0).rounds_needed(0.5) == math.inf


def test_561():
    rounds = every_round(561)
    assert len(rounds) == 560
    assert sum(r.fermat for r in rounds) == sum(r.coprime for r in rounds) == 320
    assert sum(r.miller_rabin for r in rounds) == 10


def test_primes_always_pass_and_composites_keep_to_the_bound():
    for n in range(3, 400, 2):
        rounds = every_round(n)
        assert [r.fermat for r in rounds] == [a ** (n - 1) % n == 1 for a in range(1, n)]
        passes = sum(r.miller_rabin for r in rounds)
        assert passes == n - 1 if n in PRIMES else passes <= (n - 1) / 4


def test_the_first_composite_to_fool_miller_rabin_with_base_2():
    composites = (n for n in range(3, 3000, 2) if any(n % q == 0 for q in PRIMES if q < n))
    assert next(n for n in composites if try_base(n, 2).miller_rabin) == 23 * 89


def test_seeded_bases_cover_their_range_and_keep_their_order():
    rounds = random_rounds(11, 200, np.random.default_rng(1))
    assert {r.base for r in rounds} == set(range(2, 10))
    assert random_rounds(11, 5, np.random.default_rng(1)) == rounds[:5]


@pytest.mark.parametrize("text", ["1023", "1,023", " 10\n23 ", "2^10 - 1", "2**10−1", "1e3+23"])
def test_ways_to_write_a_number(text):
    assert read_number(text) == 1023


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "not a whole number") for text in ("", "seven", "7.5", "7,5", "7/2")),
        *((text, "up to 400 digits") for text in ("10^400", "9^999999999999", "1" * 401)),
        *((text, "cannot be negative") for text in ("2-5", "-7")),
        ("1", "neither prime nor composite"),
        ("3", "too small to test"),
    ],
)
def test_bad_numbers(text, cause):
    with pytest.raises(InputError, match=cause):
        random_rounds(read_number(text), 1, np.random.default_rng(1))
