import math
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import formatting as f
from core.odds import chance
from tests.truth import is_right, mp, stands_for


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f.number(0.14), "0.1400"),
        (f.number(-12345.678), "-12,346"),
        (f.number(1.5e-9), "1.500e-9"),
        (f.number(0.560000123, within=1.6e-5), "0.560000"),
        (f.number(1234567.8, error=30), "1.235e6"),
        (f.number(0.00012345, error=2e-7), "0.000123"),
        (f.number(1e-17, error=1e-9), "0 ± 2e-8"),
        (f.brief(5.735), "5.735"),
        (f.brief(16.24 / 9), "1.80444"),
        (f.brief(1234567.891, within=0.05), "1,234,567.891"),
        (f.from_log10(5e30), "10^(5.000e30)"),
        (f.exact(1e9), "1,000,000,000"),
        (f.exact(0.1 + 0.2), "0.3"),
        (f.exact(1e-12), "1e-12"),
        (f.probability(0.9996), "0.99960"),
        (f.probability(1.0), "> 0.99999999999999"),
        (f.probability(0.0), "< 1e-300"),
        (f.percent(0.99999999), "99.9999990%"),
        (f.from_log10(301030.2967), "10^301030.3"),
        (f.probability_from_log(-math.inf), "0"),
        (f.difference(1e8, 2e-8, 1e8), "99,999,999.9999999800"),
        (f.exact_percent(1 - 0.95), "5%"),
        (f.exact_percent(0.999999), "99.9999%"),
        (f.size_from_log(-math.inf), "0"),
        (f.size_from_log(math.log(35)), "35.00"),
        (f.size_from_log(math.inf), "unbounded"),
        (f.from_log10(-301 - math.log10(4)), "2.500e-302"),
        (f.numbers([1.5, 1234.5678], [0, 0.01]), ["1.500", "1,234.568"]),
        (f.counted(1, "miss", "misses"), "1 miss"),
    ],
)
def test_text(text, expected):
    assert text == expected


def test_nan_is_never_shown():
    with pytest.raises(ArithmeticError):
        f.number(math.nan)


magnitudes = st.floats(-290, 290).map(lambda power: 10**power) | st.floats(1e-6, 1e11)


@given(magnitudes, st.sampled_from([-1, 1]), st.integers(1, 6), st.just(0) | magnitudes)
def test_no_digit_of_a_number_is_wrong(size, sign, digits, within):
    text = f.number(sign * size, digits, within)
    assert text == "1" or is_right(text, mp.mpf(sign * size) * (1 + mp.mpf(1e-16)))


@given(magnitudes, st.floats(-15, -1), st.floats(-1, 1))
def test_an_error_changes_no_digit(size, log_share, direction):
    error = size * 10**log_share
    text = f.number(size + direction * error, 12, error=error)
    low, high = (0.25, 1.75) if text == "1" else stands_for(text)
    reach = (high - low) / 6  # from three quarters of a unit in the last place to a whole one
    assert low - reach <= size <= high + reach


@given(st.floats(-320, -0.001), st.booleans())
def test_a_probability_is_right_and_never_a_false_zero_or_one(power, is_near_one):
    true = 1 - mp.power(10, power) if is_near_one else mp.power(10, power)
    log, log_odds = float(mp.log(true)) or -1e-300, float(mp.log(true / (1 - true or 1e-320)))
    for text in f.probability(float(true)), f.probability_from_log(log), chance(log_odds):
        assert is_right(text, true)
        assert text[0] in "<>" or "10^" in text or 0 < Decimal(text) < 1
    assert is_right(f.percent(max(float(true), 1e-300)), max(true, 1e-300))


@given(st.floats(-3, 30), st.sampled_from([-1, 1]))
def test_no_digit_of_a_huge_or_tiny_number_is_wrong(log_size, sign):
    power = sign * 10**log_size
    assert is_right(f.from_log10(power), mp.power(10, mp.mpf(power) * (1 + mp.mpf(1e-16))))
