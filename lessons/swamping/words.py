"""What the lesson on swamping says: the facts for its text, its answers and its table.

`distances` has a row for each rival but the uniform, and a column for each frame.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core import Beta, InputError, Trials, swamping
from core.formatting import counted, exact, probability
from core.grid import GridPosterior
from core.numerics.arrays import Array
from lessons.kit import wording
from lessons.kit.exhibit import Table
from lessons.kit.values import Values

from .inputs import Rival
from .spins import Spins


def distance(value: float) -> str:
    """Below 1e-11 the arithmetic cannot tell a distance from none."""
    return "< 1e-11" if value < 1e-11 else probability(value)


def facts(spins: Spins, distances: Array) -> dict[str, str]:
    return {
        "heads": counted(spins.seen.successes, "head"),
        "tails": counted(spins.seen.failures, "tail"),
        "before": distance(distances[:, 0].max()),
        "after": distance(distances[:, spins.track.now].max()),
        "posterior": wording.family(Beta(1, 1).update(spins.seen)),
    }


def grid_answer(facts: dict[str, str], table: Table) -> str:
    uniform = dict(zip(table.columns, table.rows[0], strict=True))
    return (
        f"After {facts['heads']} and {facts['tails']} from a uniform prior, the "
        f"exact mean is {uniform['Mean']}, and a 101-point grid gives {uniform['Grid mean']}."
    )


def answer(v: Values, facts: dict[str, str], seen: Trials, outlook: str) -> str:
    def how_far(distance: str) -> str:
        return f"up to {distance} from the uniform" if v.rivals else f"{distance} apart"

    spins = counted(seen.size, "simulated spin" if v.coin == "simulated" else "spin")
    return (
        f"The priors are {how_far(facts['before'])}, and after {facts['heads']} in {spins} "
        f"the posteriors are {how_far(facts['after'])}; {outlook}."
    )


class _Agreement(NamedTuple):
    name: str
    spins: float | None  # that it takes: None if a billion are too few
    is_seen: bool  # whether these spins show it, or it had to be projected


def outlook(rivals: Sequence[Rival], spins: Spins, distances: Array, within: float) -> str:
    """When each rival comes to agree with the uniform."""
    uniform, *others = rivals
    agreements = [
        _agreement(uniform, rival, path, spins, within)
        for rival, path in zip(others, distances, strict=True)
    ]
    close = f"within {exact(within)}"
    like = "like these" if spins.total.size else "of a fair coin"
    if len(agreements) > 1:
        *earlier, last = [_need(agreement) for agreement in agreements]
        return f"to stay {close} of it on spins {like}, {', '.join(earlier)}, and {last}"
    only = agreements[0]
    if only.spins is None:
        return f"a billion spins {like} would not bring them {close}"
    if only.spins == 0:
        return f"they are {close} from the start"
    if only.is_seen:
        return f"they stay {close} from about spin {exact(only.spins)}"
    return f"getting {close} takes about {counted(only.spins, 'spin')} {like}"


def _agreement(
    uniform: Rival, rival: Rival, path: Array, spins: Spins, within: float
) -> _Agreement:
    frames_apart = np.flatnonzero(path > within)
    # A long run has many spins to a frame, so its first frames are too coarse to tell when.
    earliest = 2 if spins.total.size > 100 else 0
    if frames_apart.size and earliest <= frames_apart[-1] < len(path) - 1:
        return _Agreement(rival.name, float(spins.track.stops[frames_apart[-1] + 1]), is_seen=True)
    projected = swamping.spins_to_agree(uniform.prior, [rival.prior], spins.total, within)
    return _Agreement(rival.name, projected, is_seen=False)


def _need(agreement: _Agreement) -> str:
    if agreement.spins is None:
        return f"a billion would not do for {agreement.name}"
    if agreement.spins == 0:
        return f"{agreement.name} needs none"
    return f"{agreement.name} needs about {exact(agreement.spins)}"


def table(rivals: Sequence[Rival], spins: Spins, distances: Array) -> Table:
    before = ["", *(distance(value) for value in distances[:, 0])]
    now = ["", *(distance(value) for value in distances[:, spins.track.now])]
    rows = []
    for rival, distance_before, distance_now in zip(rivals, before, now, strict=True):
        posterior = rival.prior.update(spins.seen)
        mean = probability(posterior.mean, digits=5, within=posterior.sd / 10)
        row = [rival.name, mean, wording.modes(posterior), distance_before, distance_now]
        rows.append(row + _grid_mean_and_mode(rival, spins.seen))
    columns = ["Prior", "Mean", "Mode", "Distance before", "Distance now", "Grid mean", "Grid mode"]
    return Table("Each posterior, and its distance from the uniform's", columns, rows)


def _grid_mean_and_mode(rival: Rival, seen: Trials) -> list[str]:
    try:
        grid = GridPosterior(rival.prior, seen)
        mean = probability(grid.mean, digits=5)
    except InputError:
        return ["no grid holds it", ""]
    return [mean, exact(round(float(grid.mode), 2)) if seen.size else ""]
