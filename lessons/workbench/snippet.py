"""The workbench's Python for a notebook, put together from parts that say what they import."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from core.unknown_sigma import MeanAndSigma, Measurements
from lessons.kit import wording


class Code(NamedTuple):
    text: str
    imports: Sequence[str] = ()  # such as "core.Beta" or "core.claims.weigh_null"

    @classmethod
    def building(cls, record: Any) -> "Code":
        """The expression for a core record of plain numbers, such as `Beta(a=4, b=6)`."""
        module = "core.unknown_sigma" if type(record) in (MeanAndSigma, Measurements) else "core"
        return cls(wording.code(record), imports=[f"{module}.{type(record).__name__}"])


def snippet(parts: Sequence[Code]) -> str:
    """The parts in order, under one import line for each module that they use."""
    names_in: dict[str, set[str]] = {}
    for part in parts:
        for path in part.imports:
            module, _, name = path.rpartition(".")
            names_in.setdefault(module, set()).add(name)
    imports = "".join(
        f"from bayes_explorer.{module} import {', '.join(sorted(names_in[module]))}\n"
        for module in sorted(names_in)
    )
    return imports + "\n" + "".join(part.text for part in parts)
