"""Over the whole range of inputs, a drawn density holds its true mass or prints its factor.

Set DENSITY_EXAMPLES to try more inputs than the usual few.
"""

import os
import re
from typing import NamedTuple
from unittest import mock

import numpy as np
import pytest
from hypothesis import HealthCheck, assume, given, reject, settings
from hypothesis import strategies as st
from scipy import special, stats

import core
from charts import densities
from charts.quantity import at_frame
from core import InputError
from core.distributions.improper import PowerCurve
from core.distributions.location import LocationPosterior
from core.spread import HalfCauchy, Spread
from core.two_groups import Difference
from core.unknown_sigma import MeanAndSigma
from lessons.course import ENTRIES
from lessons.kit import links
from lessons.kit.parameters import Choice, Choices, Count, Number, Switch
from lessons.kit.show import pin_for, show
from lessons.workbench import difference

EXAMPLES = int(os.environ.get("DENSITY_EXAMPLES", "25"))
MISPLACED = 0.02  # the most mass that straight lines between points may add or lose
FACTOR = re.compile(r" ×([\d,e]+)")
# Each screen that draws densities, with the choices that make it do so.
SCREENS = [
    ("triplot", {}),
    ("robust-priors", {}),
    ("swamping", {}),
    ("sunrise", {}),
    ("rule-of-three", {"view": "posterior"}),
    ("decisions", {"view": "loss"}),
    ("decisions", {"view": "action"}),
    ("classrooms", {"view": "estimates"}),
    ("workbench", {"model": "proportion"}),
    ("workbench", {"model": "rate"}),
    ("workbench", {"model": "mean"}),
]


class Tabulated:
    """A density known up to a constant, summed on a fine grid."""

    def __init__(self, x, log_height):
        self.x = np.unique(x)
        middles = log_height((self.x[1:] + self.x[:-1]) / 2)
        middles = np.where(middles < np.inf, middles, -np.inf)
        masses = np.exp(middles - middles.max()) * np.diff(self.x)
        self.below = np.append(0, masses.cumsum()) / masses.sum()

    def cdf(self, x):
        return np.interp(x, self.x, self.below)

    def ppf(self, share):
        return np.interp(share, self.below, self.x)


class Averaged:
    """The even or weighted average of several CDFs."""

    def __init__(self, cdfs, weights=None):
        self.cdf = lambda x: np.average(cdfs(x), axis=0, weights=weights)


def around(centre, scale, reach=1e30):
    steps = np.geomspace(1e-7, reach, 6000)
    return centre + scale * np.concatenate([-steps, steps, np.linspace(-12, 12, 2001)])


def log_shape(prior):
    """A heavy-tailed prior's log density at a standard score, up to a constant."""
    match prior:
        case core.StudentT():
            return stats.t(prior.df).logpdf
        case core.Laplace():
            return lambda z: -abs(z)
        case core.HorseshoeLike():
            return lambda z: np.log(np.log1p(z**-2.0))
    return lambda z: np.log(
        np.where(abs(z) < 30, np.exp(z * z / 2) * special.exp1(z * z / 2), 2 / (z * z + 2))
    )


def reference(belief, frame):
    """One frame of a belief, rebuilt from its parameters alone."""

    def now(value):
        return float(np.ravel(value)[frame if np.size(value) > 1 else 0])

    match belief:
        case core.Beta():
            return stats.beta(now(belief.a), now(belief.b))
        case core.Gamma():
            return stats.gamma(now(belief.shape), scale=1 / now(belief.rate))
        case core.Normal():
            return stats.norm(now(belief.centre), now(belief.scale))
        case MeanAndSigma() | core.StudentT():
            return stats.t(now(belief.df), now(belief.centre), now(belief.scale))
        case HalfCauchy():
            return stats.halfcauchy(scale=belief.scale)
        case core.Laplace() | core.Horseshoe() | core.HorseshoeLike():
            centre, scale, shape = belief.centre, belief.scale, log_shape(belief)
            return Tabulated(around(centre, scale), lambda x: shape((x - centre) / scale))
        case core.BetaMixture():
            parts = [reference(part, frame) for part in belief.components]
            weights = np.exp([now(log) for log in belief.log_weights])
            mixed = Averaged(lambda x: [part.cdf(x) for part in parts], weights)
            grid = np.unique([part.ppf(np.linspace(0, 1, 2001)) for part in parts])
            mixed.ppf = lambda share: np.interp(share, mixed.cdf(grid), grid)
            return mixed
        case core.Polyline():
            a, b = now(belief.a), now(belief.b)
            peak = a / (a + b) if min(a, b) >= 0 and a + b else 0.5
            near = [around(knot, 1e-9, 1e9) for knot in belief.knots]
            near += [around(peak, np.sqrt(peak * (1 - peak) / (abs(a + b) + 1)), 1e5)]
            return Tabulated(
                np.clip(np.concatenate(near), belief.knots[0], belief.knots[-1]),
                lambda p: (
                    np.log(np.interp(p, belief.knots, belief.heights))
                    + special.xlogy(a, p)
                    + special.xlog1py(b, -p)
                ),
            )
        case LocationPosterior(prior=prior, data=data):
            y, se, shape = now(data.mean), now(data.sigma) / now(data.n) ** 0.5, log_shape(prior)
            pulled = y - np.clip(y - prior.centre, *np.array([-1, 1]) * se**2 / prior.scale)
            places = (prior.centre, prior.scale), (y, se), (pulled, se)
            return Tabulated(
                np.concatenate([around(*place, 1e14) for place in places]),
                lambda x: shape((x - prior.centre) / prior.scale) - ((x - y) / se) ** 2 / 2,
            )
        case Spread():
            return Tabulated(abs(around(0, float(belief.median), 1e6)), belief.log_pdf)
        case difference._Unbounded():
            return reference(belief.belief, frame)
        case Difference():
            first, second = reference(belief.first, frame), reference(belief.second, frame)
            shares = (np.arange(2000)[:, None] + 0.5) / 2000
            a, b = first.ppf(shares), second.ppf(shares)
            if a[1800] - a[200] > b[1800] - b[200]:
                return Averaged(lambda x: first.cdf(x + b))
            return Averaged(lambda x: 1 - second.cdf(a - x))
    raise NotImplementedError(belief)


class Drawn(NamedTuple):
    panel: object
    curve: densities.Curve
    mark: object


def drawn_by(lesson, values):
    """The exhibit, and each density curve in it."""
    found, draw = [], densities._draw

    def watched(panel, curve, *more, **options):
        before = len(panel.marks)
        draw(panel, curve, *more, **options)
        line = next(mark for mark in panel.marks[before:] if mark.kind == "line")
        found.append(Drawn(panel, curve, line))

    with mock.patch.object(densities, "_draw", watched):
        return lesson.present(lesson.in_effect(values)), found


def printed_factor(panel, curve, frame):
    for label in panel.labels:
        text = label.texts[frame % len(label.texts)]
        if text.startswith(f"{curve.name} ×") and label.style == curve.style:
            return float(FACTOR.match(text, len(curve.name))[1].replace(",", ""))
    return 1.0


@np.errstate(all="ignore")
def misplaced_mass(panel, curve, mark, frame):
    """How much mass the line adds or loses, summed over the stretches between its points."""
    x, y = at_frame(mark.x, frame), at_frame(mark.y, frame)
    assert (x[0], x[-1]) == (panel.x.low, panel.x.high)
    true, widths = np.diff(reference(curve.belief, frame).cdf(x)), np.diff(x)
    top, factor = panel.y.high, printed_factor(panel, curve, frame)
    heights = np.minimum(y, top)
    areas, is_cut = widths * (heights[1:] + heights[:-1]) / 2, (y[1:] > top) | (y[:-1] > top)
    if "peak" in panel.y.title or "Relative" in panel.y.title:
        is_whole = np.isfinite(areas) & ~is_cut
        factor = areas[is_whole].sum() / true[is_whole].sum() if true[is_whole].any() else np.inf
    if is_cut.any():
        arrows = [
            it for it in panel.marks if it.kind == "dots" and it.style.colour == mark.style.colour
        ]
        assert any(np.isfinite(at_frame(it.x, frame)).any() for it in arrows)
    errors = areas / factor - true
    # Where no line is drawn, it must be too low to tell from the axis.
    errors = np.where(np.isnan(areas), np.maximum(true - 2e-3 * top * widths / factor, 0), errors)
    # A stretch far narrower than a pixel is an upright stroke, whatever mass it has.
    is_upright = is_cut | (widths < 1e-13 * abs(x[1:]))
    return abs(np.where(is_upright, np.maximum(errors, 0), errors)).sum()


def check(lesson, values):
    exhibit, found = drawn_by(lesson, values)
    assert found
    for frame in {0, exhibit.track.now, len(exhibit.track.stops) // 3}:
        for panel, curve, mark in found:
            is_shown = np.ravel(curve.shown)[frame % np.size(curve.shown)]
            has_area = not isinstance(curve.belief, PowerCurve)  # that one says it is only a shape
            if is_shown and has_area and not curve.counts:
                link = links.query_string(lesson, values)
                assert misplaced_mass(panel, curve, mark, frame) < MISPLACED, (
                    link,
                    curve.name,
                    frame,
                )


def anything(parameter):
    match parameter:
        case Number(low=low, high=high):
            sizes = st.floats(np.log10(max(low, 1e-6)), np.log10(high)).map(lambda k: 10**k)
            numbers = st.one_of(
                sizes, sizes.map(np.negative), st.floats(low, high), st.integers(0, 9)
            )
            return numbers.map(round if isinstance(parameter, Count) else float).map(parameter.fit)
        case Choices(options=options):
            return st.sets(st.sampled_from(list(options))).map(tuple).map(parameter.fit)
        case Choice(options=options):
            return st.sampled_from(list(options))
        case Switch():
            return st.booleans()
    if parameter.name.startswith("heights"):
        heights = st.lists(
            st.sampled_from(["0", "1", "3", "0.001", "1000"]), min_size=2, max_size=21
        )
        return heights.map(",".join)
    return st.just(parameter.default)


@st.composite
def inputs(draw, lesson, fixed):
    """Each input that applies keeps its default, or takes any value that it allows."""
    values = lesson.values(**fixed)
    for parameter in lesson.inputs:
        if parameter.name not in fixed and lesson.applies(parameter.name, values):
            is_free = isinstance(parameter, Choice) or draw(st.integers(0, 2)) == 2
            values[parameter.name] = draw(anything(parameter)) if is_free else parameter.default
    return values


@pytest.mark.parametrize(("address", "fixed"), SCREENS, ids=str)
@settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_a_density_has_its_true_area_or_prints_its_factor(address, fixed, data):
    lesson = ENTRIES[address].load()
    try:
        check(lesson, data.draw(inputs(lesson, fixed)))
    except InputError:
        reject()


def at(link):
    address, _, query = link.partition("?")
    lesson = ENTRIES[address].load()
    values, ignored = links.read(lesson, query)
    assert not ignored
    return lesson, values


TRIANGLE = "workbench?successes=3&failures=1&prior=triangle&left=0.3&right=0.61&peak=0.3"


@pytest.mark.parametrize(
    "link",
    [
        TRIANGLE,
        "swamping?order=heads-first",
        "swamping?order=tails-first&heads=9000&tails=9000&rivals=sceptic",
        "swamping?rivals=dogmatist,beta&a=0.01&tails=691294325",
        "sunrise?prior=odds&cap=2",
        "workbench?question=compare&prior=mixture&a=1&b=391581474&other_b=0.036",
        "workbench?successes=0&prior=mixture&a=11530753&b=978166932&other_a=0.7",
        "robust-priors?scale=0.01&y=4",
        "robust-priors?tau=0.001&scale=0.001",
        "robust-priors?scale=8&triplot=horseshoe-like",
        "robust-priors?sigma=870&tau=0.001&triplot=horseshoe",
        "triplot?model=rate&prior_by=strength&strength=0.01&play=strength&zoom=posterior",
        "workbench?model=mean&question=check&y=6&sigma=0.001&mean_prior=horseshoe-like",
        "workbench?question=compare&a=0.1&b=0.1&failures=0",
        "workbench?question=compare&model=rate&shape=0.001&rate=0.001&events_b=0",
        "workbench?question=compare&model=rate&events=400000000&exposure_b=400000000",
        "workbench?question=compare&a=0.5&b=0.5&successes=0&successes_b=0",
    ],
)
def test_jumps_poles_spikes_and_long_tails(link):
    check(*at(link))


def test_a_jump_is_upright_and_so_is_its_shading():
    lesson, values = at(f"{TRIANGLE}&question=range&high=0.4")
    exhibit = lesson.present(values)
    marks = {mark.name: mark for mark in exhibit.figure.panels[0].marks}
    for name in "Prior", "Posterior", "Posterior interval":
        x, y = (at_frame(each, exhibit.track.now) for each in (marks[name].x, marks[name].y))
        foot = np.flatnonzero(y > 0)[0] - 1
        assert (x[foot], y[foot]) == pytest.approx((0.3, 0), abs=1e-12)


def test_a_spike_on_the_way_does_not_flatten_the_last_frame():
    lesson, values = at("swamping?order=heads-first")
    panel = lesson.present(values).figure.panels[0]
    assert panel.y.place(stats.beta.pdf(0.56, 141, 111)) > 0.25
    texts = [text for label in panel.labels for text in label.texts]
    assert any(re.fullmatch(r"Uniform [\d.]+ \(height 141\)", text) for text in texts)


def test_a_last_frame_that_is_off_the_axis_does_not_set_its_height():
    lesson, values = at("triplot?model=mean&y=-7000&n=1&play=strength&zoom=posterior")
    exhibit = lesson.present(values)
    (mark,) = (it for it in exhibit.figure.panels[0].marks if it.pin)
    assert np.nanmax(at_frame(mark.y, exhibit.track.now)) < exhibit.figure.panels[0].y.high


def test_a_pinned_curve_keeps_its_factor():
    lesson, values = at("triplot?successes=1400&failures=8600&seen=0")
    panel = show(lesson, lesson.values(pin=pin_for(lesson, values))).figure.panels[0]
    assert np.nanmax(panel.marks[0].y) == pytest.approx(10 * stats.beta.pdf(3 / 8, 4, 6), rel=1e-3)
    assert ["Pinned ×10"] in [label.texts for label in panel.labels]


@pytest.mark.parametrize("view", ["density", "log"])
@settings(max_examples=EXAMPLES)
@given(threshold=anything(ENTRIES["heavy-tails"].load().parameters["threshold"]))
def test_heavy_tails_have_their_true_areas(view, threshold):
    lesson = ENTRIES["heavy-tails"].load()
    values = lesson.values(view=view, threshold=threshold, add=("normal", "cauchy"))
    marks = {mark.name: mark for mark in lesson.present(values).figure.panels[0].marks}
    for name, truth in ("Laplace", stats.laplace), ("Normal", stats.norm), ("Cauchy", stats.cauchy):
        x, y = marks[name].x[:, 0], marks[name].y[:, 0]
        assert np.trapezoid(y, x) == pytest.approx(1 - 2 * truth.sf(x[-1]), abs=MISPLACED)


def area_error(x, y, truth):
    return abs(np.diff(x) * (y[1:] + y[:-1]) / 2 - np.diff(truth.cdf(x)))


@settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
@given(inputs(ENTRIES["occam"].load(), {"view": "lindley"}))
def test_a_predicted_score_has_its_true_area(values):
    panel = ENTRIES["occam"].load().present(values).figure.panels[0]
    for mark in (it for it in panel.marks if it.name in ("No effect", "Some effect")):
        x, y = mark.x[:, 0], mark.y[:, [0, -1]]
        for heights in y.T:
            sd = stats.norm.pdf(0) / np.interp(0, x, heights)
            assert area_error(x, heights, stats.norm(0, sd)).sum() < MISPLACED


@settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
@given(inputs(ENTRIES["exchangeability"].load(), {"view": "urns"}))
def test_an_urns_prior_has_its_true_area(values):
    assume(values.extra)
    try:
        panel = ENTRIES["exchangeability"].load().present(values).figure.panels[1]
    except InputError:
        reject()
    (mark,) = (it for it in panel.marks if it.name.startswith("Beta"))
    p, heights = mark.y[:, 0], mark.x[:, 0]
    truth = stats.beta(values.white / values.extra, values.black / values.extra)
    is_whole = np.maximum(heights[1:], heights[:-1]) < panel.x.high
    assert area_error(p, heights, truth)[is_whole].sum() < MISPLACED


@pytest.mark.parametrize(
    ("name", "cause"), [("exposure", "too near 0"), ("seen", "at least 1e-100")]
)
def test_too_little_data_to_draw_is_refused(name, cause):
    lesson, values = at(f"triplot?model=rate&events=0&{name}=1e-250")
    with pytest.raises(InputError, match=cause):
        lesson.present(values)
