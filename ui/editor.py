"""An editable table of text, whose content lives in a screen's values."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import streamlit as st

from core import InputError
from lessons.kit.values import Changes

from .state import State

Rows = list[list[str]]


@dataclass
class _Sheet:
    """Streamlit reports edits against the rows that it was first given, and starts afresh if those
    change. So they stay as they are for as long as the edits explain the screen's values."""

    first: Rows
    latest: Rows
    version: int


def _column(heading: str) -> Any:
    return st.column_config.TextColumn(width=32 + 7 * max(len(heading), 6), max_chars=40)


def editor(
    state: State, label: str, columns: Sequence[str], rows: Rows, save: Callable[[Rows], Changes]
) -> None:
    """Show `rows`. After an edit, `save` turns the rows that are not blank into changes."""
    name = f"{state.lesson.address} {label}"
    sheet = st.session_state.setdefault(name, _Sheet(rows, rows, 0))
    if rows != sheet.latest or f"{name} {sheet.version}" not in st.session_state:
        sheet = st.session_state[name] = _Sheet(rows, rows, sheet.version + 1)
    key, first = f"{name} {sheet.version}", sheet.first or [[""] * len(columns)]

    def changed() -> None:
        edits = st.session_state[key]
        records = [
            dict(zip(columns, row, strict=True)) | edits["edited_rows"].get(place, {})
            for place, row in enumerate(first)
            if place not in edits["deleted_rows"]
        ]
        edited = ([it.get(c) or "" for c in columns] for it in records + edits["added_rows"])
        sheet.latest = [row for row in edited if "".join(row).strip()]
        try:
            state.change(save(sheet.latest))
        except InputError as reason:
            state.ignored = [f"Ignored that edit, as the table must fit in a link: {reason}."]

    st.data_editor(
        dict(zip(columns, zip(*first, strict=True), strict=True)),
        key=key,
        on_change=changed,
        num_rows="dynamic",
        hide_index=True,
        column_config={heading: _column(heading) for heading in columns},
        alt=label,
    )
