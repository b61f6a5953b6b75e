"""Estimates and intervals as text, one at a time or a column at once."""

from core.formatting import number, numbers, percent
from core.numerics.arrays import Array, Real


def beside(value: Real, sd: Real) -> str:
    """A value to the same decimal place as four digits of its sd."""
    return number(value, within=sd / 100)


def each_plus_minus(means: Array, sds: Array) -> list[str]:
    return list(map("{} ± {}".format, numbers(means, sds / 100), numbers(sds)))


def each_between(lows: Array, highs: Array) -> list[str]:
    within = (highs - lows) / 4
    return list(map("[{}, {}]".format, numbers(lows, within), numbers(highs, within)))


def plus_minus(mean: Real, sd: Real) -> str:
    return f"{beside(mean, sd)} ± {number(sd)}"


def between(low: Real, high: Real) -> str:
    within = (high - low) / 4
    return f"[{number(low, within=within)}, {number(high, within=within)}]"


def share(weight: Real) -> str:
    """No finite τ leaves a group quite alone."""
    return percent(weight) if weight < 1 - 1e-6 else "over 99.9999%"
