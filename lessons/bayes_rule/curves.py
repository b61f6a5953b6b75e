"""A detector's answers against the prior, answer by answer, and as a bet."""

from dataclasses import replace

import numpy as np
from scipy import special

from charts.axis import Axis
from charts.figure import Figure, Panel
from charts.shapes import dot_or_arrow, whole_ticks
from charts.style import AXIS, GUIDE, INK, LIKELIHOOD, POSTERIOR, PRIOR, RIVALS, RULE
from core.detector import winnings
from core.formatting import exact, from_log10
from core.numerics.arrays import Array, log
from core.odds import LN10, chance, log10_probability

from .case import Case
from .words import dollars


def _prior_axis(case: Case) -> tuple[Axis, Array]:
    """An axis for the logs of the priors, and points on it that crowd where the posterior turns."""
    low = float(np.floor(np.log10(case.prior[case.prior > 0].min())))
    turn = np.linspace(-12, 12, 97) - case.detector.log_factor(case.yes, case.no)
    bends = log10_probability(np.concatenate([turn, np.linspace(-6, 12, 37)]))
    points = np.unique(np.clip([low, *bends], low, -1e-12))
    return Axis(f"Prior probability of {case.story.present}", low, 0, scale="powers"), points


def against_prior(case: Case) -> Figure:
    """The posterior for every prior, on log scales, beside a p-value that ignores the prior."""
    across, x = _prior_axis(case)
    y = log10_probability(case.log_odds_from(x))
    p_value = float(log10_probability(case.p_value_log_odds))
    low = min(end for end in (across.low, float(y[0]), p_value) if end > -np.inf)
    alt = "The posterior against the prior on log scales, with the p-value as a level line."
    panel = Panel(alt, across, Axis("Posterior probability", low, -0.08 * low, scale="powers"))
    panel.line("Prior", [across.low, 0], [across.low, 0], PRIOR)
    panel.name_line()
    panel.line("p-value", [across.low, 0], max(p_value, low), LIKELIHOOD)
    panel.record("p-value", "Probability", LN10 * p_value, logs=True)
    panel.line("Posterior", x, np.maximum(y, low), POSTERIOR, pin=True)
    panel.record("Posterior", "Probability", LN10 * y, against=across.title, at=10**x, logs=True)
    panel.name_line()
    log10_prior = log(case.prior) / LN10
    log10_posterior = log10_probability(case.log_odds)
    at = np.maximum(log10_prior, across.low)
    panel.line("", [at, at], [at, np.maximum(log10_posterior, low)], RULE)
    dot_or_arrow(panel, "", [log10_prior], [log10_prior], PRIOR, size=0.8)
    dot_or_arrow(panel, "", [log10_prior], [log10_posterior], POSTERIOR, size=1.1)
    shown = [LN10 * log10_posterior]
    panel.record(
        "Posterior, as shown",
        "Probability",
        shown,
        against=across.title,
        at=[case.prior],
        logs=True,
    )
    text = f"p-value {chance(case.p_value_log_odds)}"
    panel.label(text, across.low, max(p_value, low), LIKELIHOOD)
    _mark_break_even(panel, case)
    panel.readout([f"Prior {exact(prior)}" for prior in case.prior.tolist()], PRIOR)
    panel.readout(case.posterior_texts, POSTERIOR)
    return Figure([panel])


def _mark_break_even(panel: Panel, case: Case) -> None:
    """The prior from which these answers lead to even odds, if it is on the axis."""
    log_odds = -float(case.detector.log_factor(case.yes[0], case.no))
    at = log10_probability(log_odds)
    if panel.x.low < at < 0:
        panel.dots("Break-even", [at], np.log10(0.5), replace(INK, shape="cross"))
        panel.record("Break-even", panel.x.title, LN10 * at, logs=True)
        panel.label(f"Even odds at {chance(log_odds)}", at, -0.03 * panel.y.low, INK, "left")


def repeats(case: Case) -> Figure:
    """Each yes adds the same step to the log odds, which the probability hides until late."""
    yes, log10_odds = case.yes, case.log_odds / LN10
    ticks = whole_ticks(range(int(yes[-1]) + 1)) if yes[-1] <= 5 else None
    across = Axis(f"Number of {case.story.yes} answers", 0, yes[-1], ticks=ticks)
    ends = Axis.around("", np.append(log10_odds[np.isfinite(log10_odds)], [-1, 1]), pad=0.08)
    up = Axis(f"Odds on {case.story.present}", ends.low, ends.high, scale="powers")
    odds = Panel("The odds on a log scale, a straight line in the number of answers.", across, up)
    up = Axis(f"Probability of {case.story.present}", -0.03, 1.05)
    belief = Panel("The probability against the number of answers.", across, up)
    on_the_axis = np.clip(log10_odds, ends.low, ends.high)
    _by_answer(odds, yes, on_the_axis, logs=case.log_odds, even=0)
    log_probabilities = special.log_expit(case.log_odds)
    _by_answer(belief, yes, special.expit(case.log_odds), logs=log_probabilities, even=0.5)
    odds.readout([f"Odds {_odds(x)}" for x in log10_odds.tolist()], POSTERIOR)
    belief.readout(case.posterior_texts, POSTERIOR)
    return Figure([odds, belief], "even")


def _by_answer(panel: Panel, yes: Array, heights: Array, *, logs: Array, even: float) -> None:
    """`logs` are what the `heights` stand for, and `even` is the height of even odds."""
    panel.line("", [0, yes[-1]], even, GUIDE, given=True)
    panel.line("Posterior", yes, heights, replace(POSTERIOR, width=0.8), pin=True)
    panel.record("Posterior", panel.y.title, logs, against=panel.x.title, at=yes, logs=True)
    if len(yes) <= 31:
        panel.dots("", yes, heights, POSTERIOR, size=0.5)
    panel.dots("Start", [0], heights[0], PRIOR)
    panel.dots("", [yes], [heights], POSTERIOR, size=1.2)
    panel.label("Even odds", yes[-1], even, AXIS, "below", given=True)


def _odds(log10_odds: float) -> str:
    if np.isinf(log10_odds):
        return "1 to 0" if log10_odds > 0 else "0 to 1"
    size = from_log10(abs(log10_odds))
    return f"{size} to 1" if log10_odds > 0 else f"1 to {size}"


def bet(case: Case, win: float, losses: dict[str, float]) -> Figure:
    """The expected gain from betting against it, for each way in which a loss might be paid."""
    across, x = _prior_axis(case)
    up = Axis.around("Expected gain ($)", np.array([win, -max(losses.values())]), pad=0.12)
    panel = Panel("The expected gain from the bet against the prior.", across, up)
    panel.line("", [across.low, 0], 0, RULE, given=True)
    at = log(case.prior) / LN10
    for (name, lose), style in zip(losses.items(), RIVALS, strict=False):
        gains, now = winnings(case.log_odds_from(x), win, lose), winnings(case.log_odds, win, lose)
        panel.line(name, x, gains, style, pin=True)
        panel.record(name, up.title, gains, against=across.title, at=10**x)
        dot_or_arrow(panel, "", [at], [now], style, size=1.1)
        panel.record(name, up.title, [now], against=across.title, at=[case.prior])
        if lose:
            panel.label(name, 0, gains[-1], style, "below")
        else:
            panel.label(name, 0, win, style)
        panel.readout([f"{name}: {dollars(gain, win)}" for gain in now.tolist()], style)
    panel.label("Above this line, take the bet", across.low, 0, INK, given=True)
    return Figure([panel])
