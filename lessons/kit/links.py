"""Links: a screen's values as a query string, and back."""

from collections.abc import Mapping, Sequence
from urllib.parse import parse_qs, urlencode

from core import InputError

from .lesson import Lesson
from .values import Values

Query = Mapping[str, Sequence[str]]


def read(lesson: Lesson, query: Query | str) -> tuple[Values, list[str]]:
    """The values that a link describes, and a sentence for each part of it that was ignored."""
    parts = parse_qs(query, keep_blank_values=True) if isinstance(query, str) else query
    values, ignored = lesson.values(), []

    def ignore(name: str, text: str, reason: object) -> None:
        part = f"{name}={text}"
        shown = part if len(part) <= 60 else part[:60] + "…"
        ignored.append(f"Ignored {shown} in the link: {reason}.")

    for name, (*earlier, text) in parts.items():
        for other in set(earlier) - {text}:
            ignore(name, other, "it is given again later")
        try:
            if name not in lesson.parameters:
                raise InputError("this screen has no such input")
            values[name] = lesson.parameters[name].read(text)
        except InputError as reason:
            ignore(name, text, reason)
    for name, parameter in lesson.parameters.items():
        if values[name] != parameter.default and not lesson.applies(name, values):
            ignore(name, parts[name][-1], f"it applies only when {condition(lesson, name)}")
    if values.scene and not any(parameter.name in parts for parameter in lesson.inputs):
        values = values.but(lesson.talk[values.scene - 1].changes)
    return values, ignored


def write(lesson: Lesson, values: Values, complete: bool = False) -> dict[str, str]:
    """The values that differ from their defaults or, if `complete`, all that apply."""
    inputs = {parameter.name for parameter in lesson.inputs}
    # A link with a scene and no inputs opens the scene, so defaults must then be spelled out.
    if values.scene and lesson.matches(values, {}) and not _on_scene(lesson, values):
        complete = True
    return {
        name: parameter.write(values[name])
        for name, parameter in lesson.parameters.items()
        if (values[name] != parameter.default or (complete and name in inputs))
        and lesson.applies(name, values)
    }


def query_string(lesson: Lesson, values: Values, complete: bool = False) -> str:
    return urlencode(write(lesson, values, complete), safe=",")


def condition(lesson: Lesson, name: str) -> str:
    """When a parameter applies, in the words of a link."""
    clauses = []
    for other, wanted in lesson.parameters[name].when.items():
        choices = wanted if isinstance(wanted, tuple) else (wanted,)
        clauses.append(f"{other} is {' or '.join(str(it).lower() for it in choices)}")
    return " and ".join(clauses)


def _on_scene(lesson: Lesson, values: Values) -> bool:
    return lesson.matches(values, lesson.talk[values.scene - 1].changes)
