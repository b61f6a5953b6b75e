"""The docs against the product."""

import re

import pytest

from lessons.course import ENTRIES
from lessons.kit import links
from tools import link_docs
from tools.driving import ROOT

TEACHING = re.findall(r"8501/([\w-]+)\??([^)\s]*)", (ROOT / "docs/teaching.md").read_text("utf-8"))


def test_the_link_tables_are_up_to_date():
    assert link_docs.PAGE.read_text("utf-8").endswith(link_docs.MARKER + link_docs.tables())


def test_every_link_name_is_listed_with_its_default(lesson):
    page = link_docs.PAGE.read_text("utf-8")
    sections = dict(re.findall(r"^## (.*)\n((?:(?!## ).*\n)*)", page, re.MULTILINE))
    text = sections["Every screen"] + sections[f"/{lesson.address}"]
    rows = (re.split(r"(?<!\\)\|", line) for line in text.splitlines() if line.startswith("| `"))
    listed = {name.strip("` "): default.strip("` ") for _, name, _, default, *_ in rows}
    assert set(listed) == set(lesson.parameters)
    for name, parameter in lesson.parameters.items():
        assert listed[name].replace("\\", "").split() == parameter.write(parameter.default).split()


@pytest.mark.parametrize(("address", "query"), TEACHING)
def test_the_lesson_plans_links_open(address, query):
    lesson = ENTRIES[address].load()
    values, ignored = links.read(lesson, query)
    assert ignored == []
    assert lesson.present(values).answer
