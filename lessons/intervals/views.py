"""The three views of the intervals lesson, each with its player and its answer."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from charts.figure import Figure
from charts.style import POSTERIOR
from core import coverage
from core.checks import require
from core.formatting import counted, exact
from core.numerics.arrays import Array
from lessons.kit import wording
from lessons.kit.track import Track, counting
from lessons.kit.values import Values

from . import picture
from .comparison import Comparison
from .inputs import EXPERIMENTS, METHOD_NAMES
from .words import chance_text, coverage_texts, credibility_text, interval_text

WORLDS = 1200  # simulated pairs of a truth and a result


class View(NamedTuple):
    figure: Figure
    track: Track
    answer: str
    extra_rows: Sequence[list[str]] = ()  # for the table of intervals


def repeat(values: Values, comparison: Comparison) -> View:
    """Many experiments, and the intervals that each one gives."""
    track = Track.seen("Experiments", EXPERIMENTS, values.seen)
    prior_name = wording.family(comparison.prior)
    if values.truth == "fixed":
        truth, long_run = values.p, comparison.fixed_coverage
        answer = _both_coverages(values.p, comparison)
    else:
        truth, long_run = comparison.prior, comparison.average_coverage
        confidence, credible = long_run
        answer = (
            f"With each p drawn from {prior_name}, credible intervals cover {credible} of "
            f"the time, just as promised, and confidence intervals cover {confidence}."
        )
    generator = np.random.default_rng(values.seed)
    truths, successes = coverage.experiments(generator, truth, values.trials, EXPERIMENTS)
    figure = picture.repeated(comparison.methods, truths, successes, track.stops)
    sample = counted(values.trials, "trial")
    sources = f"{METHOD_NAMES[values.method]}, {sample}", f"Prior {prior_name}"
    for panel, (_, style), share, source in zip(
        figure.panels, picture.KINDS, long_run, sources, strict=True
    ):
        panel.readout(f"In the long run: {share}", style)
        panel.readout(source, given=True)
    return View(figure, track, answer)


def every_truth(values: Values, comparison: Comparison) -> View:
    """The exact coverage at each true p."""
    track = Track.along("p", "True p", np.arange(1, 100) / 100, values.p)
    methods, averages = comparison.methods, comparison.average_coverage
    panel = picture.coverage_curves(methods, comparison.prior, values.level / 100, track.stops)
    for (kind, style), method, average in zip(picture.KINDS, methods, averages, strict=True):
        texts = coverage_texts(method, track.stops)
        panel.readout([f"{kind}: {text} here, {average} on average" for text in texts], style)
    return View(Figure([panel]), track, _both_coverages(values.p, comparison))


def promises(values: Values, comparison: Comparison) -> View:
    """One result, and what each interval says about p once it is known."""
    successes = round(values.p * values.trials) if values.successes is None else values.successes
    require(
        successes <= values.trials,
        f"There cannot be {counted(successes, 'success', 'successes')} in {exact(values.trials)}.",
    )
    track = Track.along("successes", "Successes", counting(values.trials), successes)
    intervals = [interval_text(method, successes) for method in comparison.methods]
    masses = [credibility_text(each, comparison.prior, successes) for each in comparison.methods]
    answer = (
        f"Given {exact(successes)} of {exact(values.trials)}, p is in the credible interval "
        f"{intervals[1]} with probability {masses[1]}; the confidence interval {intervals[0]} "
        f"makes no such promise, and its posterior probability is {masses[0]}."
    )
    rows = [
        [f"Interval after {successes} of {values.trials}", *intervals],
        ["Posterior mass inside", *masses],
    ]
    return View(_worlds_figure(values, comparison, track.stops), track, answer, extra_rows=rows)


def _worlds_figure(values: Values, comparison: Comparison, stops: Array) -> Figure:
    generator = np.random.default_rng(values.seed)
    truths, successes = coverage.experiments(generator, comparison.prior, values.trials, WORLDS)
    worlds = truths, successes + generator.uniform(-0.4, 0.4, WORLDS)  # spread across the row
    panel = picture.two_directions(comparison.methods, worlds, values.p, stops)
    in_the_column = comparison.fixed_coverage[0]
    panel.readout(f"Confidence band: {in_the_column} of the column at p", picture.CONFIDENCE)
    masses = comparison.methods[1].credibility(comparison.prior)
    rows = stops.astype(int).tolist()
    texts = [f"Credible band: {chance_text(masses[row])} of the row at {row}" for row in rows]
    panel.readout(texts, POSTERIOR)
    return Figure([panel])


def _both_coverages(p: float, comparison: Comparison) -> str:
    confidence, credible = comparison.fixed_coverage
    return (
        f"In the long run at p = {exact(p)}, confidence intervals cover {confidence} of the time "
        f"and credible ones {credible}; averaged over the prior, they cover "
        f"{' and '.join(comparison.average_coverage)}."
    )
