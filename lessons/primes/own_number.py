"""Real rounds of Fermat's test and the Miller–Rabin test, on a number that the visitor types."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel, segments
from charts.shapes import rows_up_to, whole_ticks
from charts.style import AXIS, GUIDE, INK, POSTERIOR, PRIOR
from core import primes
from core.formatting import counted, exact, number
from core.numerics.arrays import Array
from core.odds import LN10, chance, log10_probability
from core.primality import Round, random_rounds, read_number
from core.primes import Belief
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import Track
from lessons.kit.values import Values

from .verdicts import CAUGHT, FACTOR, PASS, passes_by_test
from .words import DOUBT, DOUBT_BOUND, PASSED, SHARES_A_FACTOR, abridged, split_facts


def present(values: Values) -> Exhibit:
    n = read_number(values.number)
    rounds = random_rounds(n, values.tries, np.random.default_rng(values.seed))
    track = Track.seen("Rounds run", values.tries, values.seen)
    digits, seen = len(str(n)), rounds[: track.now]
    prior = 0.0 if n % 2 == 0 else float(primes.prior(digits))
    belief = Belief(prior, fault=values.fault)
    if_passed = belief.doubt(track.stops)
    survives = np.cumprod([True, *(each.miller_rabin for each in rounds)])
    doubts = np.where(survives, if_passed, np.inf)

    doubt = chance(doubts[track.now])
    summary = [
        ["Digits", exact(digits)],
        ["Prior probability of prime", number(belief.prior)],
        ["Fermat rounds passed", exact(sum(each.fermat for each in seen))],
        ["Miller–Rabin rounds passed", exact(sum(each.miller_rabin for each in seen))],
        ["Probability of composite, at most", doubt],
    ]
    columns = ["Round", "Base", "Fermat", "Miller–Rabin", "Shares a factor"]
    rows = [[str(k), abridged(each.base), *_verdict_cells(each)] for k, each in enumerate(seen, 1)]
    tables = [Table("Summary", ["", "Value"], summary), Table("Round by round", columns, rows)]
    generator = f"np.random.default_rng({values.seed})"
    snippet = f"""\
import numpy as np

from bayes_explorer.core.primality import random_rounds, read_number

rounds = random_rounds(read_number({values.number!r}), {len(seen)}, {generator})
print("Fermat rounds passed:", sum(each.fermat for each in rounds))
print("Miller–Rabin rounds passed:", sum(each.miller_rabin for each in rounds))
"""
    facts = {"tests": "", "typed": "", "prior": number(belief.prior), "doubt": doubt} | split_facts(
        n
    )
    figure = _figure(rounds, doubts, if_passed)
    return Exhibit(
        figure=figure,
        track=track,
        answer=_answer(n, seen, doubt),
        tables=tables,
        facts=facts,
        snippet=snippet,
    )


def _verdict_cells(each: Round) -> list[str]:
    tests = ["passed" if passed else "caught" for passed in (each.fermat, each.miller_rabin)]
    return [*tests, "no" if each.coprime else "yes"]


def _answer(n: int, seen: list[Round], doubt: str) -> str:
    name = abridged(n) if n < 10**15 else f"This {len(str(n))}-digit number"
    if n % 2 == 0:
        return f"{name} is even, so it is composite before any round: no pass could change that."
    if not seen:
        return f"{name} is odd and untested, so the probability that it is composite is {doubt}."
    if all(each.miller_rabin for each in seen):
        return (
            f"{name} has passed {counted(len(seen), 'round')} of both tests: for a random odd "
            f"number of its length, the probability of composite is now at most {doubt}."
        )
    caught = next(k for k, each in enumerate(seen, 1) if not each.miller_rabin)
    passes, coprime = sum(each.fermat for each in seen), sum(each.coprime for each in seen)
    is_fooled = 0 < passes == coprime
    fooled = ", which is every one whose base shares no factor with it" if is_fooled else ""
    return (
        f"{name} is composite: Miller–Rabin caught it in round {caught}, and it passed "
        f"Fermat's test in {passes} of {counted(len(seen), 'round')}{fooled}."
    )


def _figure(rounds: Sequence[Round], doubts: Array, if_passed: Array) -> Figure:
    """Frame k shows the first k rounds. `doubts` are log odds, from before the first round."""
    count = len(rounds)
    seen = np.arange(count + 1)
    across = Axis("Round", -0.5, count + 0.5, ticks=whole_ticks(seen[:: _tick_step(count)]))
    y, passing_y = log10_probability(doubts), log10_probability(if_passed)
    low = 1.08 * min(passing_y[-1], -1)
    alt = "The probability of composite after each Miller–Rabin round, on a log scale."
    belief = Panel(alt, across, Axis("P(composite)", low, -0.12 * low, scale="powers"))
    belief.line("If every round is passed", seen, passing_y, GUIDE)
    belief.record(
        "If every round is passed",
        DOUBT_BOUND,
        LN10 * passing_y,
        against="Round",
        at=seen,
        logs=True,
    )
    belief.label(
        "If it keeps passing", 0.6 * count, passing_y[math.ceil(0.75 * count)], GUIDE, "left"
    )
    path = rows_up_to(seen, len(seen))
    belief.line(DOUBT, path, y[path], POSTERIOR, pin=True)
    belief.record("Posterior", DOUBT_BOUND, LN10 * y[path], against="Round", at=path, logs=True)
    belief.dots("Prior", [0], y[0], PRIOR)
    belief.record("Prior", DOUBT, LN10 * y[0], logs=True)
    belief.dots("", [seen], [y], POSTERIOR, size=1.1)
    texts = [f"P(composite) {'=' if np.isinf(x) else '≤'} {chance(x)}" for x in doubts.tolist()]
    belief.readout(texts, POSTERIOR)
    return Figure([belief, _verdict_rows(rounds, across)], "stack")


def _tick_step(rounds: int) -> int:
    if rounds < 8:
        return 1
    return 5 if rounds <= 30 else 10


def _verdict_rows(rounds: Sequence[Round], across: Axis) -> Panel:
    alt = "A row for each test, with a mark for each round: passed, caught, or a shared factor."
    # Blank ticks and title give this panel the margin of the one above, so that rounds line up.
    rows = Axis(" ", -0.3, 1.85, ticks={0: " ", 1: " "})
    panel = Panel(alt, replace(across, title="", ticks={}), rows)
    x = np.arange(1, len(rounds) + 1)
    is_run = x[:, None] <= np.arange(len(rounds) + 1)  # each round, in each frame
    shown = np.where(is_run, x[:, None], np.nan)
    bases = [f"base {each.base}" for each in rounds]
    coprime, size = np.array([each.coprime for each in rounds]), min(1, 26 / len(rounds))
    for height, (name, passed) in zip((1, 0), passes_by_test(rounds).items(), strict=True):
        for verdict, is_given, style in (
            ("passed", passed, PASS),
            ("caught", ~passed & coprime, CAUGHT),
            ("shared a factor", ~coprime, FACTOR),
        ):
            if is_given.any():
                panel.dots(f"{name}: {verdict}", shown[is_given], height, style, size=size)
        for series, measure, flags in (name, PASSED, passed), ("Base", SHARES_A_FACTOR, ~coprime):
            flags_so_far = np.where(is_run, flags[:, None], np.nan)
            panel.record(series, measure, flags_so_far, against="Round", at=x, items=bases)
        tally = enumerate(np.append(0, np.cumsum(passed)).tolist())
        texts = [f"{name}: passed {passes} of {run}" for run, passes in tally]
        panel.label(texts, -0.5, height + 0.12, INK, movable=False)
    rules = segments(across.low, [0, 1], across.high, [0, 1])
    panel.line("", *rules, AXIS, opacity=0.1, given=True)
    panel.readout("Key: ● passed, ▼ caught, ✚ shares a factor", given=True)
    return panel
