"""The rows that a visitor has brought. They stay in memory, and only while the visitor does."""

import ctypes
import platform
import threading
import time
import zlib
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import streamlit as st
from starlette.formparsers import MultiPartParser
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from core.reading.files import ENCODING, SEPARATOR, SHEET
from core.reading.limits import MAX_BYTES
from core.reading.table import DIRECTION
from lessons.kit.data_reader import Review, review_packed

from .worker import WORKER

KEY = "own-data"  # starts the key of everything in the session that can hold rows
AWAY = 30  # seconds that a visitor may be out of touch before their rows are dropped
_LOOKS = 10
_STEPS = (SHEET, ENCODING, SEPARATOR, DIRECTION)

# Left alone, Streamlit's server passes any upload over 1 MB through a temporary file.
MultiPartParser.spool_max_size = 2 * MAX_BYTES


@dataclass
class Inbox:
    content: bytes | str = ""  # a compressed file, or a paste
    name: str = ""  # of the file
    answers: dict[str, Any] = field(default_factory=dict)
    deliveries: int = 0  # in the widgets' keys, so that new data inherit nothing
    files: int = 0
    _asked: object = None
    _job: Future[Review] | None = None

    @classmethod
    def of(cls, address: str) -> "Inbox":
        if f"{KEY} watched" not in st.session_state:
            st.session_state[f"{KEY} watched"] = True
            _forget_after_the_visit()
        return st.session_state.setdefault(f"{KEY} {address}", cls())

    def paste(self, text: str) -> None:
        self.content, self.name, self.answers = text, "", {}
        self.deliveries += 1

    def upload(self, file: Any) -> None:
        """Take the file from Streamlit, which would keep it until another visitor leaves."""
        self.content, self.name, self.answers = zlib.compress(file.getvalue(), 1), file.name, {}
        self.deliveries, self.files = self.deliveries + 1, self.files + 1
        context: Any = get_script_run_ctx()
        context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)
        file.truncate(0)  # its widget lives on until the run ends, which may be a long wait
        _give_memory_back()

    def answer(self, label: str, value: Any) -> None:
        if label in _STEPS:  # the answers to later steps were about other cells
            earlier = _STEPS[: _STEPS.index(label)]
            self.answers = {it: self.answers[it] for it in earlier if it in self.answers}
        self.answers[label] = value

    def reviewed(self, model: str, grouped: bool) -> Future[Review]:
        """The reading of the latest data and answers. It is asked for only once."""
        asked = self.deliveries, model, grouped, dict(self.answers)
        if not self._job or asked != self._asked:
            self.withdraw()
            self._job = WORKER.submit(review_packed, self.content, self.name, *asked[1:])
            self._asked = asked
        return self._job

    def withdraw(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None


def _forget_after_the_visit() -> None:
    """Streamlit keeps a departed visitor's session until some later visitor leaves too."""
    if runtime.exists():
        context: Any = get_script_run_ctx()
        is_here = partial(runtime.get_instance().is_active_session, context.session_id)
        arguments = is_here, context.session_state, AWAY
        threading.Thread(target=forget_once_gone, args=arguments, daemon=True).start()


def forget_once_gone(is_here: Callable[[], bool], state: Any, away: float) -> None:
    absences = 0
    while absences < _LOOKS:
        time.sleep(away / _LOOKS)
        absences = 0 if is_here() else absences + 1
    for key in [key for key in state.filtered_state if key.startswith(KEY)]:
        del state[key]
    _give_memory_back()


def _give_memory_back() -> None:
    """glibc keeps what is freed in the middle of its heap until it is asked for it."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
