"""`core` and `bayes_explorer.core` are one package, whichever is imported first."""

import subprocess
import sys

import pytest

from tools.driving import ROOT


def run(code, folder):
    subprocess.run([sys.executable, "-c", code], cwd=folder, check=True)


@pytest.mark.parametrize(
    "names", [("core", "bayes_explorer.core"), ("bayes_explorer.core", "core")]
)
def test_the_two_names_can_be_mixed(names):
    code = """
import {0} as first, {1} as second
from {1}.hierarchy import Hierarchy
from {0} import hierarchy
assert first.Beta is second.Beta and hierarchy.Hierarchy is Hierarchy
assert first.likelihood(second.Trials(3, 1)) == second.Beta(4, 2)
"""
    run(code.format(*names), ROOT)


def test_every_module_imports_under_its_installed_name_from_any_folder(tmp_path):
    files = [it for top in ("core", "charts", "lessons", "ui") for it in (ROOT / top).rglob("*.py")]
    names = [".".join(it.relative_to(ROOT).with_suffix("").parts) for it in files]
    imports = "".join(f"import bayes_explorer.{it.removesuffix('.__init__')}\n" for it in names)
    check = (
        "assert bayes_explorer.lessons.triplot.lesson.likelihood is bayes_explorer.core.likelihood"
    )
    run(imports + check, tmp_path)


def test_somebody_elses_core_is_left_alone(tmp_path):
    (tmp_path / "core.py").write_text("MINE = True")
    run("from bayes_explorer.core import Beta\nimport core\nassert core.MINE", tmp_path)
    run("import core\nfrom bayes_explorer.core import Beta", tmp_path)
