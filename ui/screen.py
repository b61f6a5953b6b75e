"""A lesson's screen: the stage, the tools, the controls, and the details a click away."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import streamlit as st

from lessons.kit.lesson import Lesson
from lessons.kit.values import Changes, Values

from . import controls, panels, shell
from .stage import details, stage
from .state import State
from .tools import tools

DETAILS = ("Numbers", "Derivation", "Try this", "Sources")


class Screen:
    """What a page needs to lay out its controls."""

    def __init__(self, state: State) -> None:
        self.state = state

    @property
    def values(self) -> Values:
        return self.state.values

    def controls(self, *names: str) -> None:
        """The widgets for those of these parameters that apply. Number fields pair up."""
        for name in names:
            if self.state.lesson.applies(name, self.values):
                controls.control(self.state, self.state.lesson.parameters[name])

    def button(self, label: str, changes: Callable[[Values], Changes]) -> None:
        """A button that works out its changes from the values at the moment it is pressed."""
        st.button(label, width="stretch", on_click=lambda: self.state.change(changes(self.values)))

    @contextmanager
    def drawer(self, label: str) -> Iterator[bool]:
        """A closed drawer for more controls. It says whether it is open: if not, skip the work."""
        key = f"{self.state.lesson.address}-{label}"
        expander = st.expander(label, key=key, on_change=self.state.keep)
        with expander, st.container(key=f"fields-{label}"):
            yield bool(expander.open)

    def more(self, *names: str, label: str = "More controls") -> None:
        """A drawer that holds these parameters."""
        with self.drawer(label) as is_open:
            self.controls(*names if is_open else ())


@contextmanager
def open_screen(lesson: Lesson) -> Iterator[Screen]:
    """Show the lesson. What the page draws inside this goes among the controls."""
    shell.enter()
    state = State.of(lesson)
    if state.onward:
        (entry, query), state.onward = state.onward, None
        st.switch_page(shell.page(entry), query_params=query)
    projector = state.values.projector
    sheets = (
        ["screen.css", "data.css", "projector.css"] if projector else ["screen.css", "data.css"]
    )
    shell.style(*sheets, rules=panels.layout_rules())
    with st.container(key="screen"):
        # The stage is first: for the browser to start drawing, on a phone, and to a screen reader.
        stage(state)
        with st.container(key="tools", horizontal=True, vertical_alignment="center"):
            tools(state)
            side = st.popover("Controls", key="controls") if projector else st
        with side.container(key="fields"):
            controls.presets(state)
            st.button("Reset", key="reset", on_click=state.start_from, args=[{"pin": ""}])
            yield Screen(state)
        with side.container(key="details"):
            tabs = st.tabs(DETAILS, key=f"{lesson.address}-details", on_change=state.keep)
            for heading, tab in zip(DETAILS, tabs, strict=True):
                if tab.open:
                    with tab:
                        details(state, heading)
