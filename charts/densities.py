"""Density curves on one pair of axes, each of them visible however narrow, flat or unbounded."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Literal

import numpy as np

from core import Distribution, Region
from core.formatting import from_log
from core.numerics.arrays import Array

from .axis import Axis
from .figure import Panel, Side, under
from .humps import lower_hump
from .style import Style
from .table import deep_in
from .tracing import UNSEEN, Trace, is_bell, poles_of, trace

HEADROOM = 1.18
FAINT = 40  # a curve this many times lower than the tallest is drawn magnified
NARROW = 40  # a curve this many times wider than the focus does not set the axis
DWARFED = 10  # a second hump this many times lower than the tallest curve sets the axis itself
ROOM = 3  # the tallest axis, in heights of the curve or the hump that it must keep in view


Flank = Literal["peak", "left", "right", "none"]  # where a curve's label goes


@dataclass(frozen=True)
class Curve:
    """A belief to draw: one, or an array of them with one for each frame.

    A label carries the factor of a magnified curve, so a curve with no label is never magnified.
    """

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


def density_panel(
    alt: str,
    x: Axis,
    curves: Sequence[Curve],
    to_peak: bool = False,
    frames: slice = slice(-1, None),
) -> Panel:
    """The curves as densities or, `to_peak`, each scaled to a height of 1.

    Nothing may flatten the curves of these `frames`, nor a second hump of one that can be pinned.
    What would do so leaves by the top, with its height in its label.
    """
    traces = [trace(curve.belief, x, curve.shown) for curve in curves]
    tallest = 0.0 if to_peak else _tallest(x, curves, traces, frames)
    top = HEADROOM * np.exp(tallest)
    y = (
        Axis.blank(0, top, "Height, each scaled to its peak")
        if to_peak
        else Axis("Density", 0, top)
    )
    panel = Panel(alt, x, y)
    for curve, traced in zip(curves, traces, strict=True):
        peak = np.where(np.isfinite(traced.peak), traced.peak, tallest)
        faint = (tallest - peak > np.log(FAINT)) & (not to_peak and curve.label != "none")
        powers = np.where(faint, np.floor((tallest - peak + np.log(0.4)) / np.log(10)), 0)
        _draw(panel, curve, traced, -peak if to_peak else powers * np.log(10), powers)
    panel.labels.reverse()  # the last curve is drawn on top, and its label is placed first
    return panel


def _tallest(axis: Axis, curves: Sequence[Curve], traces: Sequence[Trace], frames: slice) -> float:
    """The log of the greatest height that the axis holds."""
    tallest = max(each.peak.max() for each in traces)
    # A curve that lies within the axis rises somewhere to one over its width.
    subjects = (each.peak[frames] for curve, each in zip(curves, traces, strict=True) if curve.pin)
    if any(peak.max() > -np.log(axis.high - axis.low) for peak in subjects):
        tallest = min(tallest, max(each.peak[frames].max() for each in traces) + np.log(ROOM))
    humps = [
        lower_hump(x[:, frames], logs[:, frames]).log_height
        for curve, (x, _, logs, _) in zip(curves, traces, strict=True)
        if curve.pin and not curve.counts and not is_bell(curve.belief)
    ]
    hump = np.fmax.reduce(np.concatenate([[np.nan], *humps]))
    if tallest - hump > np.log(DWARFED):
        tallest = hump + np.log(ROOM)
    return float(np.clip(tallest, -600, 600))


def mark_poles(panel: Panel, x: Array, style: Style, given: bool = False) -> None:
    """An arrow where a curve leaves the top for ever. `x` is (poles, frames), NaN for none."""
    if np.isfinite(x).any():
        _arrows(panel, "unbounded", x, style, given)
        at = np.fmax.reduce(x, axis=0)
        if all(label.texts != ["unbounded"] for label in panel.labels):
            side: Side = "left" if panel.x.place(np.nanmax(at)) > 0.7 else "right"
            panel.label("unbounded", at, panel.y.high, style, side, given=given)


def _arrows(panel: Panel, name: str, x: Array, style: Style, given: bool) -> None:
    arrow = replace(style, shape="triangle-up")
    panel.dots(name, x, np.full_like(x, panel.y.high), arrow, size=1.1, given=given)


def _draw(panel: Panel, curve: Curve, traced: Trace, lift: Array, powers: Array) -> None:
    """`lift` is added to the log heights. It magnifies them by these `powers` of ten, if any."""
    x, _, logs, peak = traced

    def heights(logs: Array) -> Array:
        return np.exp(np.minimum(logs + lift, np.log(panel.y.high) + 30))

    y = np.where(curve.shown, heights(logs), np.nan)
    if curve.region:
        for low, high in zip(curve.region.lows, curve.region.highs, strict=True):
            ends = np.array([low, high]).reshape(2, -1)
            first, last = heights(curve.belief.log_pdf(ends))
            # Under a smooth line that is drawn through them all, every other point is enough.
            at, up = (x[::2], y[::2]) if is_bell(curve.belief) else (x, y)
            up = np.where(at <= ends[0], first, np.where(at >= ends[1], last, up))
            outline = under(np.clip(at, *ends), up)
            panel.area(f"{curve.name} interval", *outline, curve.style, given=curve.given)
    factors = list(map(_factor, powers.tolist())) if powers.any() else [""] * len(powers)
    names = [curve.name + factor for factor in factors]
    name = names[0] if len(set(names)) == 1 else curve.name
    # A tail that lies on the axis cannot be seen, and is the slowest part of a curve to paint.
    seen = np.where(deep_in(y < UNSEEN * panel.y.high), np.nan, y)
    panel.line(name, x, seen, curve.style, given=curve.given, pin=curve.pin)
    _record(panel, curve, x, traced.logs)
    line = panel.marks[-1] = replace(panel.marks[-1], factors=factors)
    poles = poles_of(x, logs)
    mark_poles(panel, poles, curve.style, line.given)
    if curve.notes:
        names = [f"{name} {note}" for name, note in zip(cycle(names), curve.notes)]
    if (is_cut := (peak + lift > np.log(panel.y.high)) & np.isnan(poles[0])).any():
        at = np.where(is_cut, np.take_along_axis(x, logs.argmax(axis=0)[None], 0), np.nan)
        _arrows(panel, "", at, curve.style, line.given)
        curve = replace(curve, label="right") if curve.label == "peak" else curve
        for frame in np.flatnonzero(is_cut):
            names[frame] += f" (height {from_log(peak[frame], 2)})"
    if curve.label != "none":
        _label(panel, curve, x, y, names)


def _record(panel: Panel, curve: Curve, x: Array, logs: Array) -> None:
    is_real = curve.shown & (x % 1 == 0) if curve.counts else curve.shown
    measure = "Probability" if curve.counts else "Density"
    values = logs if is_real is True else np.where(is_real, logs, np.nan)
    panel.record(curve.name, measure, values, panel.x.title, x, logs=True)


def _label(panel: Panel, curve: Curve, x: Array, y: Array, names: list[str]) -> None:
    """At the peak, or two thirds of the way up one flank."""
    height = np.minimum(np.fmax(y, 0), panel.y.high / HEADROOM)
    high = height >= height.max(axis=0) * (0.999 if curve.label == "peak" else 0.66)
    first, last = high.argmax(axis=0), len(x) - 1 - high[::-1].argmax(axis=0)
    frames = np.arange(x.shape[1])
    middle = np.where(high[(first + last) // 2, frames], (first + last) // 2, first)
    row = {"left": first, "right": last}.get(curve.label, middle)
    side = curve.label if curve.label in ("left", "right") else "above"
    at = x[row, frames], np.where(curve.shown, height[row, frames], np.nan)
    if side != "above":  # clear of the curve, even if it is level
        at = at[0], at[1] + 0.045 * panel.y.high
    panel.label(names, *at, curve.style, side, given=curve.given)


def _factor(power: float) -> str:
    if not power:
        return ""
    return f" ×{10 ** int(power):,}" if power < 5 else f" ×1e{power:.0f}"
