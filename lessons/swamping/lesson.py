"""Swamping: how much data it takes for rival priors to agree, and when no amount will do."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from charts.axis import Axis
from charts.figure import Figure
from charts.style import INK, RIVALS
from core import Beta, Distribution, InputError, Trials, sketch, swamping, total_variation, triangle
from core.checks import require
from core.formatting import counted, exact, probability
from core.grid import GridPosterior
from core.numerics.arrays import Array
from core.reading.sequences import numbers_in
from lessons.kit import wording
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.parameters import BILLION, Choice, Choices, Count, Number, Text, seed
from lessons.kit.track import Track, counting
from lessons.kit.values import Values

from . import picture
from .picture import Rival, distance

NAMES = {
    "sceptic": "Sceptic",
    "two-camps": "Two camps",
    "dogmatist": "Dogmatist",
    "beta": "Any Beta",
    "sketch": "Sketch",
}
VIEWS = {
    "distance": "Distance between them",
    "means": "Their means",
    "priors": "Their priors",
    "grid": "Exact against a 101-point grid",
}
ORDERS = {
    "shuffled": "Shuffled",
    "heads-first": "All heads first",
    "tails-first": "All tails first",
}
COUNTED: dict[str, Any] = {"when": {"coin": "counted"}, "resets": ("seen",)}
SIMULATED: dict[str, Any] = {"when": {"coin": "simulated"}, "resets": ("seen",)}

INPUTS = (
    Choice("view", "Beside the posteriors", "distance", VIEWS),
    Choices("rivals", "Add rivals", (), NAMES),
    Number("a", "Beta's a", 2, 0.01, 1e6, when={"rivals": "beta"}),
    Number("b", "Beta's b", 8, 0.01, 1e6, when={"rivals": "beta"}),
    Text("heights", "Sketch: heights from p = 0 to 1", "1, 4, 2, 1, 0", when={"rivals": "sketch"}),
    Choice(
        "coin",
        "Coin",
        "counted",
        {"counted": "Counted", "simulated": "Simulated"},
        resets=("seen",),
    ),
    Count("heads", "Heads", 140, **COUNTED),
    Count("tails", "Tails", 110, **COUNTED),
    Number("bias", "True chance of heads", 0.7, 0, 1, 0.05, **SIMULATED),
    Count("spins", "Spins", 1000, step=100, **SIMULATED),
    Choice("order", "Order of the spins", "shuffled", ORDERS),
    seed(),
    Count("seen", "Spins seen", None, high=2 * BILLION),
    Number("agree", "Agree within", 0.05, 1e-3, 0.5, 0.01),
)


def rivals_of(v: Values) -> list[tuple[Rival, str]]:
    """Each rival, and the Python that builds its prior."""
    found: dict[str, tuple[Any, str]] = {
        "uniform": (Beta(1, 1), "Beta(1, 1)"),
        "triangle": (triangle(), "triangle()"),
        "sceptic": (swamping.SCEPTIC, "swamping.SCEPTIC"),
        "two-camps": (swamping.TWO_CAMPS, "swamping.TWO_CAMPS"),
        "dogmatist": (swamping.DOGMATIST, "swamping.DOGMATIST"),
        "beta": (Beta(v.a, v.b), wording.code(Beta(v.a, v.b))),
    }
    if "sketch" in v.rivals:
        heights = numbers_in("The sketch's heights", v.heights)
        require(len(heights) <= 21, "A sketch can have up to 21 heights.")
        found["sketch"] = sketch(heights), f"sketch({heights})"
    names = NAMES | {"beta": wording.family(Beta(v.a, v.b))}
    return [
        (Rival(names.get(key, key.capitalize()), prior, style), code)
        for (key, (prior, code)), style in zip(found.items(), RIVALS, strict=False)
        if key in ("uniform", "triangle", *v.rivals)
    ]


def spins_of(v: Values) -> tuple[Trials, Track, Trials]:
    """All of the spins, the player along them, and the spins seen in each frame."""
    generator = np.random.default_rng(v.seed)
    spins = Trials(v.heads, v.tails)
    if v.coin == "simulated":
        spins = swamping.simulate(v.bias, v.spins, generator)
    track = Track.seen("Spins seen", float(spins.size), v.seen)
    # The order is drawn on the usual stops, so that typing a stop between them does not change it.
    usual = counting(float(spins.size))
    heads = np.asarray(swamping.so_far(spins, usual, v.order, generator).successes)
    at = np.searchsorted(usual, track.stops, "right") - 1
    seen, k = heads[at], at[track.now]
    if extra := track.stops[track.now] - usual[k]:
        batch = Trials(heads[k + 1] - heads[k], usual[k + 1] - usual[k] - heads[k + 1] + heads[k])
        seen[track.now] += np.sum(
            swamping.so_far(batch, np.array([extra]), v.order, generator).successes
        )
    return spins, track, Trials(seen, track.stops - seen)


def present(v: Values) -> Exhibit:
    rivals, codes = zip(*rivals_of(v), strict=True)
    spins, track, frames = spins_of(v)
    heads = float(np.asarray(frames.successes)[track.now])
    seen = Trials(heads, track.stops[track.now] - heads)
    beliefs = [rival.prior.update(frames) for rival in rivals]
    now = [rival.prior.update(seen) for rival in rivals]
    paths = [np.asarray(total_variation(beliefs[0], belief)) for belief in beliefs[1:]]
    gaps, before = ([float(path[k]) for path in paths] for k in (track.now, 0))

    x = _axis(beliefs[:1] if v.view == "grid" else beliefs, track.now)
    if v.view == "grid":
        grid = GridPosterior(rivals[0].prior, frames)
        pair = [
            rivals[0]._replace(name="Exact"),
            rivals[0]._replace(name="Grid", style=replace(INK, dash="short")),
        ]
        means = [np.asarray(belief.mean) for belief in (beliefs[0], grid)]
        panels = [
            picture.on_the_grid(x, rivals[0], beliefs[0], grid),
            picture.means(track.stops, pair, means),
        ]
    else:
        panels = [picture.posteriors(x, rivals, beliefs)]
        if v.view == "distance":
            panels.append(picture.distances(track.stops, rivals, paths, v.agree))
        elif v.view == "means":
            panels.append(picture.means(track.stops, rivals, [np.asarray(b.mean) for b in beliefs]))
        else:
            panels.append(picture.priors(rivals))

    facts = {
        "heads": counted(seen.successes, "head"),
        "tails": counted(seen.failures, "tail"),
        "before": distance(max(before)),
        "after": distance(max(gaps)),
        "posterior": wording.family(Beta(1, 1).update(seen)),
    }
    table = _table(rivals, now, seen, before, gaps)
    if v.view == "grid":
        answer = (
            f"After {facts['heads']} and {facts['tails']} from a uniform prior, the "
            f"exact mean is {table.rows[0][1]}, and a 101-point grid gives {table.rows[0][-2]}."
        )
    else:
        answer = _answer(v, facts, seen, _outlook(v, rivals, spins, track, paths))
    guess = "Will 101 values of p be enough to get the mean right?" * (v.view == "grid")
    figure, snippet = Figure(panels, "pair"), _snippet(codes, seen)
    return Exhibit(figure, track, answer, [table], facts, snippet, guess=guess)


def _axis(beliefs: Sequence[Distribution], now: int) -> Axis:
    """From 0 to 1, unless the posteriors spend most of the run in a small part of that."""
    means, sds = (np.array([getattr(b, name) for b in beliefs]) for name in ("mean", "sd"))
    frames = slice(min(now, means.shape[1] // 5), None)
    low, high = (means - 4 * sds)[:, frames].min(), (means + 5 * sds)[:, frames].max()
    return Axis(picture.TITLE, *((max(low, 0), min(high, 1)) if high - low < 0.5 else (0, 1)))


def _outlook(
    v: Values, rivals: Sequence[Rival], spins: Trials, track: Track, paths: Sequence[Array]
) -> str:
    """When each rival comes to agree with the first."""
    (first, *others), within = rivals, exact(v.agree)
    like = "like these" if spins.size else "of a fair coin"
    found = [
        _agreement(first, rival, gaps, spins, track, v.agree)
        for rival, gaps in zip(others, paths, strict=True)
    ]
    if len(others) > 1:
        names = (rival.name for rival in others)
        *most, last = map(_one_outlook, names, (needed for needed, _ in found))
        return f"to stay within {within} of it on spins {like}, {', '.join(most)}, and {last}"
    ((needed, is_seen),) = found
    if needed is None:
        return f"a billion spins {like} would not bring them within {within}"
    if needed == 0:
        return f"they are within {within} from the start"
    if is_seen:
        return f"they stay within {within} from about spin {exact(needed)}"
    return f"getting within {within} takes about {counted(needed, 'spin')} {like}"


def _agreement(
    first: Rival, rival: Rival, gaps: Array, spins: Trials, track: Track, within: float
) -> tuple[float | None, bool]:
    """The spins that it takes, and whether that shows in these spins or had to be projected."""
    apart = np.flatnonzero(gaps > within)
    if apart.size and (2 if spins.size > 100 else 0) <= apart[-1] < len(gaps) - 1:
        return float(track.stops[apart[-1] + 1]), True
    return swamping.spins_to_agree(first.prior, [rival.prior], spins, within), False


def _one_outlook(name: str, needed: float | None) -> str:
    if needed is None:
        return f"a billion would not do for {name}"
    return f"{name} needs about {exact(needed)}" if needed else f"{name} needs none"


def _answer(v: Values, facts: dict[str, str], seen: Trials, outlook: str) -> str:
    spins = counted(seen.size, "simulated spin" if v.coin == "simulated" else "spin")
    most, apart = ("up to ", "from the uniform") if v.rivals else ("", "apart")
    return (
        f"The priors are {most}{facts['before']} {apart}, and after {facts['heads']} in {spins} "
        f"the posteriors are {most}{facts['after']} {apart}; {outlook}."
    )


def _table(
    rivals: Sequence[Rival],
    now: Sequence[Distribution],
    seen: Trials,
    before: list[float],
    gaps: list[float],
) -> Table:
    def on_grid(rival: Rival) -> list[str]:
        try:
            grid = GridPosterior(rival.prior, seen)
            mean = probability(grid.mean, 5)
        except InputError:
            return ["no grid holds it", ""]
        return [mean, exact(round(float(grid.mode), 2)) if seen.size else ""]

    apart = [["", ""], *([distance(a), distance(b)] for a, b in zip(before, gaps, strict=True))]
    rows = [
        [
            rival.name,
            probability(belief.mean, 5, belief.sd / 10),
            wording.modes(belief),
            *gap,
            *on_grid(rival),
        ]
        for rival, belief, gap in zip(rivals, now, apart, strict=True)
    ]
    columns = ["Prior", "Mean", "Mode", "Distance before", "Distance now", "Grid mean", "Grid mode"]
    return Table("Each posterior, and its distance from the uniform's", columns, rows)


def _snippet(codes: Sequence[str], seen: Trials) -> str:
    return f"""\
from bayes_explorer.core import Beta, Trials, sketch, swamping, total_variation, triangle

spins = {wording.code(seen)}
uniform, *rivals = (prior.update(spins) for prior in [{", ".join(codes)}])
print("Uniform's mean:", uniform.mean)
for rival in rivals:
    print("Mean and distance:", rival.mean, total_variation(uniform, rival))
"""


LESSON = Lesson(
    address="swamping",
    question="How much data until we agree?",
    guess="These priors differ. How far apart will the posteriors be after all the spins?",
    inputs=INPUTS,
    presets={
        "Five opinions": {"rivals": ("sceptic", "two-camps", "beta")},
        "A simulated coin": {"coin": "simulated", "rivals": ("sceptic",)},
        "All the heads first": {"order": "heads-first", "view": "means"},
        "Fails: a prior of zero": {"rivals": ("dogmatist",), "heads": 1400, "tails": 1100},
        "Fails: at the boundary": {
            "rivals": ("beta",),
            "a": 0.5,
            "b": 0.5,
            "heads": 0,
            "tails": 10**6,
        },
        "Where the grid goes wrong": {"view": "grid", "heads": 0, "tails": 100},
    },
    talk=(
        Scene("Two people, two priors for a Belgian euro: flat, and peaked at fair.", {"seen": 0}),
        Scene("After 250 spins you can hardly tell their posteriors apart.", {}),
        Scene(
            "Reorder the spins: the path changes, and the end does not.",
            {"order": "heads-first", "view": "means"},
        ),
        Scene("Stronger opinions take more data.", {"rivals": ("sceptic", "two-camps")}),
        Scene(
            "A prior of zero stays zero, whatever the data say.",
            {"rivals": ("dogmatist",), "heads": 1400, "tails": 1100},
        ),
    ),
    present=present,
)
