"""Lindley's paradox: one p-value, and ever more belief in the null as the sample grows."""

import numpy as np

from charts.figure import Figure
from charts.style import POSTERIOR
from core import Normal, Sample
from core.formatting import counted, exact, number
from core.occam import log_factor_for_null, log_normal_p_value, log_posterior
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import Track, growing
from lessons.kit.values import Values

from .predictions import score_predictions
from .verdicts import belief_by_size
from .words import both_ways, factor_text, probability_text, verdict

NAMES = "no effect", "some effect"


def present(values: Values) -> Exhibit:
    last = 1e6 if values.n <= 1e6 else 1e12
    ladder = np.unique(np.round(growing(1, last, frames=97)))
    track = Track.along("n", "Observations", ladder, values.n)
    samples = Sample(mean=values.z / np.sqrt(track.stops), sigma=1, n=track.stops)
    log_factors = np.asarray(log_factor_for_null(samples, Normal(0, values.tau)))
    log_factor = float(log_factors[track.now])
    log_beliefs = np.asarray(log_posterior(log_factors))
    log_p = float(log_normal_p_value(Sample(mean=values.z, sigma=1, n=1)))
    spreads = np.sqrt(1 + track.stops * values.tau**2)  # of the z score, if there is some effect
    facts = {
        "lindley": "",
        "z": exact(values.z),
        "tau": exact(values.tau),
        "size": counted(values.n, "observation"),
        "widening": number(spreads[track.now]),
        "factor": factor_text(log_factor),
        "belief": probability_text(log_beliefs[track.now]),
        "p": probability_text(log_p) if values.z else "1",
    }
    left = score_predictions(values.z, spreads)
    left.readout([f"No effect / some effect = {factor_text(log)}" for log in log_factors.tolist()])
    right = belief_by_size(track.stops, np.exp(log_beliefs), float(np.exp(log_p)))
    right.readout(
        [f"P(no effect): {probability_text(log)}" for log in log_beliefs.tolist()], POSTERIOR
    )
    answer = (
        f"z = {facts['z']} has a p-value of {facts['p']} at any sample size; from {facts['size']} "
        f"it is {verdict(log_factor, *NAMES)}, and P(no effect) is {facts['belief']}."
    )
    rows = [
        *both_ways(log_factor, *NAMES),
        ["Two-sided p-value", facts["p"]],
        ["Sample mean, in sds of one observation", number(values.z / values.n**0.5)],
    ]
    table = Table("No effect against some effect", ["", "Value"], rows)
    return Exhibit(
        figure=Figure([left, right], "pair"),
        track=track,
        answer=answer,
        tables=[table],
        facts=facts,
        snippet=_snippet(values),
    )


def _snippet(values: Values) -> str:
    return f"""\
import numpy as np
from bayes_explorer.core import Normal, Sample, occam

z, n = {values.z}, {values.n}
data = Sample(mean=z / n**0.5, sigma=1, n=n)
log_factor = occam.log_factor_for_null(data, Normal(0, {values.tau}))
print("Factor for no effect:", np.exp(log_factor))
print("P(no effect):", np.exp(occam.log_posterior(log_factor)))
print("Two-sided p-value:", np.exp(occam.log_normal_p_value(data)))
"""
