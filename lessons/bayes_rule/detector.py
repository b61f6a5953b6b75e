"""The views of Bayes' rule that have two hypotheses: the nova detector and the medical test."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from charts.figure import Figure
from core.checks import require
from core.detector import winnings
from core.formatting import counted, exact, number
from core.odds import chance
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import Track, counting, growing, round_up
from lessons.kit.values import Values

from . import areas, curves, words
from .case import Case, case_of
from .inputs import MOST_ANSWERS
from .snippet import detector_snippet

PAID, UNPAID = "If debts are paid", "If nobody collects"


class View(NamedTuple):
    figure: Figure
    track: Track
    answer: str
    guess: str = ""
    extra_tables: Sequence[Table] = ()
    extra_facts: Mapping[str, str] = {}


def present(values: Values) -> Exhibit:
    case = case_of(values)
    facts = words.facts_of(values, case)
    views = {"area": _against_p_value, "curve": _against_p_value, "repeats": _repeats, "bet": _bet}
    view = views[values.view](values, case, facts)
    tables = [
        words.worked_table(values, case),
        words.verdicts_table(case, facts),
        *view.extra_tables,
    ]
    return Exhibit(
        figure=view.figure,
        track=view.track,
        answer=view.answer,
        tables=tables,
        facts={**facts, **view.extra_facts},
        snippet=detector_snippet(values, case.detector),
        guess=view.guess,
    )


def _against_p_value(values: Values, case: Case, facts: dict[str, str]) -> View:
    track = _prior_track(values.prior)
    draw = areas.figure if values.view == "area" else curves.against_prior
    figure = draw(case._replace(prior=track.stops))
    return View(figure, track, words.verdicts_answer(values, case, facts))


def _repeats(values: Values, case: Case, facts: dict[str, str]) -> View:
    track = _answer_track(values, case)
    figure = curves.repeats(case._replace(yes=track.stops))
    guess = f"How many “{case.story.yes}” answers make {case.story.present} more likely than not?"
    return View(figure, track, words.repeats_answer(values, case, facts), guess=guess)


def _bet(values: Values, case: Case, facts: dict[str, str]) -> View:
    losses = {PAID: values.lose}
    if values.test == "nova":
        losses[UNPAID] = 0
    gains = {
        name: float(winnings(case.log_odds[0], values.win, loss)) for name, loss in losses.items()
    }
    texts = {name: words.dollars(gain, values.win) for name, gain in gains.items()}
    rows = [[name, text] for name, text in texts.items()]
    win, lose = exact(values.win), exact(values.lose)
    answer = (
        f"With the probability of {facts['so']} at {facts['posterior']}, betting ${lose} "
        f"against it to win ${win} has an expected gain of {texts[PAID]}"
    )
    if UNPAID in texts:
        answer += f", or {texts[UNPAID]} if nobody is left to collect"
    track = _prior_track(values.prior)
    return View(
        figure=curves.bet(case._replace(prior=track.stops), values.win, losses),
        track=track,
        answer=f"{answer}.",
        guess=f"After {facts['heard']}, would you bet ${lose} against {facts['so']} to win ${win}?",
        extra_tables=[Table("The bet", ["", "Expected gain"], rows)],
        extra_facts={
            "bet": "",
            "win": counted(values.win, "dollar"),
            "lose": lose,
            "gain": number(gains[PAID]),
            "limit": chance(math.log(values.win / values.lose)),
        },
    )


def _prior_track(prior: float) -> Track:
    """Powers of ten up to a thousandth, then ever finer steps."""
    lowest = 10.0 ** -round_up(-math.log10(prior or 1), least=10)
    tiny, small = growing(lowest, 1e-3, frames=29), growing(1e-3, 0.2, frames=41)
    ladder = np.unique([*tiny, *small, *np.arange(24, 100, 4) / 100])
    return Track.along("prior", "Prior", ladder, prior)


def _answer_track(values: Values, case: Case) -> Track:
    """Far enough to see the belief turn."""
    needed, word = case.detector.yeses_needed(values.prior, values.no), case.story.yes
    past_the_turn = 1.5 * needed if needed < math.inf else 0
    ladder = counting(min(round_up(max(values.yes, past_the_turn), least=10), MOST_ANSWERS))
    is_possible = np.maximum(*case.detector.log_joints(values.prior, ladder, values.no)) > -np.inf
    require(is_possible.all(), f"Any “{word}” at all would be impossible here.")
    return Track.along("yes", f"{word.capitalize()} answers", ladder, values.yes)
