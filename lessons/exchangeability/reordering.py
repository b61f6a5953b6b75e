"""The same marbles in every order, each order with the same chance."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel, segments
from charts.shapes import specks, whole_ticks
from charts.style import INK, RULE, Style
from core.checks import require
from core.formatting import counted, probability
from core.numerics.arrays import Array
from core.urn import Urn, orders
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import Track
from lessons.kit.values import Values

from .styles import BARS
from .words import snippet_opening, urn_facts

LARGEST_DENOMINATOR = 99_999  # of a fraction that is short enough to read


def present(values: Values, urn: Urn) -> Exhibit:
    sequences = orders(values.length, values.whites)
    count = len(sequences)
    order = values.order or count // 3 + 1  # by default, one whose colours are well mixed
    require(order <= count, f"There is no order {order}: these marbles have only {count}.")
    chances = [urn.chance(sequence) for sequence in sequences]
    chance = chances[order - 1]
    tops, bottoms = urn.fractions(sequences[order - 1])
    marbles = f"{values.whites} white and {values.length - values.whites} black"
    facts = urn_facts(values.view, urn) | {
        "marbles": marbles,
        "count": counted(count, "order"),
        "each": _in_full(chance),
        "any": _in_full(count * chance),
        "product": " × ".join(f"{top}/{bottom}" for top, bottom in zip(tops, bottoms, strict=True)),
    }
    if count == 1:
        answer = f"There is only one order of {marbles}, and its chance is {facts['each']}."
    else:
        answer = (
            f"All {count} orders of {marbles} have the same chance, {facts['each']}: the same "
            "numbers are multiplied, only shuffled, so the count is all that matters."
        )
    snippet = f"""\
{snippet_opening(urn)}
for sequence in np.array({sequences[[0, order - 1]].astype(int).tolist()}):
    print("Chance:", float(urn.chance(sequence)))
"""
    return Exhibit(
        figure=_figure(urn, sequences, chances),
        track=Track.along("order", "Order", np.arange(1, count + 1), order),
        answer=answer,
        tables=[_table(urn, values.length)],
        facts=facts,
        snippet=snippet,
        guess=f"Is any order of {marbles} likelier than another?",
    )


def _table(urn: Urn, length: int) -> Table:
    rows = []
    for whites in range(length + 1):
        group = orders(length, whites)
        each = urn.chance(group[0])
        rows.append([str(whites), str(len(group)), _in_full(each), _in_full(len(group) * each)])
    columns = ["Whites", "Orders", "Chance of each", "Chance of any"]
    return Table(f"Every sequence of {counted(length, 'draw')}", columns, rows)


def _in_full(chance: Fraction) -> str:
    """As a decimal, and as a fraction too if that is short enough to read."""
    decimal = probability(float(chance))
    return decimal if chance.denominator > LARGEST_DENOMINATOR else f"{chance} = {decimal}"


def _in_brief(chance: Fraction) -> str:
    return probability(float(chance)) if chance.denominator > LARGEST_DENOMINATOR else str(chance)


def _figure(urn: Urn, sequences: Array, chances: Sequence[Fraction]) -> Figure:
    """The first order above each of the others in turn, and the chance of every sequence."""
    count, length = sequences.shape
    alt = "Two orders of the same marbles, with the chance of each draw as a fraction."
    panel = Panel(alt, Axis.blank(-0.5, length - 0.5), Axis.blank(0, 11.6))
    titles = [
        f"Order {order} of {count}: these multiply to {_in_brief(chance)}"
        for order, chance in enumerate(chances, 1)
    ]
    _marbles(panel, urn, sequences[:1], titles=titles[:1], base=6, given=True)
    _marbles(panel, urn, sequences, titles=titles, base=0, given=False)
    return Figure([panel, _every_sequence(urn, length, int(sequences[0].sum()))], "stack")


def _marbles(
    panel: Panel, urn: Urn, sequences: Array, titles: list[str], base: float, given: bool
) -> None:
    """A row of marbles at the height `base`, one sequence in each frame, over their fractions."""
    numerators, denominators = urn.fractions(sequences)
    places = np.arange(sequences.shape[1])
    panel.label(titles, places.mean(), base + 5, side="on", given=given, movable=False)
    panel.dots("", places, base + 3.4, INK, size=1.75, given=True)
    for colour, has_colour in ("white", sequences.T), ("black", ~sequences.T):
        at = np.where(has_colour, places[:, None], np.nan)
        panel.dots(colour.capitalize(), at, base + 3.4, Style(colour), size=1.5, given=True)
    half = 0.03 * len(places)
    bars = segments(places - half, base + 1.25, places + half, base + 1.25)
    panel.line("", *bars, RULE, given=given)
    series = "First order" if given else "Order shown"
    panel.record(
        series,
        "Chance of the marble drawn",
        (numerators / denominators).T,
        against="Draw",
        at=places + 1,
    )
    panel.record(series, "White (1 or 0)", sequences.T, against="Draw", at=places + 1)
    for place, tops, bottom in zip(
        places, numerators.T.tolist(), denominators.tolist(), strict=True
    ):
        texts = [str(top) for top in tops]
        panel.label(texts, place, base + 1.85, side="on", given=given, movable=False)
        panel.label(str(bottom), place, base + 0.55, side="on", given=given, movable=False)


def _every_sequence(urn: Urn, length: int, chosen: int) -> Panel:
    """One stroke for each sequence. Each height is its own product, yet every group is level."""
    groups = [orders(length, whites) for whites in range(length + 1)]
    chances = [np.divide(*urn.fractions(group)).prod(axis=1) for group in groups]
    places = [whites + _side_by_side(len(group)) for whites, group in enumerate(groups)]
    every = np.concatenate(chances)
    low, high = 10.0 ** math.floor(np.log10(every.min() / 2)), 2 * every.max()
    ticks = whole_ticks(range(length + 1))
    title = f"All {len(every)} sequences, by their number of whites"
    x = Axis(title, -0.5, length + 0.5, ticks=ticks)
    alt = "The chance of every sequence, grouped by its number of whites."
    panel = Panel(alt, x, Axis("Chance", low, high, scale="log"))
    across = np.concatenate(places)
    panel.line("Every sequence", *segments(across, low, across, every), replace(BARS, width=0.3))
    panel.line("", *specks(across, every), replace(BARS, width=1.3), pin=True)
    sequences = np.concatenate(groups)
    spelt = ["".join(letters) for letters in np.where(sequences, "W", "B").tolist()]
    panel.record(
        "Every sequence", "Chance", every, against="Whites", at=sequences.sum(axis=1), items=spelt
    )
    first = places[chosen][:1], chances[chosen][:1]
    panel.dots("", *first, replace(INK, shape="square"), size=0.6, given=True)
    panel.dots("", [places[chosen]], [chances[chosen]], replace(INK, shape="triangle-down"))
    return panel


def _side_by_side(count: int) -> Array:
    """Even offsets from a tick, which leave a gap before the next tick's."""
    return 0.9 * ((np.arange(count) + 0.5) / count - 0.5)
