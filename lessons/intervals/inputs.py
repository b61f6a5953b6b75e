"""What a visitor can set on the intervals screen."""

from core import coverage
from lessons.kit.parameters import Choice, Count, Number, level, seed

EXPERIMENTS = 100
METHODS = {"exact": coverage.clopper_pearson, "wilson": coverage.wilson, "wald": coverage.wald}
METHOD_NAMES = {"exact": "Clopper–Pearson", "wilson": "Wilson", "wald": "Wald"}
REPEAT = {"view": "repeat"}
INPUTS = (
    Choice(
        "view",
        "View",
        default="repeat",
        options={"repeat": "Repeat", "coverage": "Coverage", "promises": "Promises"},
    ),
    Choice(
        "truth",
        "The truth is",
        default="fixed",
        options={"fixed": "Fixed", "prior": "From the prior"},
        when=REPEAT,
    ),
    Number("p", "Fixed true p", default=0.2, low=1e-4, high=1 - 1e-4, step=0.05),
    Count("trials", "Trials in each", default=20, low=1, high=1000, resets=("successes",)),
    Number("a", "Prior a", default=6, low=0.5, high=10_000),
    Number("b", "Prior b", default=6, low=0.5, high=10_000),
    Choice("method", "Confidence interval", default="exact", options=METHOD_NAMES),
    level(),
    Count("seen", "Experiments so far", default=None, low=0, high=EXPERIMENTS, when=REPEAT),
    Count(
        "successes",
        "Successes",
        default=None,
        low=0,
        high=1000,
        empty="typical",
        when={"view": "promises"},
    ),
    seed(when={"view": ("repeat", "promises")}),
)
