"""A detector and its answers, told as the story of a nova or of a medical test."""

from typing import NamedTuple

import numpy as np

from core.checks import require
from core.detector import Detector
from core.numerics.arrays import Array
from core.odds import chance
from core.reading.typed import read_fraction
from lessons.kit.values import Values


class Story(NamedTuple):
    """The words for what is detected."""

    present: str  # what the detector looks for
    absent: str
    yes: str
    no: str
    cases: str  # what is tested, in the plural
    true_alarms: str
    false_alarms: str


STORIES = {
    "nova": Story(
        present="nova",
        absent="no nova",
        yes="yes",
        no="no",
        cases="nights",
        true_alarms="real alarms",
        false_alarms="false alarms",
    ),
    "medical": Story(
        present="disease",
        absent="no disease",
        yes="positive",
        no="negative",
        cases="people",
        true_alarms="true positives",
        false_alarms="false positives",
    ),
}


class Case(NamedTuple):
    """A detector and its answers. Either `prior` or `yes` may have a value for each frame."""

    story: Story
    detector: Detector
    prior: Array
    yes: Array
    no: int

    @property
    def log_odds(self) -> Array:
        return self.detector.log_odds(self.prior, self.yes, self.no)

    @property
    def p_value_log_odds(self) -> float:
        return self.detector.p_value_log_odds(int(self.yes[0]), self.no)

    @property
    def is_one_yes(self) -> bool:
        return self.yes.tolist() == [1] and self.no == 0

    @property
    def kinds(self) -> tuple[str, str]:
        """What to call the cases that give these answers, with the cause present and absent."""
        if self.yes[0] > 0 and self.no == 0:
            return self.story.true_alarms, self.story.false_alarms
        return self.story.present, self.story.absent

    @property
    def posterior_texts(self) -> list[str]:
        data = self.story.yes if self.is_one_yes else "data"
        return [f"P({self.story.present} | {data}) = {chance(x)}" for x in self.log_odds.tolist()]

    def log_odds_from(self, log10_priors: Array) -> Array:
        return self._replace(prior=10**log10_priors).log_odds


def case_of(values: Values) -> Case:
    is_in_reach = values.prior in (0, 1) or 1e-300 <= values.prior <= 1 - 1e-12
    require(is_in_reach, "The prior must be 0, 1, or from 1e-300 to 0.999999999999.")
    return Case(
        STORIES[values.test],
        _detector(values),
        prior=np.array([values.prior]),
        yes=np.array([values.yes]),
        no=values.no,
    )


def _detector(values: Values) -> Detector:
    if values.test == "nova":
        return Detector.lying(read_fraction("The chance of a lie", values.lie))
    return Detector(
        hit=read_fraction("The sensitivity", values.sensitivity),
        false_alarm=read_fraction("The false-positive rate", values.false_positive),
    )
