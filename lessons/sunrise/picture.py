"""A bag of marbles, and the posterior that it stands for. The data have a value for each frame."""

from functools import cache

import numpy as np

from charts.axis import Axis
from charts.densities import HEADROOM, Curve, axis_for, density_panel
from charts.figure import Panel, segments
from charts.style import AXIS, INK, LIKELIHOOD, POSTERIOR, PRIOR, RULE, Style
from core import Beta, Distribution, Region, Trials
from core.formatting import exact, probability
from core.numerics.arrays import Array

WHITE, BLACK = Style("white"), Style("black")

# The bag is drawn in a square of side 20. Its body is a squarish ellipse.
HALF_WIDTH, HALF_HEIGHT, MIDDLE = 9.5, 8.2, 8.3
ROUNDNESS = 0.7  # 1 is an ellipse, and 0 a rectangle
NECK_HEIGHT = 16.8
DIAMETERS = (3.5, 2.3, 1.4)  # the marbles shrink as the bag fills


def belief(
    prior: Distribution,
    data: Trials,
    posterior: Distribution,
    *,
    in_view: Distribution,
    shaded: Region,
) -> Panel:
    """The prior and the posterior, on an axis that holds the beliefs `in_view`."""
    curves = [
        Curve("Prior", prior, PRIOR, label="left"),
        Curve("Posterior", posterior, POSTERIOR, label="left", region=shaded, pin=True),
    ]
    alt = "The posterior for the sun's chance of rising, with its mean and its interval."
    axis = axis_for("The sun's chance of rising, p", in_view)
    panel = density_panel(alt, axis, curves, to_peak=True)
    peak = panel.y.high / HEADROOM

    mean = np.asarray(posterior.mean)
    panel.line("Mean", *segments([mean], 0, [mean], 0.3 * peak), RULE)
    panel.record("Posterior mean", axis.title, [mean])
    panel.dots("", [mean], 0, POSTERIOR)
    panel.label("Mean", mean, 0.3 * peak, INK)
    panel.readout([f"Next sunrise {probability(chance)}" for chance in mean.tolist()], INK)

    estimate = np.where(data.size > 0, data.successes / np.maximum(data.size, 1), np.nan)
    panel.dots("Maximum likelihood", [estimate], peak, LIKELIHOOD, size=1.1)
    panel.record("Maximum likelihood", axis.title, [estimate])
    panel.label("Max. likelihood", estimate, 1.02 * peak, LIKELIHOOD)
    return panel


def bag(prior: Distribution, data: Trials) -> Panel:
    """A marble for each morning, added to those that a Beta prior starts with."""
    white, black = np.asarray(data.successes), np.asarray(data.failures)
    if isinstance(prior, Beta):
        white, black = white + prior.a, black + prior.b
    alt = "A bag with a white marble for each sunrise and a black one for each miss."
    panel = Panel(alt, Axis.blank(-10, 10), Axis.blank(0, 20), square=True)
    panel.area("", *_outline(), Style("orange"), opacity=0.42, given=True)
    panel.line("", *_outline(), RULE, given=True)
    panel.record("Bag", "Marbles", [white, black], items=["White", "Black"])
    panel.line("", [-2.6, 2.6], NECK_HEIGHT, Style("ink", width=2), given=True)  # the string
    _draw_marbles(panel, white, black)

    counts = zip(white.tolist(), black.tolist(), strict=True)
    panel.readout([f"{exact(w)} white, {exact(b)} black" for w, b in counts], given=True)
    if isinstance(prior, Beta):
        notes = np.where(_is_crowded(white, black), "Too many to draw them all", "").tolist()
        panel.readout(notes, AXIS, given=True)
    else:
        panel.readout("No bag stands for this prior", AXIS, given=True)
    return panel


def _draw_marbles(panel: Panel, white: Array, black: Array) -> None:
    """The black ones lie at the bottom. A count that is not whole starts with a smaller marble."""
    whites, blacks = _numbers_to_draw(white, black)
    total, has_room_for_all = whites + blacks, ~_is_crowded(white, black)
    colours = (
        (BLACK, np.zeros_like(blacks), blacks, black[0] % 1),
        (WHITE, blacks, whites, white[0] % 1),
    )
    room_for_larger = 0
    for diameter in DIAMETERS:
        x, y = _slots(diameter)
        uses_this_size = (room_for_larger < total) & (total <= len(x))
        slot = np.arange(len(x))[:, None]  # the masks below have slots down and frames across
        for style, first_slot, count, fraction in colours:
            is_filled = uses_this_size & (first_slot <= slot) & (slot < first_slot + count)
            is_part = is_filled & (slot == first_slot) & (fraction > 0) & has_room_for_all
            is_whole = is_filled & ~is_part
            for chosen, size in (is_whole, diameter), (is_part, diameter * fraction**0.5):
                if chosen.any():
                    chosen_x = np.where(chosen, x[:, None], np.nan)
                    panel.dots("", chosen_x, y, style, size=0.94 * size, given=True)
        room_for_larger = len(x)


def _numbers_to_draw(white: Array, black: Array) -> tuple[Array, Array]:
    """All of the marbles or, from a crowd, a fair sample in which neither colour is lost."""
    room = _room()
    fair_share = np.round(room * black / np.maximum(white + black, 1))
    fewest, most = np.where(black > 0, 1, 0), np.where(white > 0, room - 1, room)
    sampled_black = np.clip(fair_share, fewest, most)
    is_crowded = _is_crowded(white, black)
    return (
        np.where(is_crowded, room - sampled_black, np.ceil(white)),
        np.where(is_crowded, sampled_black, np.ceil(black)),
    )


def _is_crowded(white: Array, black: Array) -> Array:
    return np.ceil(white) + np.ceil(black) > _room()


def _room() -> int:
    """How many of the smallest marbles fit in the bag."""
    x, _ = _slots(DIAMETERS[-1])
    return len(x)


@cache
def _outline() -> tuple[Array, Array]:
    """Up the right side, by the body, the neck and the frill, and down its mirror image."""
    angle = np.linspace(-np.pi / 2, 1.36, 40)
    body_x = HALF_WIDTH * np.cos(angle) ** ROUNDNESS
    body_y = MIDDLE + HALF_HEIGHT * np.sign(angle) * abs(np.sin(angle)) ** ROUNDNESS
    x = np.append(body_x, [2.2, 4.2, 1.6, 0])
    y = np.append(body_y, [NECK_HEIGHT, 19.6, 19, 19.8])
    return np.append(x, -x[::-1]), np.append(y, y[::-1])


@cache
def _slots(diameter: float) -> tuple[Array, Array]:
    """Where marbles of this size lie in the bag, from the bottom up and the middle out."""
    row, column = np.mgrid[0:14, -8:9]
    x: Array = (column + (row % 2) / 2) * diameter  # odd rows lie in the hollows of even ones
    y: Array = 0.5 + diameter * (0.5 + 0.88 * row)
    across = abs(x) / (HALF_WIDTH - diameter / 2)
    up = abs(y - MIDDLE) / (HALF_HEIGHT - diameter / 2)
    is_inside = across ** (2 / ROUNDNESS) + up ** (2 / ROUNDNESS) <= 1
    x, y = x[is_inside], y[is_inside]
    order = np.lexsort((abs(x), y))
    return x[order], y[order]
