"""Python that prints the numbers on the screen of Bayes' rule."""

from core.detector import Detector
from core.hypotheses import BayesTable
from lessons.kit.values import Values

from .problems import recipe


def detector_snippet(values: Values, detector: Detector) -> str:
    answers = f"yes={values.yes}, no={values.no}"
    return f"""\
from fractions import Fraction

from bayes_explorer.core.detector import Detector
from bayes_explorer.core.odds import LN10, chance

detector = Detector(hit={detector.hit!r}, false_alarm={detector.false_alarm!r})
print("p-value:", chance(detector.p_value_log_odds({answers})))
print("Posterior:", chance(detector.log_odds({values.prior!r}, {answers})))
"""


def table_snippet(values: Values, table: BayesTable) -> str:
    builder, arguments = recipe(values)
    name = builder.__qualname__
    snippet = f"""\
from bayes_explorer.core.hypotheses import {name.removesuffix(".read")}

table = {name}({", ".join(map(repr, arguments))})
print("Largest posterior:", table.posteriors({values.times}).max())
"""
    if table.values is not None:
        snippet += f'print("Posterior mean:", table.mean({values.times}))\n'
    return snippet
