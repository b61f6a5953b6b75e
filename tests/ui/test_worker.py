"""A job that goes wrong in the worker costs only itself."""

import os
import time

import psutil
import pytest

from core import InputError
from core.reading.numerals import to_float
from ui.worker import Worker


@pytest.mark.parametrize(
    ("job", "cause"),
    [
        ((os.abort,), "its program stopped"),
        ((int, "seven"), "its program stopped"),
        ((time.sleep, 600), "more time"),
        ((sum, range(10**12)), "more time"),
        ((os.urandom, 600_000_000), "more memory"),
        ((to_float, "seven"), "is not a number"),
    ],
)
def test_the_next_job_is_served_after_a_failure(job, cause):
    worker = Worker(seconds=2 if cause == "more time" else 60, megabytes=200, idle=1)
    failing, following = worker.submit(*job), worker.submit(pow, 2, 10)
    with pytest.raises(InputError, match=cause):
        failing.result()
    assert following.result() == 1024


def test_a_full_line_is_refused_and_each_job_knows_its_place():
    worker = Worker(longest_line=3, idle=1)
    jobs = [worker.submit(time.sleep, 0.5) for _ in range(3)]
    assert list(map(worker.ahead_of, jobs)) == [0, 1, 2]
    with pytest.raises(InputError, match="too many requests"):
        worker.submit(int)
    assert jobs[2].cancel()
    assert worker.submit(int).result() == 0


def test_an_idle_worker_ends():
    pid = Worker(idle=0.1).submit(os.getpid).result()
    assert pid != os.getpid()
    psutil.wait_procs([psutil.Process(pid)], timeout=30)
    assert not psutil.pid_exists(pid)
