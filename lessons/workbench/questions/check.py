"""What data did the prior expect? Whether the data that came are a surprise to it."""

from charts.figure import Figure
from charts.style import LIKELIHOOD
from core.checks import require
from core.conflict import conflicts
from core.predictive import outcome_of

from .. import picture, predictions, words
from ..problem import Problem
from ..reply import Reply
from .forecast import Forecast


def reply(problem: Problem) -> Reply:
    size, seen = float(problem.all_data.size), outcome_of(problem.all_data)
    require(
        size > 0, "There are no data to check. To see what the prior expects, ask what is next."
    )
    require(not problem.has_improper, "A prior with rate 0 is improper, so it predicts no data.")
    forecast = Forecast.of(problem, size, problem.expected, default_outcome=seen)
    working = forecast.working("Expected", variable="prior", passage="check")

    outcomes = [seen, forecast.outcome]
    axis = predictions.outcome_axis(problem, size, problem.expected, outcomes=outcomes)
    track = forecast.track(axis)
    styles = picture.styles(problem, alone=predictions.EXPECTED)
    panel = forecast.panel(axis, track, styles, lone_name="Expected")
    panel.dots("Seen", [seen], [0], LIKELIHOOD, size=1.2, given=True)
    panel.label("Seen", seen, 0.03 * panel.y.high, LIKELIHOOD, given=True)

    facts = working.facts
    who = f"“{problem.names[0]}”" if problem.has_several else "The prior"
    central = f"{facts['central']} (central {facts['level']}%)"
    verb = "is" if forecast.outcome == seen else "would be"
    return Reply(
        figure=Figure([panel, picture.priors_panel(problem)], "pair"),
        track=track,
        clauses=[
            f"{who} expected {facts['sample']} to be {central}",
            f"{facts['outcome']} {verb} {_verdict(problem, forecast.outcome)}",
        ],
        working=working,
    )


def _verdict(problem: Problem, outcome: float) -> str:
    surprised = [conflicts(expected, outcome) for expected in problem.expected]
    if any(surprised):
        return f"in conflict with {words.in_conflict(problem.names, surprised)}"
    return "no surprise"
