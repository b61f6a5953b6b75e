"""The choices that reading makes. Each one can be seen and changed, and a toss-up is asked."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..checks import InputError

NONE = "(none)"


class Menu(NamedTuple):
    label: str
    options: Sequence[str]  # none, if the answer is typed
    chosen: Any  # one option, or a tuple of several
    question: str = ""  # only while nothing is chosen


class Unsure(InputError):
    """The data can be read in more than one way."""

    def __init__(self, menu: Menu) -> None:
        super().__init__(menu.question)
        self.menu = menu


@dataclass
class Form:
    """The `answers` that somebody gave, and the `menus` that reading has met, both by label."""

    answers: dict[str, Any] = field(default_factory=dict)
    menus: dict[str, Menu] = field(default_factory=dict)

    def pick(self, label: str, options: Sequence[str], likely: Sequence[str], question: str) -> str:
        """The answer, or else the one likely option."""
        answer = self.answers.get(label)
        chosen = answer if answer in options else likely[0] if len(likely) == 1 else None
        return self._note(Menu(label, options, chosen, question))

    def pick_several(
        self, label: str, options: Sequence[str], likely: Sequence[str], question: str
    ) -> tuple[str, ...]:
        chosen = self.answers.get(label, likely)
        return self._note(
            Menu(label, options, tuple(filter(options.__contains__, chosen)), question)
        )

    def typed(self, label: str, default: str = "") -> str:
        self.menus[label] = Menu(label, (), self.answers.get(label, default))
        return self.menus[label].chosen

    def _note(self, menu: Menu) -> Any:
        self.menus[menu.label] = menu._replace(question="") if menu.chosen else menu
        if not menu.chosen:
            raise Unsure(menu)
        return menu.chosen
