"""Phrases that several lessons share."""

import math
from collections.abc import Sequence
from dataclasses import fields
from typing import Any, NamedTuple

from core import Beta, Distribution, Gamma, Normal, Region, equal_tailed, highest_density
from core.distributions.improper import is_improper
from core.distributions.location import LocationPosterior
from core.formatting import brief, exact, number, probability, probability_from_log
from core.numerics.arrays import Real

from .exhibit import Table
from .parameters import Choice

REGIONS = {"equal-tailed": equal_tailed, "highest-density": highest_density}
ONE_OF_MANY = "one of many (flat density)"
IMPROPER = "none (improper)"
INTERVAL = Choice(
    "interval",
    "Interval",
    default="equal-tailed",
    options={kind: kind.capitalize() for kind in REGIONS},
)


def family(belief: Beta | Gamma | Normal, typed: bool = False) -> str:
    """Such as "Gamma(10, rate 2)": it says which parameterisation is meant."""
    match belief:
        case Beta():
            return f"Beta({parameter(belief.a)}, {parameter(belief.b)})"
        case Gamma():
            return f"Gamma({parameter(belief.shape)}, rate {parameter(belief.rate)})"
        case Normal():
            centre, sd = centre_and_scale(belief, typed)
            return f"Normal({centre}, sd {sd})"


def centre_and_scale(bell: Any, typed: bool = False) -> tuple[str, str]:
    """To five digits or more. Numbers that somebody `typed` are not padded with zeros."""
    centre, scale = number(bell.centre, 5, within=bell.scale), number(bell.scale, 5)
    return (_unpadded(centre), _unpadded(scale)) if typed else (centre, scale)


def _unpadded(text: str) -> str:
    is_plain_decimal = "." in text and "e" not in text
    return text.rstrip("0").removesuffix(".") if is_plain_decimal else text


def parameter(value: Real) -> str:
    """A prior's number plus a count, say. However large the count, the prior's part shows."""
    return brief(value, within=0.1)


def short_of_certain(log: Real) -> str:
    """A probability that cannot be 1, from a log that may have been rounded to 0."""
    return probability_from_log(min(float(log), -1e-300))


def inside(belief: Distribution, value: Real, digits: int = 4, within: Real = 0.0) -> str:
    """A value that lies strictly inside a belief's range, even if its float is at the edge."""
    least, most = belief.support
    if least == 0 and (most == 1 or value < 1e-300):
        return probability(value, digits, within=within)
    return number(value, digits, within=within, error=_search_error(belief, 1e-9))


def _search_error(belief: Distribution, share_of_sd: float) -> float:
    """How far out a value found by a search may be. It shows only in a value that is nearly 0."""
    return share_of_sd * float(belief.sd) if isinstance(belief, LocationPosterior) else 0.0


def region_of(belief: Distribution, level: float, kind: str) -> Region:
    """The credible region of this kind. `level` is a percentage."""
    return REGIONS[kind](belief, level / 100)


def pieces(belief: Distribution, region: Region, kind: str, *frame: int, digits: int = 4) -> str:
    """Such as "[0, 0.4608] and [0.5392, 1]". Give a `frame` if the region has one for each."""
    support = belief.support

    def end(value: float, width: float, gap: float) -> str:
        """With the digits that show the piece's width, and the gap to its neighbour."""
        within = min(width / 4, 4 * gap)
        if support[0] < 0:  # an end near 0 comes from larger numbers that cancel, so it is rough
            return number(value, digits, within=within, error=1e-9 * width)
        if kind == "highest-density" and value in support:  # no other kind truly reaches an edge
            return exact(value)
        return inside(belief, value, digits, within=within)

    pairs, texts = region.pieces(*frame), []
    for place, (low, high) in enumerate(pairs):
        gap_before = low - pairs[place - 1][1] if place > 0 else math.inf
        gap_after = pairs[place + 1][0] - high if place + 1 < len(pairs) else math.inf
        texts.append(f"[{end(low, high - low, gap_before)}, {end(high, high - low, gap_after)}]")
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
            return probability(peak, digits, within=belief.sd)
        return number(peak, digits, within=belief.sd, error=_search_error(belief, 1e-8))

    peaks = [text(peak) for peak in belief.modes]
    if not peaks:
        return "none (flat)"
    if peaks == ["0", "1"]:
        return "both ends, 0 and 1"
    return " and ".join(peaks)


def width_of(belief: Any) -> float:
    """Its sd; or the scale of a symmetric hump, whose tails may be too heavy to have an sd."""
    return float(belief.scale if belief.is_symmetric_hump else belief.sd)


class Summary(NamedTuple):
    """The usual summaries of a belief, as text."""

    mean: str
    median: str
    mode: str
    sd: str
    interval: str

    @classmethod
    def of(cls, belief: Distribution, level: float, kind: str) -> "Summary":
        if is_improper(belief):
            return cls._make(IMPROPER for _ in cls._fields)
        width = width_of(belief)
        median = inside(belief, belief.median, 5, within=width)
        return cls(
            mean=inside(belief, belief.mean, 5, within=width) if belief.has_mean else "none",
            median=median,
            mode=median if belief.is_symmetric_hump else modes(belief),
            sd=number(belief.sd, 5) if belief.sd < math.inf else "none",
            interval=pieces(belief, region_of(belief, level, kind), kind, digits=5),
        )

    @classmethod
    def headings(cls, level: float, kind: str) -> "Summary":
        return cls(
            mean="Mean",
            median="Median",
            mode="Mode",
            sd="Standard deviation",
            interval=f"{exact(level)}% {kind} interval",
        )


def summary(beliefs: Sequence[tuple[str, Distribution]], level: float, kind: str) -> Table:
    """The usual summaries, in a column for each named belief. `level` is a percentage."""
    columns = [Summary.of(belief, level, kind) for _, belief in beliefs]
    rows = zip(Summary.headings(level, kind), *columns, strict=True)
    return Table("Summary", ["", *(name for name, _ in beliefs)], list(rows))


def code(record: Any) -> str:
    """Python that builds a core record of plain numbers, such as `Beta(a=4, b=6)`."""
    arguments = []
    for field in fields(record):
        if field.init:
            value = repr(float(getattr(record, field.name))).removesuffix(".0")
            arguments.append(f"{field.name}={value}")
    return f"{type(record).__name__}({', '.join(arguments)})"
