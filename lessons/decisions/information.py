"""Whether to get more data: what they are worth, priced before they are collected."""

import numpy as np

from charts.figure import Figure
from core import Beta
from core.decisions import LONGEST_SEARCH, BestBuy, best_buy, worth_of_certainty, worth_of_trials
from core.formatting import counted, exact, number
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import Track, counting, round_up
from lessons.kit.values import Values

from .action import actions_of
from .inputs import MOST_TRIALS
from .picture import LOSS, WORTH, worth_by_trials
from .words import above_zero, action_facts, action_tables, snippet_opening


def present(values: Values, posterior: Beta) -> Exhibit:
    act, skip = actions_of(values)
    # Free trials have no best number, so there is nothing to search for.
    overall = best_buy(posterior, act, skip, values.cost) if values.cost else None
    enough = min(round_up(1.2 * overall.trials, least=100), LONGEST_SEARCH) if overall else 100
    most = int(max(values.most or enough, values.trials))
    track = Track.along("trials", "Further trials", counting(min(most, MOST_TRIALS)), values.trials)
    stops = track.stops.astype(int)
    worth = worth_of_trials(posterior, act, skip, most)
    net = worth - values.cost * np.arange(most + 1)
    best, gain = int(net.argmax()), act - skip
    ceiling = worth_of_certainty(posterior, act, skip)
    panel = worth_by_trials(worth, ceiling=ceiling, cost=values.cost, stops=stops, best=best)

    def priced(n: int) -> str:
        """Exactly 0 only if even n results that all agree could not change the choice."""
        lucky, unlucky = Beta(posterior.a + n, posterior.b), Beta(posterior.a, posterior.b + n)
        can_switch = not worth[n] and gain.expected(lucky) * gain.expected(unlucky) < -1e-20
        return above_zero(0) if can_switch else number(worth[n])

    panel.readout([f"Worth of {counted(n, 'trial')}: {priced(n)}" for n in stops.tolist()], WORTH)
    panel.readout([f"After their cost: {number(left)}" for left in net[stops].tolist()], LOSS)
    facts = action_facts(posterior, act, skip)
    facts |= {"trials": counted(values.trials, "more trial"), "worth": priced(values.trials)}
    advice = _advice(best, most, overall, can_matter="even" in facts)
    verb = "is" if values.trials == 1 else "are"
    answer = (
        f"Perfect information is worth {facts['certainty']}, and {facts['trials']} {verb} worth "
        f"{facts['worth']}; at {exact(values.cost)} a trial, {advice}."
    )
    rows = [
        [f"{name}: {counted(n, 'trial')}", priced(n), exact(values.cost * n), number(net[n])]
        for name, n in (("Yours", values.trials), ("Best", best))
    ]
    tables = [Table("More data", ["", "Worth", "Cost", "Net gain"], rows)]
    tables += action_tables(posterior, facts)
    snippet = f"""{snippet_opening(posterior, act, skip)}\
print("More trials:", decisions.worth_of_trials(posterior, act, skip, {values.trials})[-1])
"""
    guess = "What are more trials worth before you choose, and how many would you pay for?"
    return Exhibit(
        figure=Figure([panel]),
        track=track,
        answer=answer,
        tables=tables,
        facts=facts,
        snippet=snippet,
        guess=guess,
    )


def _advice(best: int, most: int, overall: BestBuy | None, can_matter: bool) -> str:
    """`best` is the best buy up to `most` trials, and `overall` the best of any size."""
    advice = f"the best buy is {exact(best)}" if best else "none repays its cost"
    if not can_matter or overall == BestBuy(best, is_sure=True):
        return f"of all sample sizes {advice}"
    advice = f"of all sample sizes up to {exact(most)} {advice}"
    if overall is None:
        return f"{advice}, but free trials never hurt, so a larger sample is at least as good"
    if overall.is_sure:
        return f"{advice}, but without that limit the best buy is {exact(overall.trials)}"
    return f"{advice}, but a larger sample may be better"
