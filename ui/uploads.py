"""The panel for a visitor's own data: the table as it was read, its choices, and one button."""

import math
from typing import Any

import streamlit as st

from core import InputError
from core.columns import SHAPE
from core.reading.amounts import DECIMAL
from core.reading.files import ENCODING, SEPARATOR, SHEET
from core.reading.form import Form, Menu, Unsure
from core.reading.layout import HEADING
from core.reading.limits import MAX_BYTES, MAX_ROWS
from core.reading.table import DIRECTION, LEFT_OUT, MISSING
from lessons.kit.data_reader import BRIEF, FULL, Offer, Offering, Review
from lessons.kit.text import as_markdown

from . import preview
from .inbox import KEY, Inbox
from .screen import Screen
from .state import State
from .waiting import result_of
from .worker import WORKER

_EXAMPLES = {
    "proportion": "HHTHT, or 14/100, or a table",
    "rate": "12, 9, 14, or a table",
    "mean": "5.2, 6.1, 5.8, or a table",
    "groups": "a table of classes and scores",
}
_LIMITS = (
    f"Text, CSV or a workbook, up to {MAX_BYTES >> 20} MB and {MAX_ROWS:,} rows. "
    "The rows are not stored or shared: a link carries only their summary."
)
_LAST = (SHAPE, HEADING, LEFT_OUT, MISSING, DIRECTION, SEPARATOR, DECIMAL, SHEET, ENCODING)


def opener(screen: Screen, label: str) -> None:
    if not _is_open(screen.state):
        st.button(
            label, key="open-data", width="stretch", on_click=_show, args=[screen.state, True]
        )


def panel(screen: Screen, model: str, offering: Offering, *controls: str) -> bool:
    """Whether it is open. If so, it is headed by the `controls` that say what the data are for."""
    state = screen.state
    if not _is_open(state):
        return False
    inbox = Inbox.of(state.lesson.address)
    with st.container(key="data-panel", border=True, gap="xsmall"):
        with st.container(key="data-top", horizontal=True, vertical_alignment="bottom"):
            screen.controls(*controls)
            st.button("Close", key="close-data", on_click=_show, args=[state, False])
        with st.container(key="data-ways-in", horizontal=True, vertical_alignment="center"):
            _ways_in(state, inbox, model)
        if not (inbox.name or inbox.content.strip()):
            st.caption(_LIMITS)
            return True
        try:
            grouped = state.values.get("question") == "compare"
            review = result_of(inbox.reviewed(model, grouped), "Reading")
        except InputError as problem:
            inbox.withdraw()
            st.error(as_markdown(str(problem)))
        else:
            _report(state, inbox, review, offering)
    return True


def _is_open(state: State) -> bool:
    return st.session_state.get(f"{state.lesson.address} data are open", False)


def _show(state: State, is_open: bool) -> None:
    state.keep()
    st.session_state[f"{state.lesson.address} data are open"] = is_open
    if is_open and not WORKER.line:
        WORKER.submit(int)  # it starts while the visitor finds their data


def _ways_in(state: State, inbox: Inbox, model: str) -> None:
    text, file = (f"{KEY}-{way}-{state.lesson.address}-{inbox.files}" for way in ("text", "file"))

    def pasted() -> None:
        state.keep()
        inbox.paste(st.session_state[text])

    def uploaded() -> None:
        state.keep()
        if hasattr(st.session_state.get(file), "getvalue"):  # a restarted server has lost it
            inbox.upload(st.session_state[file])

    st.session_state.setdefault(text, "" if inbox.name else inbox.content)
    hidden: dict[str, Any] = {"label_visibility": "collapsed"}
    example = f"Paste {_EXAMPLES[model]}"
    st.text_area("Paste data", key=text, placeholder=example, height=68, on_change=pasted, **hidden)
    st.file_uploader("Upload a file", key=file, on_change=uploaded, **hidden)


def _report(state: State, inbox: Inbox, review: Review, offering: Offering) -> None:
    form, offer, problem = Form(inbox.answers, dict(review.menus)), None, review.problem
    try:
        if review.reading:
            offer = offering(review.reading.statistics, state.values, form)
    except Unsure:
        pass  # its menu has the question
    except InputError as cause:
        problem = str(cause)
    is_full = st.session_state.get(f"{KEY}-full", False)
    st.html(preview.as_html(review, inbox.name, FULL if is_full else BRIEF))

    menus = [it for it in form.menus.values() if it.label not in _LAST]
    menus += [form.menus[label] for label in _LAST if label in form.menus]
    with st.container(key="data-result", horizontal=True, vertical_alignment="center"):
        if offer:
            _offer(state, offer)
        elif problem:
            st.error(as_markdown(problem))
        for menu in (it for it in menus if it.question):
            st.warning(as_markdown(menu.question))
            _menu(state, inbox, menu)
    with st.container(key="data-menus"):
        for menu in (it for it in menus if not it.question and len(it.options) != 1):
            _menu(state, inbox, menu)
    st.toggle(f"Show up to {FULL} rows", key=f"{KEY}-full", on_change=state.keep)


def _offer(state: State, offer: Offer) -> None:
    def is_set(name: str, value: Any) -> bool:
        now = state.values[name]
        return math.isclose(now, value, rel_tol=1e-14) if isinstance(value, float) else now == value

    state.watched |= set(offer.changes)
    st.text(" ".join(offer.words))
    if all(is_set(*change) for change in offer.changes.items()):
        st.button("In use", key="use-data", disabled=True)
    else:
        use: dict[str, Any] = {"on_click": state.change, "args": [offer.changes]}
        st.button("Use these data", key="use-data", type="primary", **use)


def _menu(state: State, inbox: Inbox, menu: Menu) -> None:
    key = f"{KEY}-{state.lesson.address}-{inbox.deliveries}-{menu.label}"
    is_several = isinstance(menu.chosen, tuple)
    st.session_state[key] = list(menu.chosen) if is_several else menu.chosen

    def changed() -> None:
        state.keep()
        inbox.answer(menu.label, st.session_state[key])

    label = as_markdown(menu.label)
    if not menu.options:
        st.text_input(label, key=key, on_change=changed)
    elif is_several:
        st.multiselect(label, menu.options, key=key, on_change=changed, placeholder="Choose")
    else:
        choose: dict[str, Any] = {"placeholder": "Choose", "filter_mode": None}
        st.selectbox(label, menu.options, key=key, on_change=changed, **choose)
