"""A whole class uploading or exporting at once, beside a bystander who changes a control."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import cache
from itertools import count
from typing import NamedTuple

import numpy as np
import psutil

from tools.driving import Server
from ui.inbox import AWAY

from .calls import scores_file
from .student import Student, student

Errand = Callable[[Student, asyncio.Barrier], Awaitable[None]]


class Figures(NamedTuple):
    bystander_ms: float  # the 95th percentile
    last_served_s: float
    before_mb: float  # of all the server's processes together
    peak_mb: float
    after_mb: float


async def upload(somebody: Student, together: asyncio.Barrier) -> None:
    await somebody.press("Paste or upload your own scores")
    await together.wait()
    reply = await somebody.upload("Upload a file", _five_megabytes())
    if "500 groups" not in reply or "…" not in reply:
        raise AssertionError(f"No progress or no result: {reply[-300:]}")


async def export(somebody: Student, together: asyncio.Barrier) -> None:
    await somebody.press("Export")
    await together.wait()
    reply = await somebody.press("Figure as PNG")
    if "Save classrooms.png again" not in somebody.fields or "…" not in reply:
        raise AssertionError(f"No progress or no picture: {reply[-300:]}")


def run(server: Server, errand: Errand, size: int) -> Figures:
    _five_megabytes()
    return asyncio.run(asyncio.wait_for(_rush(server, errand, size), 600))


async def _rush(server: Server, errand: Errand, size: int) -> Figures:
    waits: list[float] = []
    async with student(server.port, "triplot") as bystander:
        memory, together = [_megabytes(server)], asyncio.Barrier(size)

        async def watch() -> None:
            while True:
                memory.append(_megabytes(server))
                await asyncio.sleep(0.05)

        async def fiddle() -> None:
            for successes in count(15):
                started = time.monotonic()
                await bystander.change("Successes", successes)
                waits.append(time.monotonic() - started)
                await asyncio.sleep(1 - waits[-1])

        async with AsyncExitStack() as room:
            links = (f"classrooms?seed={seat}" for seat in range(size))
            class_ = [await room.enter_async_context(student(server.port, it)) for it in links]
            onlookers = asyncio.create_task(watch()), asyncio.create_task(fiddle())
            started = time.monotonic()
            await asyncio.gather(*(errand(somebody, together) for somebody in class_))
            took = time.monotonic() - started
            for task in onlookers:
                task.cancel()
        await asyncio.sleep(AWAY + 10)
        wait = 1000 * float(np.percentile(waits, 95))
        return Figures(wait, took, memory[0], max(memory), _megabytes(server))


@cache
def _five_megabytes() -> bytes:
    """Simulated, in nearly as many rows as are allowed."""
    return scores_file(199_000).replace(b"Class ", b"Class no. ")


def _megabytes(server: Server) -> float:
    main, total = psutil.Process(server.process.pid), 0
    for process in main, *main.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6
