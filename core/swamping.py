"""Spins of a coin in some order, and how many it takes for rival priors to agree."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from .data import Trials
from .distributions.conjugate import Beta
from .distributions.distance import total_variation
from .distributions.distribution import Prior
from .distributions.mixture import BetaMixture
from .distributions.polyline import triangle
from .numerics.arrays import Array, log
from .records import checked

Order = Literal["shuffled", "heads-first", "tails-first"]

SCEPTIC = Beta(100, 100)  # fairly sure that the coin is close to fair
TWO_CAMPS = BetaMixture.of((1, Beta(5, 20)), (1, Beta(20, 5)))  # sure that it is not
DOGMATIST = triangle(0.2, 0.35, 0.5)  # certain that it does not favour heads


def simulate(bias: float, spins: int, generator: np.random.Generator) -> Trials:
    """Spin a coin whose chance of heads is `bias`."""
    heads = int(generator.binomial(spins, bias))
    return Trials(heads, spins - heads)


@checked
def so_far(spins: Trials, stops: Array, order: Order, generator: np.random.Generator) -> Trials:
    """The heads and tails among the first so many spins, for each of the increasing `stops`."""
    if order == "heads-first":
        heads = np.minimum(stops, spins.successes)
    elif order == "tails-first":
        heads = np.maximum(stops - spins.failures, 0)
    else:
        heads_left, tails_left, batches = int(spins.successes), int(spins.failures), []
        for size in np.diff(stops, prepend=0).astype(int).tolist():
            batches.append(_heads_among(size, heads_left, tails_left, generator))
            heads_left, tails_left = heads_left - batches[-1], tails_left - size + batches[-1]
        heads = np.cumsum(batches, dtype=float)
    return Trials(heads, stops - heads)


def _heads_among(size: int, heads: int, tails: int, generator: np.random.Generator) -> int:
    """Draw `size` spins from those that are left."""
    if size == 0 or heads == 0 or tails == 0:
        return min(size, heads)
    if max(heads, tails) < 10**9:
        return int(generator.hypergeometric(heads, tails, size))
    # numpy's sampler stops short of a billion, so set some aside at random and draw from the rest.
    share = min(0.999, (1 + size / (heads + tails)) / 2)
    kept_heads, kept_tails = generator.binomial([heads, tails], share).tolist()
    if (kept := kept_heads + kept_tails) >= size:
        return _heads_among(size, kept_heads, kept_tails, generator)
    return kept_heads + _heads_among(size - kept, heads - kept_heads, tails - kept_tails, generator)


@checked
def spins_to_agree(
    first: Prior[Trials], rivals: Sequence[Prior[Trials]], like: Trials, within: float
) -> float | None:
    """Roughly how many spins bring every rival's posterior, for good, this close to the first's.

    Heads keep the share that they have in `like`. None means that a billion spins are too few.
    """
    sizes = np.unique(np.round([0, *np.geomspace(1, 10**5, 23), *np.logspace(6, 9, 4)]))
    spins = (like if like.size else Trials(1, 1)).at_size(sizes)
    posterior = first.update(spins)
    gaps = np.array([total_variation(posterior, each.update(spins)) for each in rivals]).max(axis=0)
    apart = np.flatnonzero(gaps > within)
    if not apart.size:
        return 0
    if (last := apart[-1]) == len(sizes) - 1:
        return None
    pair = [last, last + 1]
    # Distance falls like a power of the number of spins, so it is nearly straight in logs.
    between = np.interp(-np.log(within), -log(gaps[pair]), np.log1p(sizes[pair]))
    return float(f"{np.ceil(np.expm1(between)):.2g}")
