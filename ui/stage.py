"""The parts of a screen that follow its numbers. A control can redraw just these."""

import time
from dataclasses import replace

import streamlit as st

from charts.figure import Figure
from core import InputError
from lessons.course import ENTRIES
from lessons.kit.show import Shown, show
from lessons.kit.text import as_markdown
from lessons.kit.track import Track

from . import panels
from .player import player
from .state import State

_HEAD_START = 0.07  # seconds


@st.fragment(key="stage")
def stage(state: State) -> None:
    lesson, values = state.lesson, state.values
    try:
        shown = show(lesson, values)
    except InputError as problem:
        _refuse(state, problem)
    else:
        _perform(state, shown)
    if state.touched:
        # A new address and the end of the run each make the browser redraw the whole page.
        # Holding them back lets it paint the chart first.
        time.sleep(_HEAD_START)
        state.write_link()


def _perform(state: State, shown: Shown) -> None:
    # With the work done before anything is sent, the browser takes it all in one pass.
    track = shown.exhibit.track
    specs = panels.specs(shown.figure, track.now, state.values.projector)
    with st.container(key="stage"):
        st.title(state.lesson.question, anchor=False)
        # One or the other, so that the chart keeps its place and is not built again.
        if notices := [*state.ignored, *shown.ignored]:
            st.warning("  \n".join(map(as_markdown, notices)))
        else:
            st.text(shown.caption)
        panels.figure(shown.figure, specs)
        player(state, track)
        st.text(shown.answer)
    state.details = None if state.values.guess else replace(shown.exhibit, figure=Figure([]))


def _refuse(state: State, problem: InputError) -> None:
    with st.container(key="stage"):
        st.title(state.lesson.question, anchor=False)
        st.error(" ".join(map(as_markdown, [*state.ignored, str(problem)])))
        player(state, Track.stopped())
    state.details = None


@st.fragment(key="details")
def details(state: State, heading: str) -> None:
    if not state.details:
        st.text("This waits until the answer is on the screen.")
    elif heading == "Numbers":
        panels.numbers(state.details.tables)
        if link := state.details.onward:
            page = ENTRIES[link.address].script
            st.page_link(page, label=f"{link.label} →", query_params=link.query)
    else:
        st.markdown(state.lesson.text(heading, state.details.facts))
