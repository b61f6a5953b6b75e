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
from .quantity import without_run_ends
from .style import Style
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
    low, high = span(focus)
    spans = [(low, high)]
    for other in others:
        start, stop = span(other)
        reach = other.points(8)
        is_much_wider = stop - start > NARROW * (high - low)
        covers_focus = reach.min() <= low and high <= reach.max()
        if not (is_much_wider and covers_focus):
            spans.append((start, stop))
    return _holding(title, spans, focus.support)


def _holding(title: str, spans: list[tuple[float, float]], support: tuple[float, float]) -> Axis:
    low, high = min(start for start, _ in spans), max(stop for _, stop in spans)
    floor, ceiling = support
    width = max(high - low, 1e-11 * abs(high), 1e-30)
    low = floor if low - floor < 0.25 * width else low - 0.06 * width
    high = ceiling if ceiling - high < 0.25 * width else high + 0.06 * width
    if high <= low:  # the whole belief lies at one float
        low -= width
    return Axis(title, low, high)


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
    if to_peak:
        panel = Panel(alt, x, Axis.blank(0, top, "Height, each scaled to its peak"))
    else:
        panel = Panel(alt, x, Axis("Density", 0, top))
    for curve, traced in zip(curves, traces, strict=True):
        peak = np.where(np.isfinite(traced.peak), traced.peak, tallest)
        if to_peak or curve.label == "none":
            powers = np.zeros_like(peak)
        else:
            powers = _magnification(tallest - peak)
        lift = -peak if to_peak else powers * np.log(10)
        _draw(panel, curve, traced, lift=lift, powers=powers)
    panel.labels.reverse()  # the last curve is drawn on top, and its label is placed first
    return panel


def _magnification(shortfall: Array) -> Array:
    """The power of ten that brings a faint curve into view. `shortfall` is in logs."""
    to_fit = np.floor((shortfall + np.log(0.4)) / np.log(10))  # within 0.4 of the tallest
    return np.where(shortfall > np.log(FAINT), to_fit, 0)


def _tallest(axis: Axis, curves: Sequence[Curve], traces: Sequence[Trace], frames: slice) -> float:
    """The log of the greatest height that the axis holds."""
    tallest = max(each.peak.max() for each in traces)
    subjects = [(curve, each) for curve, each in zip(curves, traces, strict=True) if curve.pin]
    # A curve that lies within the axis rises somewhere to one over its width.
    if any(each.peak[frames].max() > -np.log(axis.high - axis.low) for _, each in subjects):
        tallest = min(tallest, max(each.peak[frames].max() for each in traces) + np.log(ROOM))
    humps = [
        lower_hump(each.x[:, frames], each.drawn[:, frames]).log_height
        for curve, each in subjects
        if not curve.counts and not is_bell(curve.belief)
    ]
    hump = np.fmax.reduce(np.concatenate([[np.nan], *humps]))  # the highest, or NaN for none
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


def _draw(panel: Panel, curve: Curve, traced: Trace, *, lift: Array, powers: Array) -> None:
    """`lift` is added to the log heights. It magnifies them by these `powers` of ten, if any."""
    x = traced.x
    y = np.where(curve.shown, _heights(panel, traced.drawn + lift), np.nan)
    if curve.region:
        _shade(panel, curve, curve.region, x=x, y=y, lift=lift)
    factors = list(map(_factor, powers.tolist())) if powers.any() else [""] * len(powers)
    names = [curve.name + factor for factor in factors]
    name = names[0] if len(set(names)) == 1 else curve.name
    # A tail that lies on the axis cannot be seen, and is the slowest part of a curve to paint.
    visible = np.where(without_run_ends(y < UNSEEN * panel.y.high), np.nan, y)
    panel.line(name, x, visible, curve.style, given=curve.given, pin=curve.pin)
    _record(panel, curve, x, traced.logs)
    line = replace(panel.marks[-1], factors=factors)
    panel.marks[-1] = line
    poles = poles_of(x, traced.drawn)
    mark_poles(panel, poles, curve.style, given=line.given)
    if curve.notes:
        names = [f"{name} {note}" for name, note in zip(cycle(names), curve.notes)]
    is_cut_off = (traced.peak + lift > np.log(panel.y.high)) & np.isnan(poles[0])
    if is_cut_off.any():
        peak_x = np.take_along_axis(x, traced.drawn.argmax(axis=0)[None], axis=0)
        _arrows(panel, "", np.where(is_cut_off, peak_x, np.nan), curve.style, given=line.given)
        if curve.label == "peak":
            curve = replace(curve, label="right")
        for frame in np.flatnonzero(is_cut_off):
            names[frame] += f" (height {from_log(traced.peak[frame], 2)})"
    if curve.label != "none":
        _label(panel, curve, x, y, names)


def _heights(panel: Panel, logs: Array) -> Array:
    """Capped far above the plot, so that none overflows."""
    return np.exp(np.minimum(logs, np.log(panel.y.high) + 30))


def _shade(panel: Panel, curve: Curve, region: Region, *, x: Array, y: Array, lift: Array) -> None:
    """Fill each piece of the region under the curve, with upright sides."""
    if is_bell(curve.belief):  # the line on top hides the corners, so every other point is enough
        x, y = x[::2], y[::2]
    for low, high in zip(region.lows, region.highs, strict=True):
        ends = np.array([low, high]).reshape(2, -1)
        first, last = _heights(panel, curve.belief.log_pdf(ends) + lift)
        tops = np.where(x >= ends[1], last, y)
        tops = np.where(x <= ends[0], first, tops)
        outline = under(np.clip(x, ends[0], ends[1]), tops)
        panel.area(f"{curve.name} interval", *outline, curve.style, given=curve.given)


def _record(panel: Panel, curve: Curve, x: Array, logs: Array) -> None:
    measure, is_kept = "Density", curve.shown
    if curve.counts:
        measure, is_kept = "Probability", curve.shown & (x % 1 == 0)
    values = logs if is_kept is True else np.where(is_kept, logs, np.nan)
    panel.record(curve.name, measure, values, against=panel.x.title, at=x, logs=True)


def _label(panel: Panel, curve: Curve, x: Array, y: Array, names: list[str]) -> None:
    """At the peak, or two thirds of the way up one flank."""
    height = np.minimum(np.fmax(y, 0), panel.y.high / HEADROOM)
    is_high = height >= height.max(axis=0) * (0.999 if curve.label == "peak" else 0.66)
    first, last = is_high.argmax(axis=0), len(x) - 1 - is_high[::-1].argmax(axis=0)
    frames = np.arange(x.shape[1])
    side: Side
    if curve.label == "left":
        row, side = first, "left"
    elif curve.label == "right":
        row, side = last, "right"
    else:
        middle = (first + last) // 2  # of a level top, but not of the dip between two peaks
        row, side = np.where(is_high[middle, frames], middle, first), "above"
    up = np.where(curve.shown, height[row, frames], np.nan)
    if side != "above":  # clear of the curve, even if it is level
        up += 0.045 * panel.y.high
    panel.label(names, x[row, frames], up, curve.style, side, given=curve.given)


def _factor(power: float) -> str:
    if not power:
        return ""
    return f" ×{10 ** int(power):,}" if power < 5 else f" ×1e{power:.0f}"
