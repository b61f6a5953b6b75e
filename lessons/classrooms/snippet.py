"""Python that prints the numbers on the classrooms screen."""

from lessons.kit import wording

from .frames import Frames


def snippet_for(frames: Frames) -> str:
    model, data, focus = frames.fit.model, frames.fit.data, frames.focus
    imports, priors = [], []
    if data.builder == "simulate":
        imports.append("from numpy.random import default_rng")
    if model.mu:
        imports.append("from bayes_explorer.core import Normal")
        priors.append(f"mu={wording.code(model.mu)}")
    imports.append(f"from bayes_explorer.core.classrooms import {data.builder}")
    imports.append("from bayes_explorer.core.hierarchy import Hierarchy")
    if model.tau:
        imports.append("from bayes_explorer.core.spread import HalfCauchy")
        priors.append(f"tau={wording.code(model.tau)}")
    header = "\n".join(imports)
    thetas = "posterior" if frames.tau is None else f"model.given(groups, tau={frames.tau!r})"
    return f"""\
{header}

groups = {data.code}
model = Hierarchy({", ".join(priors)})
posterior = model.update(groups)
thetas = {thetas}.thetas
print("Median of tau:", posterior.tau.median)
print("Complete pooling:", model.given(groups, tau=0).mu.mean)
print("The followed group's mean and sd:", thetas.mean[{focus}], thetas.sd[{focus}])
"""
