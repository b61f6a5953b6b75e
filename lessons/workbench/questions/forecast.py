"""What the questions about the next data and about the expected data share: a forecast."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from charts.axis import Axis
from charts.figure import Panel
from charts.style import Style
from core.checks import require
from core.formatting import brief, exact, number, probability_from_log
from core.predictive import Count, NoisyMean, log_chances
from core.two_groups import log_sides
from lessons.kit.exhibit import Table
from lessons.kit.track import FRAMES, Track

from .. import predictions, words
from ..inputs import tidy
from ..problem import Problem
from ..reply import Working
from ..snippet import Code

_OUTCOME_NAMES = {"proportion": "Successes", "rate": "Events", "mean": "Sample mean"}


@dataclass(frozen=True)
class Forecast:
    """What each prior, or each posterior, expects of a sample of one size."""

    problem: Problem
    size: float
    expected: list[Any]  # the distributions of the sample's outcome
    intervals: list[Any]  # the central interval of each
    outcome: Any  # whose probability is asked for

    @classmethod
    def of(
        cls, problem: Problem, size: float, expected: list[Any], default_outcome: Any = None
    ) -> "Forecast":
        """If no outcome was typed and there is no default, it is the first forecast's median."""
        v, first = problem.values, expected[0]
        intervals = [each.interval(v.level / 100) for each in expected]
        outcome = default_outcome if v.outcome is None else v.outcome
        if outcome is None:
            outcome = float(tidy(first.median, width=np.ptp(intervals[0])))
        if isinstance(first, Count):
            most = first.support[1]
            limit = f"from 0 to {exact(most)}" if most < np.inf else "that is 0 or more"
            is_possible = outcome % 1 == 0 and 0 <= outcome <= most
            require(is_possible, f"The outcome must be a whole number {limit}.")
        return cls(problem, size=size, expected=expected, intervals=intervals, outcome=outcome)

    @property
    def is_count(self) -> bool:
        return isinstance(self.expected[0], Count)

    def track(self, axis: Axis) -> Track:
        """A player that moves the outcome along this axis."""
        ladder = np.linspace(axis.low, axis.high, FRAMES)
        if self.is_count:
            ladder = np.round(ladder[1:-1])  # the axis ends half a step beyond the counts
        else:
            ladder = tidy(ladder, width=axis.high - axis.low)
        label = _OUTCOME_NAMES[self.problem.values.model]
        track = Track.along("outcome", label, np.unique(ladder), self.outcome)
        return replace(track, captions=[self._outcome_text(stop) for stop in track.stops.tolist()])

    def panel(self, axis: Axis, track: Track, styles: Sequence[Style], lone_name: str) -> Panel:
        """The outcomes, with the first forecast's chances of the one where the player stands."""
        problem, first = self.problem, self.expected[0]
        names = problem.names if problem.has_several else [lone_name]
        panel = predictions.outcomes_panel(
            axis, names, self.expected, styles, shaded=self.intervals[0]
        )
        predictions.mark_outcome(panel, track.stops, track.captions)
        if self.is_count:
            at_most, _ = first.log_sides(track.stops)
            events = {"exactly {}": first.log_pdf(track.stops), "{} or fewer": at_most}
        else:
            below, above = log_sides(first, track.stops)
            events = {"below {}": below, "above {}": above}
        whose = " (first prior)" if problem.has_several else ""
        for event, logs in events.items():
            texts = [
                f"P({event.format(outcome)}) = {probability_from_log(log)}{whose}"
                for outcome, log in zip(track.captions, logs.tolist(), strict=True)
            ]
            panel.readout(texts, styles[0])
        return panel

    def working(self, heading: str, variable: str, passage: str) -> Working:
        """`variable` is the snippet's name for the belief, and `passage` is one of text.md."""
        v = self.problem.values
        sample, outcome = words.sample(v.model, self.size), self._outcome_text(self.outcome)
        columns = {
            "central": f"Central {exact(v.level)}%",
            "at_most": f"P(at most {outcome})",
            "at_least": f"P(at least {outcome})",
        }
        if self.is_count:
            columns |= {"exactly": f"P(exactly {outcome})", "mean": "Mean"}
        cells = [self._cells(*pair) for pair in zip(self.expected, self.intervals, strict=True)]
        rows = [
            [name, *(row[key] for key in columns)]
            for name, row in zip(self.problem.names, cells, strict=True)
        ]
        facts = {passage: "", "sample": sample, "level": exact(v.level), "outcome": outcome}
        # The fact "mean" is the posterior's, so the forecast's mean is only for the table.
        facts |= {key: text for key, text in cells[0].items() if key != "mean"}
        code = f"""\
expected = predictive({variable}, data, {self.size:.15g})
print("At most this outcome:", expected.cdf({self.outcome:.15g}))
"""
        return Working(
            tables=[Table(f"{heading}: {sample}", ["Prior", *columns.values()], rows)],
            facts=facts,
            code=Code(code, imports=["core.predictive.predictive"]),
        )

    def _cells(self, expected: Any, interval: Any) -> dict[str, str]:
        at_most, at_least = log_chances(expected, self.outcome)
        cells = {
            "central": self._interval_text(*interval),
            "at_most": probability_from_log(at_most),
            "at_least": probability_from_log(at_least),
        }
        if self.is_count:
            cells["exactly"] = probability_from_log(expected.log_pdf(self.outcome))
            cells["mean"] = number(expected.mean)
        return cells

    def _outcome_text(self, outcome: float) -> str:
        low, high = self.intervals[0]
        return exact(outcome) if self.is_count else brief(outcome, within=(high - low) / 100)

    def _interval_text(self, low: Any, high: Any) -> str:
        width = high - low

        def text(end: float) -> str:
            if not self.is_count:
                is_numerical = any(isinstance(each, NoisyMean) for each in self.expected)
                return number(end, within=width / 4, error=1e-6 * width if is_numerical else 0)
            # A search cannot tell one count from the next among millions that are as likely.
            is_rough = min(end, width) > 1e6
            return number(end, within=width / 4, error=1) if is_rough else exact(end)

        return text(low) if low == high else f"{text(low)} to {text(high)}"
