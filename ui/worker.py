"""Heavy work, one job at a time, in a process of its own.

A parser or renderer that crashes, stalls or swells there costs only its own request, and never
holds the lock that every other visitor's run needs. multiprocessing would not do: it starts a
process by running `__main__` again, which under Streamlit is a page.
"""

import gc
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

import psutil

from core import InputError

ROOT = Path(__file__).parents[1]


class Worker:
    """The process starts with the first job, and ends when it is idle so as to free its memory."""

    def __init__(
        self, seconds: float = 20, megabytes: float = 400, idle: float = 20, longest_line: int = 100
    ) -> None:
        self.seconds, self.megabytes = seconds, megabytes
        self.idle, self.longest_line = idle, longest_line
        self.line: list[Future[Any]] = []
        self._turns, self._pipe = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._process: psutil.Popen | None = None
        self._retirement: threading.Timer | None = None

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        """The job's result, or an InputError that says why there is none."""
        if len(self.line) >= self.longest_line:
            raise InputError("The server has too many requests waiting. Try again in a minute.")
        job = self._turns.submit(self._run, function, arguments)
        self.line.append(job)
        job.add_done_callback(self.line.remove)
        return job

    def ahead_of(self, job: Future[Any]) -> int:
        line = self.line.copy()
        return line.index(job) if job in line else 0

    def _run(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        if self._retirement:
            self._retirement.cancel()
        try:
            result = self._ask(function, arguments)
        except (OSError, EOFError, pickle.UnpicklingError, psutil.Error):
            self._stop()
            raise InputError("That could not be done: its program stopped.") from None
        finally:
            self._retirement = threading.Timer(self.idle, self._turns.submit, [self._stop])
            self._retirement.daemon = True
            self._retirement.start()
        if isinstance(result, InputError):
            raise result
        return result

    def _ask(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        if not self._process or self._process.poll() is not None:
            command = [sys.executable, "-m", __name__]
            self._process = psutil.Popen(
                command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
        process = self._process
        reply = self._pipe.submit(_exchange, process, (function, arguments))
        started, used = time.monotonic(), _usage(process).seconds
        while wait([reply], timeout=0.02).not_done:
            now = _usage(process)
            # A busy server leaves it little of the processor, so the clock is allowed longer.
            seconds = max(now.seconds - used, (time.monotonic() - started) / 4)
            if now.megabytes > self.megabytes or seconds > self.seconds:
                self._stop()
                need = "time" if seconds > self.seconds else "memory"
                raise InputError(f"That needs more {need} than the server can spare.")
        return reply.result()

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(psutil.Error, OSError), process:
                process.kill()


class _Usage(NamedTuple):
    seconds: float
    megabytes: float


def _usage(process: psutil.Popen) -> _Usage:
    # On Windows, a virtual environment's Python is a launcher with the real one as its child.
    family = [process, *process.children()] if psutil.WINDOWS else [process]
    seconds = sum(it.cpu_times().user + it.cpu_times().system for it in family)
    return _Usage(seconds, sum(it.memory_info().rss for it in family) / 1e6)


def _exchange(process: psutil.Popen, request: object) -> Any:
    pickle.dump(request, process.stdin)
    process.stdin.flush()
    return pickle.load(process.stdout)


def _serve(requests: IO[bytes], replies: IO[bytes]) -> None:
    """Any failure but bad input ends the process, which the other side reports."""
    psutil.Process().nice(cast(int, getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 19)))
    while requests.peek(1):  # type: ignore[attr-defined]
        function, arguments = pickle.load(requests)
        gc.disable()  # it would look through a large table's rows again and again
        try:
            result = function(*arguments)
        except InputError as problem:
            result = InputError(str(problem))
        pickle.dump(result, replies)
        replies.flush()
        gc.collect(0)


WORKER = Worker()

if __name__ == "__main__":
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not get in among the replies
    with suppress(BrokenPipeError, KeyboardInterrupt):  # the server has stopped
        _serve(sys.stdin.buffer, pipe)
