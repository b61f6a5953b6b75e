"""A detector's answers as areas, with a lens for the parts too small to see."""

from dataclasses import replace

import numpy as np
from scipy import special

from charts.axis import Axis
from charts.figure import Figure, Panel, boxes, segments
from charts.shapes import PAPER
from charts.style import AXIS, GUIDE, INK, LIKELIHOOD, POSTERIOR, PRIOR, RULE, Style
from core.formatting import exact, probability_from_log, size_from_log
from core.numerics.arrays import Array
from core.odds import LN10, chance, log10_probability

from .curves import Case

FALSE_ALARM = Style("orange")  # the likelihood's colour, but hidden during a guess


def areas(case: Case, log10_population: Array) -> Figure:
    """Every case as one square, beside a square of only those that give these answers."""
    return Figure([_all_cases(case, log10_population), _cases_that_fit(case)], "even")


def _all_cases(case: Case, log10_population: Array) -> Panel:
    story, prior = case.story, case.prior
    alt = "All cases as a square, split by the prior. Those that give these answers are shaded."
    panel = Panel(alt, Axis.blank(title="Width: the prior"), Axis.blank(title="Height: likelihood"))
    logs = case.detector.log_likelihoods(case.yes[0], case.no)
    if_so, if_not = np.exp(logs)
    panel.area("", *boxes([prior], 0, 1, 1), AXIS, opacity=0.07, given=True)
    panel.area(story.not_so, *boxes([prior], 0, 1, if_not), LIKELIHOOD, opacity=0.45)
    panel.area(story.so, *boxes(0, 0, [prior], if_so), POSTERIOR, opacity=0.75, given=True)
    panel.line("", *boxes(0, 0, 1, 1), AXIS, given=True)
    panel.line(f"Likelihood with {story.so}", [0 * prior, prior], if_so, LIKELIHOOD)
    panel.line(f"Likelihood with {story.not_so}", [prior, np.ones_like(prior)], if_not, LIKELIHOOD)
    both = [story.so, story.not_so]
    panel.record("Likelihood", "Probability of the answers", logs, items=both, logs=True)
    panel.line("Prior", [prior, prior], [0, 1], replace(PRIOR, width=0.6))
    panel.record("Prior", "Probability", [prior, 1 - prior], items=both)

    is_thin = (prior > 0) & (prior < 0.03)
    left, right = np.where(is_thin, [[0.16], [0.3]], np.nan)
    low, high = 0.3, 0.8
    filled = low + (high - low) * if_so
    panel.area("", *boxes([left], low, [right], high), PAPER, opacity=1, given=True)
    panel.area("", *boxes([left], low, [right], filled), POSTERIOR, opacity=0.75, given=True)
    panel.line("", *boxes([left], low, [right], high), RULE, given=True)
    panel.line("", *segments([prior], [0, 1], [left], [low, high]), GUIDE, given=True)

    real, false = (
        list(map(size_from_log, (joint + LN10 * log10_population).tolist()))
        for joint in case.detector.log_joints(prior, case.yes, case.no)
    )
    beside = np.where(is_thin, right, np.minimum(prior, 0.3))
    names = [name.capitalize() for name in case.kinds]
    panel.label([f"{names[0]}: {n} expected" for n in real], beside, 0.55, INK, "right")
    inset = f"Inset: {story.so} strip, height {probability_from_log(logs[0])}"
    lens = [inset * thin for thin in is_thin.tolist()]
    panel.label(lens, 0.06, high + 0.06, AXIS, "right", given=True)
    panel.label([f"{names[1]}: {n}" for n in false], 0.62, min(if_not, 0.15), INK)
    sizes = (f"{10**k:,}" if k < 10 else f"1e{k}" for k in map(int, log10_population))
    pairs = zip(prior.tolist(), sizes, strict=True)
    panel.readout([f"Prior {exact(p)}, in {size} {story.cases}" for p, size in pairs], PRIOR)
    meaning = f" = P({story.yes} | {story.not_so})" * case.is_one_yes
    panel.readout(f"p{meaning} = {chance(case.p_value)}", LIKELIHOOD)
    return panel


def _cases_that_fit(case: Case) -> Panel:
    alt = "Only the cases that give these answers, as a square. The posterior is its corner."
    panel = Panel(alt, Axis.blank(title="Area: the posterior"), Axis.blank())
    log10_side = log10_probability(case.log_odds) / 2
    side = 10**log10_side
    zero, one = np.zeros_like(side), np.ones_like(side)
    rest = [zero, side, side, one, one, zero], [side, side, zero, zero, one, one]
    panel.area(case.kinds[1], *rest, FALSE_ALARM, opacity=0.45)
    panel.area("", *boxes(0, 0, [side], [side]), POSTERIOR, opacity=0.75)
    panel.line("", *boxes(0, 0, 1, 1), AXIS, given=True)
    panel.line("Posterior", *boxes(0, 0, [side], [side]), replace(POSTERIOR, width=0.5), pin=True)
    logs, both = (
        special.log_expit([case.log_odds, -case.log_odds]),
        [case.story.so, case.story.not_so],
    )
    panel.record("Posterior", "Probability", logs, items=both, logs=True)

    # The lens shows the corner a power of ten larger.
    zoom = np.floor(np.where(np.isfinite(log10_side), np.log10(0.5) - log10_side, 0)).clip(0)
    low, size = np.where(zoom >= 1, 0.2, np.nan), 0.56
    high, reach = low + size, low + 10 ** (log10_side + zoom)
    lens, seen = boxes([low], [low], [high], [high]), size * 10**-zoom
    panel.area("", *boxes([low], [low], [reach], [reach]), POSTERIOR, opacity=0.85)
    panel.line("", *lens, RULE)
    panel.line("", *segments([0 * seen, seen], [seen, 0 * seen], [low, high], [high, low]), GUIDE)
    powers = [(f"{10**k:,}" if k < 7 else f"1e{k}") for k in map(int, zoom)]
    texts = [f"The corner, magnified ×{power}" * (power != "1") for power in powers]
    panel.label(texts, 0.45, 0.76, INK)
    real, false = (name.capitalize() for name in case.kinds)
    x, y = np.where(zoom >= 1, [low + 0.17, reach], [side / 2, side])
    panel.label(
        [real * is_any for is_any in np.isfinite(log10_side).tolist()],
        x,
        np.where(side < 0.5, y, side / 2),
        INK,
    )
    panel.label([false * (x < 0.9) for x in side.tolist()], 0.98, 0.94, INK, "left")
    given = f"a “{case.story.yes}”" if case.is_one_yes else "these answers"
    panel.readout(f"Only the {case.story.cases} with {given}", given=True)
    panel.readout(case.posteriors, POSTERIOR)
    return panel
