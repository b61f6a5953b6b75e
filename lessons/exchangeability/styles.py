"""Urns settling on their limits, marbles in every order, and forecasters closing in."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel, Text, segments, under
from charts.shapes import so_far, specks, steps, whole_ticks
from charts.style import AXIS, INK, LIKELIHOOD, POSTERIOR, PRIOR, RIVALS, RULE, Style
from core.formatting import counted, exact, probability
from core.numerics.arrays import Array, merge
from core.urn import Urn, histogram, orders

PATHS, BOLD, BINS = 24, 3, 20
SHARE = "Share of white in the urn"
BARS = Style("violet", width=0.5)
# The prior's look, but not the prior's mark: here it is the answer, and a guess must hide it.
LIMITS = replace(PRIOR, shape="circle")


def settling(urn: Urn, draws: Array, shares: Array, stops: Array, name: str) -> Figure:
    """`shares` has a row for each of `draws`, which include the `stops`, and a column an urn."""
    rows = np.searchsorted(draws, stops)
    y = Axis(SHARE, 0, 1)
    alt = "The share of white in simulated urns, draw by draw."
    paths = Panel(alt, Axis("Draws", 0, 1.02 * draws[-1]), y)
    shown = shares[:, :PATHS]
    gapped = np.vstack([shown, np.full_like(shown[:1], np.nan)])
    across = np.tile(np.append(draws, np.nan), shown.shape[1])
    paths.line("Simulated urns", across, gapped.T.ravel(), AXIS, opacity=0.5)
    for number, path in enumerate(shown.T[BOLD:], start=BOLD + 1):
        paths.record(f"Urn {number}", y.title, path, "Draws", draws)
    paths.dots("", [stops], shown[rows].T, AXIS, size=0.45)
    drawn = so_far(rows, len(draws))
    for number, (path, rival) in enumerate(zip(shown.T[:BOLD], RIVALS, strict=False), start=1):
        style = replace(rival, dash="solid", width=0.8)
        paths.line(f"Urn {number}", draws[drawn], path[drawn], style, given=number == 1)
        paths.record_as_drawn()
        paths.dots("", [stops], [path[rows]], style, given=number == 1)
    start = f"{exact(urn.white)} white and {exact(urn.black)} black"
    paths.readout([f"{start}, {counted(n, 'draw')} later" for n in stops.tolist()], given=True)
    return Figure(
        [paths, _limits(urn, histogram(shares[rows], BINS), shares.shape[1], name)], "pair"
    )


def _limits(urn: Urn, heights: Array, urns: int, name: str) -> Panel:
    """The histogram of all the urns, on its side so that it lines up with their paths."""
    p, density = np.full(2, urn.share(0, 0)), np.array([0, np.inf])
    longest = heights[:, -1].max()
    if urn.extra:
        p = merge(urn.prior.points(100), np.linspace(0, 1, 41))
        density = urn.prior.pdf(p)
        longest = max(longest, density[abs(p - 0.5) < 0.49].max())
    x = Axis("Density", 0, 1.6 * longest)
    alt = "A histogram of the share in every urn, beside the prior that it tends to."
    panel = Panel(alt, x, Axis.blank())
    edges = np.linspace(0, 1, BINS + 1)
    lengths = np.minimum(heights, x.high)
    up, along = under(*steps(edges, lengths))
    panel.area("", along, up, BARS, opacity=0.3)
    panel.line("Simulated shares", *_comb(edges, lengths), BARS, pin=True)
    middles = (edges[:-1] + edges[1:]) / 2
    panel.record("Simulated shares", "Density", heights, f"{SHARE} (middle of the bin)", middles)
    # After a few draws the urns are still bunched, and a bar may be too long for the axis.
    too_long = np.where(heights > x.high, middles[:, None], np.nan)
    panel.dots("", x.high, too_long, replace(BARS, shape="triangle-right"))
    panel.line(name, np.minimum(density, x.high), p, LIMITS)
    if urn.extra:
        panel.record(name, "Density", density, SHARE, p)
    else:
        panel.record(name, "Probability", 1, SHARE, p[0])
    panel.line("", 0, [0, 1], AXIS, given=True)
    at = urn.share(0, 0)
    if urn.extra:
        near = abs(middles - at) < 0.15
        reach = max(float(urn.prior.pdf(at)), heights[near, -1].max())
        panel.label(name, reach, at, LIMITS, "right")
        panel.label("The prior", reach, at, LIMITS, "right")
    else:
        panel.label(name, x.high, at, LIMITS, "below")
    if poles := [end for end, start in enumerate([urn.white, urn.black]) if start < urn.extra]:
        panel.dots("", x.high, poles, replace(LIMITS, shape="triangle-right"))
        panel.label("unbounded", x.high, poles[0], LIMITS, "below" if poles[0] else "above")
    panel.readout(f"All {counted(urns, 'simulated urn')}", BARS, given=True)
    return panel


def _comb(edges: Array, lengths: Array) -> tuple[Array, Array]:
    """The outline of touching bars as one stroke, in half the points that `boxes` would take."""
    along = np.stack([0 * lengths, lengths, lengths], axis=1).reshape(3 * len(lengths), -1)
    return np.vstack([along, along[:1]]), edges.repeat(3)[1:-1]


def reordering(urn: Urn, sequences: Array, chances: Sequence[str]) -> Figure:
    """The first order above each of the others in turn, and the chance of every sequence."""
    count, length = sequences.shape
    alt = "Two orders of the same marbles, with the chance of each draw as a fraction."
    panel = Panel(alt, Axis.blank(-0.5, length - 0.5), Axis.blank(0, 11.6))
    titles = [f"Order {k} of {count}: these multiply to {it}" for k, it in enumerate(chances, 1)]
    _marbles(panel, urn, sequences[:1], titles[:1], 6, given=True)
    _marbles(panel, urn, sequences, titles, 0, given=False)
    return Figure([panel, _every_sequence(urn, length, int(sequences[0].sum()))], "stack")


def _marbles(
    panel: Panel, urn: Urn, sequences: Array, titles: list[str], base: float, given: bool
) -> None:
    above, below = urn.fractions(sequences)
    places = np.arange(sequences.shape[1])
    panel.label(titles, places.mean(), base + 5, side="on", given=given, movable=False)
    panel.dots("", places, base + 3.4, INK, size=1.75, given=True)
    for colour, is_it in ("white", sequences.T), ("black", ~sequences.T):
        at = np.where(is_it, places[:, None], np.nan)
        panel.dots(colour.capitalize(), at, base + 3.4, Style(colour), size=1.5, given=True)
    half = 0.03 * len(places)
    bars = segments(places - half, base + 1.25, places + half, base + 1.25)
    panel.line("", *bars, RULE, given=given)
    series = "First order" if given else "Order shown"
    panel.record(series, "Chance of the marble drawn", (above / below).T, "Draw", places + 1)
    panel.record(series, "White (1 or 0)", sequences.T, "Draw", places + 1)
    for place, tops, bottom in zip(places, above.T.tolist(), below.tolist(), strict=True):
        for text, up in (list(map(str, tops)), 1.85), (str(bottom), 0.55):
            panel.label(text, place, base + up, side="on", given=given, movable=False)


def _every_sequence(urn: Urn, length: int, chosen: int) -> Panel:
    """One stroke for each sequence. Each height is its own product, yet every group is level."""
    groups = [orders(length, whites) for whites in range(length + 1)]
    chances = [np.divide(*urn.fractions(group)).prod(axis=1) for group in groups]
    places = [k + 0.9 * ((np.arange(len(g)) + 0.5) / len(g) - 0.5) for k, g in enumerate(groups)]
    every = np.concatenate(chances)
    low, high = 10.0 ** math.floor(np.log10(every.min() / 2)), 2 * every.max()
    ticks = whole_ticks(range(length + 1))
    x = Axis(
        f"All {len(every)} sequences, by their number of whites", -0.5, length + 0.5, ticks=ticks
    )
    alt = "The chance of every sequence, grouped by its number of whites."
    panel = Panel(alt, x, Axis("Chance", low, high, "log"))
    across = np.concatenate(places)
    panel.line("Every sequence", *segments(across, low, across, every), replace(BARS, width=0.3))
    panel.line("", *specks(across, every), replace(BARS, width=1.3), pin=True)
    sequences = np.concatenate(groups)
    spelt = np.where(sequences, "W", "B").view(f"U{length}").ravel().tolist()
    panel.record("Every sequence", "Chance", every, "Whites", sequences.sum(axis=1), items=spelt)
    first = places[chosen][:1], chances[chosen][:1]
    panel.dots("", *first, replace(INK, shape="square"), size=0.6, given=True)
    panel.dots("", [places[chosen]], [chances[chosen]], replace(INK, shape="triangle-down"))
    return panel


def agreeing(
    draws: Array, forecasts: Mapping[str, Array], frequency: Array, stops: Array
) -> Figure:
    """Each forecaster's chance of white, and the share of white so far, after each of `draws`."""
    rows = np.searchsorted(draws, stops)
    ticks = Axis("", 0, draws[-1]).labelled_ticks(24)
    x = Axis("Draws from one simulated urn", 0, 1.3 * draws[-1], ticks=ticks)
    alt = "Three forecasts and the frequency of white, draw by draw."
    panel = Panel(alt, x, Axis("Forecast chance of white", 0, 1))
    drawn = so_far(rows, len(draws))
    styles = RIVALS[1], POSTERIOR, RIVALS[2]
    for (who, forecast), style in zip(forecasts.items(), styles, strict=True):
        panel.line(who, draws[drawn], forecast[drawn], style, pin=True)
        panel.record_as_drawn(against="Draws")
        panel.dots("", [0], forecast[0], style, size=0.7, given=True)
        panel.dots("", [stops], [forecast[rows]], style)
    panel.line("Frequency", draws[drawn], frequency[drawn], LIKELIHOOD)
    panel.record_as_drawn("Share of white so far", "Draws")
    heads = _spread(np.array([*forecasts.values(), np.nan_to_num(frequency)])[:, rows])
    names: list[Text] = [*forecasts, ["Frequency" if drawn else "" for drawn in stops]]
    for name, head, style in zip(names, heads, [*styles, LIKELIHOOD], strict=True):
        panel.label(name, stops + 0.01 * draws[-1], head, style, "right", movable=False)
    gaps = np.ptp(list(forecasts.values()), axis=0)[rows].tolist()
    panel.readout([f"The forecasts are {probability(gap)} apart" for gap in gaps])
    return Figure([panel])


def _spread(heights: Array, gap: float = 0.075) -> Array:
    """Heights for labels between 0 and 1 that are `gap` apart, and in the order of their curves."""
    order = heights.argsort(axis=0, kind="stable")
    steps = gap * np.arange(len(heights))[:, None]
    packed = np.take_along_axis(heights, order, 0) - steps
    up, down = np.maximum.accumulate(packed), np.minimum.accumulate(packed[::-1])[::-1]
    middle = np.clip((up + down) / 2, gap / 2, 1 - gap / 2 - steps[-1])
    return np.take_along_axis(middle + steps, order.argsort(axis=0), 0)
