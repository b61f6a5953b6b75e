"""Estimates and intervals as text, one at a time or a column at once."""

from core.formatting import number, numbers, percent
from core.numerics.arrays import Array, Real


def to_match_sd(value: Real, sd: Real) -> str:
    """A value to the same decimal place as four digits of its sd."""
    return number(value, within=sd / 100)


def plus_minus_texts(means: Array, sds: Array) -> list[str]:
    return list(map("{} ± {}".format, numbers(means, sds / 100), numbers(sds)))


def interval_texts(lows: Array, highs: Array) -> list[str]:
    within = (highs - lows) / 4
    return list(map("[{}, {}]".format, numbers(lows, within), numbers(highs, within)))


def plus_minus_text(mean: Real, sd: Real) -> str:
    return f"{to_match_sd(mean, sd)} ± {number(sd)}"


def interval_text(low: Real, high: Real) -> str:
    within = (high - low) / 4
    return f"[{number(low, within=within)}, {number(high, within=within)}]"


def weight_text(weight: Real) -> str:
    """No finite τ leaves a group quite alone."""
    return percent(weight) if weight < 1 - 1e-6 else "over 99.9999%"
