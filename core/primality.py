"""Fermat's test and the Miller–Rabin test, run for real."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from .checks import InputError, require
from .reading.numerals import quoted, to_fraction

MOST_DIGITS = 400
_TOO_LONG = f"The number to test can have up to {MOST_DIGITS} digits."


class Round(NamedTuple):
    """Whether the number passed each test to this base. A prime passes both."""

    base: int
    fermat: bool
    miller_rabin: bool
    coprime: bool


@lru_cache(maxsize=4096)  # a round on 400 digits takes milliseconds
def try_base(n: int, base: int) -> Round:
    """Fermat asks whether base^(n−1) is 1 modulo n. Miller–Rabin also watches the squarings that
    lead there: modulo a prime, only 1 and −1 have the square 1."""
    require(0 < base < n, "A base must be from 1 to one less than the number.")
    odd, squarings = n - 1, 0
    while odd % 2 == 0:
        odd, squarings = odd // 2, squarings + 1
    power = pow(base, odd, n)
    strong = power == 1
    for _ in range(squarings):
        strong |= power == n - 1
        power = power * power % n
    return Round(base, power == 1, strong, math.gcd(base, n) == 1)


def random_rounds(n: int, count: int, generator: np.random.Generator) -> list[Round]:
    """Rounds with bases drawn from 2 to n − 2, since 1 and n − 1 tell nothing."""
    require(n >= 2, f"{n} is neither prime nor composite: the primes start at 2.")
    require(n >= 4, f"{n} is prime, and too small to test: it has no base from 2 to n − 2.")
    size = n.bit_length() // 8 + 16  # the spare bytes leave no bias that could be measured
    draws = (int.from_bytes(generator.bytes(size)) for _ in range(count))
    return [try_base(n, 2 + draw % (n - 3)) for draw in draws]


def every_round(n: int) -> list[Round]:
    """A round for each base from 1 to n − 1."""
    return [try_base(n, base) for base in range(1, n)]


def read_number(text: str) -> int:
    """A whole number, written out or as a power with something added, such as 2^127 - 1."""
    not_whole = f"{quoted(text, 20)} is not a whole number such as 561 or 2^127 - 1."
    terms = re.split(r"(?<=\d)(?=[-+−])", "".join(text.split()), maxsplit=1)
    try:
        n = sum(to_fraction(term, mark=".") for term in terms)
    except InputError as problem:
        raise InputError(_TOO_LONG if "too many" in str(problem) else not_whole) from None
    require(n.denominator == 1, not_whole)
    require(n >= 0, "The number to test cannot be negative.")
    require(n < 10**MOST_DIGITS, _TOO_LONG)
    return int(n)
