"""The table view of Bayes' rule: any finite set of hypotheses."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np

from core.formatting import counted, exact, from_log, number, size_from_log
from core.hypotheses import BayesTable
from core.numerics.arrays import log_sum
from core.odds import chance
from core.reading.numerals import quoted
from core.reading.typed import written
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import Track, counting, round_up
from lessons.kit.values import Values

from . import bars
from .problems import COLUMNS, table_of
from .snippet import table_snippet

MOST_PRINTED = 101
MOST_BY_HAND = 24
LONGEST_NAME = 21  # in the answer
AXIS_TITLES = {"own": "Hypothesis", "bowls": "Bowl", "locomotive": "Size of the fleet"}


class Fractions(NamedTuple):
    """One row of the table, worked by hand."""

    joint: Fraction
    posterior: Fraction


def present(values: Values) -> Exhibit:
    table = table_of(values)
    table.log_posteriors(1)  # impossible data are refused even before they are observed
    last = round_up(values.times, least=10 if len(table.rows) > MOST_PRINTED else 20)
    track = Track.along("times", "Times observed", counting(last, frames=21), values.times)
    captions = [_observed(values, times) for times in track.stops.tolist()]
    figure = bars.figure(table, track.stops, title=AXIS_TITLES[values.problem], observed=captions)

    odds, joints = table.log_odds(values.times), table.log_joints(values.times)
    best = int(odds.argmax())
    facts = {
        "table": "",
        "count": exact(len(odds)),
        "total": from_log(log_sum(joints)),
        "joint": from_log(joints[best]),
        "best": chance(odds[best]),
        "times": exact(values.times),
    }
    fractions = _fractions(table, values.times)
    return Exhibit(
        figure=figure,
        track=track,
        answer=_answer(values, table, fractions),
        tables=[_worked(table, values.times, fractions), _summary(table, values.times, facts)],
        facts=facts,
        snippet=table_snippet(values, table),
    )


def _summary(table: BayesTable, times: int, facts: dict[str, str]) -> Table:
    # A likelihood over 1 is a density or a weight, and then so is the total.
    are_chances = all(row.likelihood <= 1 for row in table.rows)
    total = "Probability of the data" if are_chances else "Total (normalising constant)"
    rows = [[total, facts["total"]], ["Largest posterior", facts["best"]]]
    if table.values is not None:
        rows.append(["Posterior mean", number(table.mean(times), digits=5)])
    return Table("Summary", ["", "Value"], rows)


def _observed(values: Values, times: float) -> str:
    if values.problem == "bowls":
        vanilla, chocolate = times * values.vanilla, times * values.chocolate
        return f"{exact(vanilla)} vanilla and {exact(chocolate)} chocolate"
    return counted(times, "observation")


def _fractions(table: BayesTable, times: int) -> list[Fractions]:
    """Every row by hand, or none if any fraction would be too long to read."""
    if len(table.rows) > MOST_BY_HAND or times > 20:
        return []
    if any(_largest_term(row.prior, row.likelihood) > 10**6 for row in table.rows):
        return []
    joints = table.exact_joints(times)
    rows = [Fractions(joint, joint / sum(joints)) for joint in joints]
    return rows if all(_largest_term(*row) < 10**7 for row in rows) else []


def _largest_term(*fractions: Fraction) -> int:
    return max(max(each.numerator, each.denominator) for each in fractions)


def _with_decimal(fraction: Fraction, decimal: str) -> str:
    return str(fraction) if fraction.denominator == 1 else f"{fraction} = {decimal}"


def _worked(table: BayesTable, times: int, fractions: list[Fractions]) -> Table:
    odds, joints, priors = table.log_odds(times), table.log_joints(times), table.log_odds(0)
    shown = np.sort(np.argsort(-odds, kind="stable")[:MOST_PRINTED]).tolist()
    exact_priors = table.exact_joints(0) if fractions else []
    rows = []
    for row in shown:
        name, _, likelihood = table.rows[row]
        prior, posterior = chance(priors[row]), chance(odds[row])
        joint = size_from_log(joints[row])
        if fractions:
            prior = _with_decimal(exact_priors[row], prior)
            joint = _with_decimal(fractions[row].joint, joint)
            posterior = _with_decimal(fractions[row].posterior, posterior)
        rows.append([name, prior, written(likelihood), joint, posterior])
    title, product = "The Bayes table", "Prior × likelihood"
    if len(odds) > MOST_PRINTED:
        title += f": the {MOST_PRINTED} likeliest of {len(odds):,} rows"
    if times != 1:
        product += f" to the power {exact(times)}"
    return Table(title, [*COLUMNS, product, "Posterior"], rows)


def _answer(values: Values, table: BayesTable, fractions: list[Fractions]) -> str:
    odds = table.log_odds(values.times)

    def posterior(row: int) -> str:
        decimal = chance(odds[row])
        return _with_decimal(fractions[row].posterior, decimal) if fractions else decimal

    start = f"After {_observed(values, values.times)}, "
    if 2 <= len(fractions) <= 3:
        names = [quoted(row.name, LONGEST_NAME) for row in table.rows]
        listed = [f"{posterior(row)} for {name}" for row, name in enumerate(names)]
        return f"{start}the posterior is {', '.join(listed[:-1])} and {listed[-1]}."
    best = int(odds.argmax())
    ties = int(np.isclose(odds, odds[best], rtol=1e-12, atol=1e-12).sum())
    if ties > 1:
        lead = f"{ties:,} hypotheses tie, each"
    else:
        lead = f"{_in_a_sentence(values.problem, table.rows[best].name)} is the likeliest,"
    answer = f"{start}{lead} with probability {posterior(best)}"
    if table.values is not None:
        answer += f"; the posterior mean is {number(table.mean(values.times), digits=5)}"
    return answer + "."


def _in_a_sentence(problem: str, name: str) -> str:
    if problem == "bowls":
        return f"bowl {name}"
    if problem == "locomotive":
        return f"a fleet of {name}"
    return quoted(name, LONGEST_NAME)
