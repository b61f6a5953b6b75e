"""Belief that a number is prime, round by round, until machine faults set a floor."""

import math
from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel, under
from charts.style import GUIDE, INK, POSTERIOR, PRIOR, RIVALS
from core import primes
from core.checks import require
from core.formatting import counted, exact, number
from core.numerics.arrays import Array
from core.odds import LN10, chance, log10_probability
from core.primes import Belief
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import Track, counting, round_up
from lessons.kit.values import Values

from .inputs import MOST_ROUNDS
from .words import DOUBT, DOUBT_BOUND, one_in, prior_facts

FAULTLESS, FLOOR = replace(RIVALS[2], width=0.8), RIVALS[3]


def present(values: Values) -> Exhibit:
    require(not 0 < values.fault < 1e-300, "The chance of a fault must be 0, or at least 1e-300.")
    prior = 0.0 if values.product else float(primes.prior(values.digits, values.sieve))
    belief = Belief(prior, values.slip, values.fault)
    faultless = replace(belief, fault=0)
    needed, needed_if_faultless = (
        belief.rounds_needed(values.target),
        faultless.rounds_needed(values.target),
    )
    furthest = max(values.rounds, needed_if_faultless) if prior else values.rounds
    last = min(round_up(furthest, least=10), MOST_ROUNDS)
    track = Track.along("rounds", "Rounds passed", counting(last), values.rounds)

    doubt = float(belief.doubt(values.rounds))
    facts = prior_facts(values, prior) | {
        "belief": "",
        "rounds": exact(values.rounds),
        "slip": exact(values.slip),
        "fault": exact(values.fault),
        "doubt": chance(doubt),
        "floor": chance(belief.floor),
    }
    rows = [
        ["Prior probability of prime", facts["prior"]],
        ["Probability of prime", chance(-doubt)],
        ["Probability of composite", facts["doubt"]],
        ["Its log to base 10", number(log10_probability(doubt), digits=6)],
        ["With a faultless machine", chance(faultless.doubt(values.rounds))],
        ["Floor set by faults", facts["floor"]],
        ["Rounds until a fault is likelier than a false pass", _count(belief.rounds_to_fault)],
        [f"Rounds to reach {exact(values.target)}", _count(needed)],
        ["The same with a faultless machine", _count(needed_if_faultless)],
    ]
    prior_code = "0" if values.product else f"prior({values.digits}, {values.sieve})"
    snippet = f"""\
from bayes_explorer.core.odds import log10_probability
from bayes_explorer.core.primes import Belief, prior

belief = Belief({prior_code}, {values.slip!r}, {values.fault!r})
print("Prior probability of prime:", belief.prior)
print("log10 P(composite):", log10_probability(belief.doubt({values.rounds})))
"""
    figure = _figure(belief, track.stops, values.target)
    table = Table("What the rounds say", ["", "Value"], rows)
    return Exhibit(
        figure=figure,
        track=track,
        answer=_answer(values, belief, facts),
        tables=[table],
        facts=facts,
        snippet=snippet,
    )


def _count(rounds: float) -> str:
    return exact(rounds) if rounds < math.inf else "never"


def _answer(values: Values, belief: Belief, facts: dict[str, str]) -> str:
    passed, needed = counted(values.rounds, "passed round"), belief.rounds_needed(values.target)
    if values.product:
        return f"For you, who built it as a product, the probability of prime is 0 after {passed}."
    bound = "at most " if belief.is_upper_bound else ""
    answer = f"After {passed} the probability of composite is {bound}{facts['doubt']}; "
    if needed < math.inf:
        return f"{answer}reaching {exact(values.target)} takes {counted(needed, 'round')}."
    if_faultless = counted(replace(belief, fault=0).rounds_needed(values.target), "round")
    return (
        f"{answer}a faultless machine would reach {exact(values.target)} in {if_faultless}, "
        f"but faults set a floor of {facts['floor']}."
    )


def _figure(belief: Belief, rounds: Array, target: float) -> Figure:
    """A straight fall on a log scale, until it meets the floor that machine faults set."""
    y = log10_probability(belief.doubt(rounds))
    faultless = replace(belief, fault=0)
    faultless_y = log10_probability(faultless.doubt(rounds))
    goal, last = float(np.log10(target)), float(rounds[-1])
    low = min(1.04 * faultless_y[-1], 1.12 * goal, -1)
    alt = "The probability of composite on a log scale against the rounds passed."
    panel = Panel(
        alt,
        Axis("Rounds passed", -0.015 * last, 1.015 * last),
        Axis(DOUBT, low, -0.07 * low, scale="powers"),
    )
    panel.line("Target", [0, last], goal, GUIDE, given=True)
    panel.record("Target", DOUBT, target)
    measure = DOUBT_BOUND if belief.is_upper_bound else DOUBT
    panel.label(f"Target {exact(target)}", 0, goal, GUIDE, given=True)
    if belief.fault and belief.prior:
        floor = float(log10_probability(belief.floor))
        if floor > low:
            panel.area("", *under([0, last], floor, low), FLOOR, opacity=0.08)
            panel.label(f"Floor set by faults: {chance(belief.floor)}", last, floor, FLOOR, "below")
        panel.line("With a faultless machine", rounds, faultless_y, FAULTLESS)
        panel.record(
            "Faultless machine",
            measure,
            LN10 * faultless_y,
            against=panel.x.title,
            at=rounds,
            logs=True,
        )
        panel.name_line("Faultless machine")
    if (needed := faultless.rounds_needed(target)) <= last:
        panel.dots("", [needed], goal, replace(INK, shape="cross"))
        panel.label(f"Round {exact(needed)}", needed, goal + 0.01 * low, INK, "below")
    panel.line("Posterior", rounds, y, POSTERIOR, pin=True)
    panel.record("Posterior", measure, LN10 * y, against=panel.x.title, at=rounds, logs=True)
    panel.dots("Prior", [0], y[0], PRIOR)
    panel.record("Prior", DOUBT, LN10 * y[0], logs=True)
    panel.dots("", [rounds], [y], POSTERIOR, size=1.2)
    panel.label(f"Before testing, {one_in(belief.prior)} is prime", 0, y[0], PRIOR)
    panel.label("Posterior", last, y[-1], POSTERIOR)
    doubts, sign = belief.doubt(rounds).tolist(), "≤" if belief.is_upper_bound else "="
    panel.readout([f"P(composite) {sign} {chance(doubt)}" for doubt in doubts], POSTERIOR)
    return Figure([panel])
