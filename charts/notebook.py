"""Any belief as an ordinary Altair chart, for a notebook: plain rows, axes and a legend."""

import altair as alt
import numpy as np
import pandas as pd

from core import Distribution
from core.checks import require
from core.numerics.arrays import Array, merge

_MOST_CURVES = 40
_ROWS = 4000  # in all: Altair refuses a table of more than 5000
_MOST_BARS = 60
_WIDTH, _HEIGHT = 480, 280


def chart(*beliefs: Distribution, **named: Distribution) -> alt.Chart:
    """The densities of these beliefs on one pair of axes, or the probabilities of these counts.

    A keyword is its curve's name in the legend: `chart(prior=Beta(4, 6), posterior=Beta(18, 92))`.
    The chart's `data` has the columns belief, value and either density or probability.
    """
    given = [*beliefs, *named.values()]
    are_beliefs = bool(given) and all(isinstance(each, Distribution) for each in given)
    require(are_beliefs, "Give one or more distributions, as in chart(Beta(4, 6)).")
    names = [*_names_of(beliefs), *named]
    is_count = {each.is_count for each in given}
    require(len(is_count) == 1, "Probabilities of counts cannot share an axis with densities.")
    curves = sum(int(np.prod(each.array_shape)) for each in given)
    require(curves <= _MOST_CURVES, f"One chart can hold up to {_MOST_CURVES} curves.")

    low, high = _range_of(given)
    points = min(_ROWS // curves, 400)
    rows = pd.concat(
        [_rows(name, each, low, high, points) for name, each in zip(names, given, strict=True)],
        ignore_index=True,
    )
    return _counts(rows) if is_count == {True} else _densities(rows, low, high)


def _names_of(beliefs: tuple[Distribution, ...]) -> list[str]:
    """Their reprs, if those are short and all different. Otherwise their families, numbered."""
    names = [repr(each) for each in beliefs]
    if len(set(names)) == len(names) and all(len(name) <= 40 for name in names):
        return names
    return [f"{type(each).__name__} {place}" for place, each in enumerate(beliefs, 1)]


def _range_of(beliefs: list[Distribution]) -> tuple[float, float]:
    """Nearly all of each belief, but less of a tail so heavy that it would hide the hump."""
    ends = [each.interval(0.999 if np.isfinite(each.variance).all() else 0.95) for each in beliefs]
    low, high = min(np.min(low) for low, _ in ends), max(np.max(high) for _, high in ends)
    least = min(each.support[0] for each in beliefs)
    most = max(each.support[1] for each in beliefs)
    margin = (high - low) / 10
    return float(max(low - margin, least)), float(min(high + margin, most))


def _rows(name: str, belief: Distribution, low: float, high: float, points: int) -> pd.DataFrame:
    """A row for each point of the curve. An array of beliefs gives numbered curves."""
    values = _values(belief, low, high, points)
    heights = belief.pdf(values)
    values = np.broadcast_to(values, heights.shape)
    curves = []
    for index in np.ndindex(belief.array_shape):
        label = f"{name} {list(index)}" if index else name
        curve = {"belief": label, "value": values[:, *index], "height": heights[:, *index]}
        curves.append(pd.DataFrame(curve).drop_duplicates())
    return pd.concat(curves)


def _values(belief: Distribution, low: float, high: float, points: int) -> Array:
    """Half of them are spread across the axis, and half are where the belief has its mass."""
    across = np.linspace(low, high, points // 2)
    values = merge(across, np.clip(belief.points(points // 2), low, high))
    return np.round(values) if belief.is_count else values


def _densities(rows: pd.DataFrame, low: float, high: float) -> alt.Chart:
    """No axis can hold a pole, so the axis stops at the greatest height a little way from one."""
    is_pole = np.isinf(rows.height)
    is_near_pole = np.zeros(len(rows), dtype=bool)
    for name, pole in zip(rows.belief[is_pole], rows.value[is_pole], strict=True):
        is_near_pole |= (rows.belief == name) & (abs(rows.value - pole) < (high - low) / 100)
    top = 1.05 * rows.height[~is_near_pole].max()
    return (
        _base(rows[~is_pole].rename(columns={"height": "density"}))
        .mark_line(clip=True)
        .encode(
            alt.X("value:Q", title="Value").scale(domain=[low, high], nice=False),
            alt.Y("density:Q", title="Density").scale(domain=[0, top]),
            alt.StrokeDash("belief:N", title=None, sort=None),
        )
    )


def _counts(rows: pd.DataFrame) -> alt.Chart:
    """Bars, unless there would be too many to tell apart."""
    base = _base(rows.rename(columns={"height": "probability"}))
    y = alt.Y("probability:Q", title="Probability")
    if np.ptp(rows.value) > _MOST_BARS:
        return base.mark_line().encode(alt.X("value:Q", title="Count"), y)
    x = alt.X("value:O", title="Count").axis(labelAngle=0, labelOverlap=True)
    return base.mark_bar().encode(x, y, alt.XOffset("belief:N", sort=None))


def _base(rows: pd.DataFrame) -> alt.Chart:
    colour = alt.Color("belief:N", title=None, sort=None).legend(labelLimit=300)
    return alt.Chart(rows, width=_WIDTH, height=_HEIGHT).encode(colour)
