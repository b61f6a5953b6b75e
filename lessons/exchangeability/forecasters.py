"""An optimist and a pessimist watch one urn, and their forecasts close in on each other."""

from collections.abc import Mapping

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel, Text
from charts.shapes import rows_up_to
from charts.style import LIKELIHOOD, POSTERIOR, RIVALS
from core import Beta, Trials
from core.formatting import counted, exact, number, probability
from core.numerics.arrays import Array
from core.urn import Urn
from lessons.kit import wording
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.values import Values

from .simulation import simulate
from .words import snippet_opening, urn_facts


def present(values: Values, urn: Urn) -> Exhibit:
    track, draws, whites = simulate(values, urn, 1)
    data = Trials(whites[:, 0], draws - whites[:, 0])
    priors = {
        "Optimist": Beta.from_mean(0.9, values.strength),
        "Neutral": Beta(1, 1),
        "Pessimist": Beta.from_mean(0.1, values.strength),
    }
    forecasts = {name: np.asarray(prior.update(data).mean) for name, prior in priors.items()}
    frequency = whites[:, 0] / np.where(draws, draws, np.nan)
    now = int(track.stops[track.now])
    row = np.searchsorted(draws, now)
    latest = [forecast[row] for forecast in forecasts.values()]
    gap, seen = probability(np.ptp(latest)), int(whites[row, 0])
    if now == 0:
        answer = f"Before any draw the forecasts are {gap} apart: each has only a prior to go on."
    else:
        lowest, highest = probability(min(latest)), probability(max(latest))
        answer = (
            f"After {seen:,} white in {counted(now, 'simulated draw')}, forecasts that began 0.8 "
            f"apart are {gap} apart, from {lowest} to {highest}; "
            f"the frequency is {number(frequency[row])}."
        )
    rows = [
        [name, wording.family(prior), probability(prior.mean), probability(forecast)]
        for (name, prior), forecast in zip(priors.items(), latest, strict=True)
    ]
    table = Table("The chance that the next is white", ["", "Prior", "At first", "Now"], rows)
    snippet = f"""\
from bayes_explorer.core import Beta, Trials
{snippet_opening(urn)}
whites = urn.run(np.random.default_rng({values.seed}), draws={now}, urns=1)[-1, 0]
for mean in 0.9, 0.1:
    prior = Beta.from_mean(mean, strength={values.strength!r})
    print("Forecast:", prior.update(Trials(whites, {now} - whites)).mean)
"""
    facts = urn_facts(values.view, urn) | {
        "strength": exact(values.strength),
        "seen": exact(now),
        "gap": gap,
    }
    figure = _figure(draws, forecasts, frequency, track.stops)
    guess = "An optimist and a pessimist watch the same draws. Will they come to agree?"
    return Exhibit(
        figure=figure,
        track=track,
        answer=answer,
        tables=[table],
        facts=facts,
        snippet=snippet,
        guess=guess,
    )


def _figure(draws: Array, forecasts: Mapping[str, Array], frequency: Array, stops: Array) -> Figure:
    """Each forecaster's chance of white, and the share of white so far, after each of `draws`."""
    rows = np.searchsorted(draws, stops)
    ticks = Axis("", 0, draws[-1]).labelled_ticks(24)
    x = Axis("Draws from one simulated urn", 0, 1.3 * draws[-1], ticks=ticks)
    alt = "Three forecasts and the frequency of white, draw by draw."
    panel = Panel(alt, x, Axis("Forecast chance of white", 0, 1))
    drawn = rows_up_to(rows, len(draws))
    styles = RIVALS[1], POSTERIOR, RIVALS[2]
    for (who, forecast), style in zip(forecasts.items(), styles, strict=True):
        panel.line(who, draws[drawn], forecast[drawn], style, pin=True)
        panel.record_as_drawn(against="Draws")
        panel.dots("", [0], forecast[0], style, size=0.7, given=True)
        panel.dots("", [stops], [forecast[rows]], style)
    panel.line("Frequency", draws[drawn], frequency[drawn], LIKELIHOOD)
    panel.record_as_drawn("Share of white so far", "Draws")
    curves = np.array([*forecasts.values(), np.nan_to_num(frequency)])
    label_heights = _kept_apart(curves[:, rows])
    names: list[Text] = [*forecasts, ["Frequency" if stop else "" for stop in stops]]
    for name, height, style in zip(names, label_heights, [*styles, LIKELIHOOD], strict=True):
        panel.label(name, stops + 0.01 * draws[-1], height, style, "right", movable=False)
    gaps = np.ptp(list(forecasts.values()), axis=0)[rows].tolist()
    panel.readout([f"The forecasts are {probability(gap)} apart" for gap in gaps])
    return Figure([panel])


def _kept_apart(heights: Array, gap: float = 0.075) -> Array:
    """Heights for labels between 0 and 1 that are `gap` apart, and in the order of their curves."""
    order = heights.argsort(axis=0, kind="stable")
    steps = gap * np.arange(len(heights))[:, None]
    packed = np.take_along_axis(heights, order, 0) - steps
    # Pushing labels only up would part them, and so would only down: take the middle way.
    pushed_up = np.maximum.accumulate(packed)
    pushed_down = np.minimum.accumulate(packed[::-1])[::-1]
    middle = np.clip((pushed_up + pushed_down) / 2, gap / 2, 1 - gap / 2 - steps[-1])
    return np.take_along_axis(middle + steps, order.argsort(axis=0), 0)
