"""What the lesson on robust priors says: the facts for its text, its answer and its table."""

import numpy as np

from charts.humps import dip_of
from core import Distribution, Normal, Sample
from core.formatting import difference, exact, number, percent
from lessons.kit.exhibit import Table
from lessons.kit.values import Values

from .inputs import Rival
from .outcome import Outcome


def facts(v: Values, data: Sample, outcomes: dict[str, Outcome]) -> dict[str, str]:
    facts = {
        "y": exact(v.y),
        "se": number(data.standard_error),
        "tau": exact(v.tau),
        "scale": exact(v.scale),
        "weight": percent(Normal(0, v.tau).weight_on(data)),
    }
    for key in "normal", "cauchy":
        posterior, pull = outcomes[key]
        facts[key] = difference(float(v.y), pull, posterior.mean)
        facts[f"{key}_pull"] = number(np.abs(pull))
        facts[f"{key}_sd"] = number(posterior.sd)
    facts["torn"] = _two_humps(v, data, outcomes["cauchy"].posterior)
    facts["verdict"] = facts["torn"] or _verdict(v, data, outcomes["normal"], outcomes["cauchy"])
    if abs(v.y) > 4 * max(data.standard_error, v.scale):
        facts["far"] = number(2 * data.standard_error**2 / abs(v.y))
    return facts


def _verdict(v: Values, data: Sample, normal: Outcome, cauchy: Outcome) -> str:
    if np.abs(cauchy.pull) > np.abs(normal.pull):
        return ": here the Cauchy pulls harder"
    # The pull fades as y grows exactly where the posterior is wider than the likelihood.
    is_wider = cauchy.posterior.sd >= data.standard_error
    is_far_out = abs(v.y) > 100 * max(v.sigma, v.scale)  # where floats cannot tell the widths apart
    return ": it is letting go" if is_wider or is_far_out else ""


def _two_humps(v: Values, data: Sample, posterior: Distribution) -> str:
    """Words for a posterior with one hump on the prior's centre and one towards the data."""
    if data.standard_error <= 2 * v.scale:  # the posterior's log is concave, so it has one peak
        return ""
    dip = dip_of(posterior)
    if dip is None:
        return ""
    near_zero = round(100 * float(posterior.cdf(dip) if v.y > 0 else posterior.sf(dip)))
    if not 0 < near_zero < 100:
        return ""
    far_peak = number(max(posterior.modes, key=abs), digits=2)
    return (
        f": the Cauchy's posterior is torn between two humps, with {near_zero}% near 0 and "
        f"{100 - near_zero}% around {far_peak}"
    )


def answer(v: Values, facts: dict[str, str]) -> str:
    start = f"From y = {exact(v.y)}"
    if v.n > 1:
        start += f", the mean of {exact(v.n)}"
    if v.view == "sd":
        return (
            f"{start}, the posterior sd is {facts['normal_sd']} under the normal prior and "
            f"{facts['cauchy_sd']} under the Cauchy, against {facts['se']} from the data alone; "
            f"the means are {facts['normal']} and {facts['cauchy']}{facts['torn']}."
        )
    return (
        f"{start}, the normal prior pulls the mean back by {facts['normal_pull']} to "
        f"{facts['normal']}, and the Cauchy prior by {facts['cauchy_pull']} to {facts['cauchy']}"
        f"{facts['verdict']}."
    )


def table(y: float, rivals: dict[str, Rival], outcomes: dict[str, Outcome]) -> Table:
    rows = [
        [
            rivals[key].name,
            difference(float(y), pull, posterior.mean, digits=7),
            number(pull, digits=6),
            number(posterior.sd, digits=6),
            number(posterior.variance, digits=6),
        ]
        for key, (posterior, pull) in outcomes.items()
    ]
    columns = ["Prior", "Posterior mean", "Pull: y minus the mean", "Posterior sd", "Variance"]
    return Table(f"At y = {exact(y)}", columns, rows)
