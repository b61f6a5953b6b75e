"""Drive screens through extreme inputs, random inputs and malformed links, and list the faults.

python -m tools.sweep [COUNT [ADDRESS ...]]
"""

import csv
import io
import logging
import math
import random
import re
import sys
import time
import traceback
import warnings
from collections.abc import Iterator
from urllib.parse import urlencode

import numpy as np

from charts.figure import Figure
from charts.lettering import lay_out
from charts.quantity import at_frame
from charts.spreadsheet import as_csv
from charts.table import rows
from core import InputError
from lessons.course import ENTRIES
from lessons.kit import links
from lessons.kit.lesson import Lesson
from lessons.kit.parameters import Choice, Choices, Count, Number, Parameter, Switch
from lessons.kit.show import show
from lessons.kit.values import Values

from .screens import open_link

JUNK = ["", " ", "nan", "inf", "-1", "7.5", "1e999", "1e-999", "abc", "1,2", "0x10", "٣", "1/0"]
JUNK += ["**x**", "<b>", "![](x)", "=1+1", "9" * 400, "0", "0 0 0", ",,", ";", ":", "\n", "\0"]
NOT_A_NUMBER = re.compile(r"(?<![\w“])(nan|inf|infinity|None)(?![\w”])|np\.float", re.IGNORECASE)


def random_links(lesson: Lesson, count: int, seed: int = 0) -> Iterator[str]:
    """Each starts from a preset, and changes a few of the inputs that apply, or all of them."""
    generator = random.Random(f"{lesson.address} {seed}")
    for _ in range(count):
        values = lesson.values(**generator.choice([{}, *lesson.presets.values()]))
        share = generator.choice([0.2, 0.5, 1])
        for parameter in lesson.inputs:
            if generator.random() < share * (0.3 if parameter.default is None else 1):
                values[parameter.name] = _random_value(parameter, values, generator)
        values["guess"] = generator.random() < 0.1
        query = links.write(lesson, values)
        if generator.random() < 0.1:
            query["pin"] = links.query_string(lesson, lesson.values(), complete=True)
        if generator.random() < 0.2:
            query[generator.choice([*lesson.parameters, "unknown"])] = generator.choice(JUNK)
        yield f"{lesson.address}?{urlencode(query)}"


def _random_value(parameter: Parameter, values: Values, generator: random.Random) -> object:
    match parameter:
        case Number(low=low, high=high):
            size = 10 ** generator.uniform(math.log10(max(low, 1e-3)), math.log10(high))
            wanted = [low, high, 0, 1, 2, size, size, generator.choice([-size, size])]
            value = generator.choice([*wanted, generator.uniform(low, high)])
            return parameter.fit(round(value) if isinstance(parameter, Count) else value)
        case Choices(options=options):
            return tuple(option for option in options if generator.random() < 0.6)
        case Choice(options=options):
            return generator.choice(list(options))
        case Switch():
            return generator.random() < 0.5
    text = values[parameter.name]
    numbers = ("0", "1", "2", "0.001", "0.999", "1e9", "1e-12", "1e300", "-3", r"\g<0>", r"\g<0>")
    return re.sub(r"[\d.]+", lambda m: m.expand(generator.choice(numbers)), text)


def faults(lesson: Lesson, values: Values) -> list[str]:
    """What is wrong with the picture and the words for these values. A refusal is no fault."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", RuntimeWarning)
            exhibit, figure, _, answer, _ = show(lesson, values)
            table = [row for panel, plot in lay_out(figure) for row in rows(panel, plot)]
            sheet = list(csv.DictReader(io.StringIO(as_csv(figure, exhibit.track.now))))
    except InputError:
        return []
    except Exception as error:
        return ["".join(traceback.format_exception(error, limit=-2))]
    texts = [answer, *exhibit.track.captions, *(row.texts for row in table), exhibit.snippet]
    texts += [cell for table in exhibit.tables for row in table.rows for cell in row[1:]]
    texts += [lesson.text(heading, exhibit.facts) for heading in ("Derivation", "Try this")]
    typed = " ".join(value for value in values.values() if isinstance(value, str))
    found = {m[0] for text in texts for m in NOT_A_NUMBER.finditer(text.replace("none", ""))}
    wrong = [f"the text says {word}" for word in found if word not in typed]
    if not (sheet or values.guess):
        wrong.append("the CSV is empty")
    return wrong + _figure_faults(exhibit.figure, exhibit.track.now, len(exhibit.track.stops))


def _figure_faults(figure: Figure, now: int, frames: int) -> list[str]:
    wrong = []
    for panel in figure.panels:
        ends = [panel.x.low, panel.x.high, panel.y.low, panel.y.high]
        if not np.isfinite(ends).all() or ends[0] == ends[1] or ends[2] == ends[3]:
            return [f"an axis runs over {ends}"]
        sizes = {mark.x.shape[1] for mark in panel.marks}
        sizes |= {len(it) for label in panel.labels for it in (label.texts, label.x, label.y)}
        if sizes - {1, frames}:
            return [f"marks have {sizes} frames, and the player {frames}"]
        seen = 0
        for mark in panel.marks:
            x, y = panel.x.place(at_frame(mark.x, now)), panel.y.place(at_frame(mark.y, now))
            inside = (abs(x - 0.5) <= 0.501) & (abs(y - 0.5) <= 0.501)
            seen += int(inside.any())
            is_curve = mark.kind == "line" and mark.name and np.isfinite(x + y).sum() > 20
            if is_curve and not inside.any():
                wrong.append(f"{mark.name} is off the axes")
        if not seen:
            wrong.append("a panel is empty")
    return wrong


def link_faults(link: str) -> list[str]:
    """The same for a link, which must also run in the app."""
    address, _, query = link.partition("?")
    lesson = ENTRIES[address].load()
    wrong = faults(lesson, links.read(lesson, query)[0])
    return wrong or [error.message for error in open_link(link).exception]


def main(count: str = "500", *addresses: str) -> None:
    logging.disable(logging.WARNING)  # AppTest warns on every run that it has no server
    failed = False
    for address in addresses or ENTRIES:
        open_link(address)
        slowest, bad = 0.0, 0
        for link in random_links(ENTRIES[address].load(), int(count)):
            started = time.process_time()
            wrong = link_faults(link)
            took = time.process_time() - started  # the picture twice over, so an upper bound
            slowest = max(slowest, took)
            if took > 1:
                wrong.append("slower than a second")
            if wrong:
                bad += 1
                if bad <= 5:
                    print(link[:400], *wrong, sep="\n  ")
        print(f"{address}: {bad} of {count} links had faults; slowest {slowest:.2f} s", flush=True)
        failed |= bad > 0
    sys.exit(failed)


if __name__ == "__main__":
    main(*sys.argv[1:])
