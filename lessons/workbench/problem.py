"""What all of the workbench's questions start from: the priors, the data and the posteriors."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from core.conflict import conflicts
from core.distributions.conjugate import NEEDS_EXPOSURE
from core.distributions.heavy_tails import Symmetric
from core.distributions.improper import drawable, is_improper
from core.predictive import Data, outcome_of, predictive
from lessons.kit import arrival, models
from lessons.kit.track import Track
from lessons.kit.values import Values

from . import words
from .inputs import ALONG_THE_DATA, data_of
from .priors import NamedPrior, priors_of

SYMBOLS = {"proportion": "p", "rate": "λ", "mean": "θ"}


@dataclass(frozen=True)
class Problem:
    """Each list has an item for each prior. What is `moving` has a value for each frame."""

    values: Values
    priors: list[NamedPrior]
    all_data: Data
    track: Track  # the player that lets the data arrive

    @classmethod
    def of(cls, v: Values) -> "Problem":
        priors, data = priors_of(v), data_of(v)
        track = arrival.track(v.model, data, v.seen if v.question in ALONG_THE_DATA else None)
        problem = cls(v, priors, data, track)
        if problem.has_heavy_tails:
            refusal = "A heavy-tailed prior needs at least one observation here."
            return replace(problem, track=arrival.from_first_data(track, refusal))
        if problem.has_improper:
            return replace(problem, track=arrival.from_first_data(track, NEEDS_EXPOSURE))
        return problem

    @cached_property
    def seen(self) -> Any:
        """The data at the stop where the player stands."""
        return self.all_data.at_size(self.track.stops[self.track.now])

    @cached_property
    def posteriors(self) -> list[Any]:
        return [prior.belief.update(self.seen) for prior in self.priors]

    @cached_property
    def moving_data(self) -> Any:
        return self.all_data.at_size(self.track.stops)

    @cached_property
    def moving_posteriors(self) -> list[Any]:
        return [prior.belief.update(self.moving_data) for prior in self.priors]

    @cached_property
    def drawable_priors(self) -> list[Any]:
        """The priors, with a stand-in of the same shape for any that is improper."""
        pairs = zip(self.priors, self.posteriors, strict=True)
        return [drawable(prior.belief, posterior) for prior, posterior in pairs]

    @cached_property
    def expected(self) -> list[Any]:
        """What each prior expected of data like these."""
        return [_expected(prior.belief, self.all_data) for prior in self.priors]

    @cached_property
    def conflicts(self) -> list[bool]:
        """Whether the data conflict with each prior."""
        return [_is_surprise(self.all_data, expected) for expected in self.expected]

    def conflicts_with(self, other: Data) -> list[bool]:
        return [_is_surprise(other, _expected(prior.belief, other)) for prior in self.priors]

    @property
    def has_improper(self) -> bool:
        return any(is_improper(prior.belief) for prior in self.priors)

    @property
    def has_heavy_tails(self) -> bool:
        return any(isinstance(prior.belief, Symmetric) for prior in self.priors)

    @property
    def has_several(self) -> bool:
        return len(self.priors) > 1

    @property
    def names(self) -> list[str]:
        return [prior.name for prior in self.priors]

    @property
    def symbol(self) -> str:
        return SYMBOLS[self.values.model]

    @property
    def axis_title(self) -> str:
        return models.AXIS_TITLES[self.values.model]

    @property
    def opening_words(self) -> str:
        """The words with which an answer starts."""
        if self.has_several:
            return f"Across the {len(self.priors)} priors"
        return f"After {words.data(self.seen)}" if self.seen.size else "With no data"


def _expected(prior: Any, data: Data) -> Any:
    """None where there is nothing to expect: with no data, or from an improper prior."""
    if data.size == 0 or is_improper(prior):
        return None
    return predictive(prior, data, float(data.size))


def _is_surprise(data: Data, expected: Any) -> bool:
    return expected is not None and conflicts(expected, outcome_of(data))
