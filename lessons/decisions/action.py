"""Act or pass: choose by expected utility, and price more data before collecting them."""

import numpy as np

from charts.densities import axis_for
from charts.figure import Figure
from core import Beta
from core.decisions import (
    LONGEST_SEARCH,
    Action,
    BestBuy,
    best_buy,
    break_even,
    chance_of_regret,
    worth_of_certainty,
    worth_of_trials,
)
from core.formatting import counted, exact, number, probability
from lessons.kit import wording
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import Track, counting, round_up, rounded
from lessons.kit.values import Values

from .picture import ACT, LOSS, PASS, WORTH, two_actions, worth_by_trials

STAKES = 1e9  # the largest utility, either way
MOST_TRIALS = 10_000  # that the player reaches


def choice(v: Values, posterior: Beta) -> Exhibit:
    act, skip = _actions(v)
    track = _stakes(posterior, act, skip)
    acts = Action(act.success, track.stops)
    x = axis_for("Chance of success p", posterior)
    lines, belief = two_actions(x, posterior, acts, skip)
    utilities, gains = (np.ravel(a.expected(posterior)).tolist() for a in (acts, acts - skip))
    pairs = zip(utilities, gains, strict=True)
    lines.readout([f"Act: {number(u, within=gain)}{_mark(gain)}" for u, gain in pairs], ACT)
    passing = skip.expected(posterior)
    lines.readout([f"Pass: {number(passing, within=gain)}{_mark(-gain)}" for gain in gains], PASS)

    facts, gain = _facts(posterior, act, skip), gains[track.now]
    better = "Act" if gain > 0 else "Pass" if gain < 0 else "It is a tie"
    answer = (
        f"{better}: acting has an expected utility of {facts['act']} and passing {facts['pass']}"
    )
    if "even" in facts:
        answer += (
            f"; they break even at p = {facts['even']}, and knowing p first would be worth "
            f"{facts['certainty']}."
        )
    else:
        answer += "; no value of p could reverse that, so information is worth nothing."
    snippet = f"""{_setting(posterior, act, skip)}\
print("Acting:", act.expected(posterior))
print("Passing:", skip.expected(posterior))
"""
    tables = _tables(posterior, facts)
    return Exhibit(Figure([lines, belief], "stack"), track, answer, tables, facts, snippet)


def information(v: Values, posterior: Beta) -> Exhibit:
    act, skip = _actions(v)
    # Free trials have no best number, so there is nothing to search for.
    overall = best_buy(posterior, act, skip, v.cost) if v.cost else None
    enough = min(round_up(1.2 * overall.trials, 100), LONGEST_SEARCH) if overall else 100
    most = int(max(v.most or enough, v.trials))
    track = Track.along("trials", "Further trials", counting(min(most, MOST_TRIALS)), v.trials)
    worth, stops = worth_of_trials(posterior, act, skip, most), track.stops.astype(int)
    net = worth - v.cost * np.arange(most + 1)
    best, facts = int(net.argmax()), _facts(posterior, act, skip)
    panel = worth_by_trials(worth, worth_of_certainty(posterior, act, skip), v.cost, stops, best)

    gain = act - skip

    def priced(n: int) -> str:
        """Exactly 0 only if even n results that all agree could not change the choice."""
        lucky, unlucky = Beta(posterior.a + n, posterior.b), Beta(posterior.a, posterior.b + n)
        can_switch = not worth[n] and gain.expected(lucky) * gain.expected(unlucky) < -1e-20
        return _tiny(0) if can_switch else number(worth[n])

    panel.readout([f"Worth of {counted(n, 'trial')}: {priced(n)}" for n in stops.tolist()], WORTH)
    panel.readout([f"After their cost: {number(left)}" for left in net[stops].tolist()], LOSS)
    facts |= {"trials": counted(v.trials, "more trial"), "worth": priced(v.trials)}
    advice = _advice(best, most, overall, "even" in facts)
    answer = (
        f"Perfect information is worth {facts['certainty']}, and {facts['trials']} "
        f"{'is' if v.trials == 1 else 'are'} worth {facts['worth']}; at {exact(v.cost)} a trial, "
        f"{advice}."
    )
    rows = [
        [f"{name}: {counted(n, 'trial')}", priced(n), exact(v.cost * n), number(net[n])]
        for name, n in (("Yours", v.trials), ("Best", best))
    ]
    tables = [Table("More data", ["", "Worth", "Cost", "Net gain"], rows)]
    tables += _tables(posterior, facts)
    snippet = f"""{_setting(posterior, act, skip)}\
print("More trials:", decisions.worth_of_trials(posterior, act, skip, {v.trials})[-1])
"""
    guess = "What are more trials worth before you choose, and how many would you pay for?"
    return Exhibit(Figure([panel]), track, answer, tables, facts, snippet, guess=guess)


def _advice(best: int, most: int, overall: BestBuy | None, can_matter: bool) -> str:
    """`best` is the best buy up to `most` trials, and `overall` the best of any size."""
    advice = f"the best buy is {exact(best)}" if best else "none repays its cost"
    if not can_matter or overall == BestBuy(best, True):
        return f"of all sample sizes {advice}"
    advice = f"of all sample sizes up to {exact(most)} {advice}"
    if overall is None:
        return f"{advice}, but free trials never hurt, so a larger sample is at least as good"
    if overall.is_sure:
        return f"{advice}, but without that limit the best buy is {exact(overall.trials)}"
    return f"{advice}, but a larger sample may be better"


def _actions(v: Values) -> tuple[Action, Action]:
    return Action(v.act_success, v.act_failure), Action(v.pass_success, v.pass_failure)


def _stakes(posterior: Beta, act: Action, skip: Action) -> Track:
    """Utilities of acting and failing, on both sides of the one that makes the actions tie."""
    to_tie = float((skip.success - act.success) * posterior.a / posterior.b) or -50.0
    step = np.sign(to_tie) * round_up(min(abs(to_tie), STAKES) / 45, 1e-3)
    ladder = rounded(np.clip(skip.failure + step * np.arange(61), -STAKES, STAKES), 13)
    return Track.along(
        "act_failure", "Utility of acting and failing", np.unique(ladder), float(act.failure)
    )


def _mark(gain: float) -> str:
    return " (better)" if gain > 0 else ""


def _tiny(amount: float) -> str:
    """An amount that is above 0, though its float may not be."""
    return number(amount) if amount > 1e-280 else "< 1e-280"


def _facts(posterior: Beta, act: Action, skip: Action) -> dict[str, str]:
    gain, even = (act - skip).expected(posterior), break_even(act, skip)
    facts = {
        "actions": "",
        "mean": probability(posterior.mean, within=posterior.sd),
        "act": number(act.expected(posterior), within=gain),
        "pass": number(skip.expected(posterior), within=gain),
        "act_success": exact(act.success),
        "act_failure": exact(act.failure),
        "pass_success": exact(skip.success),
        "pass_failure": exact(skip.failure),
    }
    if np.isnan(even):
        return facts | {"settled": "", "certainty": "0", "regret": "0"}
    return facts | {
        "even": probability(even, within=even - posterior.mean if gain else 0),
        "certainty": _tiny(worth_of_certainty(posterior, act, skip)),
        "regret": probability(chance_of_regret(posterior, act, skip)),
    }


def _tables(posterior: Beta, facts: dict[str, str]) -> list[Table]:
    utilities = [
        [name.capitalize(), facts[f"{name}_success"], facts[f"{name}_failure"], facts[name]]
        for name in ("act", "pass")
    ]
    doubt = [
        ["Posterior", wording.family(posterior)],
        ["Chance of success (its mean)", facts["mean"]],
        ["Break-even p", facts.get("even", "none")],
        ["Chance that knowing p would change the choice", facts["regret"]],
        ["Worth of perfect information about p", facts["certainty"]],
    ]
    return [
        Table("Utilities", ["", "Success", "Failure", "Expected"], utilities),
        Table("The doubt that remains", ["", "Value"], doubt),
    ]


def _setting(posterior: Beta, act: Action, skip: Action) -> str:
    return f"""\
from bayes_explorer.core import Beta, decisions

posterior = {wording.code(posterior)}
act = decisions.{wording.code(act)}
skip = decisions.{wording.code(skip)}
print("Perfect information:", decisions.worth_of_certainty(posterior, act, skip))
"""
