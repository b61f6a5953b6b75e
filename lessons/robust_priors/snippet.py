"""Each prior's posterior mean and pull, as Python for a notebook."""

from core import Sample
from lessons.kit import wording

from .inputs import Rival


def snippet(rivals: dict[str, Rival], data: Sample) -> str:
    priors = [rival.prior for rival in rivals.values()]
    names = sorted(type(record).__name__ for record in [data, *priors])
    return f"""\
from bayes_explorer.core import {", ".join(names)}

data = {wording.code(data)}
for prior in {", ".join(wording.code(prior) for prior in priors)}:
    print(type(prior).__name__, "mean and pull:", prior.update(data).mean, prior.pull_on(data))
"""
