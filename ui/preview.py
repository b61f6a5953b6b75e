"""A visitor's table as it was read, in HTML. Their text goes in as text."""

from collections.abc import Iterator
from html import escape

from lessons.kit.data_reader import Line, Review

_LONGEST_CAPTION = 200


def as_html(review: Review, name: str, most: int) -> str:
    """With at most this many rows."""
    account = review.reading.account() if review.reading else []
    caption = " ".join([f"{name}:", *account] if name else account)
    if len(caption) > _LONGEST_CAPTION:
        caption = caption[:_LONGEST_CAPTION] + "…"
    rows = "".join(_rows([line for line in review.lines if line.rank < most], review.parts))
    return (
        '<div class="read" role="group" tabindex="0" aria-label="The data as they were read">'
        f"<p>{escape(caption)}</p><table>{rows}</table></div>"
    )


def _rows(lines: list[Line], parts: list[str]) -> Iterator[str]:
    def cells(tag: str, texts: list[str]) -> str:
        classes = ("chosen" if part else "" for part in parts)
        pairs = zip(classes, map(escape, texts), strict=True)
        return "".join(f'<{tag} class="{kind}">{text}</{tag}>' for kind, text in pairs)

    if lines:
        yield f"<tr><th>Row</th><td></td>{cells('th', parts)}</tr>"
    for before, line in zip([*lines[:1], *lines], lines, strict=False):
        kind = {"": "data", "heading": "heading"}.get(line.note, "aside")
        gap = "after-gap" if line.number > before.number + 1 else ""
        yield f'<tr class="{kind} {gap}"><th>{line.number or ""}</th>'
        yield f'<td class="note">{escape(line.note)}</td>{cells("td", line.cells)}</tr>'
