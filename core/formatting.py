"""Numbers as text: enough digits to show the point, and never a false 0 or 1."""

import math
from decimal import Context, Decimal

import numpy as np

from .numerics.arrays import Array, Real

DIGITS = 4
_FLOAT_DIGITS = 15  # all that a float is sure to hold


def number(value: Real, digits: int = DIGITS, within: Real = 0.0, error: Real = 0.0) -> str:
    """`value` to `digits` significant digits, or as many more as show a change of `within`.

    If it may be out by `error`, the digits that this could change are left off.
    """
    x = float(value)
    if not math.isfinite(x):
        raise ArithmeticError(f"{x} is not a number to show.")
    if x == 0:
        return "0"
    sure = _FLOAT_DIGITS
    if error:
        finest = _size(2 * error) + 1  # the last place to print: its unit is over twice the error
        if abs(x) < 10.0**finest:
            return f"0 ± {_scientific(f'{2 * 10.0**finest:.0e}')}"
        sure = min(max(_size(x) - finest + 1, 1), sure)
    size = _size(x)
    if within and (needed := size - _size(within) + 2) > digits:
        digits = needed
    if digits > sure:
        digits = sure
    if -5 <= size < 10 and size < sure:
        return f"{x:,.{digits - 1 - size if digits > size else 0}f}"
    return _scientific(f"{x:.{digits - 1}e}")


def numbers(values: Array, within: Real = 0.0) -> list[str]:
    """`number` for each of many values."""
    values, within = np.broadcast_arrays(values, within)
    return [number(x, DIGITS, w) for x, w in zip(values.tolist(), within.tolist(), strict=True)]


def exact(value: Real) -> str:
    """A count, or a number that somebody typed: no padding, and no rounding error."""
    x = float(value)
    return f"{x:,.0f}" if x.is_integer() and abs(x) < 1e15 else _scientific(f"{x:,.12g}")


def brief(value: Real, within: Real = 0.0) -> str:
    """A number that was either typed or worked out from data: 5.735 stays, and 1.80444… is cut.

    It keeps six significant digits, or as many more as show a change of `within`.
    """
    return exact(float(number(value, 6, within).replace(",", "")))


def probability(value: Real, digits: int = DIGITS, within: Real = 0.0) -> str:
    """A probability that is neither impossible nor certain, though its float may be 0 or 1."""
    p = float(value)
    if p < 1e-300:
        return "< 1e-300"
    if p > 1 - 1e-14:
        return "> 0.99999999999999"
    return number(p, digits, min(1 - p, float(within) or 1))


def percent(value: Real, digits: int = DIGITS) -> str:
    """A share as a percentage, with the digits that it takes to differ from 100%."""
    p = float(value)
    if 1 - 1e-14 < p < 1:
        return "> 99.999999999999%"
    return ("100" if p == 1 else number(100 * p, digits, 100 * (1 - p))) + "%"


def exact_percent(share: float) -> str:
    """A share that somebody chose, such as a level: 95% and not 95.00%."""
    return f"{exact(round(100 * share, 8))}%"


def from_log10(log10: Real, digits: int = DIGITS, error: float = 0.0) -> str:
    """A positive number given as its log, which may be far beyond the range of a float.

    `error` is how far out the log may be.
    """
    power = float(log10)
    if error > 0.01 or abs(power) >= 1e10:
        return f"10^({number(power, digits, error=error)})"
    if abs(power) >= 10_000:
        return f"10^{power:.1f}"
    if abs(power) < 300:
        return number(10**power, digits, error=10**power * math.log(10) * error)
    if error:
        digits = max(min(digits, -_size(error) - 2), 1)
    return _scientific(f"{Decimal(10) ** Decimal(power):.{digits - 1}e}")


def from_log(log: Real, digits: int = DIGITS, error: float = 0.0) -> str:
    """As `from_log10`, for a natural log."""
    return from_log10(float(log) / math.log(10), digits, error / math.log(10))


def size_from_log(log: Real) -> str:
    """As `from_log`, for an amount that may really be 0, or have no limit."""
    if math.isinf(log):
        return "0" if log < 0 else "unbounded"
    return from_log(log)


def probability_from_log(log: Real, digits: int = DIGITS) -> str:
    """A probability given as its natural log. Only a log of exactly 0 or -inf is a certainty."""
    x = float(log)
    if x in (0, -math.inf):
        return exact(math.exp(x))
    return probability(math.exp(x), digits) if x > -1 else from_log(x, digits)


def difference(whole: float, part: Real, rounded: Real, digits: int = DIGITS) -> str:
    """whole - part, with the digits that show `part` even where the float `rounded` has lost it."""
    if not 0 < abs(float(part)) < 1e-2 * abs(whole):
        return number(rounded, digits)
    places = max(2 - math.floor(math.log10(abs(float(part)))), 0)
    places = max(places, digits - 1 - math.floor(math.log10(abs(whole))))
    return f"{Context(prec=60).subtract(Decimal(repr(whole)), Decimal(float(part))):,.{places}f}"


def counted(count: Real, one: str, many: str = "") -> str:
    """Such as "1 trial" or "2,500 trials"."""
    return f"{exact(count)} {one if count == 1 else many or one + 's'}"


def _size(value: Real) -> int:
    """The power of ten of its first digit."""
    return math.floor(math.log10(abs(float(value))))


def _scientific(text: str) -> str:
    mantissa, marker, power = text.partition("e")
    return f"{mantissa}e{int(power)}" if marker else text
