"""Occam's razor for a curve: a line, a cubic, or any degree up to five."""

import numpy as np

from charts.figure import Figure
from core.formatting import exact, number
from core.numerics.arrays import Real
from core.polynomials import EXAMPLE, Polynomials, bent, simulate
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import Track, growing
from lessons.kit.values import Values

from .fits import CUBIC, LINE, by_degree, line_and_cubic
from .verdicts import factor_by_width
from .words import both_ways, factor_text, probability_text, verdict

NAMES = "the line", "the cubic"


def present(values: Values) -> Exhibit:
    straight = np.array(EXAMPLE)
    if values.data == "simulated":
        straight = simulate(np.random.default_rng(values.seed), values.points, values.noise)

    def fitted(bend: Real, spread: Real) -> Polynomials:
        x, y = bent(straight, bend)
        return Polynomials(x, y, noise=values.noise, spread=spread)

    if values.view == "curves":
        track = Track.along("bend", "Bend in the data", np.arange(61) / 20, values.bend)
        frames = fitted(track.stops, values.spread)
    else:
        track = Track.along("spread", "Prior sd of a coefficient", growing(0.2, 200), values.spread)
        frames = fitted(values.bend, track.stops)
    log_factors = np.asarray(frames.log_factor(LINE, CUBIC))
    left = line_and_cubic(frames, values.data.capitalize())
    left.readout([f"Line / cubic = {factor_text(log)}" for log in log_factors.tolist()])
    if values.view == "curves":
        right = by_degree(frames)
        leaders = zip(frames.log_posterior.argmax(0), frames.log_posterior.max(0), strict=True)
        right.readout([f"P(degree {degree}): {probability_text(log)}" for degree, log in leaders])
    else:
        right = factor_by_width(
            "Prior sd of a coefficient", track.stops, log_factors, names=("line", "cubic")
        )
        right.readout([f"Factor for line: {factor_text(log)}" for log in log_factors.tolist()])

    models = fitted(values.bend, values.spread)
    log_factor, best = float(log_factors[track.now]), int(models.log_posterior.argmax())
    facts = {
        "curves": "",
        "noise": exact(values.noise),
        "spread": exact(values.spread),
        "bend": exact(values.bend),
        "line": number(models.log_evidence[LINE], digits=5),
        "cubic": number(models.log_evidence[CUBIC], digits=5),
        "factor": factor_text(log_factor),
    }
    answer = (
        f"On {len(models.x)} {values.data} points, with a prior sd of {facts['spread']}, "
        f"the factor for line against cubic is {facts['factor']}: {verdict(log_factor, *NAMES)}; "
        f"degree {best} leads, with probability {probability_text(models.log_posterior[best])}."
    )
    comparison = Table("Line against cubic", ["", "Value"], both_ways(log_factor, *NAMES))
    tables = [_degrees(models, values.at), comparison]
    return Exhibit(
        figure=Figure([left, right], "pair"),
        track=track,
        answer=answer,
        tables=tables,
        facts=facts,
        snippet=_snippet(values),
    )


def _degrees(models: Polynomials, at: float) -> Table:
    means, sds = models.curves(np.append(at, models.x))
    misfits = np.sqrt(np.mean((means[:, 1:] - models.y) ** 2, axis=1))
    rows = [
        [
            f"Degree {degree}",
            number(misfits[degree]),
            number(evidence, digits=5),
            probability_text(models.log_posterior[degree]),
            f"{number(means[degree, 0])} ± {number(sds[degree, 0])}",
        ]
        for degree, evidence in enumerate(models.log_evidence)
    ]
    mean, sd = np.ravel(models.averaged(np.array([at])))
    rows.append(["Average", "", "", "", f"{number(mean)} ± {number(sd)}"])
    columns = ["", "RMS misfit", "Log evidence", "Probability", f"Curve at x = {exact(at)}, ± sd"]
    return Table("By degree", columns, rows)


def _snippet(values: Values) -> str:
    straight = "polynomials.EXAMPLE"
    if values.data == "simulated":
        generator = f"np.random.default_rng({values.seed})"
        straight = f"polynomials.simulate({generator}, {values.points}, {values.noise})"
    return f"""\
import numpy as np
from bayes_explorer.core import polynomials

straight = {straight}
x, y = polynomials.bent(straight, {values.bend})
models = polynomials.Polynomials(x, y, noise={values.noise}, spread={values.spread})
print("Log evidence for the line:", models.log_evidence[1])
print("Log evidence for the cubic:", models.log_evidence[3])
print("Factor for the line:", np.exp(models.log_factor(1, 3)))
print("Averaged prediction:", models.averaged(np.array([{values.at}]))[0][0])
"""
