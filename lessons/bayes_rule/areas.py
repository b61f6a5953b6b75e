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

from .case import Case

FALSE_ALARM = Style("orange")  # the likelihood's colour, but hidden during a guess
INSET_LEFT, INSET_RIGHT, INSET_BOTTOM, INSET_TOP = 0.16, 0.3, 0.3, 0.8
LENS_START, LENS_SIDE = 0.2, 0.56


def figure(case: Case) -> Figure:
    """Every case as one square, beside a square of only those that give these answers."""
    return Figure([_all_cases(case), _cases_that_fit(case)], "even")


def _all_cases(case: Case) -> Panel:
    story, prior = case.story, case.prior
    alt = "All cases as a square, split by the prior. Those that give these answers are shaded."
    panel = Panel(alt, Axis.blank(title="Width: the prior"), Axis.blank(title="Height: likelihood"))
    logs = case.detector.log_likelihoods(case.yes[0], case.no)
    if_present, if_absent = np.exp(logs)
    left, right = np.zeros_like(prior), np.ones_like(prior)
    panel.area("", *boxes([prior], 0, 1, 1), AXIS, opacity=0.07, given=True)
    panel.area(story.absent, *boxes([prior], 0, 1, if_absent), LIKELIHOOD, opacity=0.45)
    strip = boxes(0, 0, [prior], if_present)
    panel.area(story.present, *strip, POSTERIOR, opacity=0.75, given=True)
    panel.line("", *boxes(0, 0, 1, 1), AXIS, given=True)
    panel.line(f"Likelihood with {story.present}", [left, prior], if_present, LIKELIHOOD)
    panel.line(f"Likelihood with {story.absent}", [prior, right], if_absent, LIKELIHOOD)
    both = [story.present, story.absent]
    panel.record("Likelihood", "Probability of the answers", logs, items=both, logs=True)
    panel.line("Prior", [prior, prior], [0, 1], replace(PRIOR, width=0.6))
    panel.record("Prior", "Probability", [prior, 1 - prior], items=both)

    is_thin = (prior > 0) & (prior < 0.03)
    _strip_inset(panel, prior, is_thin, filled=if_present)
    log10_population = _log10_population(case)
    true_counts, false_counts = (
        [size_from_log(log) for log in (joints + LN10 * log10_population).tolist()]
        for joints in case.detector.log_joints(prior, case.yes, case.no)
    )
    true_name, false_name = (name.capitalize() for name in case.kinds)
    beside = np.where(is_thin, INSET_RIGHT, np.minimum(prior, 0.3))
    panel.label([f"{true_name}: {n} expected" for n in true_counts], beside, 0.55, INK, "right")
    caption = f"Inset: {story.present} strip, height {probability_from_log(logs[0])}"
    panel.label(_only(caption, is_thin), 0.06, INSET_TOP + 0.06, AXIS, "right", given=True)
    panel.label([f"{false_name}: {n}" for n in false_counts], 0.62, min(if_absent, 0.15), INK)

    sizes = [_power_of_ten(power, most_zeros=9) for power in log10_population.tolist()]
    pairs = zip(prior.tolist(), sizes, strict=True)
    panel.readout([f"Prior {exact(p)}, in {size} {story.cases}" for p, size in pairs], PRIOR)
    meaning = f" = P({story.yes} | {story.absent})" if case.is_one_yes else ""
    panel.readout(f"p{meaning} = {chance(case.p_value_log_odds)}", LIKELIHOOD)
    return panel


def _strip_inset(panel: Panel, prior: Array, is_thin: Array, filled: float) -> None:
    """A wider copy of the prior's strip, in the frames where that is too thin to see."""
    left, right = np.where(is_thin, INSET_LEFT, np.nan), np.where(is_thin, INSET_RIGHT, np.nan)
    frame = boxes([left], INSET_BOTTOM, [right], INSET_TOP)
    level = INSET_BOTTOM + (INSET_TOP - INSET_BOTTOM) * filled
    panel.area("", *frame, PAPER, opacity=1, given=True)
    panel.area(
        "", *boxes([left], INSET_BOTTOM, [right], level), POSTERIOR, opacity=0.75, given=True
    )
    panel.line("", *frame, RULE, given=True)
    panel.line("", *segments([prior], [0, 1], [left], [INSET_BOTTOM, INSET_TOP]), GUIDE, given=True)


def _log10_population(case: Case) -> Array:
    """A round number of cases, large enough to hold at least one of each kind that can happen."""
    joints = np.array(case.detector.log_joints(case.prior, case.yes, case.no)) / LN10
    rarest = np.where(joints > -np.inf, joints, 0).min(axis=0)
    return np.maximum(np.ceil(-rarest - 1e-9), 3)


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
    logs = special.log_expit([case.log_odds, -case.log_odds])
    both = [case.story.present, case.story.absent]
    panel.record("Posterior", "Probability", logs, items=both, logs=True)

    is_magnified, lens_top = _corner_lens(panel, log10_side)
    true_name, false_name = (name.capitalize() for name in case.kinds)
    x = np.where(is_magnified, LENS_START + 0.17, side / 2)
    corner_top = np.where(is_magnified, lens_top, side)
    y = np.where(side < 0.5, corner_top, side / 2)  # above a small square, inside a large one
    panel.label(_only(true_name, np.isfinite(log10_side)), x, y, INK)
    panel.label(_only(false_name, side < 0.9), 0.98, 0.94, INK, "left")
    answers = f"a “{case.story.yes}”" if case.is_one_yes else "these answers"
    panel.readout(f"Only the {case.story.cases} with {answers}", given=True)
    panel.readout(case.posterior_texts, POSTERIOR)
    return panel


def _corner_lens(panel: Panel, log10_side: Array) -> tuple[Array, Array]:
    """Magnify a tiny corner by a power of ten. Gives the frames that need it, and its top there."""
    powers = np.floor(np.where(np.isfinite(log10_side), np.log10(0.5) - log10_side, 0)).clip(0)
    is_magnified = powers >= 1
    low = np.where(is_magnified, LENS_START, np.nan)
    high, top = low + LENS_SIDE, low + 10 ** (log10_side + powers)
    panel.area("", *boxes([low], [low], [top], [top]), POSTERIOR, opacity=0.85)
    panel.line("", *boxes([low], [low], [high], [high]), RULE)
    # Guides join the lens to the part of the square that it shows.
    reach, zero = LENS_SIDE * 10**-powers, np.zeros_like(powers)
    panel.line("", *segments([zero, reach], [reach, zero], [low, high], [high, low]), GUIDE)
    texts = [
        f"The corner, magnified ×{_power_of_ten(power, most_zeros=6)}" if power else ""
        for power in powers.tolist()
    ]
    panel.label(texts, 0.45, 0.76, INK)
    return is_magnified, top


def _power_of_ten(power: float, most_zeros: int) -> str:
    return f"{10 ** int(power):,}" if power <= most_zeros else f"1e{int(power)}"


def _only(text: str, is_shown: Array) -> list[str]:
    """The text in the frames where it is shown, and nothing in the others."""
    return [text if shown else "" for shown in is_shown.tolist()]
