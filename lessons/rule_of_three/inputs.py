"""What a visitor can set on the rule of three's screen."""

from core import rule_of_three
from lessons.kit.parameters import Choice, Count, Number, level

MOST_TRIALS = 10**12
PRIORS = {"uniform": rule_of_three.UNIFORM, "jeffreys": rule_of_three.JEFFREYS}
INPUTS = (
    Choice(
        "view",
        "View",
        default="posterior",
        options={"posterior": "Posterior", "bounds": "Bounds", "plan": "Plan"},
    ),
    Count(
        "trials",
        "Clean trials N",
        default=20,
        low=1,
        high=MOST_TRIALS,
        help="Trials without a single event.",
    ),
    level(),
    Choice(
        "prior",
        "Prior",
        default="uniform",
        options={"uniform": "Uniform", "jeffreys": "Jeffreys", "beta": "Beta"},
    ),
    Number("a", "Prior a", default=2, low=0.01, high=100, when={"prior": "beta"}),
    Number("b", "Prior b", default=30, low=0.01, high=1e6, when={"prior": "beta"}),
    Number(
        "target",
        "Target for p",
        default=0.01,
        low=1e-9,
        high=0.99,
        step=0.01,
        help="How many clean trials would show that p is under this?",
    ),
)
