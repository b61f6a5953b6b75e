"""Bayes factors in figures and in words, for the three views of Occam's razor."""

import math

from core.formatting import from_log, number, probability, probability_from_log
from core.occam import grade, log_posterior

EVEN = 1e-12  # a log factor this small is rounding error


def factor_text(log_factor: float, digits: int = 4) -> str:
    """With the digits that it takes to differ from 1."""
    if abs(log_factor) < EVEN:
        return "1"
    if abs(log_factor) < 0.1:
        return number(math.exp(log_factor), digits=digits, within=log_factor)
    return from_log(log_factor, digits)


def probability_text(log: float, digits: int = 4) -> str:
    """The probability of a model, which no data make certain."""
    return probability_from_log(log, digits) if log else probability(1.0)


def verdict(log_factor: float, first: str, second: str) -> str:
    """Such as "weak evidence for a fair coin". A positive log favours `first`."""
    if abs(log_factor) < EVEN:
        return "no evidence either way"
    return f"{grade(log_factor)} evidence for {first if log_factor > 0 else second}"


def both_ways(log_factor: float, first: str, second: str) -> list[list[str]]:
    """Table rows: the factor each way round, in words, and as a probability."""
    return [
        [f"Bayes factor for {first} against {second}", factor_text(log_factor, digits=5)],
        [f"Bayes factor for {second} against {first}", factor_text(-log_factor, digits=5)],
        ["In words", verdict(log_factor, first, second).capitalize()],
        [
            f"P({first} | data), from even odds",
            probability_text(float(log_posterior(log_factor)), digits=5),
        ],
    ]
