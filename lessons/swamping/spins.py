"""The spins of the coin, in the order in which the player shows them."""

from typing import NamedTuple

import numpy as np

from core import Trials, swamping
from lessons.kit.track import Track, counting
from lessons.kit.values import Values


class Spins(NamedTuple):
    total: Trials
    track: Track
    moving: Trials  # those seen at each of the player's stops
    seen: Trials  # at the stop where the player stands


def spins_of(v: Values) -> Spins:
    generator = np.random.default_rng(v.seed)
    if v.coin == "simulated":
        total = swamping.simulate(v.bias, v.spins, generator)
    else:
        total = Trials(v.heads, v.tails)
    track = Track.seen("Spins seen", float(total.size), v.seen)
    stop = track.stops[track.now]

    # The order is drawn on the usual stops, so that typing a stop between them does not change it.
    usual_stops = counting(float(total.size))
    usual_heads = np.asarray(swamping.so_far(total, usual_stops, v.order, generator).successes)
    last_passed = np.searchsorted(usual_stops, track.stops, side="right") - 1
    heads = usual_heads[last_passed]

    # A typed stop takes its last few spins from the batch between two usual stops.
    before = last_passed[track.now]
    extra_spins = stop - usual_stops[before]
    if extra_spins > 0:
        batch_size = usual_stops[before + 1] - usual_stops[before]
        batch_heads = usual_heads[before + 1] - usual_heads[before]
        batch = Trials(batch_heads, batch_size - batch_heads)
        extra = swamping.so_far(batch, np.array([extra_spins]), v.order, generator)
        heads[track.now] += np.sum(extra.successes)

    heads_seen = float(heads[track.now])
    return Spins(
        total=total,
        track=track,
        moving=Trials(heads, track.stops - heads),
        seen=Trials(heads_seen, stop - heads_seen),
    )
