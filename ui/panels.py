"""Showing figures and tables. Text goes in as text, whoever wrote it."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from charts import template
from charts.figure import Figure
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


def numbers(shown: Sequence[Table]) -> None:
    st.html("".join(map(_html, shown)))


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
