"""The verdict between two models, as a prior's width or the sample's size changes."""

from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.figure import Panel, Side
from charts.style import GUIDE, INK, POSTERIOR
from core.formatting import exact
from core.numerics.arrays import Array
from core.odds import LN10


def factor_by_width(title: str, widths: Array, log_factors: Array, names: tuple[str, str]) -> Panel:
    """The Bayes factor for the first of `names` against the second, as a prior's width changes."""
    powers = log_factors / LN10
    low, high = min(powers.min(), -0.3), max(powers.max(), 0.3)
    low, high = low - 0.14 * (high - low), high + 0.14 * (high - low)
    ticks = {float(np.log10(f)): exact(f) for f in (0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20)}
    y = Axis(
        f"Factor for {names[0]}", low, high, scale="powers", ticks=ticks if high - low < 2 else None
    )
    alt = f"The Bayes factor for {names[0]} against {names[1]}, as the prior's width changes."
    panel = Panel(alt, Axis(title, widths[0], widths[-1], scale="log"), y)
    panel.line("Even", widths[[0, -1]], 0, GUIDE, given=True)
    panel.line("Bayes factor", widths, powers, INK, pin=True)
    panel.record("Bayes factor", y.title, log_factors, against=title, at=widths, logs=True)
    panel.dots("", [widths], [powers], INK)
    for name, at, arrow in zip(names, (high, low), "↑↓", strict=True):
        panel.label(f"{arrow} Favours {name}", widths[-1], at, GUIDE, "left", given=True)
    return panel


def belief_by_size(sizes: Array, beliefs: Array, p_value: float) -> Panel:
    """The probability of no effect as the sample grows, above a p-value that never moves."""
    alt = "The posterior probability of no effect against the sample size, and the fixed p-value."
    x = Axis("Observations", sizes[0], sizes[-1], scale="log")
    panel = Panel(alt, x, Axis("Probability", 0, 1.1))
    panel.line("p-value", sizes[[0, -1]], p_value, replace(GUIDE, colour="ink"), given=True)
    panel.record("p-value", "Probability", p_value)
    panel.line("P(no effect)", sizes, beliefs, POSTERIOR, pin=True)
    panel.record_as_drawn()
    panel.dots("", [sizes], [beliefs], POSTERIOR)
    panel.label("P(no effect)", sizes[-1], beliefs[-1], POSTERIOR)
    side: Side = "below" if p_value > 0.5 else "above"
    panel.label("p-value", sizes[-1], p_value, INK, side, given=True)
    return panel
