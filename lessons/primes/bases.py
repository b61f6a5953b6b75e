"""Both tests on a small number, with every base that it has."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel, boxes, segments
from charts.shapes import PAPER
from charts.style import AXIS, POSTERIOR, RIVALS
from core.checks import require
from core.formatting import counted, exact, percent
from core.numerics.arrays import Array
from core.primality import Round, every_round
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import Track
from lessons.kit.values import Values

from .verdicts import PASS, passes_by_test
from .words import PASSED, SHARES_A_FACTOR, split_facts


def present(values: Values) -> Exhibit:
    require(
        values.n % 2 == 1,
        f"{values.n:,} is even, so it is composite without any test: choose an odd number.",
    )
    rounds = every_round(values.n)
    track = Track.seen("Bases tried", len(rounds), values.seen)
    seen = rounds[: int(track.stops[track.now])]
    fermat = sum(each.fermat for each in seen)
    miller_rabin = sum(each.miller_rabin for each in seen)
    coprime = sum(each.coprime for each in seen)
    is_prime = all(each.coprime for each in rounds)
    is_fooled = 0 < fermat == coprime and not is_prime
    fooled = ", every one that shares no factor with it" if is_fooled else ""
    answer = (
        f"{values.n:,} is {'prime' if is_prime else 'composite'}: "
        f"of {counted(len(seen), 'base')}, it passes Fermat's test for {fermat:,}{fooled}, "
        f"and Miller–Rabin for {miller_rabin:,}."
    )
    counts = {"Share no factor": coprime, "Pass Fermat": fermat, "Pass Miller–Rabin": miller_rabin}
    rows = [[name, exact(k), percent(k / max(len(seen), 1))] for name, k in counts.items()]
    table = Table(f"Of {counted(len(seen), 'base')}", ["", "Bases", "Share"], rows)
    snippet = f"""\
from bayes_explorer.core.primality import every_round

rounds = every_round({values.n})[:{len(seen)}]
print("Pass Fermat:", sum(each.fermat for each in rounds))
print("Pass Miller–Rabin:", sum(each.miller_rabin for each in rounds))
"""
    facts = {"tests": ""} | split_facts(values.n)
    tests = passes_by_test(rounds).items()
    panels = [_grid(rounds, track.stops, name, passed) for name, passed in tests]
    return Exhibit(
        figure=Figure(panels, "even"),
        track=track,
        answer=answer,
        tables=[table],
        facts=facts,
        snippet=snippet,
    )


def _grid(rounds: Sequence[Round], tried: Array, name: str, passed: Array) -> Panel:
    """A cell for each base, in reading order, uncovered as far as `tried` in each frame."""
    count = len(rounds)
    width = math.ceil(math.sqrt(count))
    height = math.ceil(count / width)
    coprime = np.array([each.coprime for each in rounds])
    alt = f"A cell for each base, solid if the number passes the {name} test, and their share."
    key = "Solid: passed; pale: caught; blank: shared factor"
    # The grid is a unit square for any number, so that a pinned share stays where it belongs.
    panel = Panel(alt, Axis.blank(0, 1, key), Axis.blank(0, 1.22, name))

    def scaled(columns: Array, rows: Array) -> tuple[Array, Array]:
        return columns / width, 1 - rows / height

    for kind, flags, style, opacity in (
        ("Passed", passed, PASS, 0.9),
        ("Caught", coprime & ~passed, RIVALS[3], 0.2),
    ):
        if flags.any():
            panel.area(kind, *scaled(*_runs(flags, width)), style, opacity=opacity)
    row, column = np.divmod(tried, width)
    # Two boxes hide the untried cells: the rest of this row, and all the rows below.
    cover = boxes([column, np.zeros_like(row)], [row, np.minimum(row + 1, height)], width, height)
    panel.area("", *scaled(*cover), PAPER, opacity=1)
    bases = np.array([each.base for each in rounds])
    is_tried = np.arange(count)[:, None] < tried
    for series, measure, flags in (name, PASSED, passed), ("Base", SHARES_A_FACTOR, ~coprime):
        panel.record(
            series, measure, np.where(is_tried, flags[:, None], np.nan), against="Base", at=bases
        )
    across, down = np.arange(width + 1), np.arange(height + 1)
    for lines in segments(across, 0, across, height), segments(0, down, width, down):
        panel.line("", *scaled(*lines), replace(PAPER, width=0.45), given=True)
        panel.line("", *scaled(*lines), replace(AXIS, width=0.2), opacity=0.3, given=True)
    passes = np.append(0, np.cumsum(passed))[tried.astype(int)]
    _gauge(panel, name, passes / count)
    pairs = zip(passes.tolist(), tried.tolist(), strict=True)
    panel.readout(f"{name} test on {count + 1:,}", given=True)
    panel.readout([f"Passes for {k:,} of {counted(n, 'base')}" for k, n in pairs], POSTERIOR)
    return panel


def _gauge(panel: Panel, name: str, shares: Array, y: float = 1.1) -> None:
    """A bar above the grid: the share of all bases that have let the number pass."""
    panel.line("", [0, 1], y, AXIS, given=True)
    panel.line("", [np.zeros_like(shares), shares], y, POSTERIOR)
    panel.dots("Share passed", [shares], y, POSTERIOR, pin=True)
    panel.record(name, "Share of all bases passed", [shares])
    panel.label([f"{percent(share)} of all" for share in shares.tolist()], shares, y, POSTERIOR)


def _runs(flags: Array, width: int) -> tuple[Array, Array]:
    """One box for each run of flagged cells in a row of the grid."""
    spare_cells = math.ceil(len(flags) / width) * width - len(flags)
    grid = np.pad(flags.astype(int), (0, spare_cells)).reshape(-1, width)
    changes = np.diff(grid, prepend=0, append=0)
    rows, starts = np.nonzero(changes > 0)
    _, ends = np.nonzero(changes < 0)
    return boxes(starts, rows, ends, rows + 1)
