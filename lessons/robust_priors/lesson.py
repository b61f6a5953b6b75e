"""Robust priors: a heavy-tailed prior gets out of the way when the data contradict it."""

import numpy as np

from charts.axis import Axis
from charts.figure import Figure
from charts.humps import dip_of
from charts.style import POSTERIOR, RIVALS
from core import Cauchy, Distribution, Horseshoe, HorseshoeLike, Laplace, Normal, Sample, StudentT
from core.formatting import difference, exact, number, percent
from core.numerics.arrays import Real
from lessons.kit import wording
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.parameters import BILLION, Choice, Choices, Count, Number
from lessons.kit.track import FRAMES, Track, growing, round_up, rounded
from lessons.kit.values import Values

from .picture import Rival, letting_go, outcome, responses

EXTRAS = {
    "laplace": "Laplace",
    "student-t": "Student-t",
    "horseshoe": "Horseshoe",
    "horseshoe-like": "log(1 + 1/x²)",
}
VIEWS = {
    "mean": "Posterior mean",
    "pull": "Pull towards the prior",
    "sd": "Posterior sd",
    "n": "Convergence as n grows",
}
FARTHEST = 1e8

INPUTS = (
    Choice("view", "View", "mean", VIEWS),
    Number("y", "Observed y", 5, -FARTHEST, FARTHEST, 0.5),
    Count("n", "Observations n", 1, 1, help="y is their mean."),
    Number("sigma", "Noise sd σ", 1, 1e-3, 1e3, 0.25),
    Number("tau", "Normal prior sd τ", 1, 1e-3, 1e3, 0.25),
    Choices("add", "Add priors", (), EXTRAS),
    Number("scale", "Other priors' scale", 1, 1e-3, 1e3, 0.25),
    Number("df", "Student-t freedom", 3, 0.5, 100),
    Choice("triplot", "The triplot shows", "cauchy", {"cauchy": "Cauchy"} | EXTRAS),
)


def rivals_of(v: Values) -> dict[str, Rival]:
    every = {
        "normal": Rival("Normal", Normal(0, v.tau), RIVALS[1]),
        "cauchy": Rival("Cauchy", Cauchy(0, v.scale), POSTERIOR),
    }
    priors = (
        Laplace(0, v.scale),
        StudentT(0, v.scale, v.df),
        Horseshoe(0, v.scale),
        HorseshoeLike(0, v.scale),
    )
    for (key, name), prior, style in zip(EXTRAS.items(), priors, RIVALS[2:], strict=False):
        if key in (*v.add, v.triplot):
            every[key] = Rival(name, prior, style)
    return every


def present(v: Values) -> Exhibit:
    rivals, data = rivals_of(v), Sample(v.y, v.sigma, v.n)
    if v.view == "n":
        ladder = np.unique(np.round(growing(1, min(round_up(v.n, 1000), BILLION))))
        track = Track.along("n", "Observations n", ladder, v.n)
        x, at = Axis("Observations n (log scale)", 1, ladder[-1], "log"), track.stops
        curve = frames = Sample(v.y, v.sigma, at)
    else:
        unit = max(float(data.standard_error), v.scale)
        reach = round_up(max(abs(v.y), 10 * unit), 0)
        x = Axis("Observed y", -reach * (v.y < 0), reach)
        track = Track.along("y", "Observed y", rounded(np.linspace(x.low, reach, FRAMES), 6), v.y)
        # Everything happens within a few units of 0, however far the axis runs.
        near = unit * np.sinh(np.linspace(-4, 4, 60)) if reach > 20 * unit else np.zeros(1)
        at = np.union1d(track.stops, near.clip(x.low, reach))
        curve, frames = Sample(at, v.sigma, v.n), Sample(track.stops, v.sigma, v.n)
    view = "mean" if v.view == "n" else v.view
    main = responses(view, x, at, curve, track.stops, list(rivals.values()))
    figure = Figure([main, letting_go(frames, rivals["normal"], rivals[v.triplot])], "even")

    results = {key: outcome(rival.prior, data) for key, rival in rivals.items()}
    rows = [_row(rival.name, v.y, *results[key]) for key, rival in rivals.items()]
    facts = _facts(v, results, data)
    columns = ["Prior", "Posterior mean", "Pull: y minus the mean", "Posterior sd", "Variance"]
    table = Table(f"At y = {exact(v.y)}", columns, rows)
    return Exhibit(figure, track, _answer(v, facts), [table], facts, _snippet(rivals, data))


def _answer(v: Values, facts: dict[str, str]) -> str:
    start = f"From y = {exact(v.y)}" + f", the mean of {exact(v.n)}" * (v.n > 1)
    if v.view == "sd":
        return (
            f"{start}, the posterior sd is {facts['normal_sd']} under the normal prior and "
            f"{facts['cauchy_sd']} under the Cauchy, against {facts['se']} from the data alone; "
            f"the means are {facts['normal']} and {facts['cauchy']}{facts['torn']}."
        )
    return (
        f"{start}, the normal prior pulls the mean back by {facts['normal_pull']} to "
        f"{facts['normal']}, and the Cauchy prior by {facts['cauchy_pull']} to {facts['cauchy']}"
        f"{facts['verdict']}."
    )


def _row(name: str, y: float, posterior: Distribution, pull: Real) -> list[str]:
    mean = difference(float(y), pull, posterior.mean, 7)
    return [name, mean, *(number(x, 6) for x in (pull, posterior.sd, posterior.variance))]


def _facts(
    v: Values, results: dict[str, tuple[Distribution, Real]], data: Sample
) -> dict[str, str]:
    facts = {
        "y": exact(v.y),
        "se": number(data.standard_error),
        "tau": exact(v.tau),
        "scale": exact(v.scale),
        "weight": percent(Normal(0, v.tau).weight_on(data)),
    }
    for key in "normal", "cauchy":
        posterior, pull = results[key]
        facts[key] = difference(float(v.y), pull, posterior.mean)
        facts |= {f"{key}_pull": number(np.abs(pull)), f"{key}_sd": number(posterior.sd)}
    # The pull fades as y grows exactly where the posterior is wider than the likelihood.
    is_fading = posterior.sd >= data.standard_error or abs(v.y) > 100 * max(v.sigma, v.scale)
    is_harder = np.abs(pull) > np.abs(results["normal"][1])
    facts["verdict"] = (
        ": here the Cauchy pulls harder" if is_harder else ": it is letting go" * bool(is_fading)
    )
    # With less noise than this, the posterior's log is concave and has one peak.
    may_split = data.standard_error > 2 * v.scale
    facts["torn"] = _two_stories(posterior, data) if may_split else ""
    facts["verdict"] = facts["torn"] or facts["verdict"]
    if abs(v.y) > 4 * max(data.standard_error, v.scale):
        facts["far"] = number(2 * data.standard_error**2 / abs(v.y))
    return facts


def _two_stories(posterior: Distribution, data: Sample) -> str:
    """Words for a posterior with one hump on the prior's centre and one towards the data."""
    if (dip := dip_of(posterior)) is None:
        return ""
    near_zero = round(100 * float(posterior.cdf(dip) if data.mean > 0 else posterior.sf(dip)))
    if not 0 < near_zero < 100:
        return ""
    far = number(max(posterior.modes, key=abs), 2)
    return (
        f": the Cauchy's posterior is torn between two humps, with {near_zero}% near 0 and "
        f"{100 - near_zero}% around {far}"
    )


def _snippet(rivals: dict[str, Rival], data: Sample) -> str:
    priors = [rival.prior for rival in rivals.values()]
    names = sorted({"Sample", *(type(prior).__name__ for prior in priors)})
    return f"""\
from bayes_explorer.core import {", ".join(names)}

data = {wording.code(data)}
for prior in {", ".join(map(wording.code, priors))}:
    print(type(prior).__name__, "mean and pull:", prior.update(data).mean, prior.pull_on(data))
"""


LESSON = Lesson(
    address="robust-priors",
    question="What should a prior do when the data contradict it?",
    guess="The normal prior always keeps its share. What will the Cauchy prior do as y grows?",
    inputs=INPUTS,
    presets={
        "The strongest pull": {"view": "pull", "y": 2.46},
        "A wider normal prior": {"tau": 2, "y": 2},
        "All six priors": {"view": "pull", "add": tuple(EXTRAS)},
        "Torn between two stories": {"scale": 0.01, "y": 4},
        "Less sure than the data alone": {"view": "sd", "y": 4},
        "A hundred million": {"y": FARTHEST},
    },
    talk=(
        Scene("A mild observation: both priors pull it about halfway back to 0.", {"y": 1}),
        Scene("At y = 3 the two priors start to part.", {"y": 3}),
        Scene("At y = 10 the normal still says half, which neither side believes.", {"y": 10}),
        Scene("The Cauchy's pull peaks, then fades: it lets go.", {"view": "pull", "y": 2.46}),
        Scene("While it is torn, it is less sure than the data alone.", {"view": "sd", "y": 4}),
        Scene("With enough observations, every prior gives way.", {"view": "n", "n": 30}),
    ),
    present=present,
)
