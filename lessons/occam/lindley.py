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

from .picture import belief_by_size, score_predictions
from .words import both_ways, credence, factor, verdict

NAMES = "no effect", "some effect"


def present(v: Values) -> Exhibit:
    ladder = np.unique(np.round(growing(1, 1e6, 97)))
    if v.n > ladder[-1]:
        ladder = np.unique(np.round(growing(1, 1e12, 97)))
    track = Track.along("n", "Observations", ladder, v.n)
    samples = Sample(v.z / np.sqrt(track.stops), 1, track.stops)
    logs = np.asarray(log_factor_for_null(samples, Normal(0, v.tau)))
    beliefs, log_p = np.asarray(log_posterior(logs)), float(log_normal_p_value(Sample(v.z)))
    spreads, log_factor = np.sqrt(1 + track.stops * v.tau**2), float(logs[track.now])
    facts = {
        "lindley": "",
        "z": exact(v.z),
        "tau": exact(v.tau),
        "size": counted(v.n, "observation"),
        "widening": number(spreads[track.now]),
        "factor": factor(log_factor),
        "belief": credence(beliefs[track.now]),
        "p": credence(log_p) if v.z else "1",
    }
    left = score_predictions(v.z, spreads)
    left.readout([f"No effect / some effect = {factor(log)}" for log in logs.tolist()])
    right = belief_by_size(track.stops, np.exp(beliefs), float(np.exp(log_p)))
    right.readout([f"P(no effect): {credence(log)}" for log in beliefs.tolist()], POSTERIOR)
    answer = (
        f"z = {facts['z']} has a p-value of {facts['p']} at any sample size; from {facts['size']} "
        f"it is {verdict(log_factor, *NAMES)}, and P(no effect) is {facts['belief']}."
    )
    rows = [
        *both_ways(log_factor, *NAMES),
        ["Two-sided p-value", facts["p"]],
        ["Sample mean, in sds of one observation", number(v.z / v.n**0.5)],
    ]
    table = Table("No effect against some effect", ["", "Value"], rows)
    return Exhibit(Figure([left, right], "pair"), track, answer, [table], facts, _snippet(v))


def _snippet(v: Values) -> str:
    return f"""\
import numpy as np
from bayes_explorer.core import Normal, Sample, occam

z, n = {v.z}, {v.n}
data = Sample(mean=z / n**0.5, sigma=1, n=n)
log_factor = occam.log_factor_for_null(data, Normal(0, {v.tau}))
print("Factor for no effect:", np.exp(log_factor))
print("P(no effect):", np.exp(occam.log_posterior(log_factor)))
print("Two-sided p-value:", np.exp(occam.log_normal_p_value(data)))
"""
