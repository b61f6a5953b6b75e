"""Where is it? The posterior's mean and interval, or how far several priors' means differ."""

import numpy as np

from charts.figure import Figure
from charts.style import POSTERIOR
from core.formatting import exact
from lessons.kit import wording

from .. import picture, predictions, words
from ..problem import Problem
from ..reply import Reply
from ..updating import middle_of


def reply(problem: Problem) -> Reply:
    return _under_several_priors(problem) if problem.has_several else _under_one_prior(problem)


def _under_one_prior(problem: Problem) -> Reply:
    v, track, posterior = problem.values, problem.track, problem.posteriors[0]
    region = wording.region_of(problem.moving_posteriors[0], v.level, v.interval)
    frames = range(len(track.stops))
    intervals = [wording.pieces(posterior, region, v.interval, frame) for frame in frames]
    panel = picture.arrival_panel(problem, picture.posteriors_axis(problem), shaded=region)
    panel.readout([f"{exact(v.level)}% interval {text}" for text in intervals], POSTERIOR)
    if problem.expected[0] is None:
        figure = Figure([panel], "single")
    else:
        figure = Figure([panel, predictions.expected_panel(problem)], "pair")

    middle = wording.inside(posterior, middle_of(posterior), within=wording.width_of(posterior))
    if posterior.has_mean:
        where = f"the posterior mean of {problem.symbol} is {middle}"
    else:
        where = f"the posterior of {problem.symbol} has no mean but is centred on {middle}"
    interval = wording.interval_clause(v.level, v.interval, intervals[track.now])
    answer = f"{problem.opening_words}, {where}, and {interval}"
    return Reply(figure=figure, track=track, clauses=[answer])


def _under_several_priors(problem: Problem) -> Reply:
    posteriors, moving = problem.posteriors, problem.moving_posteriors
    panel = picture.arrival_panel(problem, picture.posteriors_axis(problem))
    narrowest = min(wording.width_of(posterior) for posterior in posteriors)
    spans = []  # for each frame
    for middles in np.transpose([middle_of(posterior) for posterior in moving]).tolist():
        texts = [wording.inside(posteriors[0], middle, within=narrowest) for middle in middles]
        spans.append(words.lowest_to_highest(middles, texts))
    plural = "means" if all(posterior.has_mean for posterior in moving) else "centres"
    panel.readout([f"Posterior {plural} {span}" for span in spans])

    noun = "mean" if all(posterior.has_mean for posterior in posteriors) else "centre"
    answer = (
        f"{problem.opening_words}, {words.data(problem.seen)} put the posterior {noun} of "
        f"{problem.symbol} at {spans[problem.track.now]}"
    )
    figure = Figure([panel, picture.priors_panel(problem)], "pair")
    return Reply(figure=figure, track=problem.track, clauses=[answer])
