"""Each rival's posterior mean and its distance from the uniform's, as Python for a notebook."""

from collections.abc import Sequence

from core import Trials
from lessons.kit import wording

from .inputs import Rival


def snippet(rivals: Sequence[Rival], seen: Trials) -> str:
    priors = ", ".join(rival.code for rival in rivals)
    return f"""\
from bayes_explorer.core import Beta, Trials, sketch, swamping, total_variation, triangle

spins = {wording.code(seen)}
uniform, *rivals = (prior.update(spins) for prior in [{priors}])
print("Uniform's mean:", uniform.mean)
for rival in rivals:
    print("Mean and distance:", rival.mean, total_variation(uniform, rival))
"""
