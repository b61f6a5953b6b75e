"""Frozen records and functions that check their arguments against their annotations.

The mathematics is written for numbers and numpy arrays. This file lets it be called with lists,
tuples and pandas Series too, and turns away the wrong kind of data in words.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial, wraps
from numbers import Number
from types import UnionType
from typing import Any, ClassVar, ParamSpec, TypeVar, dataclass_transform, get_args

import numpy as np

from .checks import InputError
from .numerics.arrays import Array, Real

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Class = TypeVar("Class", bound=type)


class Kind:
    """A class whose name, in an annotation, makes `checked` refuse anything else."""

    example: ClassVar[str]  # of how to make one, for the refusal to show


def as_numbers(value: Any) -> Any:
    """A number or an array as it is. A list, a tuple or a pandas Series as an array."""
    if isinstance(value, (float, np.ndarray, int, np.generic, Number)):
        return value
    try:
        array = np.array(value)
        if array.dtype.kind in "biuf":
            return array
        if array.dtype == object:  # such as fractions
            return array.astype(float)
    except (TypeError, ValueError):
        pass
    raise InputError(f"Expected a number or a list of numbers, but got {value!r:.60}.")


def of_kind(kinds: tuple[type[Kind], ...], value: Any) -> Any:
    """The value, if it is of one of these kinds."""
    if isinstance(value, kinds):
        return value
    examples = " or ".join(kind.example for kind in kinds)
    raise InputError(f"Expected something like {examples}, but got {value!r:.60}.")


def checked(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """The function, with `as_numbers` or `of_kind` applied to each argument that calls for it."""
    checks = [
        (place, name, check)
        for place, (name, parameter) in enumerate(inspect.signature(function).parameters.items())
        if (check := _check_for(parameter.annotation))
    ]
    if not checks:
        return function

    def call(*given: Any, **named: Any) -> Result:
        arguments = list(given)
        for place, name, check in checks:
            if place < len(arguments):
                arguments[place] = check(arguments[place])
            elif name in named:
                named[name] = check(named[name])
        return function(*arguments, **named)

    # A profiler reads this name, and would otherwise list every checked function as `call`.
    call.__code__ = call.__code__.replace(co_qualname=function.__qualname__)
    return wraps(function)(call)


def checked_methods(cls: Class) -> Class:
    """The class, with its constructor and each of its public methods `checked`."""
    for name, member in list(vars(cls).items()):
        if name.startswith("_") and name not in ("__init__", "__call__"):
            continue
        if isinstance(member, classmethod):
            setattr(cls, name, classmethod(checked(member.__func__)))
        elif inspect.isfunction(member):
            setattr(cls, name, checked(member))
    return cls


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: Class) -> Class:
    """A frozen dataclass that has `checked_methods`, and prints its numbers plainly."""
    if "__repr__" not in vars(cls):
        cls.__repr__ = _repr  # type: ignore[assignment, method-assign]
    dataclass(frozen=True)(cls)
    return checked_methods(cls)


def _check_for(annotation: Any) -> Callable[[Any], Any] | None:
    if annotation in (float, Real, Array):
        return as_numbers
    kinds = get_args(annotation) if isinstance(annotation, UnionType) else (annotation,)
    if all(isinstance(kind, type) and issubclass(kind, Kind) for kind in kinds):
        return partial(of_kind, kinds)
    return None


def _repr(self: Any) -> str:
    names = (each.name for each in fields(self) if each.repr)
    parts = (f"{name}={_plain(getattr(self, name))!r}" for name in names)
    return f"{type(self).__name__}({', '.join(parts)})"


def _plain(value: Any) -> Any:
    """0.5 in place of np.float64(0.5)."""
    if type(value) is tuple:
        return tuple(map(_plain, value))
    if isinstance(value, np.generic | np.ndarray) and value.ndim == 0:
        return value.item()
    return value
