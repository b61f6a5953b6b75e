"""Sunrise: Laplace's rule of succession, as a bag of marbles."""

import numpy as np

from charts.figure import Figure
from charts.style import POSTERIOR
from core import Trials
from core.formatting import exact
from lessons.kit import wording
from lessons.kit.exhibit import Exhibit
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.track import Track, counting, round_up
from lessons.kit.values import Values

from . import picture, words
from .inputs import INPUTS, priors_of
from .snippet import snippet

SHORT_RUN = 100  # days: the player runs at least this far


def present(v: Values) -> Exhibit:
    priors, data = priors_of(v), Trials(v.days, v.misses)
    prior = priors[v.prior]
    posterior = prior.update(data)

    # What is `moving` has a value for each of the player's stops.
    last_day = round_up(v.days, least=SHORT_RUN)
    track = Track.along("days", "Days with a sunrise", counting(last_day), v.days)
    moving_data = Trials(track.stops, np.full_like(track.stops, v.misses))
    moving_posterior = prior.update(moving_data)
    region = wording.region_of(moving_posterior, v.level, "equal-tailed")
    frames = range(len(track.stops))
    intervals = [wording.pieces(posterior, region, "equal-tailed", frame) for frame in frames]

    # On a long run the early frames are so vague that they would squeeze the rest to the edge.
    first_in_view = 0 if last_day == SHORT_RUN else 29
    in_view = prior.update(Trials(track.stops[[first_in_view, -1]], v.misses))
    belief = picture.belief(prior, moving_data, moving_posterior, in_view=in_view, shaded=region)
    belief.readout([f"{exact(v.level)}% interval {text}" for text in intervals], POSTERIOR)

    facts = words.facts(v, prior, posterior, intervals[track.now])
    return Exhibit(
        figure=Figure([belief, picture.bag(prior, moving_data)], "pair"),
        track=track,
        answer=words.answer(v, facts),
        tables=[words.posterior_table(v, posterior, facts), words.priors_table(priors, data)],
        facts=facts,
        snippet=snippet(v, prior, data),
    )


LESSON = Lesson(
    address="sunrise",
    question="How sure can you be that the sun will rise tomorrow?",
    guess="Look at the bag. What chance would you give to one more sunrise?",
    inputs=INPUTS,
    presets={
        "The newborn": {"days": 0},
        "Price's first sunrise": {"days": 1},
        "A million days": {"days": 10**6, "more": 10**6},
        "One dark morning": {"days": 30, "misses": 1},
        "Jeffreys' half marbles": {"prior": "jeffreys"},
        "Uniform odds": {"prior": "odds", "days": 1},
        "A pessimist": {"prior": "bag"},
    },
    talk=(
        Scene("A newborn knows nothing: one white marble, one black.", {"days": 0}),
        Scene("One sunrise adds a white marble. The chance is 2/3, not 1.", {"days": 1}),
        Scene("Each morning helps less than the last, and the black marble stays.", {"days": 20}),
        Scene("One dark morning doubles the doubt, near enough.", {"days": 20, "misses": 1}),
        Scene("After a million days: very likely, and still not certain.", {"days": 10**6}),
        Scene("Start with another prior, and the rule changes.", {"days": 1, "prior": "jeffreys"}),
    ),
    present=present,
)
