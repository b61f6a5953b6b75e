"""An axis: where a value falls on it, and where its ticks go."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from core.numerics.arrays import Array, Real, log

MOST_TICKS = 6


@dataclass(frozen=True)
class Axis:
    """On a "powers" axis the values, `low` and `high` are already logs to base 10.

    `ticks` maps values to labels in place of round numbers. With none, no axis is drawn.
    """

    title: str
    low: float
    high: float
    scale: Literal["linear", "log", "powers"] = "linear"
    ticks: Mapping[float, str] | None = None

    @classmethod
    def around(cls, title: str, *values: Real, pad: float = 0.06) -> "Axis":
        """The linear axis that holds all of these values, with a margin."""
        low, high = min(map(np.nanmin, values)), max(map(np.nanmax, values))
        margin = max(pad * (high - low), 1e-12 * abs(low))
        if margin == 0:
            margin = 1.0
        return cls(title, float(low - margin), float(high + margin))

    @classmethod
    def blank(cls, low: float = 0, high: float = 1, title: str = "") -> "Axis":
        return cls(title, low, high, ticks={})

    def place(self, values: Real) -> Array:
        """0 at the low end and 1 at the high end."""
        if self.scale == "log":
            return log(np.divide(values, self.low)) / math.log(self.high / self.low)
        return np.subtract(values, self.low) / (self.high - self.low)

    def labelled_ticks(
        self, room: float = math.inf, lines: float = math.inf
    ) -> Mapping[float, str]:
        """Round values and labels, few enough for `room` characters across or `lines` up."""
        if self.ticks is not None:
            return {at: text for at, text in self.ticks.items() if 0 <= self.place(at) <= 1}
        ticks: Mapping[float, str] = {}
        for most in range(MOST_TICKS, 1, -1):
            fewer = self._ticks(most)
            if len(fewer) < 2 and len(ticks) >= 2:  # one label gives no scale: keep the outer two
                first, *_, last = ticks.items()
                return dict([first, last])
            ticks = fewer
            longest = max(map(len, ticks.values()), default=0)
            if (len(ticks) - 1) * (longest + 3) <= room and len(ticks) <= lines:
                break
        return ticks or {self.low: f"{self.low:.3g}", self.high: f"{self.high:.3g}"}

    def _ticks(self, most: int) -> dict[float, str]:
        if self.scale == "linear":
            values, step = _round_values(self.low, self.high, most)
            return {value: _label(value, step) for value in values}
        if self.scale == "powers":
            powers, _ = _round_values(self.low, self.high, most, least_step=1)
            return {power: _power_label(int(power)) for power in powers}
        powers, _ = _round_values(np.log10(self.low), np.log10(self.high), most, least_step=1)
        return {10.0**power: _power_label(int(power)) for power in powers}


def _round_values(
    low: float, high: float, most: int, least_step: float = 0
) -> tuple[list[float], float]:
    """About `most` multiples of a round step that lie between the ends, and that step."""
    rough = max(abs(high - low) / (most + 0.2), least_step)
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * m for m in (1, 2, 5, 10) if unit * m >= rough)
    low, high = sorted((low, high))
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    return [k * step for k in range(first, last + 1)], step


def _label(value: float, step: float) -> str:
    """With just the digits that tell it from a tick one `step` away."""
    if value == 0:
        return "0"
    size, finest = _exponent(value), _exponent(step)
    if size >= -3 and finest < 5:
        return f"{value:,.{max(-finest, 0)}f}"
    mantissa, power = f"{value:.{max(size - finest, 0)}e}".split("e")
    return f"{mantissa}e{int(power)}"


def _exponent(value: float) -> int:
    return math.floor(math.log10(abs(value)) + 1e-9)


def _power_label(power: int) -> str:
    return _label(10.0**power, 10.0**power) if -3 <= power <= 3 else f"1e{power}"
