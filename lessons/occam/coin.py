"""Occam's razor for a coin: exactly fair, or biased by an unknown amount."""

from functools import lru_cache

import numpy as np

from charts.figure import Figure
from core import Beta, Trials, triangle
from core.distributions.conjugate import log_binomial
from core.formatting import counted, exact, number, probability_from_log
from core.occam import ALPHAS, log_factor_for_bias, log_p_value, most_favourable_alpha
from lessons.kit import wording
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import Track, growing, round_up
from lessons.kit.values import Values

from .predictions import FLEXIBLE, SIMPLE, coin_predictions
from .verdicts import factor_by_width
from .words import both_ways, factor_text, verdict

NAMES = "a biased coin", "a fair coin"
TRIANGLE = triangle()


def present(values: Values) -> Exhibit:
    data = Trials(values.heads, values.tails)
    last = min(round_up(30 * float(data.size), least=1000), ALPHAS[1])
    ladder = np.append([0.5, 0.6, 0.7, 0.8, 0.9], growing(1, last, frames=93))
    track = Track.along("alpha", "α of the bias", ladder, values.alpha)
    log_factors = np.asarray(log_factor_for_bias(data, Beta(track.stops, track.stops)))
    log_fair, log_factor = float(log_binomial(data, 0.5)), float(log_factors[track.now])

    def predicted(log: float) -> str:
        """With no spins the result is certain, whatever rounding leaves in the log."""
        return probability_from_log(log if data.size else 0)

    facts = {
        "coin": "",
        "data": f"{counted(values.heads, 'head')} in {counted(data.size, 'spin')}",
        "prior": wording.family(Beta(values.alpha, values.alpha)),
        "fair": predicted(log_fair),
        "biased": predicted(log_fair + log_factor),
        "factor": factor_text(log_factor),
        "inverse": factor_text(-log_factor),
        "p": probability_from_log(log_p_value(data)),
    }
    left = coin_predictions(data, track.stops)
    left.readout(facts["data"], given=True)
    left.readout(f"Fair coin: {facts['fair']}", SIMPLE, given=True)
    left.readout(
        [f"Biased coin: {predicted(log_fair + log)}" for log in log_factors.tolist()], FLEXIBLE
    )
    right = factor_by_width(
        "α (wide prior to narrow)", track.stops, log_factors, names=("biased", "fair")
    )
    right.readout([f"Biased / fair = {factor_text(log)}" for log in log_factors.tolist()])
    right.readout([f"Fair / biased = {factor_text(-log)}" for log in log_factors.tolist()])
    answer = (
        f"For {facts['data']} the p-value is {facts['p']}; the Bayes factor is {facts['factor']} "
        f"for biased (α = {exact(values.alpha)}) and {facts['inverse']} for fair: "
        f"{verdict(log_factor, *NAMES)}."
    )
    rows = [
        *both_ways(log_factor, *NAMES),
        ["Two-sided p-value", facts["p"]],
        ["P(these counts | fair)", facts["fair"]],
        ["P(these counts | biased)", facts["biased"]],
    ]
    tables = [Table("Fair against biased", ["", "Value"], rows), _other_priors(data)]
    figure = Figure([left, right], "pair")
    return Exhibit(
        figure=figure,
        track=track,
        answer=answer,
        tables=tables,
        facts=facts,
        snippet=_snippet(values, data),
    )


@lru_cache(maxsize=16)  # moving α changes nothing here
def _other_priors(data: Trials) -> Table:
    best = most_favourable_alpha(data)
    where = f"{exact(best)}, the limit" if best in ALPHAS else number(best)
    alphas = np.array([1, best])
    uniform, kindest = np.ravel(log_factor_for_bias(data, Beta(alphas, alphas)))
    log_factors = {
        "Uniform": uniform,
        "Triangle peaked at ½": float(log_factor_for_bias(data, TRIANGLE)),
        f"Most favourable Beta(α, α): α = {where}": kindest,
    }
    rows = [
        [name, factor_text(log, digits=5), factor_text(-log, digits=5)]
        for name, log in log_factors.items()
    ]
    return Table("Other priors for the bias", ["", "Factor for biased", "Factor for fair"], rows)


def _snippet(values: Values, data: Trials) -> str:
    return f"""\
import numpy as np
from bayes_explorer.core import Beta, Trials, occam

data = {wording.code(data)}
log_factor = occam.log_factor_for_bias(data, {wording.code(Beta(values.alpha, values.alpha))})
print("Factor for a biased coin:", np.exp(log_factor))
print("Factor for a fair coin:", np.exp(-log_factor))
print("Two-sided p-value:", np.exp(occam.log_p_value(data)))
"""
