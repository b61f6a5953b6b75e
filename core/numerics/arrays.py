"""Number types, and working down the first axis of an array.

Any parameter may be an array, and then one object stands for many: `Beta(np.arange(1, 4), 1)`
is three beliefs. Lists of points or nodes run down the first axis, so they broadcast against it.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Real: TypeAlias = float | Array


def as_column(values: Array, like: Real) -> Array:
    """`values` running down a new first axis, ready to broadcast against `like`."""
    return np.reshape(values, (-1,) + (1,) * np.ndim(like))


def merge(*points: Array) -> Array:
    """Several lists of points as one sorted list."""
    shape = np.broadcast_shapes(*(each.shape[1:] for each in points))
    merged, start = np.empty((sum(map(len, points)), *shape)), 0
    for each in points:
        merged[start : start + len(each)].T[...] = each.T
        start += len(each)
    merged.sort(axis=0)
    return merged


def flagged_first(flags: Array) -> Array:
    """Row numbers that pick out each column's flagged rows in order, padded with other rows."""
    most = max(1, int(flags.sum(axis=0).max()))
    return np.argsort(~flags, axis=0, kind="stable")[:most]


@np.errstate(divide="ignore")
def log(x: Real) -> Array:
    """The natural log, with log 0 = -inf and no warning."""
    return np.log(np.asarray(x, dtype=float))


def log_sum(logs: Array) -> Array:
    """log(sum(exp(logs))) down the first axis, at a fifth of the cost of scipy's logsumexp."""
    top = np.max(logs, axis=0)
    top = np.where(np.isfinite(top), top, 0)
    return top + log(np.exp(logs - top).sum(axis=0))
