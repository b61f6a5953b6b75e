"""Mangled and swollen inputs for every parser of ours.

python -m tools.fuzz [COUNT]
"""

import random
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from core import InputError
from core.hypotheses import BayesTable
from core.primality import read_number
from core.reading.numerals import to_float
from core.reading.sequences import numbers_in
from core.reading.shapes import SHAPES
from lessons.classrooms import groups
from lessons.kit.data_reader import review
from ui.worker import Worker

SEEDS = (
    "HHTHT",
    "x <- c(1, 0, rep(1, 3))",
    'pd.DataFrame({"g": ["A", "B"], "y": [1.5, -2]})',
    "[1] 1 0 1\n[4] 1",
    "2^127 - 1",
    "a,1/3,1/6\nb,5%,1e-3",
    "y n\n0 20\n4 19",
    "Yes,130\nNo,70\nTotal,200",
    "class;n;mean;sd\nOak;4;83,5;9,1\nElm;31;68,2;11,4",
    "school\teffect\tse\nA\t28\t15\nB\t8\t10",
    'Title\n\nid,"g",x,ok\n1,A,1.5,y\n2,B,2,n\n3,A,8 / 10,y\n4,B,7,y\n\nMean,,4,',
)
PIECES = (
    *"0019.,,;\t\n\n  \"'-+%()[]{}/^*=#|:\\\r\0\x01eH٣²é−",
    *("1, ", "c(", "<-", "NA", "1e999", "9999", "1,200", "Total", "1e-320", "rep(", " of ", "\n\n"),
)


def mangled(seed: int, count: int) -> Iterator[str]:
    dice = random.Random(seed)
    for _ in range(count):
        text = dice.choice(SEEDS)
        for _ in range(dice.randrange(6)):
            at, piece = dice.randrange(len(text) + 1), dice.choice(PIECES)
            text = text[:at] + piece + text[at + dice.choice([0, 0, 1, 3, 20]) :]
        yield text


def faults(text: str) -> list[str]:
    """Whatever goes wrong, other than an InputError. Questions are answered at random."""
    parsers: list[Callable[[str], Any]] = [to_float, read_number, _read_as_data]
    if len(text) < 30_000:  # the longest that a link's text can be
        parsers += [BayesTable.read, groups.read, lambda it: numbers_in("It", it)]
    found = []
    for parser in parsers:
        try:
            with suppress(InputError):
                parser(text)
        except Exception as problem:
            found.append(f"{text[:200]!r}: {problem!r}")
    return found


def swollen(seed: int, count: int, size: int) -> Iterator[str]:
    """The faults with one stretch repeated up to `size`, under the server's own caps."""
    dice, worker = random.Random(seed), Worker(idle=1)
    for text in mangled(seed, count):
        at = dice.randrange(len(text) + 1)
        stretch = dice.choice([text[at : at + dice.randrange(1, 9)] or "1", dice.choice(PIECES)])
        length = dice.choice([size, 25_000])
        try:
            long = text[:at] + stretch * (length // len(stretch)) + text[at:]
            yield from worker.submit(faults, long).result()
        except InputError as problem:
            yield f"{text[:at]!r} + {stretch!r} × many + {text[at:]!r}: {problem}"


def _read_as_data(text: str) -> None:
    dice = random.Random(text[:200])
    content = text if dice.random() < 0.5 else text.encode()
    for model in SHAPES if len(text) < 1000 else [dice.choice(list(SHAPES))]:
        answers: dict[str, Any] = {}
        for _ in range(6 if len(text) < 1000 else 1):
            menus = review(content, "data", model, dice.random() < 0.3, answers).menus.values()
            if open_menus := [it for it in menus if it.question] or [
                it for it in menus if it.options
            ]:
                menu = dice.choice(open_menus)
                option = dice.choice(menu.options or [""])
                answers[menu.label] = [option] if isinstance(menu.chosen, tuple) else option


def main(count: int) -> None:
    for text in mangled(1000, count):
        for fault in faults(text):
            print(fault)
    for fault in swollen(1000, count // 50, 9_000_000):
        print(fault)


if __name__ == "__main__":
    from tools import fuzz  # under its own name, by which the worker finds `faults`

    fuzz.main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
