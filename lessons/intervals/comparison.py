"""A confidence interval and a credible one for every possible result, and what each promises."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from core import Beta, coverage
from core.coverage import Intervals
from lessons.kit.values import Values

from .inputs import METHODS
from .words import average_coverage_text, coverage_texts


class Comparison(NamedTuple):
    """Each sequence is about the confidence intervals first, and then the credible ones."""

    prior: Beta
    methods: Sequence[Intervals]
    fixed_coverage: Sequence[str]  # at the fixed true p
    average_coverage: Sequence[str]  # over the prior


def compare(values: Values) -> Comparison:
    prior = Beta(values.a, values.b)
    methods, averaged = _methods(values.method, values.trials, values.level / 100, prior)
    fixed = [coverage_texts(method, np.array([values.p]))[0] for method in methods]
    return Comparison(prior, methods, fixed_coverage=fixed, average_coverage=averaged)


@lru_cache(maxsize=16)  # the truth, the view and the player change none of this
def _methods(
    method: str, trials: int, level: float, prior: Beta
) -> tuple[Sequence[Intervals], Sequence[str]]:
    """The confidence and the credible intervals, and their coverage averaged over the prior."""
    methods = METHODS[method](trials, level), coverage.credible(trials, level, prior)
    return methods, tuple(average_coverage_text(each, prior) for each in methods)
