"""Belief that a number is prime: before any test, and round by round."""

from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel, under
from charts.shapes import whole_ticks
from charts.style import GUIDE, INK, POSTERIOR, PRIOR, RIVALS, RULE
from core import primes
from core.formatting import exact, number
from core.numerics.arrays import Array
from core.odds import LN10, chance, log10_probability
from core.primes import Belief

FAULTLESS, FLOOR = replace(RIVALS[2], width=0.8), RIVALS[3]
DOUBT = "Probability of composite"
PRIME = "Prior probability of prime"


def doubt_by_round(belief: Belief, rounds: Array, target: float) -> Figure:
    """A straight fall on a log scale, until it meets the floor that machine faults set."""
    y = log10_probability(belief.doubt(rounds))
    faultless = replace(belief, fault=0)
    ideal = log10_probability(faultless.doubt(rounds))
    goal, last = float(np.log10(target)), float(rounds[-1])
    low = min(1.04 * ideal[-1], 1.12 * goal, -1)
    alt = "The probability of composite on a log scale against the rounds passed."
    panel = Panel(
        alt,
        Axis("Rounds passed", -0.015 * last, 1.015 * last),
        Axis(DOUBT, low, -0.07 * low, "powers"),
    )
    panel.line("Target", [0, last], goal, GUIDE, given=True)
    panel.record("Target", DOUBT, target)
    measure = f"{DOUBT}, at most" if belief.is_upper_bound else DOUBT
    panel.label(f"Target {exact(target)}", 0, goal, GUIDE, given=True)
    if belief.fault and belief.prior:
        floor = float(log10_probability(belief.floor))
        if floor > low:
            panel.area("", *under([0, last], floor, low), FLOOR, opacity=0.08)
            panel.label(f"Floor set by faults: {chance(belief.floor)}", last, floor, FLOOR, "below")
        panel.line("With a faultless machine", rounds, ideal, FAULTLESS)
        panel.record("Faultless machine", measure, LN10 * ideal, panel.x.title, rounds, logs=True)
        panel.name_line("Faultless machine")
    if (needed := faultless.rounds_needed(target)) <= last:
        panel.dots("", [needed], goal, replace(INK, shape="cross"))
        panel.label(f"Round {exact(needed)}", needed, goal + 0.01 * low, INK, "below")
    panel.line("Posterior", rounds, y, POSTERIOR, pin=True)
    panel.record("Posterior", measure, LN10 * y, panel.x.title, rounds, logs=True)
    panel.dots("Prior", [0], y[0], PRIOR)
    panel.record("Prior", DOUBT, LN10 * y[0], logs=True)
    panel.dots("", [rounds], [y], POSTERIOR, size=1.2)
    panel.label(f"Before testing, {one_in(belief.prior)} is prime", 0, y[0], PRIOR)
    panel.label("Posterior", last, y[-1], POSTERIOR)
    doubts, sign = belief.doubt(rounds).tolist(), "≤" if belief.is_upper_bound else "="
    panel.readout([f"P(composite) {sign} {chance(doubt)}" for doubt in doubts], POSTERIOR)
    return Figure([panel])


def one_in(prior: float) -> str:
    return f"1 in {number(1 / prior)}" if prior else "none"


def sieving(digits: int, limits: Array) -> Figure:
    """The prior climbing with each prime that is ruled out, and falling with the length."""
    sieved = primes.primes_up_to(int(limits[-1]))
    gains = primes.sieve_gains(sieved)
    start = float(primes.prior(digits, 0))
    priors = start * gains[np.searchsorted(sieved, limits, "right")]
    x = np.maximum(limits, 1)

    ticks = whole_ticks((1, 2, 3, 5, 10, 30)) if x[-1] < 100 else None
    across = Axis("No factor up to", 1, max(x[-1], 3), "log", ticks)
    up = Axis(PRIME, 0, 1.12 * priors[-1])
    steps = Panel("The prior as a staircase, with a step at each prime.", across, up)
    # Beyond the first few hundred, the steps are too fine to draw one by one.
    drawn = np.union1d(sieved[:200], x)
    heights = start * gains[np.searchsorted(sieved, drawn, "right")]
    stairs = np.append(np.repeat(drawn, 2)[1:], across.high), np.repeat(heights, 2)
    steps.line("Prior after sieving", *stairs, POSTERIOR, pin=True)
    steps.record("Prior after sieving", up.title, heights, across.title, drawn)
    steps.dots("Unsieved", [1], start, PRIOR, size=0.6)
    steps.record("Unsieved", up.title, start)
    steps.dots("", [x], [priors], POSTERIOR, size=1.2)
    steps.label("After the sieve", x[-1], priors[-1], POSTERIOR)
    latest = np.append(0, sieved)[np.searchsorted(sieved, limits, "right")].tolist()
    factors = [f"Ruling out {q} multiplies it by {q}/{q - 1}" if q else "" for q in latest]
    steps.readout([f"Prior {number(p)}, or {one_in(p)}" for p in priors.tolist()], POSTERIOR)
    steps.readout(factors, given=True)
    return Figure([steps, _by_length(digits, start, priors)], "pair")


def _by_length(digits: int, start: float, priors: Array) -> Panel:
    lengths = np.array([max(digits / 20, 1), digits * 20])
    up = Axis("", start / 25, min(priors[-1] * 25, 1), "log")
    alt = "The prior against the number of digits on log scales, with and without the sieve."
    panel = Panel(alt, Axis("Digits", lengths[0], lengths[1], "log"), up)
    shortest = np.maximum(lengths[0], priors * digits)  # where the formula would pass 1
    sieved = np.array([shortest, np.full_like(shortest, lengths[1])])
    panel.line("Unsieved", lengths, start * digits / lengths, PRIOR)
    panel.record_as_drawn(PRIME)
    panel.line("Sieved", sieved, priors * digits / sieved, POSTERIOR)
    panel.record_as_drawn(PRIME)
    panel.line("", digits, [0 * priors + start, priors], RULE)
    panel.dots("", [digits], start, PRIOR, size=0.6)
    panel.record("Unsieved", PRIME, start, "Digits", digits)
    panel.dots("", digits, [priors], POSTERIOR, size=1.2)
    panel.record("Sieved", PRIME, [priors], "Digits", digits)
    panel.label("Unsieved", digits, start, PRIOR, "left")
    panel.label("Sieved", digits, priors, POSTERIOR, "right")
    panel.readout(f"Unsieved: {one_in(start)}", PRIOR)
    return panel
