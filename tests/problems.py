"""Hypothesis strategies for any prior and data that the workbench allows, each with its truth."""

import math
from typing import Any, NamedTuple

import numpy as np
from hypothesis import strategies as st

from tests import truth
from tests.truth import mp


class Problem(NamedTuple):
    inputs: dict[str, Any]  # by their names in a link
    prior: Any  # in mpmath; None if only the posterior is worked out
    posterior: Any

    def __repr__(self):
        return "&".join(f"{name}={value}" for name, value in self.inputs.items())


def sizes(low, high):
    """Every order of magnitude, the ends, and the round numbers that people type."""
    spread = st.floats(math.log10(low), math.log10(high)).map(lambda x: float(f"{10**x:.4g}"))
    round_ones = [x for x in (low, 0.1, 0.5, 1, 2, 3, 10, 1000, high) if low <= x <= high]
    return spread | st.sampled_from(round_ones)


shapes, scales = sizes(1e-3, 1e9), sizes(1e-3, 1e8)
counts = st.integers(0, 30) | sizes(1, 1e9).map(round) | st.sampled_from([0, 999])
places = st.just(0.0) | st.builds(math.copysign, sizes(1e-3, 1e8), st.sampled_from([-1, 1]))
levels = st.sampled_from([1, 10, 50, 95, 99.9999]) | st.integers(100, 9999).map(lambda k: k / 100)


def _after_trials(draw, inputs, prior):
    data = draw(st.just((0, 0)) | st.tuples(counts, counts) | st.tuples(counts, counts))
    return Problem(inputs | {"successes": data[0], "failures": data[1]}, prior, prior.update(*data))


@st.composite
def betas(draw):
    a, b = draw(shapes), draw(shapes)
    return _after_trials(draw, {"a": a, "b": b}, truth.Beta(a, b))


@st.composite
def mixtures(draw):
    numbers = {name: draw(shapes) for name in ("a", "b", "other_a", "other_b")}
    weight, (a, b, other_a, other_b) = draw(sizes(1e-9, 0.999)), numbers.values()
    prior = truth.Patchwork.mixture(weight, truth.Beta(a, b), truth.Beta(other_a, other_b))
    return _after_trials(draw, {"prior": "mixture", "weight": weight, **numbers}, prior)


@st.composite
def triangles(draw):
    corners = st.lists(st.integers(0, 100), min_size=3, max_size=3).filter(lambda c: len({*c}) > 1)
    left, peak, right = (corner / 100 for corner in sorted(draw(corners)))
    knots = sorted({left, peak, right})
    prior = truth.Patchwork.lines(knots, [int(knot == peak) for knot in knots])
    inputs = {"prior": "triangle", "left": left, "peak": peak, "right": right}
    return _after_trials(draw, inputs, prior)


@st.composite
def sketches(draw):
    heights = draw(st.lists(st.integers(0, 5), min_size=2, max_size=8).filter(any))
    prior = truth.Patchwork.lines(np.linspace(0, 1, len(heights)).tolist(), heights)
    return _after_trials(draw, {"prior": "sketch", "heights": str(heights)[1:-1]}, prior)


@st.composite
def gammas(draw):
    shape, events, exposure = draw(shapes), draw(counts), draw(sizes(1e-6, 1e9))
    rate = draw(sizes(1e-6, 1e9) | st.just(0))
    inputs = {"model": "rate", "shape": shape, "rate": rate, "events": events, "exposure": exposure}
    posterior = truth.Gamma(mp.mpf(shape) + events, mp.mpf(rate) + exposure)
    return Problem(inputs, truth.Gamma(shape, rate) if rate else None, posterior)


def _mean_inputs(draw):
    numbers = {"mu": places, "tau": scales, "y": places, "n": counts}
    return {"model": "mean"} | {name: draw(strategy) for name, strategy in numbers.items()}


@st.composite
def normals(draw):
    inputs = _mean_inputs(draw) | {"sigma": draw(sizes(1e-3, 1e6))}
    mu, tau, y, n, sigma = map(mp.mpf, list(inputs.values())[1:])
    precision = 1 / tau**2 + n / sigma**2
    mean = (mu / tau**2 + n * y / sigma**2) / precision
    return Problem(inputs, truth.Normal(mu, tau), truth.Normal(mean, 1 / mp.sqrt(precision)))


@st.composite
def students(draw):
    inputs = _mean_inputs(draw) | {"sd": draw(scales), "sigma_guess": draw(sizes(1e-3, 1e6))}
    inputs["sigma_strength"] = draw(sizes(1, 1e9))
    mu, tau, y, n, sd, guess, df = map(mp.mpf, list(inputs.values())[1:])
    kappa = (guess / tau) ** 2
    squares = df * guess**2 + max(n - 1, 0) * sd**2 + kappa * n / (kappa + n) * (y - mu) ** 2
    scale = mp.sqrt(squares / (df + n) / (kappa + n))
    posterior = truth.Student((kappa * mu + n * y) / (kappa + n), scale, df + n)
    return Problem(inputs | {"spread": "unknown"}, truth.Student(mu, tau, df), posterior)


@st.composite
def robust(draw):
    kind, df = draw(st.sampled_from(list(truth.STANDARD))), draw(sizes(1, 100))
    inputs = _mean_inputs(draw) | {"sigma": draw(sizes(1e-3, 1e6)), "mean_prior": kind, "df": df}
    inputs["n"] = max(inputs["n"], 1)
    se = inputs["sigma"] / math.sqrt(inputs["n"])
    if draw(st.booleans()):  # data a few errors out, where prior and data each make a hump
        inputs["y"] = min(max(inputs["mu"] + se * draw(st.integers(-80, 80)) / 10, -1e8), 1e8)
        inputs["tau"] = max(se * draw(sizes(1e-3, 1)), 1e-3)
    posterior = truth.Location(kind, inputs["mu"], inputs["tau"], df, inputs["y"], se)
    return Problem(inputs, None, posterior)


FAMILIES = {
    make.__name__: make()
    for make in (betas, mixtures, triangles, sketches, gammas, normals, students, robust)
}
