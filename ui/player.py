"""The player, and the lecturer's keys. The browser only picks among frames made in Python."""

import streamlit as st

from lessons.kit.track import Track

from .shell import asset
from .state import State


def player(state: State, track: Track) -> None:
    # Each server keeps its own register of components, and registering again costs little.
    html, js = asset("player.html"), asset("fields.js") + asset("player.js")
    mount = st.components.v2.component("player", html=html, js=js, isolate_styles=False)
    key = f"{state.lesson.address}-player"

    # The player is inside the stage, but what it changes shows among the controls too.
    def moved() -> None:
        if move := st.session_state[key].moved:
            is_this_track = move["label"] == track.label  # a control may have just replaced it
            state.change(track.move(float(move["stop"])) if is_this_track else {})
            st.rerun()

    def stepped() -> None:
        if (scene := st.session_state[key].stepped) is not None:
            state.go_to_scene(int(scene))
            st.rerun()

    def revealed() -> None:
        state.change({"guess": not state.values.guess})
        st.rerun()

    data = {  # with tuples: for a list, Streamlit would stop to import pandas
        "label": track.label,
        "stops": tuple(track.stops.tolist()),
        "captions": tuple(track.captions),
        "now": track.now,
        "scene": state.values.scene,
        "scenes": len(state.lesson.talk),
    }
    with st.container(key="player"):
        mount(
            key=key,
            data=data,
            on_moved_change=moved,
            on_stepped_change=stepped,
            on_revealed_change=revealed,
        )
