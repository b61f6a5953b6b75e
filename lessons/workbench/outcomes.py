"""The workbench's questions about data: what comes next, and what the prior expected."""

from dataclasses import replace
from typing import Any

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel
from charts.style import LIKELIHOOD, PRIOR
from core import Events, Sample, Trials
from core.checks import require
from core.conflict import conflicts
from core.formatting import brief, counted, exact, number, probability_from_log
from core.predictive import Count, NoisyMean, log_chances, outcome_of, predictive
from core.two_groups import log_sides
from lessons.kit import models, wording
from lessons.kit.exhibit import Table
from lessons.kit.track import FRAMES, Track

from .picture import posteriors_panel, styles
from .predictions import mark_outcome, outcome_axis, outcomes_panel
from .problem import Problem, Reply, Working

_EXPECTED = replace(PRIOR, dash="solid")
_NOUNS = {"proportion": "Successes", "rate": "Events", "mean": "Sample mean"}


class Forecast:
    """What each of several beliefs expects of a sample of one size, and of one outcome."""

    def __init__(self, problem: Problem, expected: list[Any], size: float, usual: Any) -> None:
        self.problem, self.expected, self.size = problem, expected, size
        self.counts = isinstance(expected[0], Count)
        self.intervals = [each.interval(problem.v.level / 100) for each in expected]
        self._error = 1e-6 if any(isinstance(each, NoisyMean) for each in expected) else 0.0
        self._fineness = float(np.ptp(self.intervals[0])) / 100
        self.outcome = usual if problem.v.outcome is None else problem.v.outcome
        if self.outcome is None:
            self.outcome = float(tidy(expected[0].median, np.ptp(self.intervals[0])))
        if self.counts:
            most = expected[0].support[1]
            limit = f"from 0 to {exact(most)}" if most < np.inf else "that is 0 or more"
            possible = self.outcome % 1 == 0 and 0 <= self.outcome <= most
            require(possible, f"The outcome must be a whole number {limit}.")

    def in_words(self, outcome: float) -> str:
        return exact(outcome) if self.counts else brief(outcome, self._fineness)

    def span(self, low: Any, high: Any) -> str:
        def text(end: float) -> str:
            if not self.counts:
                return number(end, within=(high - low) / 4, error=self._error * (high - low))
            # A search cannot tell one count from the next among millions that are as likely.
            is_rough = min(end, high - low) > 1e6
            return number(end, within=(high - low) / 4, error=1) if is_rough else exact(end)

        return text(low) if low == high else f"{text(low)} to {text(high)}"

    def picture(self, axis: Axis, looks: Any, name: str) -> tuple[Panel, Track]:
        """The readouts follow the first prior."""
        problem, first = self.problem, self.expected[0]
        ladder = np.linspace(axis.low, axis.high, FRAMES)
        ladder = np.round(ladder[1:-1]) if self.counts else tidy(ladder, axis.high - axis.low)
        track = Track.along("outcome", _NOUNS[problem.v.model], np.unique(ladder), self.outcome)
        track = replace(track, captions=list(map(self.in_words, track.stops.tolist())))
        names = problem.names if problem.several else [name]
        panel = outcomes_panel(axis, names, self.expected, looks, self.intervals[0])
        mark_outcome(panel, track.stops, track.captions)
        if self.counts:
            logs = first.log_pdf(track.stops), first.log_sides(track.stops)[0]
            claims = "exactly {}", "{} or fewer"
        else:
            logs, claims = log_sides(first, track.stops), ("below {}", "above {}")
        for claim, each in zip(claims, logs, strict=True):
            pairs = zip(track.captions, each.tolist(), strict=True)
            texts = [f"P({claim.format(at)}) = {probability_from_log(log)}" for at, log in pairs]
            whose = " (first prior)" if problem.several else ""
            panel.readout([text + whose for text in texts], looks[0])
        return panel, track

    def working(self, title: str, belief: str) -> Working:
        """`belief` is what the snippet calls the one that is doing the expecting."""
        at, level = self.in_words(self.outcome), exact(self.problem.v.level)
        columns = [f"Central {level}%", f"P(at most {at})", f"P(at least {at})"]
        rows = []
        for name, each, ends in zip(self.problem.names, self.expected, self.intervals, strict=True):
            chances = map(probability_from_log, log_chances(each, self.outcome))
            rows.append([name, self.span(*ends), *chances])
            if self.counts:
                rows[-1] += [probability_from_log(each.log_pdf(self.outcome)), number(each.mean)]
        if self.counts:
            columns += [f"P(exactly {at})", "Mean"]
        facts = {"sample": sample_in_words(self.problem, self.size), "level": level}
        facts |= {"central": rows[0][1], "outcome": at, "at_most": rows[0][2]}
        facts |= {"at_least": rows[0][3]} | ({"exactly": rows[0][4]} if self.counts else {})
        code = f"expected = predictive({belief}, data, {self.size:.15g})\n"
        code += f'print("At most this outcome:", expected.cdf({self.outcome:.15g}))\n'
        return Working([Table(title, ["Prior", *columns], rows)], facts, code)


def next_sample(problem: Problem) -> tuple[Forecast, Working]:
    size = problem.v.m or {"proportion": 20, "rate": 1, "mean": 1}[problem.v.model]
    expected = [predictive(each, problem.seen, size) for each in problem.posteriors]
    forecast = Forecast(problem, expected, size, None)
    working = forecast.working(f"Predicted: {sample_in_words(problem, size)}", "posterior")
    return forecast, replace(working, facts={**working.facts, "predict": ""})


def predict(problem: Problem) -> Reply:
    forecast, working = next_sample(problem)
    held = forecast.expected
    if problem.v.guess:  # the prior sets the axis and the marker, so that neither tells the answer
        # An improper prior expects nothing, so there the posteriors have to.
        beliefs = problem.posteriors if problem.has_improper else problem.drawn
        before = [predictive(belief, problem.seen, forecast.size) for belief in beliefs]
        forecast.outcome = Forecast(problem, before, forecast.size, None).outcome
        held = [*before, *held]
    axis = outcome_axis(_title(problem, forecast.size), held, forecast.outcome)
    panel, track = forecast.picture(axis, styles(len(problem.priors)), "Predicted")
    prior = None if problem.several else problem.drawn[0]
    side = posteriors_panel(problem.axis, problem.names, problem.posteriors, prior)
    side.marks = [replace(mark, given=True, pin=False) for mark in side.marks]
    side.labels = [replace(label, given=True) for label in side.labels]
    side.readout("What it is predicted from", given=True)
    if not problem.several:
        problem.noting_improper(side)

    facts = working.facts
    lead = f"Under “{problem.names[0]}”" if problem.several else problem.lead
    chance = f"at most {facts['outcome']} has probability {facts['at_most']}"
    if forecast.counts:
        chance = f"exactly {facts['outcome']} has probability {facts['exactly']}"
    answer = f"{lead}, expect {facts['sample']} to be {facts['central']} "
    answer += f"(central {facts['level']}%); {chance}."
    return Reply(Figure([panel, side], "pair"), track, answer, working)


def check(problem: Problem) -> Reply:
    size, seen = float(problem.everything.size), outcome_of(problem.everything)
    require(
        size > 0, "There are no data to check. To see what the prior expects, ask what is next."
    )
    require(not problem.has_improper, "A prior with rate 0 is improper, so it predicts no data.")
    forecast = Forecast(problem, problem.expected, size, seen)
    working = forecast.working(f"Expected: {sample_in_words(problem, size)}", "prior")
    axis = outcome_axis(_title(problem, size), problem.expected, seen, forecast.outcome)
    panel, track = forecast.picture(axis, styles(len(problem.priors), _EXPECTED), "Expected")
    panel.dots("Seen", [seen], [0], LIKELIHOOD, size=1.2, given=True)
    panel.label("Seen", seen, 0.03 * panel.y.high, LIKELIHOOD, given=True)

    facts, fights = working.facts, [conflicts(each, forecast.outcome) for each in problem.expected]
    verb = "is" if forecast.outcome == seen else "would be"
    verdict = f"in conflict with {opponents(problem, fights)}" if any(fights) else "no surprise"
    who = f"“{problem.names[0]}”" if problem.several else "The prior"
    answer = f"{who} expected {facts['sample']} to be {facts['central']} "
    answer += f"(central {facts['level']}%); {facts['outcome']} {verb} {verdict}."
    working = replace(working, facts={**facts, "check": ""})
    return Reply(Figure([panel, problem.priors_panel()], "pair"), track, answer, working)


def expected_panel(problem: Problem) -> Panel:
    """What a lone prior expected of all the data, and what came."""
    seen = outcome_of(problem.everything)
    axis = outcome_axis(_title(problem, float(problem.everything.size)), problem.expected, seen)
    panel = outcomes_panel(axis, ["Expected"], problem.expected, [_EXPECTED])
    panel.y = Axis.blank(0, panel.y.high)
    panel.marks = [replace(mark, given=True, pin=False) for mark in panel.marks]
    panel.labels = [replace(label, given=True) for label in panel.labels]
    mark_outcome(panel, np.array([seen]), [f"Seen: {_outcome_in_words(problem.everything)}"])
    verdict = "did not expect" if problem.conflicts[0] else "allowed for"
    panel.readout(f"The prior {verdict} these data", given=True)
    return panel


def opponents(problem: Problem, fights: list[bool]) -> str:
    """The priors that are flagged, in a few words."""
    if not problem.several:
        return "the prior"
    if sum(fights) == 1:
        return f"“{problem.names[fights.index(True)]}”"
    return "every prior" if all(fights) else f"{sum(fights)} of the priors"


def sample_in_words(problem: Problem, size: float) -> str:
    if problem.v.model == "rate":
        return f"the events in an exposure of {wording.parameter(size)}"
    if problem.v.model == "proportion":
        return f"the successes in {counted(size, 'trial')}"
    return "one observation" if size == 1 else f"the mean of {exact(size)} observations"


def tidy(values: Any, width: float) -> Any:
    """Rounded to about a hundredth of `width`, as a link would hold them."""
    places = 2 - int(np.floor(np.log10(max(width, 1e-30)) + 0.3))
    return np.vectorize(lambda x: float(f"{round(float(x), places) + 0:.15g}"))(values)


def _outcome_in_words(data: Any) -> str:
    if isinstance(data, Trials | Events):
        return exact(outcome_of(data))
    return models.sample_mean(
        data.mean, data.sigma if isinstance(data, Sample) else data.sd, data.n
    )


def _title(problem: Problem, size: float) -> str:
    return sample_in_words(problem, size).removeprefix("the ").capitalize()
