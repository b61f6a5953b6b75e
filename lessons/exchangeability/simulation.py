"""Simulated draws from many urns, kept at the numbers of draws that are plotted."""

from functools import lru_cache

import numpy as np

from core.numerics.arrays import Array
from core.urn import Urn
from lessons.kit.track import Track
from lessons.kit.values import Values

EARLY_DRAWS = np.arange(21)  # a path moves most at first, so each of these is drawn


def simulate(values: Values, urn: Urn, urns: int) -> tuple[Track, Array, Array]:
    """The player, the numbers of draws to plot, and each urn's whites after that many."""
    track = Track.seen("Draws so far", values.draws, values.seen)
    draws = np.union1d(track.stops, EARLY_DRAWS[: values.draws]).astype(int)
    return track, draws, _whites(urn, urns, values.seed, tuple(draws.tolist()))


@lru_cache(maxsize=8)  # pausing the player, guessing and pinning all need the same draws again
def _whites(urn: Urn, urns: int, seed: int, draws: tuple[int, ...]) -> Array:
    return urn.run(np.random.default_rng(seed), draws[-1], urns)[list(draws)]
