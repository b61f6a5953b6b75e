"""The widget for each kind of parameter."""

from typing import Any

import streamlit as st

from core import InputError
from lessons.kit.lesson import Lesson
from lessons.kit.parameters import Choice, Choices, Number, Parameter, Switch, Text
from lessons.kit.values import Values

from .state import State

_LONGEST_ROW = 30  # characters of option labels that fit side by side


def control(state: State, parameter: Parameter) -> None:
    """Draw the widget, showing the state's value and changing it."""
    key, value = f"{state.lesson.address}-{parameter.name}", state.values[parameter.name]
    if isinstance(parameter, Choices):
        value = list(value)
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value

    def changed() -> None:
        typed, before = st.session_state[key], state.values
        try:
            state.change({parameter.name: parameter.default if typed is None else typed})
        except InputError as reason:
            state.ignored = [f"Ignored {parameter.write(typed)} for “{parameter.label}”: {reason}."]
        if _leaves_controls_alone(state, before, parameter.name, typed):
            st.rerun(["stage", "details"])

    shared: dict[str, Any] = {
        "label": parameter.label,
        "key": key,
        "help": parameter.help or None,
        "on_change": changed,
    }
    match parameter:
        case Number(low=low, high=high, step=step):
            # Counts too are floats here: a field for integers reads 1e6 as 1, and 2.7 as 2.
            st.number_input(
                min_value=float(low),
                max_value=float(high),
                value=None if parameter.default is None else float(parameter.default),
                step=float(step),
                format="%g",
                placeholder=parameter.empty if parameter.default is None else None,
                **shared,
            )
        case Choices(options=options):
            st.pills(
                options=list(options),
                format_func=options.__getitem__,
                selection_mode="multi",
                **shared,
            )
        case Choice(options=options) if len("".join(options.values())) <= _LONGEST_ROW:
            shared |= {"required": True, "width": "stretch"}
            st.segmented_control(options=list(options), format_func=options.__getitem__, **shared)
        case Choice(options=options):
            st.selectbox(
                options=list(options), format_func=options.__getitem__, filter_mode=None, **shared
            )
        case Switch():
            st.toggle(**shared)
        case Text(lines=1):
            st.text_input(max_chars=parameter.longest, **shared)
        case Text():
            st.text_area(max_chars=parameter.longest, height=28 * parameter.lines + 40, **shared)


def presets(state: State) -> None:
    """A menu of the lesson's presets, which shows one for as long as the inputs match it."""
    lesson, key = state.lesson, f"{state.lesson.address}-preset"
    if st.session_state.get(key) != (current := _preset(lesson, state.values)):
        st.session_state[key] = current
    st.selectbox(
        "Preset",
        list(lesson.presets),
        index=None,
        key=key,
        placeholder="Choose a preset",
        label_visibility="collapsed",
        filter_mode=None,
        on_change=lambda: state.start_from(lesson.presets.get(st.session_state[key], {})),
    )


def _preset(lesson: Lesson, values: Values) -> str | None:
    return next((name for name, it in lesson.presets.items() if lesson.matches(values, it)), None)


def _leaves_controls_alone(state: State, old: Values, name: str, typed: Any) -> bool:
    """Whether every widget already shows what it should, so that none need be sent again."""
    lesson, new = state.lesson, state.values
    others = (other for other in lesson.parameters if other != name)
    return (
        name not in ("projector", *state.watched)
        and new[name] == (tuple(typed) if isinstance(typed, list) else typed)
        and all(old[o] == new[o] and name not in lesson.parameters[o].when for o in others)
        and _preset(lesson, old) == _preset(lesson, new)
    )
