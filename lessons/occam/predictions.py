"""What a simple and a flexible model each predicted, and what was then seen."""

import numpy as np

from charts.axis import Axis
from charts.figure import Panel, Side, under
from charts.shapes import dot_or_arrow, whole_ticks
from charts.style import RULE, Style
from core import Beta, Normal, Trials
from core.distributions.conjugate import log_binomial
from core.formatting import exact
from core.numerics.arrays import Array
from core.odds import LN10

SIMPLE = Style("magenta", shape="square")
FLEXIBLE = Style("violet", "long", shape="triangle-up")
PREDICTED = "Probability predicted"
FEW_SPINS = 30  # each possible count gets a dot
MANY_SPINS = 2000  # past this, a vague prediction lies flat on a linear axis


def coin_predictions(data: Trials, alphas: Array) -> Panel:
    """The probability that each model gave to every number of heads."""
    spins, heads = float(data.size), float(data.successes)
    # Both predictions are symmetric, so the lower half is computed and then mirrored.
    half = _lower_counts(spins, heads)
    counts = np.append(half, spins - half[::-1])
    possible = Trials(half[:, None], spins - half[:, None])
    fair = _mirrored(log_binomial(possible, 0.5))
    biased = _mirrored(np.asarray(Beta(alphas, alphas).log_evidence(possible)))
    seen = int(np.searchsorted(counts, heads))

    x = Axis.around("Number of heads", counts, pad=0.02)
    if spins <= 6:
        x = Axis(x.title, -0.3, spins + 0.3, ticks=whole_ticks(counts))
    if spins > MANY_SPINS:
        y = _powers_axis(fair / LN10, biased / LN10, seen)
    else:
        y = Axis(PREDICTED, 0, 1.2 * np.exp(max(fair.max(), biased.max())))
    alt = "The probability that a fair and a biased coin give to each number of heads."
    panel = Panel(alt, x, y)
    _predictions(panel, counts, seen, logs={"Fair": fair, "Biased": biased})
    if spins <= FEW_SPINS:
        each = np.arange(spins + 1)[:, None]
        results = Trials(each, spins - each)
        panel.dots("", each, np.exp(log_binomial(results, 0.5)), SIMPLE, size=0.5, given=True)
        panel.dots("", each, np.exp(Beta(alphas, alphas).log_evidence(results)), FLEXIBLE, size=0.5)
    return panel


def _lower_counts(spins: float, heads: float) -> Array:
    """The numbers of heads to plot, up to half of the spins."""
    middle, seen = spins / 2, abs(heads - spins / 2)
    reach = middle
    if spins > MANY_SPINS:
        reach = min(middle, max(4 * spins**0.5, 1.3 * seen))
    across_the_axis = reach * np.linspace(0, 1, 24) ** 2
    under_the_peak = np.linspace(0, 2.75, 23) * spins**0.5
    at_the_edge = reach - np.arange(min(reach, 3))
    distances = np.hstack([across_the_axis, under_the_peak, seen, at_the_edge])
    return np.unique(np.floor(middle - np.minimum(distances, reach)))


def _mirrored(half: Array) -> Array:
    return np.concatenate([half, half[::-1]])


def _powers_axis(fair: Array, biased: Array, seen: int) -> Axis:
    """From logs to base 10. It reaches both heights at `seen`, unless the fair one is remote."""
    top = max(fair.max(), biased.max())
    low = min(biased[seen, 0], max(fair[seen, 0], top - 12), top - 2) - 1
    return Axis(PREDICTED, low, top + 0.2 * (top - low), scale="powers")


def score_predictions(z: float, spreads: Array) -> Panel:
    """The density that each model gave to the z score. An effect widens it to `spreads`."""
    reach = max(6, 1.3 * abs(z))
    scores = np.union1d(np.linspace(-4, 4, 81), [z, *np.linspace(-reach, reach, 25)])
    alt = "The density that no effect and some effect give to each z score."
    panel = Panel(alt, Axis("z score", -reach, reach), Axis("Density predicted", 0, 0.48))
    models = {"No effect": Normal(0, 1), "Some effect": Normal(0, spreads)}
    logs = {name: model.log_pdf(scores[:, None]) for name, model in models.items()}
    _predictions(panel, scores, int(np.searchsorted(scores, z)), logs=logs)
    return panel


def _predictions(panel: Panel, x: Array, seen: int, logs: dict[str, Array]) -> None:
    """The simple model's curve and the flexible one's, with their heights at the point `seen`."""
    simple_name, flexible_name = logs
    on_logs = panel.y.scale == "powers"
    simple, flexible = (each / LN10 if on_logs else np.exp(each) for each in logs.values())
    floor = panel.y.low
    flag_height = floor + 0.92 * (panel.y.high - floor)
    panel.area("", *under(x, simple, floor), SIMPLE, opacity=0.1, given=True)
    panel.area("", *under(x, flexible, floor), FLEXIBLE, opacity=0.16)
    panel.line(simple_name, x, simple, SIMPLE, given=True)
    panel.record(
        simple_name, panel.y.title, logs[simple_name], against=panel.x.title, at=x, logs=True
    )
    panel.line(flexible_name, x, flexible, FLEXIBLE, pin=True)
    panel.record(
        flexible_name, panel.y.title, logs[flexible_name], against=panel.x.title, at=x, logs=True
    )
    panel.line("Seen", x[seen], [floor, flag_height], RULE, given=True)
    panel.record("Seen", panel.x.title, x[seen])
    dot_or_arrow(panel, "", x[seen], simple[[seen]], SIMPLE, given=True)
    dot_or_arrow(panel, "", x[seen], flexible[[seen]], FLEXIBLE, size=1.1)
    panel.label(f"Seen: {exact(x[seen])}", x[seen], flag_height, given=True)
    # Each name goes on the side that the data leave free.
    side: Side = "left" if panel.x.place(x[seen]) >= 0.5 else "right"
    near_the_peak = np.flatnonzero(simple[:, 0] - floor >= 0.75 * (simple.max() - floor))
    flank = near_the_peak[0] if side == "left" else near_the_peak[-1]
    panel.label(simple_name, x[flank], simple[flank], SIMPLE, side, given=True)
    row = np.argmin(abs(panel.x.place(x) - (0.17 if side == "left" else 0.83)))
    panel.label(flexible_name, x[row], np.maximum(flexible[row], floor), FLEXIBLE)
