"""Beliefs worked out again in mpmath, from the textbook formulas and with no code from `core`."""

import re
from decimal import Decimal, localcontext
from functools import cache, cached_property
from itertools import pairwise

import mpmath

mp = mpmath.mp.clone()
mp.dps = 60
HALF = mp.mpf(0.5)


@cache
def log_beta(a, b):
    return mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(a + b)


def beta_sides(a, b, x, rest):
    """The areas of Beta(a, b) below and above x = 1 - rest, by the fraction of DLMF 8.17.22."""
    if x <= 0 or rest <= 0:
        return (mp.zero, mp.one) if x <= 0 else (mp.one, mp.zero)
    if x > (a + 1) / (a + b + 2):
        return _below_and_above(b, a, rest, x)[::-1]
    return _below_and_above(a, b, x, rest)


def _below_and_above(a, b, x, rest):
    with localcontext(prec=mp.dps):  # decimals are many times quicker than mpmath's floats
        fraction = mp.mpf(str(_fraction(*(Decimal(str(it)) for it in (a, b, x)))))
    below = mp.exp(a * mp.log(x) + b * mp.log(rest) - log_beta(a, b)) / (a * fraction)
    return below, 1 - below


def _fraction(a, b, x):
    fraction, upper, lower, m = Decimal(1), Decimal(1), Decimal(0), 0
    while True:
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        even = (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2))
        before, m = fraction, m + 1
        for term in odd, even:
            upper, lower = 1 + term / upper, 1 / (1 + term * lower)
            fraction *= upper * lower
        if abs(fraction / before - 1) < 1e-20:
            return fraction


class Truth:
    """Subclasses give `pdf`, `sides` (the areas below and above a value), `mean` and `sd`."""

    def cdf(self, x):
        return self.sides(mp.mpf(x))[0]

    def between(self, low, high):
        (below, above), (up_to, beyond) = self.sides(mp.mpf(low)), self.sides(mp.mpf(high))
        return up_to - below if up_to < above else above - beyond


class Beta(Truth):
    def __init__(self, a, b):
        self.a, self.b = mp.mpf(a), mp.mpf(b)
        self.mean = self.a / (self.a + self.b)
        self.sd = mp.sqrt(self.mean * (1 - self.mean) / (self.a + self.b + 1))

    def update(self, successes, failures):
        return Beta(self.a + successes, self.b + failures)

    def evidence(self, successes, failures):
        """The probability of one sequence with these totals."""
        after = log_beta(self.a + successes, self.b + failures)
        return mp.exp(after - log_beta(self.a, self.b))

    def pdf(self, x):
        x = mp.mpf(x)
        return x ** (self.a - 1) * (1 - x) ** (self.b - 1) * mp.exp(-log_beta(self.a, self.b))

    def sides(self, x):
        return beta_sides(self.a, self.b, x, 1 - x)


class Gamma(Truth):
    def __init__(self, shape, rate):
        self.shape, self.rate = mp.mpf(shape), mp.mpf(rate)
        self.mean, self.sd = self.shape / self.rate, mp.sqrt(self.shape) / self.rate

    def pdf(self, x):
        z = self.rate * x
        return self.rate * z ** (self.shape - 1) * mp.exp(-z - mp.loggamma(self.shape))

    def sides(self, x):
        """A Gamma is the limit of a Beta whose b has no end."""
        z, b = self.rate * x, mp.mpf(10) ** 32
        if z == mp.inf:
            return mp.one, mp.zero
        return beta_sides(self.shape, b, z / (z + b), b / (z + b)) if z > 0 else (mp.zero, mp.one)


class Normal(Truth):
    def __init__(self, mean, sd):
        self.mean, self.sd = mp.mpf(mean), mp.mpf(sd)

    def pdf(self, x):
        return mp.npdf(x, self.mean, self.sd)

    def sides(self, x):
        z = (x - self.mean) / self.sd
        return mp.ncdf(z), mp.ncdf(-z)


class Student(Truth):
    def __init__(self, centre, scale, df):
        self.mean, self.scale, self.df = mp.mpf(centre), mp.mpf(scale), mp.mpf(df)
        self.sd = self.scale * mp.sqrt(self.df / (self.df - 2)) if df > 2 else None

    def pdf(self, x):
        t, df = (x - self.mean) / self.scale, self.df
        height = mp.exp(-log_beta(df / 2, HALF)) / mp.sqrt(df) / self.scale
        return height * (1 + t * t / df) ** (-(df + 1) / 2)

    def sides(self, x):
        t, df = (x - self.mean) / self.scale, self.df
        tail = beta_sides(df / 2, HALF, df / (df + t * t), t * t / (df + t * t))[0] / 2
        return (tail, 1 - tail) if t < 0 else (1 - tail, tail)


class Patchwork(Truth):
    """The sum of weight × Beta over (weight, Beta, low, high): a mixture, or straight lines."""

    def __init__(self, patches):
        self.patches = patches

    @classmethod
    def mixture(cls, weight, first, second):
        return cls([(mp.mpf(weight), first, 0, 1), (1 - mp.mpf(weight), second, 0, 1)])

    @classmethod
    def lines(cls, knots, heights):
        """A straight line is a multiple of 1 - p plus a multiple of p."""
        patches = []
        corners = zip(map(mp.mpf, knots), heights, strict=True)
        for (low, first), (high, last) in pairwise(corners):
            slope = (last - first) / (high - low)
            patches.append((first - slope * low, Beta(1, 2), low, high))
            patches.append((first + slope * (1 - low), Beta(2, 1), low, high))
        return cls([patch for patch in patches if patch[0]])

    def update(self, *data):
        return Patchwork(
            [(w * b.evidence(*data), b.update(*data), *at) for w, b, *at in self.patches]
        )

    def evidence(self, *data):
        return self.update(*data).area / self.area

    @cached_property
    def _areas(self):
        return [weight * beta.between(low, high) for weight, beta, low, high in self.patches]

    @property
    def area(self):
        return sum(self._areas)

    @cached_property
    def mean(self):
        return self.evidence(1, 0)

    @property
    def sd(self):
        return mp.sqrt(self.evidence(2, 0) - self.mean**2)

    def pdf(self, x):
        parts = (w * beta.pdf(x) for w, beta, low, high in self.patches if low <= x < high)
        return sum(parts) / self.area

    def sides(self, x):
        below = above = mp.zero
        for area, (weight, beta, low, high) in zip(self._areas, self.patches, strict=True):
            if low < x < high:
                below += weight * beta.between(low, x)
                above += weight * beta.between(x, high)
            elif x <= low:
                above += area
            else:
                below += area
        return below / self.area, above / self.area


STANDARD = {
    "cauchy": lambda z, df: 1 / (1 + z * z),
    "student-t": lambda z, df: (1 + z * z / df) ** (-(df + 1) / 2),
    "laplace": lambda z, df: mp.exp(-abs(z)),
    "horseshoe": lambda z, df: mp.exp(z * z / 2) * mp.e1(z * z / 2),
    "horseshoe-like": lambda z, df: mp.log1p(1 / (z * z)),
}
_RULE = list(zip(*mp.gauss_quadrature(10, "legendre"), strict=True))


class Location(Truth):
    """prior × normal likelihood, by Gauss-Legendre panels that crowd in on every feature."""

    def __init__(self, kind, centre, scale, df, y, se):
        self.kind = kind
        self.centre, self.scale, self.df, self.y, self.se = map(mp.mpf, (centre, scale, df, y, se))
        gap = self.y - self.centre
        peaks = [self.y]
        if kind == "laplace":
            peaks = [self.y - mp.sign(gap) * min(abs(gap), self.se**2 / self.scale)]
        edges = {peak + self.se * step / 2 for peak in peaks for step in range(-30, 31)}
        near, reach = min(self.scale, self.se) * 1e-14, abs(gap) + 15 * self.se
        while near < reach:
            edges |= {self.centre - near, self.centre + near}
            near *= 1.5 if near > min(self.scale, self.se) / 10 else 3
        self.panels = [(*ends, self._nodes(*ends)) for ends in pairwise(sorted(edges))]
        self.areas = [sum(mass for _, mass in nodes) for *_, nodes in self.panels]
        self.area = sum(self.areas)
        nodes = [node for *_, nodes in self.panels for node in nodes]
        self.mean = sum(x * mass for x, mass in nodes) / self.area
        self.sd = mp.sqrt(sum((x - self.mean) ** 2 * mass for x, mass in nodes) / self.area)

    def _height(self, x):
        if x == self.centre and "horseshoe" in self.kind:
            return mp.inf
        prior = STANDARD[self.kind]((x - self.centre) / self.scale, self.df)
        return prior * mp.exp(-(((x - self.y) / self.se) ** 2) / 2)

    def _nodes(self, low, high):
        half = (high - low) / 2
        points = [(low + half * (1 + node), half * weight) for node, weight in _RULE]
        return [(x, weight * self._height(x)) for x, weight in points]

    def pdf(self, x):
        return self._height(mp.mpf(x)) / self.area

    def sides(self, x):
        below = mp.zero
        for (low, high, _), area in zip(self.panels, self.areas, strict=True):
            if high <= x:
                below += area
            elif low < x:
                below += sum(mass for _, mass in self._nodes(low, x))
        return below / self.area, 1 - below / self.area


def stands_for(text):
    """The lowest and highest values that a printed number claims, given how it was rounded.

    A value a hair from a tie may be rounded either way, so the reach is a little over a half.
    """
    if text in ("0", "1", "100%"):  # only a value that is within its rounding errors of them
        return {"0": (-1e-12, 1e-12)}.get(text, (1 - 1e-15, 1 + 1e-15))
    if text.startswith("0 ± "):
        return -mp.mpf(text[4:]), mp.mpf(text[4:])
    if text.endswith("%"):
        return tuple(end / 100 for end in stands_for(text[:-1]))
    if text[0] in "<>":
        bound = mp.mpf(text[2:])
        return (-mp.inf, bound * (1 + 1e-9)) if text[0] == "<" else (bound - 2e-16, mp.inf)
    if power := re.fullmatch(r"10\^\(?(.*?)\)?", text):
        return tuple(mp.power(10, end) for end in stands_for(power[1]))
    printed = Decimal(text.replace(",", ""))
    reach = mp.mpf("0.75") * mp.power(10, printed.as_tuple().exponent)
    return mp.mpf(str(printed)) - reach, mp.mpf(str(printed)) + reach


def is_right(text, value):
    low, high = stands_for(text)
    return low <= value <= high
