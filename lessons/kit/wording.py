"""Phrases that several lessons share."""

import math
from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from core import Beta, Distribution, Gamma, Normal, Region, equal_tailed, highest_density
from core.distributions.improper import is_improper
from core.distributions.location import LocationPosterior
from core.formatting import brief, exact, number, probability
from core.numerics.arrays import Real

from .exhibit import Table
from .parameters import Choice

REGIONS = {"equal-tailed": equal_tailed, "highest-density": highest_density}
ONE_OF_MANY = "one of many (flat density)"
IMPROPER = "none (improper)"
INTERVAL = Choice(
    "interval", "Interval", "equal-tailed", {kind: kind.capitalize() for kind in REGIONS}
)


def family(belief: Beta | Gamma | Normal) -> str:
    """Such as "Gamma(10, rate 2)": it says which parameterisation is meant."""
    match belief:
        case Beta():
            return f"Beta({parameter(belief.a)}, {parameter(belief.b)})"
        case Gamma():
            return f"Gamma({parameter(belief.shape)}, rate {parameter(belief.rate)})"
        case Normal():
            centre = number(belief.centre, 5, within=belief.scale)
            return f"Normal({centre}, sd {number(belief.scale, 5)})"


def parameter(value: Real) -> str:
    """A prior's number plus a count, say. However large the count, the prior's part shows."""
    return brief(value, within=0.1)


def inside(belief: Distribution, value: Real, digits: int = 4, within: Real = 0.0) -> str:
    """A value that lies strictly inside a belief's range, even if its float is at the edge."""
    if belief.support[0] == 0 and (value < 1e-300 or belief.support[1] == 1):
        return probability(value, digits, within)
    return number(value, digits, within, _error(belief, 1e-9))


def _error(belief: Distribution, share: float) -> float:
    """How far out a value found by a search may be. It shows only in a value that is nearly 0."""
    return share * float(belief.sd) if isinstance(belief, LocationPosterior) else 0.0


def pieces(belief: Distribution, region: Region, kind: str, *frame: int, digits: int = 4) -> str:
    """Such as "[0, 0.4608] and [0.5392, 1]". Only a highest-density region can reach an end."""
    support, pairs, texts = belief.support, region.pieces(*frame), []
    ends = support if kind == "highest-density" else ()

    def end(value: float, width: float, gap: float) -> str:
        """With the digits that show the piece's width, and the gap to the next piece."""
        within = min(width / 4, 4 * gap)
        if support[0] < 0:  # an end near 0 is what is left when larger numbers cancel
            return number(value, digits, within, error=1e-9 * width)
        return exact(value) if value in ends else inside(belief, value, digits, within)

    for place, (low, high) in enumerate(pairs):
        before = low - pairs[place - 1][1] if place else math.inf
        after = pairs[place + 1][0] - high if place + 1 < len(pairs) else math.inf
        texts.append(f"[{end(low, high - low, before)}, {end(high, high - low, after)}]")
    text = " and ".join(texts)
    return f"{text}, {ONE_OF_MANY}" if region.has_rivals(*frame) else text


def interval_clause(level: float, kind: str, span: str) -> str:
    """Such as "the 95% equal-tailed interval is [0.1, 0.2]", for a `span` from `pieces`."""
    if span.endswith(ONE_OF_MANY):
        example = span.removesuffix(f", {ONE_OF_MANY}")
        return f"a flat density has many {exact(level)}% {kind} intervals, such as {example}"
    return f"the {exact(level)}% {kind} interval is {span}"


def modes(belief: Distribution, digits: int = 5) -> str:
    def text(peak: float) -> str:
        if peak in belief.support:
            return exact(peak)
        if belief.support == (0, 1):
            return probability(peak, digits, belief.sd)
        return number(peak, digits, belief.sd, _error(belief, 1e-8))

    peaks = list(map(text, belief.modes))
    return "both ends, 0 and 1" if peaks == ["0", "1"] else " and ".join(peaks) or "none (flat)"


def summary(beliefs: Sequence[tuple[str, Distribution]], level: float, kind: str) -> Table:
    """The usual summaries, in a column for each belief. `level` is a percentage."""

    def column(belief: Distribution) -> list[str]:
        if is_improper(belief):
            return [IMPROPER] * 5
        mean, median = (inside(belief, v, 5, belief.sd) for v in (belief.mean, belief.median))
        region = pieces(belief, REGIONS[kind](belief, level / 100), kind, digits=5)
        return [mean, median, modes(belief), number(belief.sd, 5), region]

    names = ["Mean", "Median", "Mode", "Standard deviation", f"{exact(level)}% {kind} interval"]
    rows = zip(names, *(column(belief) for _, belief in beliefs), strict=True)
    return Table("Summary", ["", *(name for name, _ in beliefs)], list(rows))


def code(record: Any) -> str:
    """Python that builds a core record of plain numbers, such as `Beta(a=4, b=6)`."""
    given = (field.name for field in fields(record) if field.init)
    values = (f"{name}={repr(float(getattr(record, name))).removesuffix('.0')}" for name in given)
    return f"{type(record).__name__}({', '.join(values)})"
