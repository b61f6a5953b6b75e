"""Real rounds of Fermat's test and the Miller–Rabin test."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel, boxes, segments
from charts.shapes import PAPER, so_far, whole_ticks
from charts.style import AXIS, GUIDE, INK, POSTERIOR, PRIOR, RIVALS, Style
from core.formatting import counted, percent
from core.numerics.arrays import Array
from core.odds import LN10, chance, log10_probability
from core.primality import Round

from .picture import DOUBT

PASS = Style("green")
CAUGHT = Style("red", shape="triangle-down")
FACTOR = Style("muted", shape="cross")
TESTS = {"Fermat": "fermat", "Miller–Rabin": "miller_rabin"}
BOUND = f"{DOUBT}, at most"
VERDICT = "Passed (1 or 0)"
SHARED = "Shares a factor (1 or 0)"


def short(n: int) -> str:
    """A long number by its two ends."""
    text = str(n)
    return text if len(text) <= 15 else f"{text[:6]}…{text[-6:]}"


def rounds_run(rounds: Sequence[Round], doubts: Array, if_passed: Array) -> Figure:
    """Frame k shows the first k rounds. `doubts` are log odds, from before the first round."""
    count = len(rounds)
    seen = np.arange(count + 1)
    step = 1 if count < 8 else 5 if count < 31 else 10
    across = Axis("Round", -0.5, count + 0.5, ticks=whole_ticks(seen[::step]))
    y, hoped = log10_probability(doubts), log10_probability(if_passed)
    low = 1.08 * min(hoped[-1], -1)
    alt = "The probability of composite after each Miller–Rabin round, on a log scale."
    belief = Panel(alt, across, Axis("P(composite)", low, -0.12 * low, "powers"))
    belief.line("If every round is passed", seen, hoped, GUIDE)
    belief.record("If every round is passed", BOUND, LN10 * hoped, "Round", seen, logs=True)
    belief.label("If it keeps passing", 0.6 * count, hoped[-(-3 * count // 4)], GUIDE, "left")
    path = so_far(seen, len(seen))
    belief.line(DOUBT, path, y[path], POSTERIOR, pin=True)
    belief.record("Posterior", BOUND, LN10 * y[path], "Round", path, logs=True)
    belief.dots("Prior", [0], y[0], PRIOR)
    belief.record("Prior", DOUBT, LN10 * y[0], logs=True)
    belief.dots("", [seen], [y], POSTERIOR, size=1.1)
    texts = [f"P(composite) {'=' if np.isinf(x) else '≤'} {chance(x)}" for x in doubts.tolist()]
    belief.readout(texts, POSTERIOR)
    return Figure([belief, _verdicts(rounds, across)], "stack")


def _verdicts(rounds: Sequence[Round], across: Axis) -> Panel:
    alt = "A row for each test, with a mark for each round: passed, caught, or a shared factor."
    # Blank ticks and title give this panel the margin of the one above, so that rounds line up.
    rows = Axis(" ", -0.3, 1.85, ticks={0: " ", 1: " "})
    panel = Panel(alt, replace(across, title="", ticks={}), rows)
    x, seen = np.arange(1, len(rounds) + 1), np.arange(len(rounds) + 1)
    shown = np.where(x[:, None] <= seen, x[:, None], np.nan)
    run = 0 * shown  # NaN for a round that is still to come
    bases = [f"base {each.base}" for each in rounds]
    coprime, size = np.array([each.coprime for each in rounds]), min(1, 26 / len(rounds))
    for height, (name, field) in zip((1, 0), TESTS.items(), strict=True):
        passed = np.array([getattr(each, field) for each in rounds])
        kinds = ("passed", passed, PASS), ("caught", ~passed & coprime, CAUGHT)
        for kind, rows_of_kind, style in (*kinds, ("shared a factor", ~coprime, FACTOR)):
            if rows_of_kind.any():
                panel.dots(f"{name}: {kind}", shown[rows_of_kind], height, style, size=size)
        panel.record(name, VERDICT, passed[:, None] + run, "Round", x, items=bases)
        panel.record("Base", SHARED, ~coprime[:, None] + run, "Round", x, items=bases)
        tally = enumerate(np.append(0, np.cumsum(passed)).tolist())
        texts = [f"{name}: passed {passes} of {k}" for k, passes in tally]
        panel.label(texts, -0.5, height + 0.12, INK, movable=False)
    panel.line(
        "", *segments(across.low, [0, 1], across.high, [0, 1]), AXIS, opacity=0.1, given=True
    )
    panel.readout("Key: ● passed, ▼ caught, ✚ shares a factor", given=True)
    return panel


def every_base(rounds: Sequence[Round], tried: Array) -> Figure:
    """A cell for each base, in reading order, uncovered as far as `tried` in each frame."""
    return Figure([_grid(rounds, tried, *test) for test in TESTS.items()], "even")


def _grid(rounds: Sequence[Round], tried: Array, name: str, field: str) -> Panel:
    count = len(rounds)
    width = int(np.ceil(np.sqrt(count)))
    height = -(-count // width)
    passed = np.array([getattr(each, field) for each in rounds])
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
    cover = boxes([column, 0 * row], [row, np.minimum(row + 1, height)], width, height)
    panel.area("", *scaled(*cover), PAPER, opacity=1)
    bases = np.array([each.base for each in rounds])
    is_tried = np.arange(count)[:, None] < tried
    for series, measure, flags in (name, VERDICT, passed), ("Base", SHARED, ~coprime):
        panel.record(series, measure, np.where(is_tried, flags[:, None], np.nan), "Base", bases)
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
    panel.line("", [0 * shares, shares], y, POSTERIOR)
    panel.dots("Share passed", [shares], y, POSTERIOR, pin=True)
    panel.record(name, "Share of all bases passed", [shares])
    panel.label([f"{percent(share)} of all" for share in shares.tolist()], shares, y, POSTERIOR)


def _runs(flags: Array, width: int) -> tuple[Array, Array]:
    """One box for each run of flagged cells in a row of the grid."""
    grid = np.pad(flags.astype(int), (0, -len(flags) % width)).reshape(-1, width)
    changes = np.diff(grid, prepend=0, append=0)
    (rows, starts), (_, ends) = np.nonzero(changes > 0), np.nonzero(changes < 0)
    return boxes(starts, rows, ends, rows + 1)
