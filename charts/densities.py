"""Density curves on one pair of axes, each of them visible however narrow, flat or unbounded."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Literal

import numpy as np

from core import Distribution, Region
from core.arrays import Array, Real, merge

from .axis import Axis
from .figure import Panel, Side, under
from .style import Style
from .table import deep_in

POINTS = 128  # where a curve's mass is; 24 more cross the whole axis
HEADROOM = 1.18
UNSEEN = 1e-3  # of the plot's height
FAINT = 40  # a curve this many times lower than the tallest is drawn magnified
NARROW = 40  # a curve this many times wider than the focus does not set the axis

Flank = Literal["peak", "left", "right", "none"]  # where a curve's label goes


@dataclass(frozen=True)
class Curve:
    """A belief to draw: one, or an array of them with one for each frame."""

    name: str
    belief: Distribution
    style: Style
    label: Flank = "peak"
    region: Region | None = None  # to shade
    shown: Array | bool = True  # in which frames
    given: bool = False
    pin: bool = False
    notes: Sequence[str] = ()  # for each frame, to follow the name in the label
    counts: bool = False  # if so, its heights are the probabilities of whole numbers


def span(belief: Distribution, level: float = 0.999) -> tuple[float, float]:
    """Where nearly all of a belief's mass is; for an array of beliefs, all of theirs."""
    low, high = belief.interval(level)
    return float(np.min(low)), float(np.max(high))


def axis_for(title: str, *beliefs: Distribution) -> Axis:
    """The axis that holds these beliefs. It runs to the end of their range if that is near."""
    return _holding(title, list(map(span, beliefs)), beliefs[0].support)


def zoomed_axis(title: str, focus: Distribution, *others: Distribution) -> Axis:
    """As `axis_for`, but a much wider belief that covers the focus is seen only where it does."""
    held = [(low, high)] = [span(focus)]
    for other in others:
        (start, stop), reach = span(other), other.points(8)
        if stop - start <= NARROW * (high - low) or low < reach.min() or reach.max() < high:
            held.append((start, stop))
    return _holding(title, held, focus.support)


def _holding(title: str, spans: list[tuple[float, float]], support: tuple[float, float]) -> Axis:
    low, high = min(start for start, _ in spans), max(stop for _, stop in spans)
    floor, ceiling = support
    width = max(high - low, 1e-11 * abs(high), 1e-30)
    low = floor if low - floor < 0.25 * width else low - 0.06 * width
    high = ceiling if ceiling - high < 0.25 * width else high + 0.06 * width
    return Axis(title, low - width * (high <= low), high)


def density_panel(alt: str, x: Axis, curves: Sequence[Curve], to_peak: bool = False) -> Panel:
    """The curves as densities or, `to_peak`, each scaled to a height of 1."""
    traces = [_trace(curve, x) for curve in curves]
    tallest = 0.0 if to_peak else np.clip(max(peak.max() for *_, peak in traces), -600, 600)
    top = HEADROOM * np.exp(tallest)
    y = (
        Axis.blank(0, top, "Height, each scaled to its peak")
        if to_peak
        else Axis("Density", 0, top)
    )
    panel = Panel(alt, x, y)
    for curve, (points, logs, peak) in zip(curves, traces, strict=True):
        peak = np.where(np.isfinite(peak), peak, tallest)
        faint = (tallest - peak > np.log(FAINT)) & (not to_peak)
        powers = np.where(faint, np.floor((tallest - peak + np.log(0.4)) / np.log(10)), 0)
        lift = -peak if to_peak else powers * np.log(10)
        _draw(panel, curve, points, logs, lift, [_name(curve.name, k) for k in powers.tolist()])
    panel.labels.reverse()  # the last curve is drawn on top, and its label is placed first
    return panel


def mark_poles(panel: Panel, x: Array, style: Style, given: bool = False) -> None:
    """An arrow where a curve leaves the top for ever. `x` is (poles, frames), NaN for none."""
    if np.isfinite(x).any():
        arrow = replace(style, shape="triangle-up")
        panel.dots("unbounded", x, np.full_like(x, panel.y.high), arrow, size=1.1, given=given)
        at = np.fmax.reduce(x, axis=0)
        if all(label.texts != ["unbounded"] for label in panel.labels):
            side: Side = "left" if panel.x.place(np.nanmax(at)) > 0.7 else "right"
            panel.label("unbounded", at, panel.y.high, style, side, given=given)


def _trace(curve: Curve, axis: Axis) -> tuple[Array, Array, Array]:
    """Points, their log densities and, for each frame, the log height that the axis must hold."""
    own = np.clip(curve.belief.points(POINTS), axis.low, axis.high)
    x = merge(own, np.linspace(axis.low, axis.high, 24))
    logs = np.where(curve.shown, curve.belief.log_pdf(x), -np.inf).reshape(len(x), -1)
    x = np.broadcast_to(x.reshape(len(x), -1), logs.shape)
    heights = logs
    if (poles := logs == np.inf).any():
        near = 0.012 * np.ptp(own, axis=0)
        apart = np.all([~(abs(x - at) < near) for at in _pole_positions(x, poles)], axis=0)
        heights = np.where(apart & ~poles, logs, -np.inf)
        # A pole with next to no mass around it would be a line to the top that means nothing.
        around = np.where(apart | poles, -np.inf, logs).max(axis=0)
        idle = np.isfinite(around) & (around < heights.max(axis=0) + np.log(UNSEEN))
        logs = np.where(poles & idle, around, logs)
    return x, logs, heights.max(axis=0)


def _pole_positions(x: Array, poles: Array) -> Array:
    at = np.where(poles, x, np.nan)
    return np.array([np.fmin.reduce(at, axis=0), np.fmax.reduce(at, axis=0)])


def _draw(panel: Panel, curve: Curve, x: Array, logs: Array, lift: Real, names: list[str]) -> None:
    def heights(logs: Array) -> Array:
        return np.exp(np.minimum(logs + lift, np.log(2 * panel.y.high)))

    y = np.where(curve.shown, heights(logs), np.nan)
    if curve.region:
        for low, high in zip(curve.region.lows, curve.region.highs, strict=True):
            ends = np.array([low, high]).reshape(2, -1)
            first, last = heights(curve.belief.log_pdf(ends))
            # Every other point is enough under a line that is drawn through them all.
            at, up = x[::2], y[::2]
            up = np.where(at <= ends[0], first, np.where(at >= ends[1], last, up))
            outline = under(np.clip(at, *ends), up)
            panel.area(f"{curve.name} interval", *outline, curve.style, given=curve.given)
    name = names[0] if len(set(names)) == 1 else curve.name
    # A tail that lies on the axis cannot be seen, and is the slowest part of a curve to paint.
    seen = np.where(deep_in(y < UNSEEN * panel.y.high), np.nan, y)
    panel.line(name, x, seen, curve.style, given=curve.given, pin=curve.pin)
    _record(panel, curve, x, logs)
    mark_poles(panel, _pole_positions(x, logs == np.inf), curve.style, panel.marks[-1].given)
    if curve.label != "none":
        _label(panel, curve, x, y, names)


def _record(panel: Panel, curve: Curve, x: Array, logs: Array) -> None:
    is_real = curve.shown & (x % 1 == 0) if curve.counts else curve.shown
    measure = "Probability" if curve.counts else "Density"
    values = logs if is_real is True else np.where(is_real, logs, np.nan)
    panel.record(curve.name, measure, values, panel.x.title, x, logs=True)


def _label(panel: Panel, curve: Curve, x: Array, y: Array, names: list[str]) -> None:
    """At the peak, or two thirds of the way up one flank."""
    height = np.minimum(np.nan_to_num(y), panel.y.high / HEADROOM)
    high = height >= height.max(axis=0) * (0.999 if curve.label == "peak" else 0.66)
    first, last = high.argmax(axis=0), len(x) - 1 - high[::-1].argmax(axis=0)
    frames = np.arange(x.shape[1])
    middle = np.where(high[(first + last) // 2, frames], (first + last) // 2, first)
    row = {"left": first, "right": last}.get(curve.label, middle)
    side = curve.label if curve.label in ("left", "right") else "above"
    at = x[row, frames], np.where(curve.shown, height[row, frames], np.nan)
    if side != "above":  # clear of the curve, even if it is level
        at = at[0], at[1] + 0.045 * panel.y.high
    if curve.notes:
        names = [f"{name} {note}" for name, note in zip(cycle(names), curve.notes)]
    panel.label(names, *at, curve.style, side, given=curve.given)


def _name(name: str, power: float) -> str:
    if not power:
        return name
    return f"{name} ×{10 ** int(power):,}" if power < 5 else f"{name} ×1e{power:.0f}"
