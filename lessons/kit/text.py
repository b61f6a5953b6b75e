"""A lesson's text.md with its numbers filled in, and plain text made safe for Markdown."""

import re
import textwrap
from collections.abc import Mapping
from pathlib import Path

from .exhibit import Exhibit


def section(source: Path, heading: str, facts: Mapping[str, str]) -> str:
    """What stands under `## heading`, with each {{name}} replaced by its fact.

    A passage that starts `<!-- if name -->` is kept only if `name` is among the facts.
    """
    _, _, rest = source.read_text("utf-8").partition(f"## {heading}\n")
    always, *parts = re.split(r"<!-- if (\w+) -->\n", rest.split("\n## ")[0])
    kept = (part for name, part in zip(parts[::2], parts[1::2], strict=True) if name in facts)
    return re.sub(r"\{\{(\w+)\}\}", lambda blank: facts[blank[1]], always + "".join(kept))


def solution(source: Path, question: str, exhibit: Exhibit) -> str:
    """The question, its answer, the derivation and the tables, as a Markdown document."""
    parts = [f"# {question}", as_markdown(exhibit.answer), "## Derivation"]
    parts.append(section(source, "Derivation", exhibit.facts).strip())
    for title, columns, rows in exhibit.tables:
        lines = [map(as_markdown, columns), ["---"] * len(columns)]
        lines += [map(as_markdown, row) for row in rows]
        parts += [f"## {as_markdown(title)}", "\n".join(f"| {' | '.join(x)} |" for x in lines)]
    parts += ["## In Python", textwrap.indent(exhibit.snippet, "    "), "## Sources"]
    return "\n\n".join([*parts, section(source, "Sources", exhibit.facts)])


def as_markdown(text: str) -> str:
    """Markdown that shows `text` as it is."""
    # Links and emoji are found even in escaped text. An unseen word joiner breaks them up.
    unlinked = re.sub(r"(?i)(?<=[:@])(?=\S)|(?<=www)(?=\.)", "\u2060", " ".join(text.split()))
    return re.sub(r"([\\`*_\[\]<>#|~$&!]|^[-+])", r"\\\1", unlinked)
