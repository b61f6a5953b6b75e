"""A bag of marbles, and the posterior that it stands for."""

from functools import cache

import numpy as np

from charts.axis import Axis
from charts.densities import HEADROOM, Curve, axis_for, density_panel
from charts.figure import Panel, segments
from charts.style import AXIS, INK, LIKELIHOOD, POSTERIOR, PRIOR, RULE, Style
from core import Distribution, Region
from core.formatting import exact
from core.numerics.arrays import Array

WHITE, BLACK = Style("white"), Style("black")
DIAMETERS = (3.5, 2.3, 1.4)  # of a marble, as the bag fills; the bag is drawn in a square of 20

# The right half of the bag, from the bottom up: a round body, a neck and a frill.
_TURN = np.linspace(-np.pi / 2, 1.36, 40)
_BODY = [9.5 * np.cos(_TURN) ** 0.7, 8.3 + 8.2 * np.sign(_TURN) * abs(np.sin(_TURN)) ** 0.7]
_HALF = np.concatenate([_BODY, [[2.2, 4.2, 1.6, 0], [16.8, 19.6, 19, 19.8]]], axis=1)


def belief(
    prior: Distribution,
    posteriors: Distribution,
    held: Distribution,
    region: Region,
    estimate: Array,
) -> Panel:
    """The axis holds the beliefs in `held`. `estimate` is NaN where there are no data."""
    curves = [
        Curve("Prior", prior, PRIOR, "left"),
        Curve("Posterior", posteriors, POSTERIOR, "left", region, pin=True),
    ]
    alt = "The posterior for the sun's chance of rising, with its mean and its interval."
    panel = density_panel(
        alt, axis_for("The sun's chance of rising, p", held), curves, to_peak=True
    )
    mean, top = posteriors.mean, panel.y.high / HEADROOM
    panel.line("Mean", *segments([mean], 0, [mean], 0.3 * top), RULE)
    panel.record("Posterior mean", panel.x.title, [mean])
    panel.dots("", [mean], 0, POSTERIOR)
    panel.label("Mean", mean, 0.3 * top, INK)
    panel.dots("Maximum likelihood", [estimate], top, LIKELIHOOD, size=1.1)
    panel.record("Maximum likelihood", panel.x.title, [estimate])
    panel.label("Max. likelihood", estimate, 1.02 * top, LIKELIHOOD)
    return panel


def bag(white: Array, black: Array, stands_for_belief: bool) -> Panel:
    """A count that is not whole ends in a smaller marble. A crowd is drawn as a sample."""
    alt = "A bag with a white marble for each sunrise and a black one for each miss."
    panel = Panel(alt, Axis.blank(-10, 10), Axis.blank(0, 20), square=True)
    x, y = np.concatenate([_HALF, _HALF[:, ::-1] * [[-1], [1]]], axis=1)
    panel.area("", x, y, Style("orange"), opacity=0.42, given=True)
    panel.line("", x, y, RULE, given=True)
    panel.record("Bag", "Marbles", [white, black], items=["White", "Black"])
    panel.line("", [-2.6, 2.6], 16.8, Style("ink", width=2), given=True)

    room = _slots(DIAMETERS[-1]).shape[1]
    whites, blacks = np.ceil(white), np.ceil(black)
    crowded = whites + blacks > room
    share = np.clip(
        np.round(room * black / np.maximum(white + black, 1)), blacks > 0, room - (whites > 0)
    )
    whites, blacks = np.where(crowded, room - share, whites), np.where(crowded, share, blacks)
    fewer = 0
    for diameter in DIAMETERS:
        slots = _slots(diameter)
        rank = np.arange(slots.shape[1])[:, None]
        fits = (fewer < whites + blacks) & (whites + blacks <= len(rank))
        for style, first, count, whole in (BLACK, 0, blacks, black), (WHITE, blacks, whites, white):
            part = whole[0] % 1
            is_in = fits & (first <= rank) & (rank < first + count)
            is_part = is_in & (rank == first) & (part > 0) & ~crowded
            for chosen, size in (is_in & ~is_part, diameter), (is_part, diameter * part**0.5):
                if chosen.any():
                    at = np.where(chosen, slots[0][:, None], np.nan), slots[1]
                    panel.dots("", *at, style, size=0.94 * size, given=True)
        fewer = len(rank)

    pairs = zip(white.tolist(), black.tolist(), strict=True)
    panel.readout([f"{exact(w)} white, {exact(b)} black" for w, b in pairs], given=True)
    note = np.where(crowded, "Too many to draw them all", "").tolist()
    panel.readout(note if stands_for_belief else "No bag stands for this prior", AXIS, given=True)
    return panel


@cache
def _slots(diameter: float) -> Array:
    """Where marbles of this size lie in the bag, from the bottom up and the middle out."""
    row, column = np.mgrid[0:14, -8:9]
    x: Array = (column + row % 2 / 2) * diameter
    y: Array = 0.5 + diameter * (0.5 + 0.88 * row)
    across, up = abs(x) / (9.5 - diameter / 2), abs(y - 8.3) / (8.2 - diameter / 2)
    inside = across ** (2 / 0.7) + up ** (2 / 0.7) <= 1
    x, y = x[inside], y[inside]
    return np.array([x, y])[:, np.lexsort((abs(x), y))]
