"""What all of the workbench's questions start from, and the form in which each one replies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel
from core import Distribution, Region, likelihood
from core.conflict import conflicts
from core.distributions.conjugate import NEEDS_EXPOSURE
from core.distributions.heavy_tails import Symmetric
from core.distributions.improper import drawable, is_improper
from core.formatting import brief, counted
from core.predictive import Data, outcome_of, predictive
from core.unknown_sigma import Measurements, mean_likelihood
from lessons.kit import models
from lessons.kit.exhibit import Table
from lessons.kit.track import Track
from lessons.kit.values import Values

from .inputs import ALONG_THE_DATA, data_of
from .picture import belief_axis, posteriors_panel, priors_panel, reaching
from .priors import Named, priors_of

SYMBOLS = {"proportion": "p", "rate": "λ", "mean": "θ"}


@dataclass(frozen=True)
class Working:
    """A question's own tables, facts and lines of Python."""

    tables: Sequence[Table] = ()
    facts: Mapping[str, str] = field(default_factory=dict)
    code: str = ""


@dataclass(frozen=True)
class Reply:
    figure: Figure
    track: Track
    answer: str
    working: Working
    conflicts_b: Sequence[bool] = ()  # of a second group's data with each prior


@dataclass(frozen=True)
class Problem:
    v: Values
    priors: list[Named]
    everything: Data
    arrival: Track  # of the data

    @classmethod
    def of(cls, v: Values) -> "Problem":
        priors, data = priors_of(v), data_of(v)
        seen = v.seen if v.question in ALONG_THE_DATA else None
        label = {"proportion": "Trials", "rate": "Exposure", "mean": "Observations"}[v.model]
        track = Track.seen(f"{label} seen", float(data.size), seen, whole=v.model != "rate")
        if any(isinstance(prior.belief, Symmetric) for prior in priors):
            why = "A heavy-tailed prior needs at least one observation here."
            track = models.from_first_data(track, why)
        if any(is_improper(prior.belief) for prior in priors):
            track = models.from_first_data(track, NEEDS_EXPOSURE)
        return cls(v, priors, data, track)

    @cached_property
    def seen(self) -> Any:
        return self.everything.at_size(self.arrival.stops[self.arrival.now])

    @cached_property
    def frames(self) -> Any:
        """The data at each of the player's stops."""
        return self.everything.at_size(self.arrival.stops)

    @cached_property
    def posteriors(self) -> list[Any]:
        return [prior.belief.update(self.seen) for prior in self.priors]

    @cached_property
    def moving(self) -> list[Any]:
        """Each prior's posteriors, at all of the player's stops."""
        return [prior.belief.update(self.frames) for prior in self.priors]

    @cached_property
    def expected(self) -> list[Any]:
        """What each prior expected of data like these."""
        return self._expecting(self.everything)

    @cached_property
    def conflicts(self) -> list[bool]:
        return _conflicts(self.expected, self.everything)

    def conflicts_with(self, other: Data) -> list[bool]:
        return _conflicts(self._expecting(other), other)

    def _expecting(self, data: Data) -> list[Any]:
        """None where there is nothing to expect: with no data, or from an improper prior."""
        return [
            predictive(prior.belief, data, float(data.size))
            if data.size and not is_improper(prior.belief)
            else None
            for prior in self.priors
        ]

    @cached_property
    def drawn(self) -> list[Any]:
        """The priors, as they can be drawn."""
        pairs = zip(self.priors, self.posteriors, strict=True)
        return [drawable(prior.belief, posterior) for prior, posterior in pairs]

    @property
    def has_improper(self) -> bool:
        return any(is_improper(prior.belief) for prior in self.priors)

    @property
    def names(self) -> list[str]:
        return [prior.name for prior in self.priors]

    @property
    def several(self) -> bool:
        return len(self.priors) > 1

    @property
    def symbol(self) -> str:
        return SYMBOLS[self.v.model]

    @property
    def title(self) -> str:
        return models.AXIS_TITLES[self.v.model]

    @cached_property
    def axis(self) -> Axis:
        """One that suits all of the data, unless those seen are still far too vague for it."""
        focus = self.seen if 0 < self.seen.size < self.everything.size / 200 else self.everything
        beliefs = [prior.belief.update(focus) for prior in self.priors]
        if not self.several:
            beliefs += self.drawn
        if has_likelihood(focus):
            beliefs.append(scaled_likelihood(focus))
        if self.seen != focus:
            beliefs += self.posteriors
        axis = belief_axis(self.title, *beliefs)
        # Several priors are not drawn here, but the player's posteriors start from them.
        starts = [float(prior.median) for prior in self.drawn] if self.several else []
        return reaching(axis, beliefs[0].support, *starts)

    def arriving(self, axis: Axis, region: Region | None = None) -> Panel:
        """The posteriors and the likelihood as the data arrive; one prior is drawn there too."""
        shown = has_likelihood(self.frames)
        data = self.frames.at_size(np.where(shown, self.frames.size, self.everything.size))
        curve = (scaled_likelihood(data), shown) if shown.any() else None
        prior = None if self.several else self.drawn[0]
        panel = posteriors_panel(axis, self.names, self.moving, prior, curve, region)
        return panel if self.several else self.noting_improper(panel)

    def priors_panel(self) -> Panel:
        return self.noting_improper(priors_panel(self.title, self.names, self.drawn))

    def noting_improper(self, panel: Panel) -> Panel:
        if self.has_improper:
            panel.readout(models.SHAPE_ONLY, given=True)
        return panel

    def over_priors(self, values: Sequence[Any], texts: Sequence[str]) -> str:
        """Such as "0.3" if all the priors agree, and "0.3 to 0.5" if they do not."""
        low, high = texts[int(np.argmin(values))], texts[int(np.argmax(values))]
        return low if low == high else f"{low} to {high}"

    @property
    def lead(self) -> str:
        """The words with which an answer starts."""
        if self.several:
            return f"Across the {len(self.priors)} priors"
        return f"After {in_words(self.seen)}" if self.seen.size else "With no data"


def _conflicts(expected: list[Any], data: Data) -> list[bool]:
    return [each is not None and conflicts(each, outcome_of(data)) for each in expected]


def has_likelihood(data: Data) -> Any:
    if isinstance(data, Measurements):
        return np.asarray((data.n > 1) & (data.sd > 0))
    return np.asarray(data.size > 0)


def scaled_likelihood(data: Data) -> Distribution:
    return mean_likelihood(data) if isinstance(data, Measurements) else likelihood(data)


def in_words(data: Data) -> str:
    if isinstance(data, Measurements):
        mean = models.sample_mean(data.mean, data.sd, data.n)
        if data.n < 2:  # too few to have an sd
            return f"1 observation of {mean}" if data.n else "0 observations"
        return f"{counted(data.n, 'observation')} with mean {mean}, sd {brief(data.sd)}"
    return models.in_words(data)
