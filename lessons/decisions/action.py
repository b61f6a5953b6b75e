"""Act or pass: choose by expected utility."""

import numpy as np

from charts.densities import axis_for
from charts.figure import Figure
from core import Beta
from core.decisions import (
    Action,
)
from core.formatting import number
from core.numerics.arrays import Real
from lessons.kit.exhibit import Exhibit
from lessons.kit.track import Track, round_up, rounded
from lessons.kit.values import Values

from .inputs import LARGEST_UTILITY
from .picture import ACT, PASS, utilities, where_acting_wins
from .words import action_facts, action_tables, snippet_opening


def present(values: Values, posterior: Beta) -> Exhibit:
    act, skip = actions_of(values)
    track = _failure_track(posterior, act, skip)
    acts = Action(act.success, track.stops)
    x = axis_for("Chance of success p", posterior)
    gains = np.ravel((acts - skip).expected(posterior)).tolist()
    acting = np.ravel(acts.expected(posterior)).tolist()
    passing = skip.expected(posterior)
    lines = utilities(x, posterior, acts, skip)
    pairs = zip(acting, gains, strict=True)
    lines.readout([f"Act: {_utility_text(utility, lead=gain)}" for utility, gain in pairs], ACT)
    lines.readout([f"Pass: {_utility_text(passing, lead=-gain)}" for gain in gains], PASS)
    belief = where_acting_wins(x, posterior, acts, skip)

    facts = action_facts(posterior, act, skip)
    answer = (
        f"{_choice(gains[track.now])}: acting has an expected utility of {facts['act']} "
        f"and passing {facts['pass']}"
    )
    if "even" in facts:
        answer += (
            f"; they break even at p = {facts['even']}, and knowing p first would be worth "
            f"{facts['certainty']}."
        )
    else:
        answer += "; no value of p could reverse that, so information is worth nothing."
    snippet = f"""{snippet_opening(posterior, act, skip)}\
print("Acting:", act.expected(posterior))
print("Passing:", skip.expected(posterior))
"""
    tables = action_tables(posterior, facts)
    return Exhibit(
        figure=Figure([lines, belief], "stack"),
        track=track,
        answer=answer,
        tables=tables,
        facts=facts,
        snippet=snippet,
    )


def actions_of(values: Values) -> tuple[Action, Action]:
    return Action(values.act_success, values.act_failure), Action(
        values.pass_success, values.pass_failure
    )


def _failure_track(posterior: Beta, act: Action, skip: Action) -> Track:
    """Utilities of acting and failing, on both sides of the one that makes the actions tie."""
    to_tie = float((skip.success - act.success) * posterior.a / posterior.b)
    if to_tie == 0:
        to_tie = -50.0  # the tie is at the first stop, so any stride will do
    step = np.sign(to_tie) * round_up(min(abs(to_tie), LARGEST_UTILITY) / 45, least=1e-3)
    ladder = np.clip(skip.failure + step * np.arange(61), -LARGEST_UTILITY, LARGEST_UTILITY)
    ladder = np.unique(rounded(ladder, digits=13))
    return Track.along("act_failure", "Utility of acting and failing", ladder, float(act.failure))


def _utility_text(utility: Real, lead: float) -> str:
    """With the digits that show its `lead` over the other action."""
    text = number(utility, within=lead)
    return f"{text} (better)" if lead > 0 else text


def _choice(gain: float) -> str:
    if gain == 0:
        return "It is a tie"
    return "Act" if gain > 0 else "Pass"
