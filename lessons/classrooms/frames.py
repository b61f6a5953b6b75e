"""The fit at each stop of the player, for the views that move along τ."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel
from charts.names import shortened
from charts.style import POSTERIOR
from core import Region
from core.formatting import exact, exact_percent, number
from core.hierarchy import Pooled, own_weight
from core.numerics.arrays import Array
from lessons.kit.track import Track, through

from . import picture
from .fit import Fit
from .rows import Rows
from .words import interval_text, plus_minus_texts

LEARNED = -1.0  # the player's last stop, where τ is not set but averaged over
TAU_TITLE = "Spread between groups, τ"


class View(NamedTuple):
    figure: Figure
    track: Track
    answer: str


@dataclass(frozen=True)
class Frames:
    """The fit at each stop of the player: τ from 0 upwards, and then τ learned."""

    fit: Fit
    tau: float | None
    focus: int  # the group that the words follow

    @cached_property
    def track(self) -> Track:
        stops, now = through(self.fit.ladder, self.tau or 0)
        return Track(
            label="Spread τ",
            stops=np.append(stops, LEARNED),
            now=len(stops) if self.tau is None else now,
            captions=[*map(exact, stops.tolist()), "learned"],
            move=lambda stop: {"tau": None if stop == LEARNED else stop},
        )

    @property
    def taus(self) -> Array:
        return self.track.stops[:-1]

    @cached_property
    def pooled(self) -> Pooled:
        return self.fit.model.given(self.fit.data.groups, self.taus)

    @cached_property
    def means(self) -> Array:
        """Each group's partly pooled mean, in each frame."""
        return np.column_stack([self.pooled.thetas.mean, self.fit.learned.thetas.mean])

    @cached_property
    def rows(self) -> Rows:
        data = self.fit.data
        return Rows.of(data.names, data.sizes, data.groups.means, self.focus)

    @cached_property
    def estimates(self) -> list[str]:
        """The followed group's mean and sd in each frame."""
        sds = np.column_stack([self.pooled.thetas.scale, self.fit.learned.thetas.sd])
        return plus_minus_texts(self.means[self.focus], sds[self.focus])

    def weights(self, errors: Array) -> Array:
        """The weight that an average with each of these standard errors gets, in each frame."""
        tau = self.fit.learned.tau
        averaged = own_weight(errors[:, None], tau.nodes) @ tau.weights
        return np.column_stack([own_weight(errors[:, None], self.taus), averaged])

    def names(self, most: int) -> dict[int, str]:
        """The names of the groups that have rows, in at most this many characters."""
        named = self.rows.named.tolist()
        short = shortened([self.fit.data.names[group] for group in named], most)
        return dict(zip(named, short, strict=True))

    def name(self, most: int = 24) -> str:
        return self.names(most)[self.focus]

    @property
    def setting(self) -> str:
        if self.tau is None:
            return f"With τ learned (median {number(self.fit.tau_summary.median)})"
        return f"With τ set to {exact(self.tau)}"

    @property
    def axis(self) -> Axis:
        return Axis(TAU_TITLE, 0, self.fit.last_tau)

    def with_tau_marked(self, panel: Panel) -> Panel:
        picture.mark_tau(panel, np.append(self.taus, np.nan))
        return panel

    def spread_panel(self) -> Panel:
        fit = self.fit
        low, high = fit.tau_summary.low, fit.tau_summary.high
        region = Region(np.minimum([low], fit.last_tau), np.minimum([high], fit.last_tau))
        panel = picture.spread(self.axis, fit.model.tau, fit.learned.tau, region)
        panel.readout(f"{exact_percent(fit.level)} interval {interval_text(low, high)}", POSTERIOR)
        return self.with_tau_marked(panel)
