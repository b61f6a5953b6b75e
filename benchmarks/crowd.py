"""A class of students on one server, each changing a number field now and then."""

import asyncio
import random
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from typing import NamedTuple

import numpy as np
import psutil

from lessons.course import ENTRIES
from lessons.kit.parameters import Count
from tools.driving import Server

from .cases import CASES
from .student import student

BASELINE = ""  # in place of an address


class Reply(NamedTuple):
    address: str
    value: float
    text: str
    seconds: float


def run(
    server: Server, addresses: Sequence[str], size: int, changes: int, pause: float
) -> tuple[float, float]:
    """The 95th percentile of the wait in ms, and the server's memory in MB with everyone on.

    The students share out the `addresses`. Each reply must hold that student's own answer.
    """
    replies, memory = asyncio.run(
        asyncio.wait_for(_class(server, addresses, size, changes, pause), 900)
    )
    for reply in replies[:: 1 + len(replies) // 600]:
        if _answer(reply.address, reply.value) not in reply.text:
            raise AssertionError(f"A student got the wrong answer: {reply}")
    return 1000 * float(np.percentile([reply.seconds for reply in replies], 95)), memory


async def _class(
    server: Server, addresses: Sequence[str], size: int, changes: int, pause: float
) -> tuple[list[Reply], float]:
    replies: list[Reply] = []
    memory, everyone, door = [], asyncio.Barrier(size), asyncio.Semaphore(2)

    async def one(seat: int) -> None:
        address, dice = addresses[seat % len(addresses)], random.Random(f"{size} {seat}")
        label, values = _choices(address)
        async with AsyncExitStack() as stack:
            async with door:
                somebody = await stack.enter_async_context(student(server.port, address))
            await everyone.wait()
            due, value = time.monotonic() + pause * dice.random(), None
            for _ in range(changes):
                await asyncio.sleep(due - time.monotonic())
                value = dice.choice([each for each in values if each != value])
                started = time.monotonic()
                text = await somebody.change(label, value)
                replies.append(Reply(address, value, text, time.monotonic() - started))
                due += pause
            if await everyone.wait() == 0:
                memory.append(psutil.Process(server.process.pid).memory_info().rss / 1e6)

    await asyncio.gather(*map(one, range(size)))
    return replies, memory[0]


def _choices(address: str) -> tuple[str, list[float]]:
    """A field's label, and values for it other than its default."""
    if address == BASELINE:
        return "alpha", list(range(5, 101))
    field = ENTRIES[address].load().parameters[CASES[address].field]
    step = 1 if isinstance(field, Count) else 0.01
    return field.label, [field.fit(field.default + step * k) for k in range(1, 200)]


def _answer(address: str, value: float) -> str:
    if address == BASELINE:
        return f"{(value + 14) / (value + 106):.4f}"
    lesson = ENTRIES[address].load()
    return lesson.present(lesson.values(**{CASES[address].field: value})).answer
