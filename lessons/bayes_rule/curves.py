"""A detector's answers against the prior, answer by answer, and as a bet."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy import special

from charts.axis import Axis
from charts.figure import Figure, Panel
from charts.shapes import pegged, whole_ticks
from charts.style import AXIS, GUIDE, INK, LIKELIHOOD, POSTERIOR, PRIOR, RIVALS, RULE
from core.detector import Detector, winnings
from core.formatting import exact, from_log10, number
from core.numerics.arrays import Array, log
from core.odds import LN10, chance, log10_probability


class Story(NamedTuple):
    """The words for what is detected."""

    so: str
    not_so: str
    yes: str
    no: str
    cases: str
    real: str
    false: str


class Case(NamedTuple):
    """A detector and its answers. Either `prior` or `yes` may have a value for each frame."""

    story: Story
    detector: Detector
    prior: Array
    yes: Array
    no: int

    @property
    def log_odds(self) -> Array:
        return self.detector.log_odds(self.prior, self.yes, self.no)

    @property
    def p_value(self) -> float:
        return self.detector.p_value_log_odds(int(self.yes[0]), self.no)

    @property
    def is_one_yes(self) -> bool:
        return (self.yes.tolist(), self.no) == ([1], 0)

    @property
    def data(self) -> str:
        return self.story.yes if self.is_one_yes else "data"

    @property
    def kinds(self) -> tuple[str, str]:
        """What to call the cases that give these answers, when it is so and when it is not."""
        story = self.story
        alarms = self.yes[0] and not self.no
        return (story.real, story.false) if alarms else (story.so, story.not_so)

    @property
    def posteriors(self) -> list[str]:
        return [f"P({self.story.so} | {self.data}) = {chance(x)}" for x in self.log_odds.tolist()]

    def for_priors(self, log10_priors: Array) -> Array:
        return self._replace(prior=10**log10_priors).log_odds


def _priors(case: Case) -> tuple[Axis, Array]:
    """An axis for the logs of the priors, and points on it that crowd where the posterior turns."""
    low = float(np.floor(np.log10(case.prior[case.prior > 0].min())))
    turn = np.linspace(-12, 12, 97) - case.detector.log_factor(case.yes, case.no)
    bends = log10_probability(np.concatenate([turn, np.linspace(-6, 12, 37)]))
    points = np.unique(np.clip([low, *bends], low, -1e-12))
    return Axis(f"Prior probability of {case.story.so}", low, 0, "powers"), points


def against_prior(case: Case) -> Figure:
    """The posterior for every prior, on log scales, beside a p-value that ignores the prior."""
    across, x = _priors(case)
    y, p_value = log10_probability(case.for_priors(x)), float(log10_probability(case.p_value))
    low = min(end for end in (across.low, float(y[0]), p_value) if end > -np.inf)
    alt = "The posterior against the prior on log scales, with the p-value as a level line."
    panel = Panel(alt, across, Axis("Posterior probability", low, -0.08 * low, "powers"))
    panel.line("Prior", [across.low, 0], [across.low, 0], PRIOR)
    panel.name_line()
    panel.line("p-value", [across.low, 0], max(p_value, low), LIKELIHOOD)
    panel.record("p-value", "Probability", LN10 * p_value, logs=True)
    panel.line("Posterior", x, np.maximum(y, low), POSTERIOR, pin=True)
    panel.record("Posterior", "Probability", LN10 * y, across.title, 10**x, logs=True)
    panel.name_line()
    log10_prior = log(case.prior) / LN10
    at = np.maximum(log10_prior, across.low), log10_probability(case.log_odds)
    now = at[0], np.maximum(at[1], low)
    panel.line("", [at[0], at[0]], [at[0], now[1]], RULE)
    pegged(panel, "", [log10_prior], [log10_prior], PRIOR, size=0.8)
    pegged(panel, "", [log10_prior], [at[1]], POSTERIOR, size=1.1)
    panel.record(
        "Posterior, as shown", "Probability", [LN10 * at[1]], across.title, [case.prior], logs=True
    )
    panel.label(f"p-value {chance(case.p_value)}", across.low, max(p_value, low), LIKELIHOOD)
    even = -float(case.detector.log_factor(case.yes[0], case.no))
    if across.low < (even_x := log10_probability(even)) < 0:
        panel.dots("Break-even", [even_x], np.log10(0.5), replace(INK, shape="cross"))
        panel.record("Break-even", across.title, LN10 * even_x, logs=True)
        panel.label(f"Even odds at {chance(even)}", even_x, -0.03 * low, INK, "left")
    panel.readout([f"Prior {exact(prior)}" for prior in case.prior.tolist()], PRIOR)
    panel.readout(case.posteriors, POSTERIOR)
    return Figure([panel])


def repeats(case: Case) -> Figure:
    """Each yes adds the same step to the log odds, which the probability hides until late."""
    yes, log10_odds = case.yes, case.log_odds / LN10
    ticks = whole_ticks(range(int(yes[-1]) + 1)) if yes[-1] <= 5 else None
    across = Axis(f"Number of {case.story.yes} answers", 0, yes[-1], ticks=ticks)
    ends = Axis.around("", np.append(log10_odds[np.isfinite(log10_odds)], [-1, 1]), pad=0.08)
    up = Axis(f"Odds on {case.story.so}", ends.low, ends.high, "powers")
    odds = Panel("The odds on a log scale, a straight line in the number of answers.", across, up)
    up = Axis(f"Probability of {case.story.so}", -0.03, 1.05)
    belief = Panel("The probability against the number of answers.", across, up)
    heights = np.clip(log10_odds, ends.low, ends.high), special.expit(case.log_odds)
    logs = case.log_odds, special.log_expit(case.log_odds)
    for panel, y, values, even in zip((odds, belief), heights, logs, (0, 0.5), strict=True):
        panel.line("", [0, yes[-1]], even, GUIDE, given=True)
        panel.line("Posterior", yes, y, replace(POSTERIOR, width=0.8), pin=True)
        panel.record("Posterior", panel.y.title, values, across.title, yes, logs=True)
        if len(yes) <= 31:
            panel.dots("", yes, y, POSTERIOR, size=0.5)
        panel.dots("Start", [0], y[0], PRIOR)
        panel.dots("", [yes], [y], POSTERIOR, size=1.2)
        panel.label("Even odds", yes[-1], even, AXIS, "below", given=True)
    odds.readout([f"Odds {_odds(x)}" for x in log10_odds.tolist()], POSTERIOR)
    belief.readout(case.posteriors, POSTERIOR)
    return Figure([odds, belief], "even")


def _odds(log10_odds: float) -> str:
    if np.isinf(log10_odds):
        return "1 to 0" if log10_odds > 0 else "0 to 1"
    size = from_log10(abs(log10_odds))
    return f"{size} to 1" if log10_odds > 0 else f"1 to {size}"


def bet(case: Case, win: float, losses: Sequence[tuple[str, float]]) -> Figure:
    """The expected gain from betting against it, for each way in which a loss might be paid."""
    across, x = _priors(case)
    up = Axis.around("Expected gain ($)", np.array([win, -losses[0][1]]), pad=0.12)
    panel = Panel("The expected gain from the bet against the prior.", across, up)
    panel.line("", [across.low, 0], 0, RULE, given=True)
    at = log(case.prior) / LN10
    for (name, lose), style in zip(losses, RIVALS, strict=False):
        gains, now = winnings(case.for_priors(x), win, lose), winnings(case.log_odds, win, lose)
        panel.line(name, x, gains, style, pin=True)
        panel.record(name, up.title, gains, across.title, 10**x)
        pegged(panel, "", [at], [now], style, size=1.1)
        panel.record(name, up.title, [now], across.title, [case.prior])
        panel.label(name, 0, gains[-1] if lose else win, style, "below" if lose else "above")
        panel.readout([f"{name}: {dollars(gain, win)}" for gain in now.tolist()], style)
    panel.label("Above this line, take the bet", across.low, 0, INK, given=True)
    return Figure([panel])


def dollars(gain: float, win: float) -> str:
    """A gain, with the digits that tell it from a sure win."""
    return "−" * (gain < 0) + "$" + number(abs(gain), within=max(win - gain, 1e-7 * win))
