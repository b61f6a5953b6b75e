"""Pólya's urn: draws whose order never matters, and the prior that is hidden in them."""

import math
from fractions import Fraction
from itertools import combinations

import numpy as np

from .checks import require, require_count
from .distributions.conjugate import Beta
from .numerics.arrays import Array, Real
from .records import checked, record

_AT_ONCE = 16  # draws whose random numbers are made together


@record
class Urn:
    """Draw a marble, and put it back with `extra` more of its colour. True stands for white."""

    white: int = 1
    black: int = 1
    extra: int = 1

    def __post_init__(self) -> None:
        require_count("The number of white marbles", self.white)
        require_count("The number of black marbles", self.black)
        require_count("The number of extra marbles", self.extra)
        require(self.white and self.black, "The urn needs at least one marble of each colour.")

    @property
    def prior(self) -> Beta:
        """The distribution of the limit that the share of white settles on."""
        require(self.extra, "With no extra marbles the share never moves, so it has no density.")
        return Beta(self.white / self.extra, self.black / self.extra)

    def size(self, draws: Real) -> Real:
        return self.white + self.black + self.extra * draws

    def share(self, whites: Real, draws: Real) -> Real:
        """The share of white in the urn, which is also the chance that the next draw is white."""
        return (self.white + self.extra * whites) / self.size(draws)

    def share_sd(self, draws: Real) -> Real:
        """The exact standard deviation of that share, from one urn to another."""
        if not self.extra:
            return np.zeros(np.shape(draws))[()]
        return self.prior.sd * np.sqrt(self.extra * draws / self.size(draws))

    @np.errstate(divide="ignore", invalid="ignore")
    def run(self, generator: np.random.Generator, draws: int, urns: int) -> Array:
        """The whites drawn so far, with a row for 0, 1, ... `draws` and a column for each urn.

        Every marble is drawn from the urn as it then stands: the prior plays no part.
        """
        require_count("The number of draws", draws)
        require_count("The number of urns", urns)
        whites = np.zeros((draws + 1, urns), dtype=np.int32)
        for start in range(0, draws, _AT_ONCE):
            drawn = np.arange(start, min(start + _AT_ONCE, draws), dtype=float)
            # Number the marbles from 0, whites first, and pick one from each urn for each draw.
            picks = generator.random((len(drawn), urns))
            picks *= self.size(drawn[:, None])
            # A pick is white if more whites than this have been drawn before it.
            picks -= self.white
            picks /= self.extra
            for row, enough in enumerate(picks, start):
                np.add(whites[row], whites[row] > enough, out=whites[row + 1])
        return whites

    def fractions(self, sequences: Array | list[bool]) -> tuple[Array, Array]:
        """Each draw's chance, as marbles of its colour over all marbles. Draws run across."""
        is_white = np.asarray(sequences, dtype=bool)
        drawn = np.arange(is_white.shape[-1])
        whites = is_white.cumsum(axis=-1) - is_white
        alike = np.where(is_white, whites, drawn - whites)
        start = np.where(is_white, self.white, self.black)
        return start + self.extra * alike, np.asarray(self.size(drawn))

    def chance(self, sequence: Array | list[bool]) -> Fraction:
        """The exact probability of these draws, in this order."""
        above, below = self.fractions(sequence)
        return Fraction(math.prod(above.tolist()), math.prod(below.tolist()))


def orders(length: int, whites: int) -> Array:
    """Every sequence with this many whites, one to a row. The first has all of its whites first."""
    require(whites <= length, f"A sequence of {length} cannot hold {whites} white marbles.")
    chosen = combinations(range(length), whites)
    return np.array([[draw in places for draw in range(length)] for places in chosen])


@checked
def histogram(shares: Array, bins: int) -> Array:
    """For each row of shares, their density in equal bins from 0 to 1. Bins run down."""
    rows, count = shares.shape
    cells = np.minimum((shares * bins).astype(int), bins - 1) + bins * np.arange(rows)[:, None]
    return np.bincount(cells.ravel(), minlength=rows * bins).reshape(rows, bins).T * bins / count
