"""Intervals: "95% of these cover the truth" and "95% probable" are different promises."""

from core.formatting import counted, exact, number
from lessons.kit import wording
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.values import Values

from . import views
from .comparison import Comparison, compare
from .inputs import INPUTS, METHOD_NAMES
from .snippet import snippet_for
from .words import meanings_table

VIEWS = {"repeat": views.repeat, "coverage": views.every_truth, "promises": views.promises}


def present(values: Values) -> Exhibit:
    comparison = compare(values)
    view = VIEWS[values.view](values, comparison)
    facts = _facts(values, comparison)
    widths = [number(method.average_width(comparison.prior)) for method in comparison.methods]
    rows = [
        [f"Coverage at p = {facts['p']}", *comparison.fixed_coverage],
        [f"Coverage averaged over {facts['prior']}", *comparison.average_coverage],
        ["Width, averaged likewise", *widths],
        *view.extra_rows,
    ]
    columns = ["", f"Confidence ({facts['method']})", "Credible"]
    table = Table(f"{facts['level']}% intervals, exactly", columns, rows)
    return Exhibit(
        figure=view.figure,
        track=view.track,
        answer=view.answer,
        tables=[table, meanings_table(values.level)],
        facts=facts,
        snippet=snippet_for(values, comparison.prior),
    )


def _facts(values: Values, comparison: Comparison) -> dict[str, str]:
    confidence, credible = comparison.fixed_coverage
    confidence_average, credible_average = comparison.average_coverage
    return {
        values.method: "",
        "p": exact(values.p),
        "trials": exact(values.trials),
        "sample": counted(values.trials, "trial"),
        "level": exact(values.level),
        "prior": wording.family(comparison.prior),
        "method": METHOD_NAMES[values.method],
        "confidence": confidence,
        "credible": credible,
        "confidence_average": confidence_average,
        "credible_average": credible_average,
    }


LESSON = Lesson(
    address="intervals",
    question="What does a 95% interval promise?",
    guess="Both kinds of interval claim the same level. How often will each one miss the truth?",
    inputs=INPUTS,
    presets={
        "The prior is right on average": {"truth": "prior"},
        "A truth that the prior expects": {"p": 0.5},
        "A truth that the prior doubts": {"p": 0.1},
        "A flat prior": {"view": "coverage", "a": 1, "b": 1},
        "Wald's interval breaks its promise": {"method": "wald", "p": 0.05, "a": 0.5, "b": 0.5},
        "Wilson against Jeffreys": {"view": "coverage", "method": "wilson", "a": 0.5, "b": 0.5},
        "Plenty of data": {"trials": 500},
    },
    talk=(
        Scene(
            "Fix a truth that the prior expects, and both kinds nearly always hold it.", {"p": 0.5}
        ),
        Scene("Fix one that it doubts: only the confidence interval keeps to 95%.", {}),
        Scene(
            "Draw each truth from the prior: credible is exact, and narrower.", {"truth": "prior"}
        ),
        Scene("Every truth at once: 95% everywhere, or 95% on average.", {"view": "coverage"}),
        Scene(
            "One promise is about every column, the other about every row.", {"view": "promises"}
        ),
        Scene(
            "The textbook's estimate ± 1.96 standard errors keeps neither promise.",
            {"view": "coverage", "method": "wald", "a": 1, "b": 1},
        ),
    ),
    present=present,
)
