"""Bayes Explorer as an installed package. The mathematics is `bayes_explorer.core`.

Streamlit runs the app from this folder, so its modules know each other as `core`, `charts` and so
on. Left alone, Python would load a file again under its other name, and `core.Beta` would not be
`bayes_explorer.core.Beta`. Here, whichever name is imported second gets the same module.
"""

import sys
from collections.abc import Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

_PREFIX = "bayes_explorer."
_APP = ("charts", "lessons", "ui")


def _other_name(name: str) -> str:
    return name.removeprefix(_PREFIX) if name.startswith(_PREFIX) else _PREFIX + name


class _OneModuleAFile(MetaPathFinder, Loader):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        folder = str(Path(__file__).parent)
        if name.startswith(_PREFIX) and _other_name(name) in _APP and folder not in sys.path:
            sys.path.append(folder)  # last, so that it hides nobody's own modules
        loaded = getattr(sys.modules.get(_other_name(name)), "__file__", None)
        found = PathFinder.find_spec(name, path) if loaded else None
        if loaded and found and found.origin and Path(found.origin).samefile(loaded):
            return ModuleSpec(name, self)
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = sys.modules[_other_name(module.__name__)]


sys.meta_path.insert(0, _OneModuleAFile())
