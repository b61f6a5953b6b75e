"""Standard distributions side by side, and each one's chance of passing a threshold.

`thresholds` has one for each frame of the player.
"""

from collections.abc import Sequence

import numpy as np

from charts.axis import Axis
from charts.densities import mark_poles
from charts.figure import Panel, boxes, segments, under
from charts.shapes import dot_or_arrow, specks
from charts.style import AXIS, RULE, Style
from core.distributions.heavy_tails import horseshoe_bounds, pole_asymptote, tail_asymptote
from core.formatting import exact, number, probability_from_log
from core.numerics.arrays import Array

from .inputs import LAPLACE, SUBJECT, Rival

ASYMPTOTE = Style("ink", dash="short", width=0.5)
ROOM_FOR_TAILS = 1.4  # the axis runs this far, in units of the last threshold
THINNEST_TAIL = 0.004  # the lowest density that shows as more than the axis line


def curves(view: str, rivals: Sequence[Rival], thresholds: Array, guides: Sequence[str]) -> Panel:
    """The "density", "log", "cdf" or "tail" view."""
    panel = _empty_panel(view, reach=ROOM_FOR_TAILS * float(thresholds[-1]))
    x = _points_along(panel.x)
    for rival in rivals:
        if view == "cdf":
            _draw_cdf(panel, rival, x)
        else:
            _draw_density(panel, rival, x)
        if view == "density" and rival in (SUBJECT, LAPLACE):
            _shade_tails(panel, rival, thresholds)
    if view != "cdf" and "asymptotes" in guides:
        _draw_asymptotes(panel, x[x != 0])
    if view != "cdf" and "bounds" in guides:
        _draw_bounds(panel, x[x != 0])
    _mark_threshold(panel, thresholds, at=thresholds, both_sides=view != "tail")
    if view == "density":
        _mark_thin_tails(panel, thresholds)
    return panel


def _empty_panel(view: str, reach: float) -> Panel:
    if view == "tail":
        x = Axis("Value x (log scale)", 0.01, reach, scale="log")
    else:
        x = Axis("Value x", -reach, reach)
    if view == "density":
        y = Axis("Density", 0, 0.9)
    elif view == "cdf":
        y = Axis("Chance of x or less", 0, 1)
    else:  # low enough to follow the heavy tails to the edge, while light ones leave by the floor
        y = Axis("Density (log scale)", float(tail_asymptote(reach)) / 300, 3, scale="log")
    return Panel("The distributions as curves, with the threshold marked.", x, y)


def _points_along(axis: Axis) -> Array:
    """Close together where the curves bend most, and far apart in the tails."""
    if axis.scale == "log":
        return np.union1d(np.geomspace(axis.low, axis.high, 120), np.geomspace(1, 60, 40))
    near_zero = np.geomspace(1e-9, 0.1, 16)
    last_step = np.arcsinh(axis.high)
    farther = np.sinh(np.linspace(0.1, last_step, max(70, round(8 * last_step))))
    positive = np.union1d(near_zero, farther)
    return np.concatenate([-positive[::-1], [0], positive])


def _draw_cdf(panel: Panel, rival: Rival, x: Array) -> None:
    heights = rival.belief.cdf(x)
    panel.line(rival.name, x, heights, rival.style, given=rival.given, pin=not rival.given)
    panel.record(rival.name, panel.y.title, heights, against="Value x", at=x)
    panel.name_line()


def _draw_density(panel: Panel, rival: Rival, x: Array) -> None:
    logs = rival.belief.log_pdf(x)
    heights = np.minimum(np.exp(logs), 2 * panel.y.high)
    panel.line(rival.name, x, heights, rival.style, given=rival.given, pin=not rival.given)
    panel.record(rival.name, "Density", logs, against="Value x", at=x, logs=True)
    panel.name_line()
    if np.isposinf(logs).any():
        mark_poles(panel, np.zeros((1, 1)), rival.style, given=rival.given)


def _shade_tails(panel: Panel, rival: Rival, thresholds: Array) -> None:
    edge = panel.x.high
    right_tail = np.geomspace(np.clip(thresholds, 1e-3, edge), edge, 20)
    for tail in right_tail, -right_tail:
        outline = under(tail, rival.belief.pdf(right_tail))
        panel.area("", *outline, rival.style, opacity=0.3, given=rival.given)


def _mark_thin_tails(panel: Panel, thresholds: Array) -> None:
    """Where the shaded tails are too thin to see, a band shows where they lie."""
    is_too_thin = SUBJECT.belief.pdf(thresholds) < THINNEST_TAIL
    if is_too_thin.any():
        starts = np.where(is_too_thin, [thresholds, -thresholds], np.nan)
        bands = boxes(starts, 0, [panel.x.high, panel.x.low], panel.y.high)
        panel.area("", *bands, AXIS, opacity=0.12, given=True)
        notes = np.where(is_too_thin, "Tails too thin to see: try Log density", "").tolist()
        panel.readout(notes, AXIS, given=True)


def _draw_asymptotes(panel: Panel, x: Array) -> None:
    # The asymptote at 0 dives to nothing at ±1, and needs more points there.
    dive = np.array([0.9, 0.95, 0.98, 0.99])
    near = np.union1d(x[abs(x) < 0.9], [*-dive, *dive])
    near = near[near > panel.x.low]
    panel.line("Asymptote at 0", near, pole_asymptote(near), ASYMPTOTE)
    panel.record_as_drawn("Density", against="Value x")
    panel.name_line("−log|x| / π")
    panel.line("Asymptote in the tail", x, tail_asymptote(x), ASYMPTOTE)
    panel.record_as_drawn("Density", against="Value x")
    panel.name_line("1 / (2πx²)")


def _draw_bounds(panel: Panel, x: Array) -> None:
    lower, upper = horseshoe_bounds(x)
    panel.area("", [*x, *x[::-1]], [*lower, *upper[::-1]], AXIS, opacity=0.25)
    panel.line("Lower horseshoe bound", x, lower, AXIS)
    panel.record_as_drawn("Density", against="Value x")
    panel.line("Upper horseshoe bound", x, upper, AXIS)
    panel.record_as_drawn("Density", against="Value x")
    panel.name_line("Bounds")


def _mark_threshold(panel: Panel, thresholds: Array, at: Array, both_sides: bool = True) -> None:
    """`at` is where each threshold lies on this panel's axis."""
    is_off_axis = at < panel.x.low  # a log axis has no room for 0
    at = np.where(is_off_axis, np.nan, at)
    places = [at, -at] if both_sides else [at]
    panel.line("Threshold", *segments(places, panel.y.low, places, panel.y.high), RULE, given=True)
    notes = np.where(is_off_axis, ", left of the axis", "").tolist()
    pairs = zip(thresholds.tolist(), notes, strict=True)
    panel.readout([f"Threshold {exact(threshold)}{note}" for threshold, note in pairs], given=True)


def draws(rivals: Sequence[Rival], samples: Sequence[Array], thresholds: Array) -> Panel:
    """A lane of simulated draws for each. They lie at arcsinh x, which is logarithmic far out."""
    farthest = max(np.abs(samples).max(), thresholds[-1], 10)
    reach = 1.05 * float(np.arcsinh(farthest))
    x = Axis("Simulated draws (far values squeezed in)", -reach, reach, ticks=_arcsinh_ticks(reach))
    y = Axis.blank(0.6 - len(rivals), 0.6)
    panel = Panel("Simulated draws from each distribution.", x, y)
    for lane, (rival, sample) in enumerate(zip(rivals, samples, strict=True)):
        dots = specks(np.arcsinh(sample), np.linspace(-0.25, 0.25, len(sample)) - lane)
        style = Style(rival.style.colour, width=1.7)
        panel.line(rival.name, *dots, style, opacity=0.7, given=rival.given)
        numbers = np.arange(1, len(sample) + 1)
        panel.record(rival.name, "Simulated value", sample, against="Draw", at=numbers)
        text = f"{rival.name}: largest {number(abs(sample).max())}"
        panel.label(text, -reach, 0.25 - lane, rival.style, given=rival.given)
    _mark_threshold(panel, thresholds, at=np.arcsinh(thresholds))
    return panel


def _arcsinh_ticks(reach: float) -> dict[float, str]:
    """At 0 and at powers of ten on both sides. A longer axis skips some of the powers."""
    ticks = {0.0: "0"}
    for power in range(1, 12, 1 + int(reach // 11)):
        text = str(10**power) if power <= 2 else f"1e{power}"
        place = float(np.arcsinh(10**power))
        ticks |= {place: text, -place: f"-{text}"}
    return ticks


def chances(rivals: Sequence[Rival], thresholds: Array) -> Panel:
    """A bar for each rival's chance of a value beyond the threshold, in powers of ten."""
    log_chances = [rival.belief.log_beyond(thresholds) for rival in rivals]
    last_powers = [np.floor(logs[-1] / np.log(10)) for logs in log_chances]
    # A light tail may take the axis a few powers past the subject's, but must not squeeze it.
    floor = float(np.clip(min(last_powers), last_powers[0] - 5, last_powers[0] - 2))
    x = Axis("Chance beyond it (log scale)", floor, 0, scale="powers")
    alt = "Each distribution's chance of a value beyond the threshold, on either side."
    panel = Panel(alt, x, Axis.blank(0.4 - len(rivals), 0.7))
    for row, (rival, logs) in enumerate(zip(rivals, log_chances, strict=True)):
        name, style, given = rival.name, rival.style, rival.given
        powers = logs / np.log(10)
        bar = [np.full_like(powers, floor), np.maximum(powers, floor)]
        panel.line("", [floor, 0], -row, AXIS, opacity=0.4, given=True)
        panel.line("", bar, -row, Style(style.colour, width=2), given=given)
        dot_or_arrow(panel, name, [powers], -row, style, size=1.1, given=given, pin=not given)
        measure = "Chance beyond ±threshold"
        panel.record(name, measure, [logs], against="Threshold", at=[thresholds], logs=True)
        arrows = np.where(powers < floor, "← ", "").tolist()
        pairs = zip(arrows, logs.tolist(), strict=True)
        texts = [f"{arrow}{name}  {probability_from_log(log)}" for arrow, log in pairs]
        panel.label(texts, floor, 0.012 * len(rivals) - row, style, given=given, movable=False)
    return panel
