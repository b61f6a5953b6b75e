"""A lesson: its inputs, its presets and talk, and the rules that keep its values in step."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from core import InputError

from .exhibit import Exhibit
from .parameters import Count, Parameter, Switch, Text
from .text import section, solution
from .values import Changes, Values


class Scene(NamedTuple):
    """One step of a lesson's talk: the defaults with these changes, under a one-line caption."""

    caption: str
    changes: Changes


@dataclass(frozen=True)
class Lesson:
    address: str
    question: str
    guess: str  # what to ask the room while the answer is hidden
    inputs: Sequence[Parameter]
    presets: Mapping[str, Changes]
    talk: Sequence[Scene]
    present: Callable[[Values], Exhibit]  # raises InputError when the values cannot go together
    # Further changes that keep the inputs in step, given the old values and a visitor's changes.
    follow: Callable[[Values, Changes], Changes] = field(default=lambda values, changes: {})

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        """The lesson's own inputs, then those that every screen has."""
        shared = (
            Switch("projector", "Projector", default=False),
            Switch("guess", "Hide the answer", default=False),
            Count("scene", "Scene of the talk", default=0, high=len(self.talk)),
            Text("pin", "Pinned inputs, as a query string", default="", longest=15_000),
        )
        return {parameter.name: parameter for parameter in (*self.inputs, *shared)}

    def values(self, **changes: Any) -> Values:
        """The defaults, with these changes."""
        return Values(self._defaults | changes)

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        return {name: parameter.default for name, parameter in self.parameters.items()}

    def applies(self, name: str, values: Values) -> bool:
        """Whether the choices made so far call for this parameter."""
        return all(
            self.applies(other, values) and _as_set(values[other]) & _as_set(wanted)
            for other, wanted in self.parameters[name].when.items()
        )

    def in_effect(self, values: Values) -> Values:
        """An input that does not apply is not in the link, so it must count as its default."""
        changed = (name for name, default in self._defaults.items() if values[name] != default)
        return self.values(**{name: values[name] for name in changed if self.applies(name, values)})

    def edited(self, values: Values, changes: Changes) -> Values:
        """The values after a visitor's changes, and all that those entail."""
        resets = (other for name in changes for other in self.parameters[name].resets)
        entailed = {other: self.parameters[other].default for other in resets}
        with suppress(InputError):  # values that do not go together have nothing to keep in step
            entailed |= self.follow(values, changes)
        merged = {**entailed, **changes}
        return values.but({name: self.parameters[name].fit(merged[name]) for name in merged})

    def matches(self, values: Values, changes: Changes) -> bool:
        """Whether the inputs are just the defaults with these changes."""
        differing = (
            p.name for p in self.inputs if values[p.name] != changes.get(p.name, p.default)
        )
        return not any(self.applies(name, values) for name in differing)

    def caption(self, values: Values) -> str:
        """The scene's caption, unless the inputs have moved on and it may no longer be true."""
        if not values.scene:
            return ""
        caption, changes = self.talk[values.scene - 1]
        place = f"{values.scene} of {len(self.talk)}"
        return f"{place}. {caption}" if self.matches(values, changes) else f"After scene {place}"

    def text(self, heading: str, facts: Mapping[str, str]) -> str:
        """One section of the lesson's text.md, with its blanks filled in."""
        return section(self._source, heading, facts)

    def solution(self, exhibit: Exhibit) -> str:
        return solution(self._source, self.question, exhibit)

    @property
    def _source(self) -> Path:
        return Path(__file__).parents[1] / self.address.replace("-", "_") / "text.md"


def _as_set(value: Any) -> set[Any]:
    return set(value) if isinstance(value, tuple) else {value}
