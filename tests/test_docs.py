"""The docs against the product."""

import re
import shutil
import subprocess
import sys

import pytest

from lessons.course import ENTRIES
from lessons.kit import links
from tools import link_docs
from tools.driving import ROOT

TEACHING = re.findall(r"8501/([\w-]+)\??([^)\s]*)", (ROOT / "docs/teaching.md").read_text("utf-8"))


@pytest.fixture
def listed_lesson(lesson):
    if f"## /{lesson.address}\n" not in link_docs.PAGE.read_text("utf-8"):
        pytest.skip("`make docs` adds a new lesson to docs/links.md.")
    return lesson


def test_the_link_tables_are_up_to_date(listed_lesson):
    page = link_docs.PAGE.read_text("utf-8")
    assert link_docs.section(listed_lesson) in page, (
        "docs/links.md is out of date: run `make docs`."
    )


def test_every_link_name_is_listed_with_its_default(listed_lesson):
    lesson, page = listed_lesson, link_docs.PAGE.read_text("utf-8")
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


def test_the_example_lesson_is_short_and_passes_every_rule(tmp_path):
    guide = (ROOT / "docs/architecture.md").read_text("utf-8")
    files = dict(re.findall(r"^`([\w/.-]+)`[^\n]*:\n\n```\w+\n(.*?)^```", guide, re.M | re.S))
    entry = files.pop("lessons/course.py")
    assert sum(len(text.splitlines()) for text in (entry, *files.values())) < 60

    copy = tmp_path / "copy"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".venv", ".git", ".*_cache"))
    (copy / "lessons/coin_toss").mkdir()
    (copy / "lessons/coin_toss/__init__.py").touch()
    for name, text in files.items():
        (copy / name).write_text(text, "utf-8")
    course = copy / "lessons/course.py"
    listed = course.read_text("utf-8").replace("        GALLERY,\n", f"{entry}GALLERY,\n")
    course.write_text(listed, "utf-8")

    tests = ["tests/lessons", "tests/pages", "tests/test_docs.py", "-k", "coin-toss or home"]
    command = [sys.executable, "-m", "pytest", "-v", *tests]
    run = subprocess.run(command, cwd=copy, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
    assert "test_every_input_has_a_control[coin-toss] PASSED" in run.stdout
