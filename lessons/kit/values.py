"""The state of a screen: its inputs, by their link names."""

from collections.abc import Mapping
from typing import Any

Changes = Mapping[str, Any]


class Values(dict[str, Any]):
    """A screen's inputs by their link names, also readable as attributes."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def but(self, changes: Changes) -> "Values":
        return Values({**self, **changes})
