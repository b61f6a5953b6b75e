"""A picture shows what its words say, and its words tell its items apart."""

import re
from urllib.parse import quote

import numpy as np
import pytest
from scipy import integrate, optimize, stats

from charts.quantity import at_frame
from core import InputError
from lessons.course import ENTRIES
from lessons.kit import links
from lessons.kit.parameters import Number


def exhibit_at(link):
    address, _, query = link.partition("?")
    lesson = ENTRIES[address].load()
    values, ignored = links.read(lesson, query)
    assert not ignored
    return lesson.present(values)


def points(exhibit, panel, name):
    mark = next(it for it in exhibit.figure.panels[panel].marks if it.name == name)
    return (at_frame(each, exhibit.track.now) for each in (mark.x, mark.y))


@pytest.mark.parametrize(
    ("link", "panel"),
    [
        ("robust-priors?scale=0.01&y=4", 1),
        ("robust-priors?scale=0.001&y=-4.6", 1),
        ("workbench?model=mean&y=4&n=1&sigma=1&mean_prior=cauchy&mu=0&tau=0.01", 0),
    ],
)
def test_both_humps_of_a_torn_posterior_are_in_view(link, panel):
    exhibit = exhibit_at(link)
    drawn = exhibit.figure.panels[panel]
    x, y = points(exhibit, panel, "Posterior")
    heights = drawn.y.place(np.nan_to_num(y))
    assert 0.1 < heights[abs(x) > 2].max() < 1 < heights[abs(x) < 0.1].max()
    texts = (label.texts[exhibit.track.now % len(label.texts)] for label in drawn.labels)
    assert any(text.startswith("Posterior (height ") for text in texts)


def test_a_torn_posterior_is_put_in_words():
    def height(x):
        return stats.cauchy.pdf(x, 0, 0.01) * stats.norm.pdf(x, 4)

    dip = optimize.minimize_scalar(height, bounds=(0.1, 2)).x
    peak = optimize.minimize_scalar(lambda x: -height(x), bounds=(2, 5)).x
    near, far = integrate.quad(height, -9, dip, points=[0])[0], integrate.quad(height, dip, 14)[0]
    share = near / (near + far)
    words = f"two humps, with {share:.0%} near 0 and {1 - share:.0%} around {peak:.1f}."
    assert exhibit_at("robust-priors?scale=0.01&y=4").answer.endswith(words)
    assert "humps" not in exhibit_at("robust-priors").answer


@pytest.mark.parametrize("view", ["density", "log", "cdf", "tail"])
@pytest.mark.parametrize("threshold", [0.5, 10, 200, 1e8])
def test_the_threshold_is_drawn_where_it_is_with_a_tail_beyond(view, threshold):
    exhibit = exhibit_at(f"heavy-tails?view={view}&threshold={threshold:f}")
    x, _ = points(exhibit, 0, "Threshold")
    assert set(abs(x[np.isfinite(x)])) == {threshold}
    assert exhibit.figure.panels[0].x.high > 1.2 * threshold


def test_a_threshold_of_zero_is_not_drawn_on_a_log_axis():
    exhibit = exhibit_at("heavy-tails?view=tail&threshold=0")
    assert np.isnan(next(points(exhibit, 0, "Threshold"))).all()


def test_a_chance_is_on_its_axis_or_is_an_arrow():
    exhibit = exhibit_at("heavy-tails?threshold=10&add=normal")
    panel, now = exhibit.figure.panels[1], exhibit.track.now
    (laplace,), _ = points(exhibit, 1, "Laplace")
    assert panel.x.low < laplace == pytest.approx(np.log10(2 * stats.laplace.sf(10)))
    assert np.isnan(next(points(exhibit, 1, "Normal"))).all()
    assert [label.texts[now].startswith("←") for label in panel.labels] == [False, False, True]
    (arrow,) = (mark for mark in panel.marks if mark.style.shape == "triangle-left")
    assert arrow.x[0, now] == panel.x.low


def test_each_rival_has_its_own_answer():
    def gap(spins):
        heads, tails, p = 0.56 * spins, 0.44 * spins, np.linspace(0.5, 0.62, 20_001)
        flat, sceptic = (stats.beta.pdf(p, k + heads, k + tails) for k in (1, 100))
        return np.trapezoid(abs(flat - sceptic), p) / 2 - 0.05

    answer = exhibit_at("swamping?rivals=dogmatist,sceptic").answer
    needed = float(re.search(r"Sceptic needs about ([\d,]+\d)", answer)[1].replace(",", ""))
    assert needed == pytest.approx(optimize.brentq(gap, 1e4, 1e5), rel=0.03)
    assert "a billion would not do for Dogmatist" in answer
    assert "Triangle needs about" in answer


def test_hypotheses_are_told_apart():
    table = quote("\n".join(f"Supplier {letter},1,0.5" for letter in "ABCDE"))
    for panel in exhibit_at(f"bayes-rule?view=table&table={table}").figure.panels:
        assert [tick[-1] for tick in panel.x.ticks.values()] == list("ABCDE")


def test_a_long_name_leaves_room_for_every_size():
    groups = quote("Mrs Patterson,25,60,8\nMrs Pattinson,12,70,9\nMr Lee,1200,80,7")
    ticks = exhibit_at(f"classrooms?data=own&groups={groups}").figure.panels[0].y.ticks
    names, sizes = zip(*(tick.rsplit(" ", 1) for tick in ticks.values()), strict=True)
    assert sizes == ("(25)", "(12)", "(1,200)")
    assert len(set(names)) == 3


PLURALS = (
    "heads tails spins trials draws rounds bases digits successes failures events observations"
)
PLURALS += " dollars urns marbles orders sweeps groups classes points experiments answers rows days"
ONE_WITH_A_PLURAL = re.compile(rf"(?<![\d.,/])\b1 (?:\w+ )?(?:{PLURALS.replace(' ', '|')})\b")
COUNTING = ["swamping", "heavy-tails", "intervals", "bayes-rule", "rule-of-three", "primes"]
COUNTING += ["exchangeability", "occam", "decisions", "classrooms", "robust-priors"]


@pytest.mark.parametrize("address", COUNTING)
def test_one_of_anything_is_singular(address):
    lesson = ENTRIES[address].load()
    ones = {it.name: 1 for it in lesson.inputs if isinstance(it, Number) and it.low <= 1 <= it.high}
    tried = 0
    for view in lesson.parameters["view"].options:
        for changes in ones, *({name: 1} for name in ones):
            values = lesson.values(view=view, **changes)
            if not any(lesson.applies(name, values) for name in changes):
                continue
            try:
                exhibit = lesson.present(lesson.in_effect(values))
            except InputError as problem:
                texts = [str(problem)]
            else:
                labels = (
                    it for panel in exhibit.figure.panels for it in panel.labels + panel.readouts
                )
                texts = [lesson.solution(exhibit), *(text for it in labels for text in it.texts)]
                tried += 1
            assert ONE_WITH_A_PLURAL.findall("\n".join(texts)) == [], (view, changes)
    assert tried
