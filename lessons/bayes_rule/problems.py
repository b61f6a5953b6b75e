"""The table of hypotheses that the inputs describe, and its cells for the editor."""

from collections.abc import Callable
from functools import lru_cache

from core.hypotheses import BayesTable, bowls, locomotives
from core.reading.typed import cells, lines, written
from lessons.kit.values import Changes, Values

COLUMNS = ("Name", "Prior", "Likelihood")
IN_THE_CELLS = ("table", "vanilla", "chocolate", "number", "fleet")  # inputs that the editor shows


def recipe(values: Values) -> tuple[Callable[..., BayesTable], tuple[object, ...]]:
    """The function that builds the table, and its arguments."""
    if values.problem == "bowls":
        return bowls, (values.vanilla, values.chocolate)
    if values.problem == "locomotive":
        return locomotives, (values.number, values.fleet)
    return BayesTable.read, (values.table,)


def table_of(values: Values) -> BayesTable:
    return _build(*recipe(values))


@lru_cache(maxsize=16)
def _build(builder: Callable[..., BayesTable], arguments: tuple[object, ...]) -> BayesTable:
    return builder(*arguments)


def editable(values: Values) -> list[list[str]]:
    """The table's cells as text, mistakes and all, so that they can be mended."""
    if values.problem == "own":
        return [[*row, "", ""][: len(COLUMNS)] for row in cells(values.table)]  # padded if short
    rows = table_of(values).rows
    return [[name, written(prior), written(likelihood)] for name, prior, likelihood in rows]


def edited(rows: list[list[str]]) -> Changes:
    """Once a cell is changed, the bowls and the locomotive are tables like any other."""
    return {"problem": "own", "table": lines(rows)}
