"""The table view of Bayes' rule: any finite set of hypotheses."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

import numpy as np

from core.formatting import counted, exact, from_log, number, size_from_log
from core.hypotheses import MOST_ROWS, BayesTable, bowls, locomotives
from core.numerics.arrays import log_sum
from core.odds import chance
from core.reading.numerals import quoted
from core.reading.typed import cells, lines, written
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.parameters import Choice, Count, Text
from lessons.kit.track import Track, counting, round_up
from lessons.kit.values import Changes, Values

from .bars import bayes_table

DICE = "6 sides,1/3,1/6\n8 sides,1/3,1/8\n12 sides,1/3,1/12"
COLUMNS = ("Name", "Prior", "Likelihood")
IN_THE_CELLS = ("table", "vanilla", "chocolate", "number", "fleet")  # inputs that the editor shows
MOST_PRINTED = 101
MOST_BY_HAND = 24
LONGEST_NAME = 21  # in the answer

INPUTS = (
    Choice(
        "problem",
        "Hypotheses",
        "own",
        {"own": "Any table", "bowls": "Bowls", "locomotive": "Locomotive"},
        when={"view": "table"},
    ),
    Text("table", "Lines of name, prior, likelihood", DICE, 29_000, 6, when={"problem": "own"}),
    Count("vanilla", "Vanilla drawn", 2, high=100, when={"problem": "bowls"}),
    Count("chocolate", "Chocolate drawn", 1, high=100, when={"problem": "bowls"}),
    Count("number", "Number seen", 60, 1, MOST_ROWS, when={"problem": "locomotive"}),
    Count("fleet", "Largest fleet", 1000, 1, MOST_ROWS, when={"problem": "locomotive"}),
    Count(
        "times",
        "Times observed",
        1,
        high=1000,
        help="How often the same observation is made, independently.",
        when={"view": "table"},
    ),
)


def _recipe(v: Values) -> tuple[Callable[..., BayesTable], tuple[object, ...]]:
    """The function that builds the table, and its arguments."""
    if v.problem == "bowls":
        return bowls, (v.vanilla, v.chocolate)
    if v.problem == "locomotive":
        return locomotives, (v.number, v.fleet)
    return BayesTable.read, (v.table,)


@lru_cache(maxsize=16)
def _build(builder: Callable[..., BayesTable], arguments: tuple[object, ...]) -> BayesTable:
    return builder(*arguments)


def editable(v: Values) -> list[list[str]]:
    """The table's cells as text, mistakes and all, so that they can be mended."""
    if v.problem == "own":
        return [[*row, "", ""][:3] for row in cells(v.table)]
    rows = _build(*_recipe(v)).rows
    return [[name, written(prior), written(likelihood)] for name, prior, likelihood in rows]


def edited(rows: list[list[str]]) -> Changes:
    """Once a cell is changed, the bowls and the locomotive are tables like any other."""
    return {"problem": "own", "table": lines(rows)}


def present(v: Values) -> Exhibit:
    table = _build(*_recipe(v))
    table.log_posteriors(1)  # impossible data are refused even before they are observed
    ladder = counting(round_up(v.times, 10 if len(table.rows) > MOST_PRINTED else 20), 21)
    track = Track.along("times", "Times observed", ladder, v.times)
    what = {"own": "Hypothesis", "bowls": "Bowl", "locomotive": "Size of the fleet"}[v.problem]
    figure = bayes_table(table, track.stops, what, [_seen(v, n) for n in track.stops.tolist()])

    odds, joints = table.log_odds(v.times), table.log_joints(v.times)
    fractions = _fractions(table, v.times)
    posteriors = [_both(share, chance(odds[row])) for row, (_, share) in enumerate(fractions)]
    facts = {"table": "", "count": exact(len(odds)), "total": from_log(log_sum(joints))}
    best = int(odds.argmax())
    facts |= {"joint": from_log(joints[best]), "best": chance(odds[best]), "times": exact(v.times)}
    # A likelihood over 1 is a density or a weight, and then so is the total.
    are_chances = all(row[2] <= 1 for row in table.rows)
    total = "Probability of the data" if are_chances else "Total (normalising constant)"
    summary = [[total, facts["total"]], ["Largest posterior", facts["best"]]]
    if table.values is not None:
        summary.append(["Posterior mean", number(table.mean(v.times), 5)])
    tables = [_worked(table, v.times, fractions), Table("Summary", ["", "Value"], summary)]
    return Exhibit(figure, track, _answer(v, table, posteriors), tables, facts, _snippet(v, table))


def _seen(v: Values, times: float) -> str:
    if v.problem == "bowls":
        return f"{exact(times * v.vanilla)} vanilla and {exact(times * v.chocolate)} chocolate"
    return counted(times, "observation")


def _fractions(table: BayesTable, times: int) -> list[tuple[Fraction, Fraction]]:
    """Each row's product and posterior, if they are fractions short enough to read."""
    if len(table.rows) > MOST_BY_HAND or times > 20:
        return []
    if any(max(x.as_integer_ratio()) > 10**6 for row in table.rows for x in row[1:]):
        return []
    joints = table.exact_joints(times)
    pairs = [(joint, joint / sum(joints)) for joint in joints]
    return pairs if all(max(x.as_integer_ratio()) < 10**7 for p in pairs for x in p) else []


def _both(fraction: Fraction, decimal: str) -> str:
    return str(fraction) if fraction.denominator == 1 else f"{fraction} = {decimal}"


def _worked(table: BayesTable, times: int, fractions: list[tuple[Fraction, Fraction]]) -> Table:
    odds, joints, priors = table.log_odds(times), table.log_joints(times), table.log_odds(0)
    shown = np.sort(np.argsort(-odds, kind="stable")[:MOST_PRINTED]).tolist()
    rows, exact_priors = [], table.exact_joints(0) if fractions else []
    for row in shown:
        name, _, likelihood = table.rows[row]
        prior, posterior = chance(priors[row]), chance(odds[row])
        joint = size_from_log(joints[row])
        if fractions:
            prior = _both(exact_priors[row], prior)
            joint, posterior = map(_both, fractions[row], (joint, posterior))
        rows.append([name, prior, written(likelihood), joint, posterior])
    product = "Prior × likelihood" + f" to the power {exact(times)}" * (times != 1)
    part = f": the {MOST_PRINTED} likeliest of {len(odds):,} rows" * (len(odds) > MOST_PRINTED)
    return Table(f"The Bayes table{part}", [*COLUMNS, product, "Posterior"], rows)


def _answer(v: Values, table: BayesTable, posteriors: list[str]) -> str:
    odds = table.log_odds(v.times)
    best = int(odds.argmax())
    ties = int(np.isclose(odds, odds[best], rtol=1e-12, atol=1e-12).sum())
    own = table.rows[best].name
    name = {"bowls": f"bowl {own}", "locomotive": f"a fleet of {own}"}.get(
        v.problem, quoted(own, LONGEST_NAME)
    )
    start = f"After {_seen(v, v.times)}, "
    if 2 <= len(posteriors) <= 3:
        each = zip(table.rows, posteriors, strict=True)
        listed = [f"{text} for {quoted(row.name, LONGEST_NAME)}" for row, text in each]
        return f"{start}the posterior is {', '.join(listed[:-1])} and {listed[-1]}."
    lead = f"{ties:,} hypotheses tie, each" if ties > 1 else f"{name} is the likeliest,"
    share = posteriors[best] if posteriors else chance(odds[best])
    answer = f"{start}{lead} with probability {share}"
    if table.values is not None:
        answer += f"; the posterior mean is {number(table.mean(v.times), 5)}"
    return answer + "."


def _snippet(v: Values, table: BayesTable) -> str:
    builder, arguments = _recipe(v)
    name = builder.__qualname__
    mean = f'print("Posterior mean:", table.mean({v.times}))\n' * (table.values is not None)
    return f"""\
from bayes_explorer.core.hypotheses import {name.removesuffix(".read")}

table = {name}({", ".join(map(repr, arguments))})
print("Largest posterior:", table.posteriors({v.times}).max())
{mean}"""
