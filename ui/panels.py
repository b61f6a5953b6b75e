"""Showing figures and tables. Text goes in as text, whoever wrote it."""

from collections.abc import Sequence
from functools import cache
from html import escape

import streamlit as st

from charts import template
from charts.figure import Figure
from charts.layouts import ARRANGEMENTS
from charts.lettering import lay_out
from charts.table import as_arrow, rows
from lessons.kit.exhibit import Table


def specs(picture: Figure, frame: int, projector: bool) -> list[template.Spec]:
    """Each panel as a Vega-Lite chart with its data."""
    em, found = template.PROJECTOR_EM if projector else template.DESK_EM, []
    for panel, plot in lay_out(picture):
        marks = as_arrow(rows(panel, plot), frame)
        found.append(template.spec(plot, em) | {"datasets": {"marks": marks}})
    return found


def figure(picture: Figure, charts: list[template.Spec]) -> None:
    with st.container(key=f"figure-{picture.layout}", height="stretch"):
        for panel, spec in zip(picture.panels, charts, strict=True):
            st.vega_lite_chart(spec=spec, width="stretch", height="stretch", alt=panel.alt)


@cache
def layout_rules() -> str:
    """The CSS that arranges each layout's panels."""
    rules, wide = [], []
    for name, arrangement in ARRANGEMENTS.items():
        box = f".st-key-figure-{name}"
        for place, room in enumerate(arrangement.rooms, 1):
            panel = f"{box} > :nth-child({place})"
            rules.append(f"{panel} {{ --flex: {room.height} 1 0; }}")
            if arrangement.side_by_side:
                wide.append(f"{panel} {{ --flex: {room.width} 1 0; }}")
            elif arrangement.last_is_fixed and place > 1:
                rules.append(f"{panel} {{ --flex: 0 0 calc({room.height} * var(--em)); }}")
        if arrangement.side_by_side:
            on_a_phone = sum(room.height for room in arrangement.rooms) + 3
            rules.append(f".st-key-stage > :has(> {box}) {{ --tall: {on_a_phone}; }}")
            wide.append(f"{box} {{ flex-direction: row; }}")
    return "".join([*rules, "@media (min-width: 640px) {", *wide, "}"])


def numbers(shown: Sequence[Table]) -> None:
    st.html("".join(map(_html, shown)) or "<p>Every number is on the screen.</p>")


def _html(table: Table) -> str:
    def heading(text: str, scope: str) -> str:
        return f'<th scope="{scope}">{escape(text)}</th>' if text else "<td></td>"

    rows = "".join(
        f"<tr>{heading(name, 'row')}{''.join(f'<td>{escape(cell)}</td>' for cell in cells)}</tr>"
        for name, *cells in table.rows
    )
    head = "".join(heading(column, "col") for column in table.columns)
    title = escape(table.title)
    return (
        f'<div class="numbers" role="group" tabindex="0" aria-label="{title}"><table>'
        f"<caption>{title}</caption><thead><tr>{head}</tr></thead><tbody>{rows}</tbody>"
        "</table></div>"
    )
