"""Three upper bounds on p: under the posterior, against each other, and as a plan."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.densities import Curve, density_panel
from charts.figure import Figure, Panel
from charts.style import GUIDE, LIKELIHOOD, POSTERIOR, Style
from core import Beta, Region
from core.formatting import exact, exact_percent, probability
from core.numerics.arrays import Array, merge

from .methods import Method, rule_name
from .words import bound_text, mass_text

# The Bayesian's, the frequentist's and the rule's, which is their usual order from the left.
STYLES = (
    POSTERIOR,
    Style("orange", "dashed", shape="diamond"),
    Style("ink", "dash-dot", shape="triangle-up"),
)
FLAG_HEIGHTS = (0.62, 0.46, 0.3)
BOUND = "Upper bound on p"


def under_the_posterior(
    trials: Array, posteriors: Beta, bounds: Sequence[Method], level: float
) -> Figure:
    """The Bayesian reads the area under the curve, and the frequentist reads its height."""
    bayes, frequentist, rule = (bound.values for bound in bounds)
    reach = max(3 / trials[0], *(bound.values.max() for bound in bounds))
    axis = Axis("Chance p of an event in one trial", 0, min(1.12 * reach, 1))
    below = Region(np.zeros((1, len(trials))), bayes[None])
    curve = Curve("Posterior", posteriors, POSTERIOR, label="none", region=below, pin=True)
    alt = "The posterior, shaded up to the Bayesian bound, with a flag at each of three bounds."
    panel = density_panel(alt, axis, [curve], to_peak=True)
    ticks = {0: "0", 0.5: "50%", 1: "100%"}
    panel.y = replace(panel.y, title="Relative height", ticks=ticks)

    # The likelihood bends most near 0, so its points crowd there.
    p = merge(np.minimum(np.linspace(0, 2.6, 50)[:, None] ** 2 / trials, 1), frequentist[None])
    panel.line("Chance of no events", p, (1 - p) ** trials, LIKELIHOOD)
    panel.record_as_drawn("Probability")
    panel.line("", [0, axis.high], 1 - level, GUIDE)
    panel.dots("", [frequentist], 1 - level, STYLES[1], size=0.8)

    peak = np.maximum(posteriors.a - 1, 0) / np.maximum(posteriors.a + posteriors.b - 2, 1e-9)
    beside = np.minimum(peak + 0.1 * posteriors.sd, 1)
    panel.label(f"Posterior, {exact_percent(level)} shaded", beside, 1.06, POSTERIOR, "right")
    near_the_top = 1 - 0.86 ** (1 / trials)  # where the likelihood has fallen to 0.86
    panel.label("Chance of no events (dotted)", near_the_top, 0.88, LIKELIHOOD, "right")
    for (name, at), style, height in zip(bounds, STYLES, FLAG_HEIGHTS, strict=True):
        panel.line(name, [at, at], [0, height], replace(style, width=0.6))
        panel.record(name, BOUND, [at], against="Clean trials", at=[trials])
        panel.dots("", [at], height, style, size=0.8)
        texts = [f"{name}: {bound_text(name, value)}" for value in at.tolist()]
        panel.label(texts, at, height + 0.02, style, "right")
    panel.label(f"Height {exact_percent(1 - level)}", axis.high, 1 - level, GUIDE)
    panel.readout([f"No events in {exact(n)}" for n in trials.tolist()], given=True)
    masses = map(mass_text, rule.tolist(), posteriors.cdf(rule).tolist())
    heading = f"Posterior mass under {rule_name(level)}"
    panel.readout([f"{heading}: {mass}" for mass in masses], POSTERIOR)
    return Figure([panel])


def against_each_other(trials: Array, bounds: Sequence[Method]) -> Figure:
    """Multiplied by N, bounds that all shrink to nothing can be told apart."""
    scaled = [bound.values * trials for bound in bounds]
    x = Axis("Clean trials N", 1, trials[-1], scale="log")
    # With room above, so that the top tick does not give a guess away.
    y = Axis("Upper bound × N", 0, 1.45 * max(np.max(scaled), 1))
    panel = Panel("Each bound times the number of trials, as the trials grow.", x, y)
    panel.line("", [x.low, x.high], 1, GUIDE, given=True)
    panel.label("p = 1/N", x.high, 1, GUIDE, given=True)
    label_rows = np.searchsorted(trials, [2, 6, 3])  # where the curves are still well apart
    for (name, at), heights, style, row in zip(bounds, scaled, STYLES, label_rows, strict=True):
        panel.line(name, trials, heights, style, pin=style is POSTERIOR)
        panel.record(name, BOUND, at, against="Clean trials", at=trials)
        panel.dots("", [trials], [heights], style)
        if style is POSTERIOR:
            panel.label(name, trials[row], heights[row] - 0.03 * y.high, style, "right")
        else:
            panel.label(name, trials[row], heights[row] + 0.03 * y.high, style, "left")
        texts = [f"{name}: p is under {bound_text(name, value)}" for value in at.tolist()]
        panel.readout(texts, style)
    return Figure([panel])


def as_a_plan(
    trials: Array, sureness: Sequence[Method], needed: Sequence[int], target: float, level: float
) -> Figure:
    """How sure each clean trial makes us that p is under the target, and when that is enough."""
    if is_far_past(max(needed), trials[-1]):
        x = Axis("Clean trials", 1, trials[-1], scale="log")
    else:
        x = Axis("Clean trials", 0, trials[-1])
    ticks = {share: exact_percent(share) for share in (0, 0.25, 0.5, 0.75, 1)}
    y = Axis(f"How sure that p < {exact(target)}", 0, 1.08, ticks=ticks)
    panel = Panel("Sureness rising with each clean trial, and where it reaches the level.", x, y)
    panel.line("", [x.low, x.high], level, GUIDE, given=True)
    panel.label(f"Wanted: {exact_percent(level)}", x.high, level, GUIDE, "below", given=True)
    for (name, sure), enough, style, height in zip(
        sureness, needed, STYLES, (0.45, 0.3), strict=False
    ):
        at = max(enough, x.low)
        panel.line(name, trials, sure, style, pin=style is POSTERIOR)
        panel.record_as_drawn()
        panel.line("", [at, at], [0, level], replace(style, width=0.6))
        panel.record(name, "Clean trials needed", enough)
        panel.dots("", [trials], [sure], style, size=1.1 if style is POSTERIOR else 0.9)
        panel.label(f"{name} needs {exact(enough)}", at, height * level, style, "right")
        texts = [f"{name}: {probability(value)} so far" for value in sure.tolist()]
        panel.readout(texts, style)
    return Figure([panel])


def is_far_past(needed: int, trials: float) -> bool:
    """Whether an even scale up to `trials` would squeeze the trials needed against its start."""
    return trials > 30 * max(needed, 4)
