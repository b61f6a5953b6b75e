"""What the lesson on heavy tails says: the facts for its text, its answer and its tables.

`log_chances` holds the log of each rival's chance of a value beyond the threshold.
"""

import numpy as np

from core.formatting import counted, exact, from_log, number, probability_from_log
from core.numerics.arrays import Array
from lessons.kit.exhibit import Table
from lessons.kit.values import Values

from .inputs import Rival


def facts(threshold: float, log_chances: list[float]) -> dict[str, str]:
    subject, laplace, *_ = log_chances
    return {
        "threshold": exact(threshold),
        "subject": probability_from_log(subject),
        "laplace": probability_from_log(laplace),
    }


def answer(facts: dict[str, str], log_chances: list[float]) -> str:
    subject, laplace, *_ = log_chances
    return (
        f"A value beyond ±{facts['threshold']} has chance {facts['subject']} under log(1 + 1/x²) "
        f"and {facts['laplace']} under the Laplace: {from_log(subject - laplace)} times as likely."
    )


def chances_table(rivals: list[Rival], threshold: float, log_chances: list[float]) -> Table:
    rows = [
        [
            rival.name,
            probability_from_log(log_chance),
            number(log_chance / np.log(10)),
            _density(rival, threshold),
            _density(rival, 0),
        ]
        for rival, log_chance in zip(rivals, log_chances, strict=True)
    ]
    beyond = f"Chance beyond ±{exact(threshold)}"
    columns = ["", beyond, "Its log₁₀", "Density there", "Density at 0"]
    return Table("Each distribution, at scale 1", columns, rows)


def _density(rival: Rival, x: float) -> str:
    log_density = float(rival.belief.log_pdf(x))
    return "unbounded" if log_density == np.inf else from_log(log_density)


def draws_table(v: Values, rivals: list[Rival], samples: list[Array]) -> Table:
    rows = [
        [
            rival.name,
            exact(np.sum(sizes < 0.1)),
            exact(np.sum(sizes > v.threshold)),
            number(np.median(sizes)),
            number(np.max(sizes)),
        ]
        for rival, sizes in zip(rivals, np.abs(samples), strict=True)
    ]
    columns = ["", "Within ±0.1", f"Beyond ±{exact(v.threshold)}", "Median size", "Largest"]
    return Table(f"{counted(v.draws, 'simulated draw')} of each", columns, rows)
