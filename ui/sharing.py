"""The share dialog: a link, its QR code, an embed snippet, and the things to take away."""

import time
from collections.abc import Callable
from functools import partial
from html import escape
from urllib.parse import urlsplit

import segno
import streamlit as st

from charts import export
from charts.spreadsheet import as_csv
from core import InputError
from lessons.kit import links
from lessons.kit.lesson import Lesson
from lessons.kit.show import show
from lessons.kit.text import as_markdown
from lessons.kit.values import Values

from . import network
from .shell import asset
from .waiting import result_of
from .worker import WORKER

LOOPBACK_WARNING = (
    "Phones can't reach this link, because the app is listening on this computer only. Start it "
    "with `bayes-explorer --classroom` to serve the local network, or put it on Streamlit "
    "Community Cloud."
)
_PICTURES: dict[str, Callable[..., str | bytes]] = {"png": export.as_png, "svg": export.as_svg}


@st.dialog("Share", width="large")
def share(lesson: Lesson, values: Values) -> None:
    query = links.query_string(lesson, values.but({"projector": False}), complete=True)
    address, reachable = _address(lesson)
    link = f"{address}?{query}"
    if not reachable:
        st.warning(LOOPBACK_WARNING)
    picture, words = st.columns([3, 2])
    try:
        code = segno.make(link, error="l", micro=False)
        source = code.svg_data_uri(light="white", omitsize=True)
        picture.html(f'<img class="qr" alt="QR code of the link" src="{escape(source)}">')
    except segno.DataOverflowError:
        picture.info("This link is too long for a QR code.")
    words.markdown("**Link to this exact screen**")
    words.code(link, language=None, wrap_lines=True)
    words.markdown("**Embed it in a course page**")
    frame = f'src="{escape(link)}&amp;embed=true" title="{escape(lesson.question)}"'
    words.code(f'<iframe {frame} width="100%" height="760"></iframe>', "html", wrap_lines=True)


@st.dialog("Export", width="large")
def take_away(lesson: Lesson, values: Values) -> None:
    try:
        exhibit, figure, _, answer, _ = show(lesson, values)
    except InputError as problem:
        st.error(as_markdown(f"There is nothing to export yet. {problem}"))
        return
    slide = figure, exhibit.track.now, lesson.question, answer

    def numbers() -> bytes:
        return as_csv(figure, exhibit.track.now).encode("utf-8-sig")

    with st.container(horizontal=True):
        pressed = [ending for ending in _PICTURES if st.button(f"Figure as {ending.upper()}")]
        st.download_button("Numbers as CSV", numbers, f"{lesson.address}.csv", on_click="ignore")
        if not values.guess:
            solution = partial(lesson.solution, exhibit)
            name = f"{lesson.address}.md"
            st.download_button(
                "Worked solution", solution, name, "text/markdown", on_click="ignore"
            )
    for ending in pressed:
        _draw(_PICTURES[ending], slide, f"{lesson.address}.{ending}")
    st.markdown("**The same numbers in Python**")
    st.code(exhibit.snippet, "python")


def _draw(draw: Callable[..., str | bytes], slide: tuple[object, ...], name: str) -> None:
    """Have the worker draw the slide, and then start its download."""
    job = None
    try:
        picture = result_of(job := WORKER.submit(draw, *slide), "Drawing")
    except InputError as problem:
        st.error(as_markdown(f"There is no picture. {problem}"))
        return
    finally:
        if job:
            job.cancel()  # if the visitor has moved on
    st.download_button(f"Save {name} again", picture, name, key="save", on_click="ignore")
    st.html(f"<script>{asset('save.js')} // {time.time()}</script>", unsafe_allow_javascript=True)


def _address(lesson: Lesson) -> tuple[str, bool]:
    """The screen's address as students should have it, and whether they can reach it."""
    url = urlsplit(st.context.url or "http://localhost:8501")
    # Community Cloud shows the app in a frame whose path starts with /~/+.
    folder = url.path.removeprefix("/~/+").rstrip("/").removesuffix(f"/{lesson.address}")
    url = url._replace(path=f"{folder}/{lesson.address}")
    if not network.is_loopback(url.hostname or ""):
        return url.geturl(), True
    if st.get_option("server.address") in network.EVERY_INTERFACE:
        for host in network.local_addresses():
            return url._replace(netloc=f"{host}:{url.port or 80}").geturl(), True
    return url.geturl(), False
