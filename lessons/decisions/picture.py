"""A loss laid over a posterior, two actions compared, and the worth of more data."""

from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.densities import HEADROOM, Curve, density_panel
from charts.figure import Panel, Side, segments, under
from charts.style import GUIDE, INK, POSTERIOR, RULE, Style
from core import Beta
from core.decisions import Action, AllOrNothing, Loss, break_even
from core.numerics.arrays import Array, merge

CHANCE = "Chance of success p"
LOSS = Style("red", "long", 0.9, "diamond")
ACT = Style("magenta", shape="square")
PASS = Style("violet", "long", shape="triangle-up")
WORTH = Style("violet", width=1.2)


def loss_over_posterior(x: Axis, posterior: Beta, loss: Loss, guesses: Array) -> Panel:
    """The loss of each guess, and its product with the posterior: that area is what we expect."""
    alt = "The posterior, the loss for the current guess, and their product shaded."
    panel, p, density = _posterior(alt, x, posterior)
    top, sd = panel.y.high / HEADROOM, float(posterior.sd)
    corners = np.zeros(1)
    if isinstance(loss, AllOrNothing):
        corners = loss.tolerance * np.array([-1.0001, -0.9999, 0.9999, 1.0001])
    scale = 1 / loss(np.array([-2.5, 2.5]) * sd).mean()
    at = np.clip(merge(p[::2], p[-1:], guesses + corners[:, None]), x.low, x.high)
    costs = scale * loss(guesses - at)
    product = under(at, costs * np.interp(at, p, density))
    panel.area("Posterior × loss", *product, LOSS, opacity=0.25)
    sizes = np.append(sd * np.sinh(np.linspace(0.08, 3.6, 36)), x.high - x.low)
    errors = np.sort([*corners, *sizes, *-sizes])[:, None]
    at = np.clip(guesses - errors, x.low, x.high)
    losses = loss(guesses - at)
    heights = top * scale * losses
    panel.line(
        "Loss (scaled)", at, np.where(heights < panel.y.high, heights, np.nan), LOSS, given=True
    )
    panel.record("Your guess", "Loss", losses, CHANCE, at)
    panel.line("Your guess", [guesses, guesses], [0, top], RULE, given=True)
    panel.record("Your guess", CHANCE, [guesses])
    panel.label("Your guess", guesses, top, given=True)
    towards = np.where(x.place(guesses) < 0.7, 1.7, -1.7) * sd
    height = np.minimum(top * scale * loss(-towards), top)
    panel.label("Loss (scaled)", guesses + towards, height, LOSS, "right", given=True)
    return panel


def expected_loss(
    x: Axis, guesses: Array, losses: Array, best: tuple[float, float], name: str
) -> Panel:
    """The expected loss of every guess, with its lowest point, `best`, named."""
    y = Axis.around("Expected loss", losses, best[1], pad=0.1)
    panel = Panel("The expected loss of every guess, with the lowest marked.", x, y)
    row = int(np.searchsorted(guesses, best[0]))
    curve = np.insert(guesses, row, best[0]), np.insert(losses, row, best[1])
    panel.line("Expected loss", *curve, replace(LOSS, dash="solid"), pin=True)
    panel.record_as_drawn(against="Guess")
    panel.line("", best[0], [y.low, y.high], GUIDE)
    panel.dots("Best guess", [best[0]], best[1], LOSS, size=1.1)
    panel.record_as_drawn(against="Guess")
    panel.dots("Your guess", [guesses], [losses], INK)
    panel.record_as_drawn(against="Guess")
    side: Side = "right" if x.place(best[0]) < 0.5 else "left"
    panel.label(f"Best: {name}", best[0], y.low + 0.6 * (y.high - y.low), LOSS, side)
    return panel


def two_actions(x: Axis, posterior: Beta, act: Action, skip: Action) -> tuple[Panel, Panel]:
    """Each action's utility against p, above the posterior split where the better one changes."""
    ends, mean = np.array([[x.low], [x.high]]), float(posterior.mean)
    y = Axis.around("Expected utility", act.at(ends), skip.at(ends))
    lines = Panel(
        "Each action's expected utility against the chance of success.", replace(x, title=""), y
    )
    lines.line("", mean, [y.low, y.high], GUIDE)
    far = x.low + (0.85 if x.place(mean) < 0.5 else 0.15) * (x.high - x.low)
    for name, action, style in ("Act", act, ACT), ("Pass", skip, PASS):
        lines.line(name, ends, action.at(ends), style, given=True)
        lines.record_as_drawn(against=CHANCE)
        lines.dots(
            f"{name}, expected", mean, [np.ravel(action.expected(posterior))], style, pin=True
        )
        lines.record_as_drawn(against=CHANCE)
        lines.label(name, far, action.at(far), style, given=True)
    lines.label("Posterior mean", mean, y.high, GUIDE, "right")

    alt = "The posterior, shaded where acting is the better choice."
    belief, p, density = _posterior(alt, x, posterior)
    belief.y = replace(belief.y, high=1.15 * belief.y.high)  # a short panel: room for the label
    even, gain = break_even(act, skip), act - skip
    # Acting is better on one side of break-even; with no break-even, everywhere or nowhere.
    low = np.where(gain.failure > 0, 0, np.where(gain.success > 0, np.nan_to_num(even), 1))
    high = np.where((gain.failure > 0) & (gain.success < 0), even, 1)
    at = np.clip(np.append(p[::2], p[-1])[:, None], low, high)
    belief.area("Acting is better", *under(at, np.interp(at, p, density)), ACT, opacity=0.25)
    anywhere, even = even, np.where(abs(x.place(even) - 0.5) <= 0.5, even, np.nan)
    top = 0.8 * belief.y.high
    belief.line("Break-even", [even, even], [0, top], RULE)
    belief.record("Break-even", CHANCE, [anywhere])
    lines.line("", [even, even], [y.low + 0 * even, np.asarray(skip.at(even))], RULE)
    lines.label("Break-even", even, y.low, INK, "right")
    belief.readout("Shaded: where acting is better", ACT)
    return lines, belief


def worth_by_trials(worth: Array, ceiling: float, cost: float, stops: Array, best: int) -> Panel:
    """What n trials are worth, under the ceiling of perfect information and over their cost."""
    most = len(worth) - 1
    top = 1.2 * (ceiling if ceiling > 1e-280 else max(cost * most, 1))
    alt = "The worth of more trials, their cost, and the worth of perfect information."
    panel = Panel(alt, Axis("Further trials", 0, most), Axis("Utility", -0.03 * top, top))
    n = np.union1d(np.round(most * np.linspace(0, 1, 400) ** 2).astype(int), [*stops, best])
    spent = np.minimum(cost * n, worth[n])
    panel.area(
        "Net gain", np.append(n, n[::-1]), np.append(worth[n], spent[::-1]), WORTH, opacity=0.14
    )
    panel.line("Perfect information", [0, most], ceiling, replace(GUIDE, colour="ink"), given=True)
    panel.record("Perfect information", "Utility", ceiling)
    panel.name_line()
    last = min(most, top / cost) if cost else most
    panel.line("Cost", [0, last], [0, cost * last], LOSS, given=True)
    panel.record("Cost", "Utility", cost * n, panel.x.title, n)
    panel.name_line()
    panel.line("Worth of the trials", n, worth[n], WORTH, pin=True)
    panel.record_as_drawn()
    panel.name_line()
    panel.line(
        "", *segments([stops], np.minimum([cost * stops], top), [stops], [worth[stops]]), RULE
    )
    panel.dots("", [stops], [worth[stops]], WORTH)
    if best:
        panel.dots("Greatest net gain", [best], worth[best], replace(INK, shape="diamond"))
        panel.record("Greatest net gain", "Utility", worth[best] - cost * best, panel.x.title, best)
        panel.label(f"Best: {best:,}", best, worth[best] + 0.03 * top, INK, "left")
    return panel


def _posterior(alt: str, x: Axis, posterior: Beta) -> tuple[Panel, Array, Array]:
    """A panel that holds the posterior, and the points of its curve."""
    curves = [Curve("Posterior", posterior, POSTERIOR, given=True)]
    panel = density_panel(alt, replace(x, title=CHANCE), curves)
    panel.x, curve = x, panel.marks[0]
    return panel, curve.x[:, 0], np.nan_to_num(curve.y[:, 0])
