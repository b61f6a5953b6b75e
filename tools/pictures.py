"""Redraw the home screen's cards and the README's screenshots: python -m tools.pictures"""

import re
from dataclasses import replace

from charts.axis import Axis
from charts.export import panel_svg
from charts.lettering import Plot
from lessons.course import ENTRIES, GALLERY, Entry
from lessons.kit import links

from .driving import ROOT, chromium, serve, visit

# A card shows the lesson's first panel at its defaults, unless another picture says more.
CARDS: dict[str, tuple[str, int]] = {
    "triplot": ("triplot?a=12&b=24&successes=14&failures=6", 0),
    "sunrise": ("sunrise?days=12", 1),
    "swamping": ("swamping?rivals=sceptic,beta&heads=22&tails=8", 0),
    "bayes-rule": ("bayes-rule?test=medical&prior=0.2", 0),
    "workbench": ("workbench?priors=4&successes=6&failures=4", 0),
    "exercises": ("triplot?model=rate", 0),
}
SCREENSHOTS = {"triplot": "triplot", "projector": "sunrise?days=12&misses=1&projector=true"}


def card(entry: Entry) -> str:
    """The picture without its words."""
    link, which = CARDS.get(entry.address, (entry.address, 0))
    address, _, query = link.partition("?")
    lesson = ENTRIES[address].load()
    exhibit = lesson.present(links.read(lesson, query)[0])
    panel = exhibit.figure.panels[which]

    def bare(axis: Axis) -> Axis:
        return replace(axis, title="", ticks={})

    panel = replace(panel, x=bare(panel.x), y=bare(panel.y), labels=[], readouts=[], named_lines=[])
    svg = panel_svg(panel, Plot.inside(panel, (24, 15)), exhibit.track.now, 320, 200, em=13)
    return re.sub(r"(\.\d)\d+(?=[,LMZ)])", r"\1", svg) + "\n"


def main() -> None:
    for entry in (*ENTRIES.values(), GALLERY):
        entry.card.write_text(card(entry), "utf-8")
    with serve() as server, chromium() as browser:
        for name, link in SCREENSHOTS.items():
            page = browser.new_page(
                viewport={"width": 1280, "height": 720},
                color_scheme="dark" if "projector" in link else "light",
            )
            visit(page, f"{server.url}/{link}")
            page.screenshot(path=ROOT / f"docs/{name}.png")


if __name__ == "__main__":
    main()
