"""Waiting for the worker, in plain sight."""

from concurrent.futures import Future, wait
from typing import Any

import streamlit as st

from .worker import WORKER

_UNNOTICED = 0.25  # seconds


def result_of(job: Future[Any], doing: str) -> Any:
    """Show the job's place in the line until it is done. A newer run can interrupt the wait."""
    bar, first = st.empty(), WORKER.ahead_of(job)
    while wait([job], timeout=_UNNOTICED).not_done:
        ahead = WORKER.ahead_of(job)
        text = f"Waiting, with {ahead} ahead of you…" if ahead else f"{doing}…"
        bar.progress((first - ahead + 1) / (first + 2), text)
    bar.empty()
    return job.result()
