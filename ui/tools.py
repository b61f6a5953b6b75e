"""The lecturer's row of buttons."""

import streamlit as st

from core import InputError
from lessons.kit.show import pin_for

from . import controls
from .state import State


def tools(state: State) -> None:
    lesson, values = state.lesson, state.values
    scene, go = values.scene, state.go_to_scene
    # On the projector the talk runs on into the lessons before and after.
    is_first = scene == 0 or (scene == 1 and not values.projector)
    is_last = scene == len(lesson.talk) and not values.projector

    def pin() -> None:
        try:
            state.change({"pin": "" if values.pin else pin_for(lesson, state.values)})
        except InputError:
            st.toast("These inputs are too long to pin: the link would no longer open.")

    st.button("Back", key="back", disabled=is_first, on_click=go, args=[scene - 1])
    onward = "Next" if scene else "Start talk"
    st.button(onward, key="next", disabled=is_last, on_click=go, args=[scene + 1])
    guess = "Reveal" if values.guess else "Guess"
    st.button(guess, key="guess", on_click=state.change, args=[{"guess": not values.guess}])
    st.button("Unpin" if values.pin else "Pin", key="pin", on_click=pin)
    is_sharing = st.button("Share", key="share", on_click=state.keep)
    is_exporting = st.button("Export", key="export", on_click=state.keep)
    controls.control(state, lesson.parameters["projector"])
    if is_sharing or is_exporting:
        from . import sharing  # its libraries are slow to load, and seldom needed

        (sharing.share if is_sharing else sharing.take_away)(lesson, values)
