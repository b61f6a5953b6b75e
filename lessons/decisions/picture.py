"""A loss laid over a posterior, two actions compared, and the worth of more data."""

from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.densities import HEADROOM, Curve, density_panel
from charts.figure import Panel, Side, segments, under
from charts.style import GUIDE, INK, POSTERIOR, RULE, Style
from core import Beta
from core.decisions import Action, AllOrNothing, Loss, break_even
from core.numerics.arrays import Array, Real, merge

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
    # The errors at which the loss has a kink, or a point on each side of a jump.
    corners = np.zeros(1)
    if isinstance(loss, AllOrNothing):
        corners = loss.tolerance * np.array([-1.0001, -0.9999, 0.9999, 1.0001])
    # An error of 2.5 sds is drawn about as tall as the posterior.
    scale = 1 / loss(np.array([-2.5, 2.5]) * sd).mean()
    at = np.clip(merge(p[::2], p[-1:], guesses + corners[:, None]), x.low, x.high)
    costs = scale * loss(guesses - at)
    product = under(at, costs * np.interp(at, p, density))
    panel.area("Posterior × loss", *product, LOSS, opacity=0.25)

    # The curve of the loss has most of its points at small errors.
    sizes = np.append(sd * np.sinh(np.linspace(0.08, 3.6, 36)), x.high - x.low)
    errors = np.sort([*corners, *sizes, *-sizes])[:, None]
    at = np.clip(guesses - errors, x.low, x.high)
    losses = loss(guesses - at)
    heights = top * scale * losses
    visible = np.where(heights < panel.y.high, heights, np.nan)
    panel.line("Loss (scaled)", at, visible, LOSS, given=True)
    panel.record("Your guess", "Loss", losses, against=CHANCE, at=at)
    panel.line("Your guess", [guesses, guesses], [0, top], RULE, given=True)
    panel.record("Your guess", CHANCE, [guesses])
    panel.label("Your guess", guesses, top, given=True)
    towards = np.where(x.place(guesses) < 0.7, 1.7, -1.7) * sd
    height = np.minimum(top * scale * loss(-towards), top)
    panel.label("Loss (scaled)", guesses + towards, height, LOSS, "right", given=True)
    return panel


def expected_loss(
    x: Axis, guesses: Array, losses: Array, *, best: float, least: float, name: str
) -> Panel:
    """The expected loss of every guess. It falls to `least` at the `best`, which is named."""
    y = Axis.around("Expected loss", losses, least, pad=0.1)
    panel = Panel("The expected loss of every guess, with the lowest marked.", x, y)
    row = int(np.searchsorted(guesses, best))
    curve = np.insert(guesses, row, best), np.insert(losses, row, least)
    panel.line("Expected loss", *curve, replace(LOSS, dash="solid"), pin=True)
    panel.record_as_drawn(against="Guess")
    panel.line("", best, [y.low, y.high], GUIDE)
    panel.dots("Best guess", [best], least, LOSS, size=1.1)
    panel.record_as_drawn(against="Guess")
    panel.dots("Your guess", [guesses], [losses], INK)
    panel.record_as_drawn(against="Guess")
    side: Side = "right" if x.place(best) < 0.5 else "left"
    panel.label(f"Best: {name}", best, y.low + 0.6 * (y.high - y.low), LOSS, side)
    return panel


def utilities(x: Axis, posterior: Beta, act: Action, skip: Action) -> Panel:
    """Each action's expected utility against p, and its value at the posterior mean."""
    ends, mean = np.array([[x.low], [x.high]]), float(posterior.mean)
    y = Axis.around("Expected utility", act.at(ends), skip.at(ends))
    alt = "Each action's expected utility against the chance of success."
    panel = Panel(alt, replace(x, title=""), y)
    panel.line("", mean, [y.low, y.high], GUIDE)
    far_from_mean = x.low + (0.85 if x.place(mean) < 0.5 else 0.15) * (x.high - x.low)
    for name, action, style in ("Act", act, ACT), ("Pass", skip, PASS):
        panel.line(name, ends, action.at(ends), style, given=True)
        panel.record_as_drawn(against=CHANCE)
        expected = np.ravel(action.expected(posterior))
        panel.dots(f"{name}, expected", mean, [expected], style, pin=True)
        panel.record_as_drawn(against=CHANCE)
        panel.label(name, far_from_mean, action.at(far_from_mean), style, given=True)
    panel.label("Posterior mean", mean, y.high, GUIDE, "right")
    even = _if_on_axis(x, break_even(act, skip))
    floor = np.where(np.isnan(even), np.nan, y.low)
    panel.line("", [even, even], [floor, np.asarray(skip.at(even))], RULE)
    panel.label("Break-even", even, y.low, INK, "right")
    return panel


def where_acting_wins(x: Axis, posterior: Beta, act: Action, skip: Action) -> Panel:
    """The posterior, split where the better action changes."""
    alt = "The posterior, shaded where acting is the better choice."
    panel, p, density = _posterior(alt, x, posterior)
    panel.y = replace(panel.y, high=1.15 * panel.y.high)  # a short panel: room for the label
    even, gain = break_even(act, skip), act - skip
    # Acting is better on one side of break-even; with no break-even, everywhere or nowhere.
    low = np.select([gain.failure > 0, gain.success > 0], [0, np.nan_to_num(even)], default=1)
    high = np.where((gain.failure > 0) & (gain.success < 0), even, 1)
    at = np.clip(np.append(p[::2], p[-1])[:, None], low, high)
    panel.area("Acting is better", *under(at, np.interp(at, p, density)), ACT, opacity=0.25)
    drawn = _if_on_axis(x, even)
    panel.line("Break-even", [drawn, drawn], [0, 0.8 * panel.y.high], RULE)
    panel.record("Break-even", CHANCE, [even])
    panel.readout("Shaded: where acting is better", ACT)
    return panel


def _if_on_axis(axis: Axis, points: Real) -> Array:
    return np.where(abs(axis.place(points) - 0.5) <= 0.5, points, np.nan)


def worth_by_trials(worth: Array, *, ceiling: float, cost: float, stops: Array, best: int) -> Panel:
    """What n trials are worth, under the ceiling of perfect information and over their cost."""
    most = len(worth) - 1
    top = 1.2 * (ceiling if ceiling > 1e-280 else max(cost * most, 1))
    alt = "The worth of more trials, their cost, and the worth of perfect information."
    panel = Panel(alt, Axis("Further trials", 0, most), Axis("Utility", -0.03 * top, top))
    n = np.union1d(np.round(most * np.linspace(0, 1, 400) ** 2).astype(int), [*stops, best])
    spent = np.minimum(cost * n, worth[n])
    between_the_curves = np.append(n, n[::-1]), np.append(worth[n], spent[::-1])
    panel.area("Net gain", *between_the_curves, WORTH, opacity=0.14)
    panel.line("Perfect information", [0, most], ceiling, replace(GUIDE, colour="ink"), given=True)
    panel.record("Perfect information", "Utility", ceiling)
    panel.name_line()
    last = min(most, top / cost) if cost else most
    panel.line("Cost", [0, last], [0, cost * last], LOSS, given=True)
    panel.record("Cost", "Utility", cost * n, against=panel.x.title, at=n)
    panel.name_line()
    panel.line("Worth of the trials", n, worth[n], WORTH, pin=True)
    panel.record_as_drawn()
    panel.name_line()
    costs = np.minimum(cost * stops, top)
    panel.line("", *segments([stops], [costs], [stops], [worth[stops]]), RULE)
    panel.dots("", [stops], [worth[stops]], WORTH)
    if best:
        panel.dots("Greatest net gain", [best], worth[best], replace(INK, shape="diamond"))
        panel.record(
            "Greatest net gain",
            "Utility",
            worth[best] - cost * best,
            against=panel.x.title,
            at=best,
        )
        panel.label(f"Best: {best:,}", best, worth[best] + 0.03 * top, INK, "left")
    return panel


def _posterior(alt: str, x: Axis, posterior: Beta) -> tuple[Panel, Array, Array]:
    """A panel that holds the posterior, and the points of its curve."""
    curves = [Curve("Posterior", posterior, POSTERIOR, given=True)]
    panel = density_panel(alt, replace(x, title=CHANCE), curves)
    panel.x, curve = x, panel.marks[0]
    return panel, curve.x[:, 0], np.nan_to_num(curve.y[:, 0])
