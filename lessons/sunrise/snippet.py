"""The sunrise's numbers, as Python for a notebook."""

from core import Beta, Trials
from lessons.kit import wording
from lessons.kit.values import Values

from .inputs import Belief


def snippet(v: Values, prior: Belief, data: Trials) -> str:
    if isinstance(prior, Beta):
        imported, prior_code = "Beta", wording.code(prior)
    else:
        imported, prior_code = "uniform_odds", f"uniform_odds({v.cap!r})"
    return f"""\
import math

from bayes_explorer.core import Trials, sunrise, {imported}

posterior = {prior_code}.update({wording.code(data)})
print("Next sunrise:", posterior.mean)
print("Interval:", *posterior.interval({v.level / 100:.10g}))
print("The whole run:", math.exp(sunrise.log_run(posterior, {v.more})))
"""
