"""Refusing bad input in words that a student can read."""

import numpy as np

from .numerics.arrays import Real


class InputError(ValueError):
    """The input cannot be used. The message names the cause and is fit to show on a screen."""


def require(holds: object, message: str) -> None:
    """Raise `message` unless `holds` is true, for every element if it is an array."""
    if holds is True or holds is np.True_:  # the usual case, without the cost of an array
        return
    if not np.asarray(holds).all():
        raise InputError(message)


def require_finite(name: str, value: Real) -> None:
    require(np.isfinite(value), f"{name} must be a finite number.")


def require_positive(name: str, value: Real) -> None:
    require((value > 0) & (value < np.inf), f"{name} must be a number above 0.")


def require_not_negative(name: str, value: Real) -> None:
    require((value >= 0) & (value < np.inf), f"{name} must be a number that is 0 or more.")


def require_count(name: str, value: Real) -> None:
    require_not_negative(name, value)
    require(value % 1 == 0, f"{name} must be a whole number.")


def require_probability(name: str, value: Real) -> None:
    require((value >= 0) & (value <= 1), f"{name} must be from 0 to 1.")


def require_inside_unit(name: str, value: Real) -> None:
    require((value > 0) & (value < 1), f"{name} must be above 0 and below 1.")
