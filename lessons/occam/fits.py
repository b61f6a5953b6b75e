"""A line and a cubic through the same points, and the probability of every degree."""

from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.figure import Panel, boxes
from charts.shapes import whole_ticks
from charts.style import INK, POSTERIOR, PRIOR
from core.polynomials import Polynomials

from .predictions import FLEXIBLE, SIMPLE

EDGE = 1.1  # a little past the points, where the degrees part company
INPUT = "Input x"
LINE, CUBIC = 1, 3


def line_and_cubic(models: Polynomials, origin: str) -> Panel:
    """The points, two of the fits, and the average of all degrees with a band of two sds."""
    x = np.linspace(-EDGE, EDGE, 51)
    means, (average, sd) = models.curves(x)[0], models.averaged(x)
    band = np.concatenate([average - 2 * sd, (average + 2 * sd)[::-1]])
    alt = f"{origin} points, the fitted line and cubic, and the average of all degrees."
    y = Axis.around("Response y", models.y, means[[LINE, CUBIC]], average, pad=0.08)
    panel = Panel(alt, Axis(f"{INPUT} ({origin.lower()} points)", -EDGE, EDGE), y)
    panel.area("Average ± 2 sd", np.append(x, x[::-1]), band, POSTERIOR, opacity=0.16)
    panel.record("Average of all degrees", "Standard deviation", sd, against=INPUT, at=x)
    # Each is thinner than the last, so that all three show where they coincide.
    broad = replace(POSTERIOR, width=2.6)
    panel.line("Average of all degrees", x, average, broad, opacity=0.35, pin=True)
    panel.record_as_drawn(against=INPUT)
    panel.line("Cubic", x, means[CUBIC], replace(FLEXIBLE, width=1.1), given=True)
    panel.record_as_drawn(against=INPUT)
    panel.line("Line", x[[0, -1]], means[LINE, [0, -1]], replace(SIMPLE, width=0.6), given=True)
    panel.record("Line", y.title, means[LINE], against=INPUT, at=x)
    panel.dots(f"{origin} points", models.x, models.y, INK, size=0.6, given=True)
    panel.record_as_drawn(against=INPUT)
    gap = 0.06 * (y.high - y.low)
    left, right = 11, 38  # the points about half way out to each side
    panel.label("Line", x[right], means[LINE, right] + gap, SIMPLE, given=True)
    panel.label("Cubic", x[left], means[CUBIC, left] + gap, FLEXIBLE, given=True)
    under_the_band = (average - 2 * sd)[right] - 1.5 * gap
    panel.label("Average ± 2 sd", x[right], under_the_band, POSTERIOR, "below")
    return panel


def by_degree(models: Polynomials) -> Panel:
    """A bar for the posterior probability of each degree."""
    degrees, shares = np.arange(models.highest + 1), np.exp(models.log_posterior)
    x = Axis("Degree", -0.6, models.highest + 0.6, ticks=whole_ticks(degrees))
    alt = "The posterior probability of each degree of polynomial."
    panel = Panel(alt, x, Axis("Posterior probability", 0, 1.12))
    bars = boxes(degrees - 0.38, 0, degrees + 0.38, shares)
    panel.area("", *bars, POSTERIOR, opacity=0.35)
    panel.line("Probability", *bars, replace(POSTERIOR, width=0.6), pin=True)
    panel.record(
        "Posterior", "Probability", models.log_posterior, against=x.title, at=degrees, logs=True
    )
    panel.line("Prior", [x.low, x.high], 1 / len(degrees), PRIOR)
    panel.record("Prior", "Probability", 1 / len(degrees), against=x.title, at=degrees)
    panel.label("Line", LINE, shares[LINE], SIMPLE)
    panel.label("Cubic", CUBIC, shares[CUBIC], FLEXIBLE)
    panel.label("Prior", x.low, 1 / len(degrees), PRIOR)
    return panel
