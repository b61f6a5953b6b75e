"""What a simple and a flexible model each predicted, beside the verdict between them."""

from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.figure import Panel, Side, under
from charts.shapes import pegged, whole_ticks
from charts.style import GUIDE, INK, POSTERIOR, RULE, Style
from core import Beta, Normal, Trials
from core.distributions.conjugate import log_binomial
from core.formatting import exact
from core.numerics.arrays import Array
from core.odds import LN10

SIMPLE = Style("magenta", shape="square")
FLEXIBLE = Style("violet", "long", shape="triangle-up")
FEW_SPINS = 30  # each possible count gets a dot
MANY_SPINS = 2000  # past this, a vague prediction lies flat on a linear axis


def coin_predictions(data: Trials, alphas: Array) -> Panel:
    """The probability that each model gave to every number of heads."""
    spins, heads = float(data.size), float(data.successes)
    reach, on_logs = spins / 2, spins > MANY_SPINS
    if on_logs:
        reach = min(reach, max(4 * spins**0.5, 1.3 * abs(heads - spins / 2)))
    # Both predictions are symmetric, so one half is computed and then mirrored.
    away = np.append(reach * np.linspace(0, 1, 24) ** 2, np.linspace(0, 2.75, 23) * spins**0.5)
    away = np.append(away, [abs(heads - spins / 2), *(reach - np.arange(min(reach, 3)))])
    half = np.unique(np.floor(spins / 2 - np.minimum(away, reach)))
    counts = np.append(half, spins - half[::-1])
    possible = Trials(half[:, None], spins - half[:, None])
    fair = log_binomial(possible, 0.5)
    biased = np.asarray(Beta(alphas, alphas).log_evidence(possible))
    logs = [np.concatenate([each, each[::-1]]) for each in (fair, biased)]
    fair, biased = (each / LN10 if on_logs else np.exp(each) for each in logs)
    seen, top = int(np.searchsorted(counts, heads)), max(fair.max(), biased.max())
    title = "Probability predicted"
    y = Axis(title, 0, 1.2 * top)
    if on_logs:
        low = min(biased[seen, 0], max(fair[seen, 0], top - 12), top - 2) - 1
        y = Axis(title, low, top + 0.2 * (top - low), "powers")
    x = Axis.around("Number of heads", counts, pad=0.02)
    if spins <= 6:
        x = Axis(x.title, -0.3, spins + 0.3, ticks=whole_ticks(counts))
    alt = "The probability that a fair and a biased coin give to each number of heads."
    panel = Panel(alt, x, y)
    _predictions(
        panel,
        counts,
        seen,
        f"Seen: {exact(heads)}",
        dict(zip(("Fair", "Biased"), logs, strict=True)),
    )
    if spins <= FEW_SPINS:
        every = Trials(k := np.arange(spins + 1)[:, None], spins - k)
        panel.dots("", k, np.exp(log_binomial(every, 0.5)), SIMPLE, size=0.5, given=True)
        panel.dots("", k, np.exp(Beta(alphas, alphas).log_evidence(every)), FLEXIBLE, size=0.5)
    return panel


def score_predictions(z: float, spreads: Array) -> Panel:
    """The density that each model gave to the z score. An effect widens it to `spreads`."""
    reach = max(6, 1.3 * abs(z))
    scores = np.union1d(np.linspace(-4, 4, 81), [z, *np.linspace(-reach, reach, 25)])
    alt = "The density that no effect and some effect give to each z score."
    panel = Panel(alt, Axis("z score", -reach, reach), Axis("Density predicted", 0, 0.48))
    heights = {"No effect": Normal(), "Some effect": Normal(0, spreads)}
    curves = {name: belief.log_pdf(scores[:, None]) for name, belief in heights.items()}
    _predictions(panel, scores, int(np.searchsorted(scores, z)), f"Seen: {exact(z)}", curves)
    return panel


def _predictions(panel: Panel, x: Array, seen: int, caption: str, logs: dict[str, Array]) -> None:
    """The simple model's curve and the flexible one's, with their heights at the point `seen`."""
    simple_name, flexible_name = logs
    on_logs = panel.y.scale == "powers"
    simple, flexible = (each / LN10 if on_logs else np.exp(each) for each in logs.values())
    floor, ceiling, left = panel.y.low, panel.y.high, panel.x.place(x[seen]) >= 0.5
    panel.area("", *under(x, simple, floor), SIMPLE, opacity=0.1, given=True)
    panel.area("", *under(x, flexible, floor), FLEXIBLE, opacity=0.16)
    panel.line(simple_name, x, simple, SIMPLE, given=True)
    panel.record(simple_name, panel.y.title, logs[simple_name], panel.x.title, x, logs=True)
    panel.line(flexible_name, x, flexible, FLEXIBLE, pin=True)
    panel.record(flexible_name, panel.y.title, logs[flexible_name], panel.x.title, x, logs=True)
    panel.line("Seen", x[seen], [floor, floor + 0.92 * (ceiling - floor)], RULE, given=True)
    panel.record("Seen", panel.x.title, x[seen])
    pegged(panel, "", x[seen], simple[[seen]], SIMPLE, given=True)
    pegged(panel, "", x[seen], flexible[[seen]], FLEXIBLE, size=1.1)
    panel.label(caption, x[seen], floor + 0.92 * (ceiling - floor), given=True)
    # Each name goes on the side that the data leave free.
    flank = np.flatnonzero(simple[:, 0] - floor >= 0.75 * (simple.max() - floor))[0 if left else -1]
    side: Side = "left" if left else "right"
    panel.label(simple_name, x[flank], simple[flank], SIMPLE, side, given=True)
    row = np.argmin(abs(panel.x.place(x) - (0.17 if left else 0.83)))
    panel.label(flexible_name, x[row], np.maximum(flexible[row], floor), FLEXIBLE)


def factor_by_width(title: str, widths: Array, log_factors: Array, names: tuple[str, str]) -> Panel:
    """The Bayes factor for the first of `names` against the second, as a prior's width changes."""
    powers = log_factors / LN10
    low, high = min(powers.min(), -0.3), max(powers.max(), 0.3)
    low, high = low - 0.14 * (high - low), high + 0.14 * (high - low)
    ticks = {float(np.log10(f)): exact(f) for f in (0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20)}
    y = Axis(f"Factor for {names[0]}", low, high, "powers", ticks if high - low < 2 else None)
    alt = f"The Bayes factor for {names[0]} against {names[1]}, as the prior's width changes."
    panel = Panel(alt, Axis(title, widths[0], widths[-1], "log"), y)
    panel.line("Even", widths[[0, -1]], 0, GUIDE, given=True)
    panel.line("Bayes factor", widths, powers, INK, pin=True)
    panel.record("Bayes factor", y.title, log_factors, title, widths, logs=True)
    panel.dots("", [widths], [powers], INK)
    for name, at, arrow in zip(names, (high, low), "↑↓", strict=True):
        panel.label(f"{arrow} Favours {name}", widths[-1], at, GUIDE, "left", given=True)
    return panel


def belief_by_size(sizes: Array, beliefs: Array, p_value: float) -> Panel:
    """The probability of no effect as the sample grows, above a p-value that never moves."""
    alt = "The posterior probability of no effect against the sample size, and the fixed p-value."
    x = Axis("Observations", sizes[0], sizes[-1], "log")
    panel = Panel(alt, x, Axis("Probability", 0, 1.1))
    panel.line("p-value", sizes[[0, -1]], p_value, replace(GUIDE, colour="ink"), given=True)
    panel.record("p-value", "Probability", p_value)
    panel.line("P(no effect)", sizes, beliefs, POSTERIOR, pin=True)
    panel.record_as_drawn()
    panel.dots("", [sizes], [beliefs], POSTERIOR)
    panel.label("P(no effect)", sizes[-1], beliefs[-1], POSTERIOR)
    panel.label(
        "p-value", sizes[-1], p_value, INK, "below" if p_value > 0.5 else "above", given=True
    )
    return panel
