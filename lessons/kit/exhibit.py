"""What a lesson hands to the screen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from charts.figure import Figure

from .track import Track


class Table(NamedTuple):
    """Plain text, never markup. Each row starts with its own heading."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


class Onward(NamedTuple):
    """A link to another screen."""

    label: str
    address: str
    query: dict[str, str]


@dataclass(frozen=True)
class Exhibit:
    """Everything that a screen shows for one set of values. All of its text is plain."""

    figure: Figure
    track: Track
    answer: str
    tables: Sequence[Table] = ()
    # For the {{blanks}} in text.md, which is Markdown: so never a user's text.
    facts: Mapping[str, str] = field(default_factory=dict)
    snippet: str = ""  # Python that prints numbers which are in the answer or the tables
    onward: Onward | None = None
    guess: str = ""  # what to ask the room, if the lesson's own question does not fit this view
