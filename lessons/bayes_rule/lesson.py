"""Bayes' rule: prior × likelihood, for a detector's two hypotheses or for a whole table."""

from lessons.kit.exhibit import Exhibit
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.values import Values

from . import detector, hypotheses
from .inputs import INPUTS

MEDICAL = {"test": "medical", "prior": 0.01}


def present(values: Values) -> Exhibit:
    return hypotheses.present(values) if values.view == "table" else detector.present(values)


LESSON = Lesson(
    address="bayes-rule",
    question="The evidence is in. What should you believe now?",
    guess="Given this prior and this likelihood, what is the posterior probability?",
    inputs=INPUTS,
    presets={
        "A prior of one in a trillion": {"prior": 1e-12},
        "The break-even prior, 1/36": {"view": "curve", "prior": 0.0277777777777778},
        "Overturning a prior of 1e-100": {"view": "repeats", "prior": 1e-100, "yes": 65},
        "A medical test": MEDICAL,
        "A second positive test": {**MEDICAL, "yes": 2},
        "Three dice": {"view": "table"},
        "101 bowls of cookies": {"view": "table", "problem": "bowls"},
        "Locomotive number 60": {"view": "table", "problem": "locomotive"},
    },
    talk=(
        Scene("A good test for a rare disease: nine positives in ten are false.", MEDICAL),
        Scene("A detector that lies 1 time in 36 says that the sun has exploded.", {}),
        Scene("The posterior depends on the prior. The p-value does not.", {"view": "curve"}),
        Scene("Ask again: each yes multiplies the odds by 35.", {"view": "repeats", "yes": 4}),
        Scene("Bet against the nova. If you lose, nobody collects.", {"view": "bet"}),
        Scene("The same rule for three dice: which one rolled a 1?", {"view": "table"}),
    ),
    present=present,
)
