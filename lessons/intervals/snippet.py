"""Python that prints the coverages on the intervals screen."""

from core import Beta
from lessons.kit import wording
from lessons.kit.values import Values

from .inputs import METHODS


def snippet_for(values: Values, prior: Beta) -> str:
    return f"""\
from bayes_explorer.core import Beta, coverage

trials, level, prior = {values.trials}, {values.level / 100:.10g}, {wording.code(prior)}
confidence = coverage.{METHODS[values.method].__name__}(trials, level)
for intervals in confidence, coverage.credible(trials, level, prior):
    print("Coverage at the fixed truth:", intervals.coverage({values.p!r}))
    print("Coverage over the prior:", intervals.average_coverage(prior))
"""
