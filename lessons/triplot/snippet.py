"""The triplot's numbers, as Python for a notebook."""

from lessons.kit import models, wording
from lessons.kit.priors import Conjugate
from lessons.kit.values import Values


def snippet(v: Values, prior: Conjugate, seen: models.Data) -> str:
    region = wording.REGIONS[v.interval].__name__
    return f"""\
from bayes_explorer.core import {type(prior).__name__}, {type(seen).__name__}, {region}

prior = {wording.code(prior)}
posterior = prior.update({wording.code(seen)})
print("Mean:", posterior.mean)
print("Standard deviation:", posterior.sd)
print("Interval:", {region}(posterior, {v.level / 100:.10g}).pieces())
"""
