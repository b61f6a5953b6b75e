"""Coverages and intervals as text that never rounds to a false certainty."""

from fractions import Fraction

from core import Beta
from core.coverage import Intervals
from core.formatting import counted, exact, number, percent
from core.numerics.arrays import Array
from lessons.kit.exhibit import Table


def chance_text(chance: float) -> str:
    """A percentage that is never a false 0 or 100."""
    if chance > 1 - 1e-10:
        return "> 99.99999999%"
    return percent(chance) if chance > 1e-280 else "< 1e-278%"


def coverage_texts(method: Intervals, p: Array) -> list[str]:
    """Coverage really is 0 if no result covers p, and 100% if they all do."""
    fewest, most = method.covering(p)
    certain = {0: "0%", method.trials + 1: "100%"}
    pairs = zip((most - fewest + 1).tolist(), method.coverage(p).tolist(), strict=True)
    return [certain.get(results) or chance_text(chance) for results, chance in pairs]


def average_coverage_text(method: Intervals, prior: Beta) -> str:
    """Intervals that are all single points never hold a p drawn from the prior."""
    return chance_text(method.average_coverage(prior)) if any(method.lows < method.highs) else "0%"


def credibility_text(method: Intervals, prior: Beta, successes: int) -> str:
    if method.lows[successes] == method.highs[successes]:
        return "0%"
    mass = method.credibility(prior)[successes]
    return chance_text(mass) if mass > 1e-10 else "< 1e-8%"


def interval_text(method: Intervals, successes: int) -> str:
    low, high = method.lows[successes], method.highs[successes]
    # With the digits that tell the ends from each other, and the upper end from 1.
    width = high - low if high == 1 else min(high - low, 1 - high)
    ends = [exact(end) if end in (0, 1) else number(end, within=width) for end in (low, high)]
    return f"[{ends[0]}, {ends[1]}]"


def meanings_table(level: float) -> Table:
    some, every = (Fraction(str(level)) / 100).as_integer_ratio()
    cases = f"{counted(some, 'case')} in {exact(every)}"
    return Table(
        "Three views of probability",
        ["", "A probability is", "It applies to", f"“{exact(level)}%” describes"],
        [
            ["Classical", "a share of equally likely cases", "symmetric games", cases],
            ["Frequentist", "a long-run frequency", "whatever can be repeated", "the method"],
            ["Subjective", "a degree of belief", "anything unknown, p included", "this interval"],
        ],
    )
