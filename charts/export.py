"""A figure to take away, as a 16:9 slide in SVG or PNG."""

import re
import textwrap
import tomllib
from html import escape
from pathlib import Path

import vl_convert

from .figure import Figure, Panel
from .layouts import ARRANGEMENTS
from .lettering import Plot, lay_out
from .table import rows
from .template import spec

WIDTH, HEIGHT, MARGIN, EM = 1280, 720, 32, 20
FONT = "Liberation Sans, Arial, Helvetica, sans-serif"
_CONFIG = Path(__file__).parents[1] / ".streamlit/config.toml"
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def as_svg(figure: Figure, frame: int, title: str, caption: str) -> str:
    """One frame on a white slide, under its title and above its caption."""
    title, lines = _legible(title), textwrap.wrap(_legible(caption), 120)
    top, bottom = 72, HEIGHT - MARGIN - 26 * len(lines)
    across, up = WIDTH - 2 * MARGIN, bottom - top
    parts = [f'<text x="{MARGIN}" y="52" font-size="32" font-weight="600">{escape(title)}</text>']
    boxes = ARRANGEMENTS[figure.layout].boxes(across / EM, up / EM)
    for (panel, plot), box in zip(lay_out(figure), boxes, strict=True):
        x, y, width, height = (round(ems * EM) for ems in box)
        picture = panel_svg(panel, plot, frame, width, height)
        parts.append(f'<g transform="translate({MARGIN + x},{top + y})">{picture}</g>')
    for row, line in enumerate(lines, 1):
        at = f'x="{MARGIN}" y="{bottom + 26 * row + 4}"'
        parts.append(f'<text {at} font-size="{EM}">{escape(line)}</text>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="{FONT}">'
        f'<rect width="100%" height="100%" fill="white"/>{"".join(parts)}</svg>'
    )


def as_png(figure: Figure, frame: int, title: str, caption: str) -> bytes:
    """The slide at 2560 × 1440."""
    return vl_convert.svg_to_png(as_svg(figure, frame, title, caption), scale=2)


def panel_svg(panel: Panel, plot: Plot, frame: int, width: int, height: int, em: float = EM) -> str:
    """One frame of one panel, through the template that the screen uses, in the light theme."""
    chart = spec(plot, str(em))
    colours = tomllib.loads(_CONFIG.read_text())["theme"]["light"]["chartCategoricalColors"]
    table = [
        row._asdict() | {"texts": _legible(row.texts), "mark": k, "now": frame}
        for k, row in enumerate(rows(panel, plot))
    ]
    chart |= {
        "width": width,
        "height": height,
        "config": chart["config"] | {"font": FONT, "range": {"category": colours}},
        "datasets": {"marks": table},
    }
    halo = '<text paint-order="stroke" stroke="white" stroke-width="4" stroke-linejoin="round" '
    svg = vl_convert.vegalite_to_svg(chart, allowed_base_urls=[])
    return svg.replace("<text ", halo).replace("<path ", '<path stroke-linecap="round" ')


def _legible(text: str) -> str:
    """Without the characters that XML forbids, any one of which makes vl-convert abort."""
    return _NOT_XML.sub("\N{REPLACEMENT CHARACTER}", text)
