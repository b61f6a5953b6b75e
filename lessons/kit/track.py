"""The stops that a player moves along."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from core import InputError
from core.checks import require
from core.formatting import brief, exact
from core.numerics.arrays import Array

FRAMES = 101
LEAST_DATA = 1e-100  # with any less, the width of a likelihood can overflow


class OffTrack(InputError):
    """`seen` is nowhere that the player can stand."""


@dataclass(frozen=True)
class Track:
    """One stop and one caption for each frame. `move` gives the changes that a stop stands for."""

    label: str
    stops: Array
    now: int
    captions: Sequence[str]
    move: Callable[[float], Mapping[str, Any]]

    @classmethod
    def along(cls, name: str, label: str, ladder: Array, value: float) -> "Track":
        """A player that sets the parameter `name`, and stands at `value`."""
        stops, now = through(ladder, value)
        return cls(label, stops, now, list(map(exact, stops.tolist())), lambda stop: {name: stop})

    @classmethod
    def stopped(cls) -> "Track":
        """A player with nowhere to go."""
        return cls("Nothing to play", np.zeros(1), 0, [""], lambda stop: {})

    @classmethod
    def seen(cls, label: str, total: float, seen: float | None, whole: bool = True) -> "Track":
        """A player that sets `seen`, from none of the data to all of it."""
        too_little = f"must be 0, or at least {exact(LEAST_DATA)}."
        require(not 0 < total < LEAST_DATA, f"The amount of data {too_little}")
        if seen and seen < LEAST_DATA:
            raise OffTrack(f"“{label}” {too_little}")
        if seen is not None and seen > total:
            raise OffTrack(f"“{label}” is {exact(seen)}, but the data end at {exact(total)}.")
        if seen is not None and whole and seen % 1:
            raise OffTrack(f"“{label}” must be a whole number.")
        ladder = counting(total) if whole else rounded(np.linspace(0, total, FRAMES), 12)
        ladder[-1] = total
        stops, now = through(np.unique(ladder), total if seen is None else seen)
        end = brief(total, within=1)
        captions = [f"{brief(stop, within=1)} of {end}" for stop in stops.tolist()]
        return cls(label, stops, now, captions, lambda at: {"seen": at if at < total else None})


def through(ladder: Array, value: float) -> tuple[Array, int]:
    """The ladder with `value` in place of its nearest rung, or added if that rung is an end."""
    stops = np.array(ladder, dtype=float)
    nearest = int(np.argmin(abs(stops - value)))
    if 0 < nearest < len(stops) - 1:
        stops[nearest] = value
    stops = np.union1d(stops, [value])
    return stops, int(np.searchsorted(stops, value))


def counting(last: float, frames: int = FRAMES) -> Array:
    """Whole numbers from 0 to `last`: all of them, or evenly spaced if there are too many."""
    return np.unique(np.round(np.linspace(0, last, frames)))


def growing(first: float, last: float, frames: int = FRAMES) -> Array:
    """Tidy numbers from `first` to `last`, each about the same multiple of the one before."""
    return np.unique(rounded(np.geomspace(first, last, frames), 2))


def rounded(values: Array, digits: int) -> Array:
    return np.array([float(f"{value:.{digits}g}") for value in values.tolist()])


def round_up(value: float, least: float) -> float:
    """The next of 1, 3, 10, 30, ... that reaches `value`, for the end of a ladder."""
    if value <= least:
        return least
    power = math.floor(math.log10(value))
    return next(end for m in (1, 3, 10) if (end := float(f"{m}e{power}")) >= value)
