"""The form in which each of the workbench's questions replies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from charts.figure import Figure
from lessons.kit.exhibit import Table
from lessons.kit.track import Track

from .snippet import Code

NO_CODE = Code("")


@dataclass(frozen=True, kw_only=True)
class Working:
    """What stands behind an answer: tables, facts for text.md, and lines of Python.

    A fact with no text only switches on the passages of text.md that have its name.
    """

    tables: Sequence[Table] = ()
    facts: Mapping[str, str] = field(default_factory=dict)
    code: Code = NO_CODE


@dataclass(frozen=True, kw_only=True)
class Reply:
    figure: Figure
    track: Track
    clauses: Sequence[str]  # of the answer, which joins them with semicolons
    working: Working = Working()
    conflicts_b: Sequence[bool] = ()  # whether a second group's data conflict with each prior
