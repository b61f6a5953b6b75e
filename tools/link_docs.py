"""Write docs/links.md's tables from the declared parameters: python -m tools.link_docs"""

from collections.abc import Iterable

from lessons.course import ENTRIES
from lessons.kit import links
from lessons.kit.lesson import Lesson

from .driving import ROOT

PAGE = ROOT / "docs/links.md"
MARKER = "<!-- From here on, written by `python -m tools.link_docs`. -->\n"


def table(lesson: Lesson, names: Iterable[str]) -> str:
    rows = ["| Name | Meaning | Default | Allowed | Only when |", "|---|---|---|---|---|"]
    for name in names:
        it = lesson.parameters[name]
        default = " ".join(it.write(it.default).split())
        cells = [f"`{name}`", it.label, default and f"`{default}`", it.allowed]
        cells.append(links.condition(lesson, name))
        rows.append("| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |")
    return "\n".join(rows)


def section(lesson: Lesson) -> str:
    return f"\n## /{lesson.address}\n\n{table(lesson, (it.name for it in lesson.inputs))}\n"


if __name__ == "__main__":
    sections = "".join(section(entry.load()) for entry in ENTRIES.values())
    PAGE.write_text(PAGE.read_text("utf-8").split(MARKER)[0] + MARKER + sections, "utf-8")
