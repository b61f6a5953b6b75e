"""Classrooms: groups that borrow strength from each other, as much as the data say they should."""

import numpy as np

from core import Distribution
from core.checks import require
from core.formatting import exact, exact_percent, number
from core.hierarchy import own_weight
from core.reading.limits import MAX_GROUPS
from lessons.kit import wording
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.parameters import Choice, Count, Number, Text, level, seed
from lessons.kit.values import Values

from . import views
from .fit import SWEEPS, Fit, fit
from .groups import EXAMPLE, FORMS, LONGEST
from .words import beside, between, plus_minus, share

ALONG_TAU = {
    "estimates": views.estimates,
    "shrinkage": views.shrinkage,
    "error": views.error,
    "graph": views.graph,
}
SIMULATED, CUSTOM = {"data": "simulated"}, {"priors": "custom"}

INPUTS = (
    Choice(
        "data",
        "Groups",
        "simulated",
        {"simulated": "Simulated classrooms", "schools": "The eight schools", "own": "Your own"},
        resets=("tau", "group"),
    ),
    Choice(
        "view",
        "View",
        "estimates",
        {
            "estimates": "Estimates and intervals",
            "shrinkage": "Who shrinks most",
            "error": "Error",
            "graph": "The model's graph",
            "sampler": "A Gibbs sampler",
        },
    ),
    Text(
        "groups",
        "One group a line",
        EXAMPLE,
        LONGEST,
        lines=6,
        help=f"Each line is “{FORMS}”. The first example is made up.",
        when={"data": "own"},
        resets=("group",),
    ),
    Count("classes", "Classes", 15, 2, MAX_GROUPS, when=SIMULATED, resets=("group",)),
    Number(
        "spread",
        "True spread",
        5,
        0,
        1000,
        help="The sd of the classes' true means. The model is not told it.",
        when=SIMULATED,
    ),
    Count("smallest", "Smallest class", 12, 1, 10**6, when=SIMULATED),
    Count("largest", "Largest class", 28, 1, 10**6, when=SIMULATED),
    Number("sigma", "Pupils' sd σ", 15, 0.01, 1000, when=SIMULATED),
    Number(
        "tau",
        "Set τ",
        None,
        0,
        1e18,
        empty="learned",
        help="The sd of the groups' true means. Leave it empty to average over its posterior.",
        when={"view": tuple(ALONG_TAU)},
    ),
    Count("seen", "Sweeps so far", None, 1, SWEEPS, when={"view": "sampler"}),
    Choice(
        "priors",
        "Priors",
        "scaled",
        {"scaled": "Scaled to data", "flat": "Flat", "custom": "Custom"},
        help="Scaled: flat for μ, and for τ a half-Cauchy as wide as the averages are spread.",
    ),
    Number("mu", "Prior mean of μ", 70, -1e9, 1e9, when=CUSTOM),
    Number("mu_sd", "Prior sd of μ", 50, 1e-6, 1e9, when=CUSTOM),
    Number("scale", "Half-Cauchy scale of τ", 5, 1e-6, 1e9, when=CUSTOM),
    Text("group", "Group to follow", "", help="Its name. If empty, the one that moves furthest."),
    level(),
    seed(),
)


def present(v: Values) -> Exhibit:
    fitted = fit(v)
    tau = None if v.view == "sampler" else v.tau
    frames = views.Frames(fitted, tau, _followed(fitted, v.group))
    picture = views.sampler(frames, v.seen) if v.view == "sampler" else ALONG_TAU[v.view](frames)
    mu: Distribution = fitted.learned.mu
    if tau is None:
        each = fitted.learned_table
    else:
        mu, thetas = fitted.model.given(fitted.data.groups, tau)
        each = fitted.table(thetas, fitted.estimates(thetas))
    tables = [_overall(fitted, mu), each]
    return Exhibit(*picture, tables, _facts(frames), _snippet(frames))


def _followed(fitted: Fit, name: str) -> int:
    if not (wanted := name.strip().casefold()):
        return int(np.argmax(abs(fitted.learned.thetas.mean - fitted.data.groups.means)))
    names = [each.casefold() for each in fitted.data.names]
    require(wanted in names, f"No group is called “{name}”. The first is “{fitted.data.names[0]}”.")
    return names.index(wanted)


def _overall(fitted: Fit, mu: Distribution) -> Table:
    tau, (low, median, high, _) = fitted.learned.tau, fitted.tau_summary
    too_few = "unbounded, with so few groups"
    unsure = f"{number(mu.mean, within=fitted.whole.sd)}; its sd is {too_few}"
    rows = [
        ("Complete pooling", plus_minus(fitted.whole.mean, fitted.whole.sd)),
        ("Common mean μ", plus_minus(mu.mean, mu.sd) if np.isfinite(mu.sd) else unsure),
        ("Posterior median of τ", number(median)),
        ("Posterior mean of τ", number(tau.mean) if np.isfinite(tau.mean) else too_few),
        (f"{exact_percent(fitted.level)} interval for τ", between(low, high)),
    ]
    return Table("All groups", ["", "Estimate (± sd)"], rows)


def _facts(frames: views.Frames) -> dict[str, str]:
    model, groups, j = frames.fit.model, frames.fit.data.groups, frames.focus
    median = float(f"{frames.fit.tau_summary[1]:.4g}")
    tau, error = median if frames.tau is None else frames.tau, groups.errors[j]
    (mu, thetas), weight = model.given(groups, tau), own_weight(error, tau)
    return {
        "learned" if frames.tau is None else "fixed": "",
        "errors_given" if frames.fit.data.sizes is None else "errors_pooled": "",
        "count": str(len(groups)),
        "mu_prior": wording.family(model.mu) if model.mu else "flat",
        "tau_prior": f"half-Cauchy with scale {exact(model.tau.scale)}" if model.tau else "flat",
        "tau": exact(tau),
        "error": number(error),
        "weight": share(weight),
        "rest": share(error**2 / (error**2 + tau**2)) if tau else "100%",
        "average": beside(groups.means[j], error),
        "mu": beside(mu.mean, error),
        "theta": beside(np.ravel(thetas.mean)[j], error),
        "averaged": beside(frames.fit.learned.thetas.mean[j], error),
    }


def _snippet(frames: views.Frames) -> str:
    model, maker, j = frames.fit.model, frames.fit.data.maker, frames.focus
    priors = {name: prior for name, prior in vars(model).items() if prior}
    imports = [
        *["numpy.random import default_rng"] * (maker == "simulate"),
        *["bayes_explorer.core import Normal"] * ("mu" in priors),
        f"bayes_explorer.core.classrooms import {maker}",
        "bayes_explorer.core.hierarchy import Hierarchy",
        *["bayes_explorer.core.spread import HalfCauchy"] * ("tau" in priors),
    ]
    header = "".join(f"from {line}\n" for line in imports)
    thetas = "posterior" if frames.tau is None else f"model.given(groups, tau={frames.tau!r})"
    return f"""\
{header}
groups = {maker}{frames.fit.data.call}
model = Hierarchy({", ".join(f"{name}={wording.code(it)}" for name, it in priors.items())})
posterior = model.update(groups)
thetas = {thetas}.thetas
print("Median of tau:", posterior.tau.median)
print("Complete pooling:", model.given(groups, tau=0).mu.mean)
print("The followed group's mean and sd:", thetas.mean[{j}], thetas.sd[{j}])
"""


LESSON = Lesson(
    address="classrooms",
    question="How much should one class learn from the others?",
    guess="Where is each group's true mean, and which group's average would you trust least?",
    inputs=INPUTS,
    presets={
        "The eight schools, flat priors": {"data": "schools", "priors": "flat"},
        "The eight schools, firm priors": {
            "data": "schools",
            "priors": "custom",
            "mu": 0,
            "mu_sd": 5,
        },
        "Classes of 2 to 60": {"smallest": 2, "largest": 60},
        "Classes that are really all alike": {"spread": 0},
        "Classes that differ a lot": {"spread": 20},
        "Only three classes": {"classes": 3},
        "Five hundred classes": {"classes": 500, "smallest": 2, "largest": 40},
        "Your own groups": {"data": "own"},
    },
    talk=(
        Scene("If classes can differ without limit, each one stands alone.", {"tau": 1000}),
        Scene("If they cannot differ at all, they share one mean. Press Space.", {"tau": 0}),
        Scene("The data say how much they differ, and so how much to pool.", {}),
        Scene(
            "With classes of 2 to 60, the small ones lean most on the rest.",
            {"view": "shrinkage", "smallest": 2, "largest": 60},
        ),
        Scene("Against the simulated truth, it beats both extremes.", {"view": "error"}),
        Scene(
            "Press Space: a Gibbs sampler finds the same answer by wandering.",
            {"view": "sampler", "seen": 2},
        ),
    ),
    present=present,
)
