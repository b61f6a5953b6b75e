from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError
from core.reading.numerals import to_float, to_fraction
from core.reading.sequences import numbers_in

WRITTEN = {
    "1%": Fraction(1, 100),
    "12,5 %": Fraction(1, 8),
    "1/6": Fraction(1, 6),
    "0.5 / 2": Fraction(1, 4),
    "−3": -3,
    "(3)": -3,
    "-$3": -3,
    "7 €": 7,
    "７": 7,
    "1e6": 1_000_000,
    "4.35E-01": Fraction(435, 1000),
    "10^6": 1_000_000,
    "10**6": 1_000_000,
    "3×10^8": 300_000_000,
    "2^-128": Fraction(1, 2**128),
    "2^(-2)": Fraction(1, 4),
    "-2^2": -4,
    "0,25": Fraction(1, 4),
    "0,250": Fraction(1, 4),
    ".5": Fraction(1, 2),
    "1.200": Fraction(6, 5),
    "1,234.5": Fraction(2469, 2),
    "1.234,5": Fraction(2469, 2),
    "1\u202f234,5": Fraction(2469, 2),
    "1,200,000": 1_200_000,
    "1_000": 1000,
}


@pytest.mark.parametrize("text", WRITTEN)
def test_numbers_as_people_write_them(text):
    assert to_fraction(text) == WRITTEN[text]
    assert to_float(text) == float(WRITTEN[text])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,200", "could be 1200 or 1.200"),
        ("1/1,200", "could be 1200 or 1.200"),
        ("1/0", "divides by zero"),
        ("0^-1", "divides by zero"),
        *((text, "too many digits") for text in ("9^9999999", "1e99999999999", "1" * 28_000 + "x")),
        *((text, "not a number") for text in ("", "nan", "inf", "1,2,3", "2024-01-05", "1 2", "%")),
    ],
)
def test_what_is_ambiguous_or_unreadable_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        to_float(text)


def test_the_decimal_mark_settles_only_what_reads_two_ways():
    assert [to_float(it, ",") for it in ("1,200", "1.200", "2.5")] == [1.2, 1200, 2.5]
    assert [to_float(it, ".") for it in ("1,200", "1.200", "2,5")] == [1200, 1.2, 2.5]


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_what_python_writes_comes_back(value):
    assert to_float(repr(value)) == float(to_fraction(repr(value))) == value


@pytest.mark.parametrize("text", ["0, 1/2, 3", "0,0.5,3", "0; 0,5; 3", "0 50% 3"])
def test_typed_lists(text):
    assert numbers_in("Heights", text) == [0, 0.5, 3]
