"""What a visitor can set on the classrooms screen."""

from core.reading.limits import MAX_GROUPS
from lessons.kit.parameters import Choice, Count, Number, Text, level, seed

from .fit import SWEEPS
from .groups import EXAMPLE, FORMS, LONGEST

SIMULATED = {"data": "simulated"}
CUSTOM = {"priors": "custom"}

INPUTS = (
    Choice(
        "data",
        "Groups",
        default="simulated",
        options={
            "simulated": "Simulated classrooms",
            "schools": "The eight schools",
            "own": "Your own",
        },
        resets=("tau", "group"),
    ),
    Choice(
        "view",
        "View",
        default="estimates",
        options={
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
        default=EXAMPLE,
        longest=LONGEST,
        lines=6,
        help=f"Each line is “{FORMS}”. The first example is made up.",
        when={"data": "own"},
        resets=("group",),
    ),
    Count(
        "classes", "Classes", default=15, low=2, high=MAX_GROUPS, when=SIMULATED, resets=("group",)
    ),
    Number(
        "spread",
        "True spread",
        default=5,
        low=0,
        high=1000,
        help="The sd of the classes' true means. The model is not told it.",
        when=SIMULATED,
    ),
    Count("smallest", "Smallest class", default=12, low=1, high=10**6, when=SIMULATED),
    Count("largest", "Largest class", default=28, low=1, high=10**6, when=SIMULATED),
    Number("sigma", "Pupils' sd σ", default=15, low=0.01, high=1000, when=SIMULATED),
    Number(
        "tau",
        "Set τ",
        default=None,
        low=0,
        high=1e18,
        empty="learned",
        help="The sd of the groups' true means. Leave it empty to average over its posterior.",
        when={"view": ("estimates", "shrinkage", "error", "graph")},
    ),
    Count("seen", "Sweeps so far", default=None, low=1, high=SWEEPS, when={"view": "sampler"}),
    Choice(
        "priors",
        "Priors",
        default="scaled",
        options={"scaled": "Scaled to data", "flat": "Flat", "custom": "Custom"},
        help="Scaled: flat for μ, and for τ a half-Cauchy as wide as the averages are spread.",
    ),
    Number("mu", "Prior mean of μ", default=70, low=-1e9, high=1e9, when=CUSTOM),
    Number("mu_sd", "Prior sd of μ", default=50, low=1e-6, high=1e9, when=CUSTOM),
    Number("scale", "Half-Cauchy scale of τ", default=5, low=1e-6, high=1e9, when=CUSTOM),
    Text(
        "group",
        "Group to follow",
        default="",
        help="Its name. If empty, the one that moves furthest.",
    ),
    level(),
    seed(),
)
