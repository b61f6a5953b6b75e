"""The prior that a number is prime, from its length and the factors already ruled out."""

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel
from charts.shapes import whole_ticks
from charts.style import POSTERIOR, PRIOR, RULE
from core import primes
from core.formatting import counted, number
from core.numerics.arrays import Array
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import Track, growing, round_up
from lessons.kit.values import Values

from .words import one_in, prior_facts

FEWEST_DIGITS = 10  # with fewer, the formula for the prior is out by over 3%
PRIME = "Prior probability of prime"


def present(values: Values) -> Exhibit:
    prior = float(primes.prior(values.digits, values.sieve))
    facts = prior_facts(values, prior)
    ladder = np.union1d([0], np.round(growing(2, round_up(values.sieve, least=1000), frames=90)))
    ladder = ladder[~primes.sieve_settles(values.digits, ladder)]
    track = Track.along("sieve", "No factor up to", ladder, values.sieve)
    rows = [
        ["Unsieved", number(primes.prior(values.digits, 0)), facts["unsieved"]],
        [f"Sieved, which multiplies by {facts['gain']}", facts["prior"], facts["one_in"]],
    ]
    snippet = f"""\
from bayes_explorer.core.primes import prior

print("Unsieved:", prior({values.digits}, sieve=0))
print("Sieved:", prior({values.digits}, sieve={values.sieve}))
"""
    columns = ["", "Probability of prime", "That is"]
    table = Table("The prior, by an approximate formula", columns, rows)
    return Exhibit(
        figure=_figure(values.digits, track.stops),
        track=track,
        answer=_answer(values, facts),
        tables=[table],
        facts=facts,
        snippet=snippet,
    )


def _answer(values: Values, facts: dict[str, str]) -> str:
    answer = "By the prime number theorem"
    if values.digits < FEWEST_DIGITS:
        answer += ", only a rough guide for numbers this short,"
    answer += f" about {facts['unsieved']} numbers of {counted(values.digits, 'digit')} is prime"
    if values.sieve == 2:
        answer += f"; among the odd ones it is {facts['one_in']}"
    elif values.sieve > 2:
        answer += f"; among those with no factor up to {facts['sieve']} it is {facts['one_in']}"
    return f"{answer}, a prior of {facts['prior']}."


def _figure(digits: int, limits: Array) -> Figure:
    """The prior climbing with each prime that is ruled out, and falling with the length."""
    sieved = primes.primes_up_to(int(limits[-1]))
    gains = primes.sieve_gains(sieved)
    start = float(primes.prior(digits, 0))
    priors = start * gains[np.searchsorted(sieved, limits, "right")]
    x = np.maximum(limits, 1)

    ticks = whole_ticks((1, 2, 3, 5, 10, 30)) if x[-1] < 100 else None
    across = Axis("No factor up to", 1, max(x[-1], 3), scale="log", ticks=ticks)
    up = Axis(PRIME, 0, 1.12 * priors[-1])
    panel = Panel("The prior as a staircase, with a step at each prime.", across, up)
    # Beyond the first few hundred, the steps are too fine to draw one by one.
    drawn = np.union1d(sieved[:200], x)
    heights = start * gains[np.searchsorted(sieved, drawn, "right")]
    stairs = np.append(np.repeat(drawn, 2)[1:], across.high), np.repeat(heights, 2)
    panel.line("Prior after sieving", *stairs, POSTERIOR, pin=True)
    panel.record("Prior after sieving", up.title, heights, against=across.title, at=drawn)
    panel.dots("Unsieved", [1], start, PRIOR, size=0.6)
    panel.record("Unsieved", up.title, start)
    panel.dots("", [x], [priors], POSTERIOR, size=1.2)
    panel.label("After the sieve", x[-1], priors[-1], POSTERIOR)
    last_primes = np.append(0, sieved)[np.searchsorted(sieved, limits, "right")].tolist()
    factors = [f"Ruling out {q} multiplies it by {q}/{q - 1}" if q else "" for q in last_primes]
    panel.readout([f"Prior {number(p)}, or {one_in(p)}" for p in priors.tolist()], POSTERIOR)
    panel.readout(factors, given=True)
    return Figure([panel, _by_length(digits, start, priors)], "pair")


def _by_length(digits: int, start: float, priors: Array) -> Panel:
    lengths = np.array([max(digits / 20, 1), digits * 20])
    up = Axis("", start / 25, min(priors[-1] * 25, 1), scale="log")
    alt = "The prior against the number of digits on log scales, with and without the sieve."
    panel = Panel(alt, Axis("Digits", lengths[0], lengths[1], scale="log"), up)
    shortest = np.maximum(lengths[0], priors * digits)  # where the formula would pass 1
    sieved = np.array([shortest, np.full_like(shortest, lengths[1])])
    panel.line("Unsieved", lengths, start * digits / lengths, PRIOR)
    panel.record_as_drawn(PRIME)
    panel.line("Sieved", sieved, priors * digits / sieved, POSTERIOR)
    panel.record_as_drawn(PRIME)
    panel.line("", digits, [np.full_like(priors, start), priors], RULE)
    panel.dots("", [digits], start, PRIOR, size=0.6)
    panel.record("Unsieved", PRIME, start, against="Digits", at=digits)
    panel.dots("", digits, [priors], POSTERIOR, size=1.2)
    panel.record("Sieved", PRIME, [priors], against="Digits", at=digits)
    panel.label("Unsieved", digits, start, PRIOR, "left")
    panel.label("Sieved", digits, priors, POSTERIOR, "right")
    panel.readout(f"Unsieved: {one_in(start)}", PRIOR)
    return panel
