"""The pairs of words that are known as the two outcomes of a trial."""

import re
from collections import Counter

_PAIRS = (
    *("1:0", "+:-", "y yes:n no", "t true:f false", "h head heads:t tail tails"),
    *("s success successes:f failure failures", "w win wins won:l loss losses lose lost"),
    *("pass:fail", "passed:failed", "hit hits:miss misses", "correct:incorrect"),
    *("positive:negative", "ja:nein", "oui:non", "sí si:no", "wahr:falsch", "vrai:faux"),
)
PAIRS = [tuple(frozenset(side.split()) for side in pair.split(":")) for pair in _PAIRS]
_PADDED_DIGIT = re.compile(r"\d(?:[.,]0++|(?=e))(?:e[-+]?0++)?")
_MISSING = re.compile(r"n[/.]?a\.?|nan|null|<na>|missing|#\S+[!?a]|[.?]*")


def spelling(cell: str) -> str:
    """What cells share if they differ only in case, spacing, a full stop or the zeros of 1.00."""
    word = " ".join(cell.casefold().split())
    return word[0] if _PADDED_DIGIT.fullmatch(word) else word.removesuffix(".") or word


def is_missing(cell: str) -> bool:
    return bool(_MISSING.fullmatch(cell.casefold()))


def sides(counts: Counter[str]) -> tuple[frozenset[str], ...]:
    """The words for success and for failure, if one pair explains nearly all of these spellings."""

    def explained(pair: tuple[frozenset[str], ...]) -> int:
        return sum(counts[word] for side in pair for word in side)

    most = max(map(explained, PAIRS))
    best = [pair for pair in PAIRS if explained(pair) == most]
    successes = {pair[0].intersection(counts) for pair in best}  # T is true, but also tails
    return best[0] if len(successes) == 1 and most >= 0.75 * counts.total() > 0 else ()


def is_run(letters: str) -> bool:
    """Whether this is like HHTHT: nothing but the initials of one pair."""
    kinds = set(letters.casefold())
    return any(kinds <= yes | no for yes, no in PAIRS)
