"""What comes next? What each posterior expects of another sample."""

from dataclasses import replace
from typing import Any

from charts.figure import Figure
from core.predictive import predictive

from .. import picture, predictions
from ..problem import Problem
from ..reply import Reply, Working
from .forecast import Forecast

_DEFAULT_SIZES = {"proportion": 20, "rate": 1, "mean": 1}


def reply(problem: Problem) -> Reply:
    forecast = _forecast(problem, problem.posteriors)
    working, in_view = _working(forecast), forecast.expected
    if problem.values.guess:
        # The priors set the axis and the marker, so that neither tells the answer.
        # An improper prior expects nothing, so there the posteriors have to.
        beliefs = problem.posteriors if problem.has_improper else problem.drawable_priors
        before = _forecast(problem, beliefs)
        forecast = replace(forecast, outcome=before.outcome)
        in_view = [*before.expected, *forecast.expected]
    axis = predictions.outcome_axis(problem, forecast.size, in_view, outcomes=[forecast.outcome])
    track = forecast.track(axis)
    panel = forecast.panel(axis, track, picture.styles(problem), lone_name="Predicted")

    facts = working.facts
    opening = f"Under “{problem.names[0]}”" if problem.has_several else problem.opening_words
    central = f"{facts['central']} (central {facts['level']}%)"
    if forecast.is_count:
        chance = f"exactly {facts['outcome']} has probability {facts['exactly']}"
    else:
        chance = f"at most {facts['outcome']} has probability {facts['at_most']}"
    return Reply(
        figure=Figure([panel, picture.predicted_from_panel(problem)], "pair"),
        track=track,
        clauses=[f"{opening}, expect {facts['sample']} to be {central}", chance],
        working=working,
    )


def next_sample(problem: Problem) -> Working:
    """The prediction's working alone, to add to another question's."""
    return _working(_forecast(problem, problem.posteriors))


def _forecast(problem: Problem, beliefs: list[Any]) -> Forecast:
    size = problem.values.m or _DEFAULT_SIZES[problem.values.model]
    expected = [predictive(belief, problem.seen, size) for belief in beliefs]
    return Forecast.of(problem, size, expected)


def _working(forecast: Forecast) -> Working:
    return forecast.working("Predicted", variable="posterior", passage="predict")
