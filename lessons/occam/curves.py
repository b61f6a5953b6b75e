"""Occam's razor for a curve: a line, a cubic, or any degree up to five."""

import numpy as np

from charts.figure import Figure
from core.formatting import exact, number
from core.polynomials import EXAMPLE, Polynomials, bent, simulate
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import Track, growing
from lessons.kit.values import Values

from .fits import CUBIC, LINE, by_degree, fits
from .picture import factor_by_width
from .words import both_ways, credence, factor, verdict

NAMES = "the line", "the cubic"


def present(v: Values) -> Exhibit:
    simulated = v.data == "simulated"
    straight = simulate(np.random.default_rng(v.seed), v.points, v.noise) if simulated else EXAMPLE
    if v.view == "curves":
        track = Track.along("bend", "Bend in the data", np.arange(61) / 20, v.bend)
        frames = Polynomials(*bent(straight, track.stops), v.noise, v.spread)
    else:
        track = Track.along("spread", "Prior sd of a coefficient", growing(0.2, 200), v.spread)
        frames = Polynomials(*bent(straight, v.bend), v.noise, track.stops)
    logs = np.asarray(frames.log_factor(LINE, CUBIC))
    left = fits(frames, v.data.capitalize())
    left.readout([f"Line / cubic = {factor(log)}" for log in logs.tolist()])
    if v.view == "curves":
        right = by_degree(frames)
        tops = zip(frames.log_posterior.argmax(0), frames.log_posterior.max(0), strict=True)
        right.readout([f"P(degree {degree}): {credence(log)}" for degree, log in tops])
    else:
        right = factor_by_width("Prior sd of a coefficient", track.stops, logs, ("line", "cubic"))
        right.readout([f"Factor for line: {factor(log)}" for log in logs.tolist()])

    models = Polynomials(*bent(straight, v.bend), v.noise, v.spread)
    log_factor, best = float(logs[track.now]), int(models.log_posterior.argmax())
    facts = {
        "curves": "",
        "noise": exact(v.noise),
        "spread": exact(v.spread),
        "bend": exact(v.bend),
        "line": number(models.log_evidence[LINE], 5),
        "cubic": number(models.log_evidence[CUBIC], 5),
        "factor": factor(log_factor),
    }
    answer = (
        f"On {len(models.x)} {v.data} points, with a prior sd of {facts['spread']}, the factor for "
        f"line against cubic is {facts['factor']}: {verdict(log_factor, *NAMES)}; "
        f"degree {best} leads, with probability {credence(models.log_posterior[best])}."
    )
    comparison = Table("Line against cubic", ["", "Value"], both_ways(log_factor, *NAMES))
    tables = [_degrees(models, v.at), comparison]
    return Exhibit(Figure([left, right], "pair"), track, answer, tables, facts, _snippet(v))


def _degrees(models: Polynomials, at: float) -> Table:
    means, sds = models.curves(np.append(at, models.x))
    misfits = np.sqrt(np.mean((means[:, 1:] - models.y) ** 2, axis=1))
    rows = [
        [
            f"Degree {d}",
            number(misfits[d]),
            number(evidence, 5),
            credence(models.log_posterior[d]),
            f"{number(means[d, 0])} ± {number(sds[d, 0])}",
        ]
        for d, evidence in enumerate(models.log_evidence)
    ]
    mean, sd = np.ravel(models.averaged(np.array([at])))
    rows.append(["Average", "", "", "", f"{number(mean)} ± {number(sd)}"])
    columns = ["", "RMS misfit", "Log evidence", "Probability", f"Curve at x = {exact(at)}, ± sd"]
    return Table("By degree", columns, rows)


def _snippet(v: Values) -> str:
    straight = "polynomials.EXAMPLE"
    if v.data == "simulated":
        straight = f"polynomials.simulate(np.random.default_rng({v.seed}), {v.points}, {v.noise})"
    return f"""\
import numpy as np
from bayes_explorer.core import polynomials

straight = {straight}
x, y = polynomials.bent(straight, {v.bend})
models = polynomials.Polynomials(x, y, noise={v.noise}, spread={v.spread})
print("Log evidence for the line:", models.log_evidence[1])
print("Log evidence for the cubic:", models.log_evidence[3])
print("Factor for the line:", np.exp(models.log_factor(1, 3)))
print("Averaged prediction:", models.averaged(np.array([{v.at}]))[0][0])
"""
