"""Many urns, each settling on a limit of its own, and the prior that those limits follow."""

from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel, under
from charts.shapes import rows_up_to, steps
from charts.style import AXIS, PRIOR, RIVALS
from core.formatting import counted, exact, number, probability
from core.numerics.arrays import Array, merge
from core.urn import Urn, histogram
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.values import Values

from .simulation import simulate
from .styles import BARS
from .words import snippet_opening, urn_facts

PATHS, BOLD_PATHS, BINS = 24, 3, 20
SHARE = "Share of white in the urn"
# It looks like PRIOR but is not equal to it, so a guess hides it: here the prior is the answer.
LIMITS = replace(PRIOR, shape="circle")


def present(values: Values, urn: Urn) -> Exhibit:
    track, draws, whites = simulate(values, urn, values.urns)
    shares, now = np.asarray(urn.share(whites, draws[:, None])), int(track.stops[track.now])
    shares_now, facts = shares[np.searchsorted(draws, now)], urn_facts(values.view, urn)
    # Equal floats can still have a standard deviation of 1e-17.
    spread = number(shares_now.std() if np.ptp(shares_now) else 0)
    start = probability(urn.share(0, 0))
    if not urn.extra:
        answer = (
            "With no extra marbles nothing is learnt: the draws are independent, every urn stays "
            f"at {start}, and the prior is a single point."
        )
    else:
        answer = (
            f"Each urn settles on a limit of its own, and the limits follow {facts['prior']}, with "
            f"sd {facts['sd']}; after {counted(now, 'draw')}, the share in "
            f"{counted(values.urns, 'simulated urn')} has sd {spread}."
        )
    rows = [
        ["Mean", probability(shares_now.mean()), start, start],
        ["Standard deviation", spread, number(urn.share_sd(now)), facts["sd"]],
    ]
    columns = ["", "Simulated", f"Exact, after {counted(now, 'draw')}", "In the limit"]
    snippet = f"""\
{snippet_opening(urn)}
whites = urn.run(np.random.default_rng({values.seed}), draws={now}, urns={values.urns})[-1]
shares = urn.share(whites, {now})
print("Simulated mean:", shares.mean())
print("Simulated sd:", shares.std())
print("Exact sd:", urn.share_sd({now}))
"""
    figure = _settling(urn, draws, shares, track.stops, facts["prior"])
    table = Table("The share of white, from urn to urn", columns, rows)
    return Exhibit(
        figure=figure, track=track, answer=answer, tables=[table], facts=facts, snippet=snippet
    )


def _settling(urn: Urn, draws: Array, shares: Array, stops: Array, name: str) -> Figure:
    """`shares` has a row for each of `draws`, which include the `stops`, and a column an urn."""
    rows = np.searchsorted(draws, stops)
    y = Axis(SHARE, 0, 1)
    alt = "The share of white in simulated urns, draw by draw."
    paths = Panel(alt, Axis("Draws", 0, 1.02 * draws[-1]), y)
    shown = shares[:, :PATHS]
    # All the paths are one line, with a gap after each.
    gapped = np.vstack([shown, np.full_like(shown[:1], np.nan)])
    across = np.tile(np.append(draws, np.nan), shown.shape[1])
    paths.line("Simulated urns", across, gapped.T.ravel(), AXIS, opacity=0.5)
    for index, path in enumerate(shown.T[BOLD_PATHS:], start=BOLD_PATHS):
        paths.record(f"Urn {index + 1}", y.title, path, against="Draws", at=draws)
    paths.dots("", [stops], shown[rows].T, AXIS, size=0.45)
    drawn = rows_up_to(rows, len(draws))
    for index, path in enumerate(shown.T[:BOLD_PATHS]):
        style, is_first = replace(RIVALS[index], dash="solid", width=0.8), index == 0
        paths.line(f"Urn {index + 1}", draws[drawn], path[drawn], style, given=is_first)
        paths.record_as_drawn()
        paths.dots("", [stops], [path[rows]], style, given=is_first)
    start = f"{exact(urn.white)} white and {exact(urn.black)} black"
    paths.readout([f"{start}, {counted(n, 'draw')} later" for n in stops.tolist()], given=True)
    limits = _limits(urn, histogram(shares[rows], BINS), urns=shares.shape[1], name=name)
    return Figure([paths, limits], "pair")


def _limits(urn: Urn, heights: Array, urns: int, name: str) -> Panel:
    """The histogram of all the urns, on its side so that it lines up with their paths."""
    start, longest = urn.share(0, 0), heights[:, -1].max()
    if urn.extra:
        p = merge(urn.prior.points(100), np.linspace(0, 1, 41))
        density = urn.prior.pdf(p)
        longest = max(longest, density[abs(p - 0.5) < 0.49].max())  # an end may be unbounded
    else:
        p, density = np.full(2, start), np.array([0, np.inf])  # a spike
    x = Axis("Density", 0, 1.6 * longest)
    alt = "A histogram of the share in every urn, beside the prior that it tends to."
    panel = Panel(alt, x, Axis.blank())
    edges = np.linspace(0, 1, BINS + 1)
    lengths = np.minimum(heights, x.high)
    up, along = under(*steps(edges, lengths))
    panel.area("", along, up, BARS, opacity=0.3)
    panel.line("Simulated shares", *_comb(edges, lengths), BARS, pin=True)
    middles = (edges[:-1] + edges[1:]) / 2
    panel.record(
        "Simulated shares", "Density", heights, against=f"{SHARE} (middle of the bin)", at=middles
    )
    # After a few draws the urns are still bunched, and a bar may be too long for the axis.
    too_long = np.where(heights > x.high, middles[:, None], np.nan)
    panel.dots("", x.high, too_long, replace(BARS, shape="triangle-right"))
    panel.line(name, np.minimum(density, x.high), p, LIMITS)
    if urn.extra:
        panel.record(name, "Density", density, against=SHARE, at=p)
    else:
        panel.record(name, "Probability", 1, against=SHARE, at=p[0])
    panel.line("", 0, [0, 1], AXIS, given=True)
    if urn.extra:
        near = abs(middles - start) < 0.15
        reach = max(float(urn.prior.pdf(start)), heights[near, -1].max())
        panel.label(name, reach, start, LIMITS, "right")
        panel.label("The prior", reach, start, LIMITS, "right")
    else:
        panel.label(name, x.high, start, LIMITS, "below")
    poles = [end for end, marbles in ((0, urn.white), (1, urn.black)) if marbles < urn.extra]
    if poles:
        panel.dots("", x.high, poles, replace(LIMITS, shape="triangle-right"))
        panel.label("unbounded", x.high, poles[0], LIMITS, "below" if poles[0] == 1 else "above")
    panel.readout(f"All {counted(urns, 'simulated urn')}", BARS, given=True)
    return panel


def _comb(edges: Array, lengths: Array) -> tuple[Array, Array]:
    """The outline of touching bars as one stroke, in half the points that `boxes` would take."""
    corners = [np.zeros_like(lengths), lengths, lengths]
    along = np.stack(corners, axis=1).reshape(3 * len(lengths), -1)
    return np.vstack([along, along[:1]]), edges.repeat(3)[1:-1]
