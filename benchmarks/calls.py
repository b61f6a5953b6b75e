"""Timing `core`: every call that a screen makes, and the calls whose work grows with their data."""

import io
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from types import FrameType

import numpy as np
import pandas as pd

import core
from core import coverage
from core.classrooms import Groups
from core.hierarchy import Hierarchy
from core.spread import HalfCauchy
from core.tables import read_table
from core.urn import Urn
from lessons.course import ENTRIES
from lessons.kit import links

CORE = str(Path(core.__file__).parent)


def slowest_call(address: str, queries: list[str]) -> tuple[str, float]:
    """The slowest single call into core while a screen is made: the median ms over the queries.

    A call usually computes all of the player's frames, and the time includes the watching.
    """
    lesson, runs = ENTRIES[address].load(), []
    entered: list[tuple[FrameType, float]] = []
    calls: list[tuple[float, str]] = []

    def watch(frame: FrameType, event: str, _: object) -> None:
        if not entered:
            if event == "call" and frame.f_code.co_filename.startswith(CORE):
                entered.append((frame, time.perf_counter()))
        elif event == "return" and frame is entered[0][0]:
            calls.append(
                (1000 * (time.perf_counter() - entered.pop()[1]), frame.f_code.co_qualname)
            )

    for query in queries:
        values = links.read(lesson, query)[0]
        sys.setprofile(watch)
        lesson.present(values)
        sys.setprofile(None)
        runs.append(max(calls))
        calls.clear()
    took, name = sorted(runs)[len(runs) // 2]
    return name, took


def scores_file(rows: int) -> bytes:
    """Simulated scores in 500 groups."""
    dice = np.random.default_rng(rows)
    pairs = zip(dice.integers(500, size=rows), dice.normal(70, 12, rows), strict=True)
    lines = (f"{k},Class {group},{score:.1f}\n" for k, (group, score) in enumerate(pairs))
    return ("pupil,class,score\n" + "".join(lines)).encode()


def _hierarchy(groups: int) -> Callable[[], object]:
    data = Groups(np.random.default_rng(0).normal(70, 6, groups), np.full(groups, 3.0))
    return lambda: Hierarchy(None, HalfCauchy(5)).update(data)


def _file(rows: int) -> Callable[[], object]:
    content = scores_file(rows)
    return lambda: read_table(content, "scores.csv")


def _workbook(rows: int) -> Callable[[], object]:
    content = io.BytesIO()
    pd.read_csv(io.BytesIO(scores_file(rows))).to_excel(content, index=False)
    return lambda: read_table(content.getvalue(), "scores.xlsx")


def _triangle(spins: int) -> Callable[[], object]:
    return lambda: (
        core.triangle().update(core.Trials(spins * 14 // 25, spins * 11 // 25)).interval()
    )


def _coverage(trials: int) -> Callable[[], object]:
    return lambda: coverage.clopper_pearson(trials, 0.95).coverage(np.linspace(0.001, 0.999, 400))


def _urns(urns: int) -> Callable[[], object]:
    return lambda: Urn(1, 1).run(np.random.default_rng(0), 200, urns)


GROWING = {
    "Triangle posterior's interval, spins": (_triangle, 250),
    "Hierarchical model, groups": (_hierarchy, 50),
    "Exact coverage, trials": (_coverage, 100),
    "Pólya urns of 200 draws, urns": (_urns, 200),
    "`read_table` on a CSV, rows": (_file, 10_000),
    "`read_table` on a workbook, rows": (_workbook, 10_000),
}


def milliseconds(call: Callable[[], object]) -> float:
    times = []
    for _ in range(7):
        started = time.perf_counter()
        call()
        times.append(1000 * (time.perf_counter() - started))
    return median(times)
