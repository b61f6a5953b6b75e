"""A parameter is declared once. That draws its widget, checks a link, and writes the docs."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from core import InputError
from core.checks import require
from core.formatting import exact
from core.reading.numerals import to_float

BILLION = 10**9


@dataclass(frozen=True)
class Parameter(ABC):
    """`when` lists the choices under which it applies; otherwise it has no widget and no place
    in a link. Changing it puts the parameters in `resets` back to their defaults."""

    name: str
    label: str
    _: KW_ONLY
    default: Any
    help: str = ""
    when: Mapping[str, Any] = field(default_factory=dict)
    resets: tuple[str, ...] = ()

    @abstractmethod
    def read(self, text: str) -> Any:
        """The value that a link's text stands for. Raises InputError with the reason if none."""

    @property
    @abstractmethod
    def allowed(self) -> str:
        """What it accepts, in words."""

    def write(self, value: Any) -> str:
        return str(value)

    def fit(self, value: Any) -> Any:
        """A value from a widget or a player, as `read` would give it."""
        return self.read(self.write(value))


@dataclass(frozen=True, kw_only=True)
class Number(Parameter):
    """A real number. With a default of None it may be left empty, which means `empty`."""

    low: float
    high: float
    step: float = 1
    empty: str = "all"

    @property
    def allowed(self) -> str:
        return f"a number from {exact(self.low)} to {exact(self.high)}"

    def read(self, text: str) -> float | None:
        if self.default is None and text.strip().lower() in ("", self.empty):
            return None
        is_percentage = "(%)" in self.label  # then 95% is 95
        value = to_float(text.strip().removesuffix("%") if is_percentage else text)
        require(self.low <= value <= self.high, f"it must be {self.allowed}")
        return value

    def write(self, value: float | None) -> str:
        return self.empty if value is None else repr(float(value)).removesuffix(".0")

    def fit(self, value: float | None) -> float | None:
        if value is None:
            return None
        # Stepping by 0.1 leaves float dust, which does not belong in a link.
        return super().fit(min(max(float(f"{value:.15g}"), self.low), self.high))


@dataclass(frozen=True, kw_only=True)
class Count(Number):
    """A whole number."""

    low: int = 0
    high: int = BILLION
    step: int = 1

    @property
    def allowed(self) -> str:
        return f"a whole number from {exact(self.low)} to {exact(self.high)}"

    def read(self, text: str) -> int | None:
        value = super().read(text)
        require(value is None or value.is_integer(), f"it must be {self.allowed}")
        return None if value is None else int(value)


@dataclass(frozen=True, kw_only=True)
class Choice(Parameter):
    """One of `options`, which maps the word in a link to the label on the screen."""

    options: Mapping[str, str]

    @property
    def allowed(self) -> str:
        return "one of " + ", ".join(self.options)

    def read(self, text: str) -> Any:
        word = text.strip().lower()
        require(word in self.options, f"it must be {self.allowed}")
        return word


@dataclass(frozen=True, kw_only=True)
class Choices(Choice):
    """Any of `options`, as a tuple in their declared order."""

    @property
    def allowed(self) -> str:
        return "any of " + ", ".join(self.options) + ", joined by commas; or none"

    def read(self, text: str) -> tuple[str, ...]:
        words = {word.strip() for word in text.lower().split(",")} - {"", "none"}
        require(words <= set(self.options), f"it must be {self.allowed}")
        return tuple(option for option in self.options if option in words)

    def write(self, value: tuple[str, ...]) -> str:
        return ",".join(value) or "none"


@dataclass(frozen=True, kw_only=True)
class Switch(Parameter):
    @property
    def allowed(self) -> str:
        return "true or false"

    def read(self, text: str) -> bool:
        word = text.strip().lower()
        require(word in ("true", "false", "1", "0"), f"it must be {self.allowed}")
        return word in ("true", "1")

    def write(self, value: bool) -> str:
        return str(value).lower()


@dataclass(frozen=True, kw_only=True)
class Text(Parameter):
    """Free text. The lesson reads it, so that a slip gets a message and stays there to mend."""

    longest: int = 200
    lines: int = 1

    @property
    def allowed(self) -> str:
        return f"text of up to {self.longest:,} characters"

    def read(self, text: str) -> str:
        if len(text) > self.longest:
            raise InputError(f"it must be {self.allowed}")
        return text


def seed(**options: Any) -> Count:
    """The seed of a screen's random numbers."""
    help = "The same seed always gives the same random draws."
    return Count("seed", "Random seed", default=1, help=help, **options)


def level(default: float = 95, **options: Any) -> Number:
    """The level of a screen's intervals, as a percentage."""
    return Number("level", "Level (%)", default=default, low=1, high=99.9999, **options)
