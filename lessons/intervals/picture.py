"""Confidence and credible intervals: repeated, summed exactly, and read in two directions."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.densities import Curve, density_panel
from charts.figure import Figure, Panel, boxes, segments, under
from charts.shapes import PAPER, specks, steps
from charts.style import AXIS, GUIDE, INK, POSTERIOR, PRIOR, RULE, Style
from core import Beta
from core.coverage import Intervals
from core.formatting import exact, exact_percent
from core.numerics.arrays import Array, merge

CONFIDENCE = Style("violet", width=0.7, shape="diamond")
MISS = Style("red", width=0.9, shape="cross")
KINDS = ("Confidence", CONFIDENCE), ("Credible", POSTERIOR)
TRUTH = "True proportion p"


def repeated(methods: Sequence[Intervals], truths: Array, successes: Array, stops: Array) -> Figure:
    """The same experiments in both panels, one above another in the order that they were run."""
    ends = [end[successes] for method in methods for end in (method.lows, method.highs)]
    span = Axis.around("", truths, *ends, pad=0.04)
    number = np.arange(1, len(truths) + 1)
    rows = np.where(number[:, None] <= stops, number[:, None], np.nan)
    is_run = ~np.isnan(rows)
    panels: list[Panel] = []
    for (kind, style), method in zip(KINDS, methods, strict=True):
        alt = f"{kind} intervals from simulated experiments. Those that miss are bold and crossed."
        y = Axis("Simulated experiment" if style is CONFIDENCE else "", 0, 1.08 * len(truths))
        panel = Panel(alt, replace(span, title=f"{kind} interval for p"), y)
        lows, highs = method.lows[successes], method.highs[successes]
        if style is POSTERIOR:
            strokes = segments(lows, rows, highs, rows)
            panel.line(kind, *strokes, replace(style, width=0.35), pin=True)
        else:  # drawn once, under a cover that slides off: only a pinned mark needs every frame
            panel.area(kind, *boxes(lows, number - 0.2, highs, number + 0.2), style, opacity=1)
            panel.area("", *boxes(span.low, [stops + 0.5], span.high, y.high), PAPER, opacity=1)
        missed = ~method.holds(successes, truths)
        for measure, values in ("From", lows), ("To", highs), ("Holds p (1 or 0)", ~missed):
            so_far = np.where(is_run, values[:, None], np.nan)
            panel.record(f"{kind} interval", measure, so_far, against="Experiment", at=number)
        # An empty mark has no shape to draw, so the first row stands in, unseen.
        at = np.flatnonzero(missed | (number == 1))
        up = np.where(missed[at, None], rows[at], np.nan)
        panel.line("Misses", *segments(lows[at], up, highs[at], up), MISS)
        panel.dots("", truths[at], up, MISS, size=0.7)
        _truths(panel, truths, number)
        panel.record("Truth", TRUTH, truths, against="Experiment", at=number)
        hits = np.append(0, np.cumsum(~missed))[stops.astype(int)]
        tallies = map(_tally, hits.tolist(), stops.tolist())
        panel.readout([f"{kind}: {tally}" for tally in tallies], style)
        panels.append(panel)
    return Figure(panels, "even")


def _tally(hits: int, total: float) -> str:
    return f"{hits} of {exact(total)} {'holds' if hits == 1 else 'hold'} p"


def _truths(panel: Panel, truths: Array, rows: Array) -> None:
    if np.ptp(truths):
        panel.line("Truth", *specks(truths, rows), replace(INK, width=1.2), given=True)
        text, at = "Dots: each p, from the prior", (panel.x.low + panel.x.high) / 2
    else:
        panel.line("Truth", truths[0], [0, len(truths) + 1], RULE, given=True)
        text, at = f"True p = {exact(truths[0])}", truths[0]
    panel.label(text, at, len(truths), given=True)


def coverage_curves(methods: Sequence[Intervals], prior: Beta, level: float, stops: Array) -> Panel:
    """The exact coverage at every p, with each jump upright, over the prior that averages it."""
    x, here = Axis(TRUTH, 0, 1), [method.coverage(stops) for method in methods]
    least = min(np.min(here), level)
    low = max(least - 0.3 * (1 - least), 0)
    high = 1 + 0.16 * (1 - low)
    ticks = {at: exact_percent(at) for at in Axis("", low, 1).labelled_ticks()}
    alt = "The exact coverage of both kinds of interval, against the true proportion."
    panel = Panel(alt, x, Axis("Coverage", low, high, ticks=ticks))
    _prior_along_the_floor(panel, prior)
    panel.line("", [0, 1], level, GUIDE, given=True)
    panel.name_line(f"Level {exact_percent(level)}")
    panel.line("", [stops, stops], [low, 1], AXIS, given=True)
    for (kind, style), method, now in zip(KINDS, methods, here, strict=True):
        p = merge(method.jumps(), np.linspace(0.001, 0.999, 300))
        line = replace(style, width=style.width * (0.8 if method.trials <= 100 else 0.4))
        panel.line(kind, p, method.coverage(p), line, pin=style is POSTERIOR)
        panel.record_as_drawn()
        panel.name_line()
        panel.dots("", [stops], [now], style)
    return panel


def _prior_along_the_floor(panel: Panel, prior: Beta) -> None:
    """Its shape alone: how much each true proportion counts in the average."""
    drawn = density_panel("", panel.x, [Curve("Prior", prior, PRIOR, label="none")], to_peak=True)
    curve, floor, room = drawn.marks[0], panel.y.low, 0.3 * (1 - panel.y.low)
    heights = floor + room * curve.y
    panel.area("", *under(curve.x, np.nan_to_num(heights, nan=floor), floor), PRIOR, opacity=0.1)
    panel.line("Prior", curve.x, heights, PRIOR)
    panel.marks[-1].quantities.extend(curve.quantities)
    top = np.interp(prior.mean, curve.x[:, 0], np.nan_to_num(heights[:, 0], nan=floor))
    panel.label("Shape of the prior", prior.mean, top, PRIOR)


def two_directions(
    methods: Sequence[Intervals], worlds: tuple[Array, Array], p: float, stops: Array
) -> Panel:
    """Every pair of a truth and a result. A frequentist fixes a column, and a Bayesian a row."""
    n, seen = methods[0].trials, stops.astype(int)
    y = Axis("Successes", -0.5 - 0.02 * n, 1.1 * n + 0.5)
    y = replace(y, ticks={at: exact(at) for at in y.labelled_ticks() if at % 1 == 0 and at <= n})
    alt = "Simulated truths and results, the band of each method, and one column and one row."
    panel = Panel(alt, Axis(TRUTH, 0, 1), y)
    speck = replace(AXIS, width=1.2)
    panel.line("Simulated worlds", *specks(*worlds), speck, opacity=0.45, given=True)
    truths, jittered = worlds
    names = [str(number) for number in range(1, len(truths) + 1)]
    panel.record(
        "Simulated worlds", "Successes", np.round(jittered), against=TRUTH, at=truths, items=names
    )
    edges = np.arange(n + 2) - 0.5
    for (kind, style), method in zip(KINDS, methods, strict=True):
        up, left = steps(edges, method.lows)
        _, right = steps(edges, method.highs)
        # Up the left side of the band, down its right side, and back to the start.
        outline = np.hstack([left, right[::-1], left[0]]), np.hstack([up, up[::-1], up[0]])
        panel.area("", *outline, style, opacity=0.08)
        panel.line(kind, *outline, replace(style, width=style.width / 2), pin=style is POSTERIOR)
        for measure, ends in ("From", method.lows), ("To", method.highs):
            panel.record(
                f"{kind} interval", measure, ends, against="Successes", at=np.arange(n + 1)
            )
        panel.name_line()

    confidence, credible = methods
    fewest, most = confidence.covering(p)
    lows, highs = credible.lows[seen], credible.highs[seen]
    panel.line("", p, [-0.5, n + 0.5], GUIDE, given=True)
    panel.line("", [0, 1], [stops, stops], GUIDE, given=True)
    panel.line(
        "Results that cover p", p, [fewest - 0.5, most + 0.5], replace(CONFIDENCE, width=2.2)
    )
    panel.line("Credible interval", [lows, highs], [stops, stops], replace(POSTERIOR, width=2.2))
    panel.label("Frequentist: fix the truth", p, n + 0.5, CONFIDENCE, given=True)
    far_edge = np.where(lows + highs < 1, 1, 0)
    panel.label("Bayesian: fix the data", far_edge, stops, POSTERIOR, given=True)
    return panel
