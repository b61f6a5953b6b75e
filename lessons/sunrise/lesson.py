"""Sunrise: Laplace's rule of succession, as a bag of marbles."""

import re

import numpy as np

from charts.figure import Figure
from charts.style import INK, POSTERIOR
from core import Beta, Polyline, Trials, sunrise, uniform_odds
from core.formatting import counted, exact, from_log10, number, probability, probability_from_log
from lessons.kit import wording
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.parameters import Choice, Count, Number, level
from lessons.kit.track import Track, counting, round_up
from lessons.kit.values import Changes, Values

from . import picture

PRIORS = {
    "uniform": "Uniform: one white, one black",
    "jeffreys": "Jeffreys: half a marble of each",
    "odds": "Uniform odds, up to a cap",
    "bag": "Any starting bag",
}

INPUTS = (
    Count("days", "Days with a sunrise", 5),
    Count("misses", "Days without", 0),
    Choice("prior", "Prior", "uniform", PRIORS),
    Number("white", "White at the start", 1, 0.01, 1e6, when={"prior": "bag"}),
    Number("black", "Black at the start", 10, 0.01, 1e6, when={"prior": "bag"}),
    Number("cap", "Cap on the odds", 100, 2, 1e6, 10, when={"prior": "odds"}),
    Count("more", "More days in a row", 10, 1),
    level(90),
)


def rises(v: Values) -> Changes:
    return {"days": v.days + 1}


def fails(v: Values) -> Changes:
    return {"misses": v.misses + 1}


def priors_of(v: Values) -> dict[str, Beta | Polyline]:
    priors = Beta(1, 1), Beta(0.5, 0.5), uniform_odds(v.cap), Beta(v.white, v.black)
    return dict(zip(PRIORS, priors, strict=True))


def present(v: Values) -> Exhibit:
    priors, data = priors_of(v), Trials(v.days, v.misses)
    prior, last = priors[v.prior], round_up(v.days, 100)
    track = Track.along("days", "Days with a sunrise", counting(last), v.days)
    days, misses = track.stops, v.misses + 0 * track.stops
    posterior, posteriors = prior.update(data), prior.update(Trials(days, misses))
    region = wording.REGIONS["equal-tailed"](posteriors, v.level / 100)
    # On a long run the early frames are so vague that they would squeeze the rest to the edge.
    held = prior.update(Trials(days[[0 if last == 100 else 29, -1]], v.misses))
    estimate = np.where(days + misses > 0, days / np.maximum(days + misses, 1), np.nan)
    panel = picture.belief(prior, posteriors, held, region, estimate)
    means = np.asarray(posteriors.mean).tolist()
    panel.readout([f"Next sunrise {probability(mean)}" for mean in means], INK)
    intervals = [wording.pieces(posterior, region, "equal-tailed", i) for i in range(len(days))]
    panel.readout([f"{exact(v.level)}% interval {text}" for text in intervals], POSTERIOR)
    start = (prior.a, prior.b) if isinstance(prior, Beta) else (0, 0)
    bag = picture.bag(days + start[0], misses + start[1], isinstance(prior, Beta))

    facts = _facts(v, prior, posterior, data) | {"interval": intervals[track.now]}
    answer = (
        f"After {counted(v.days, 'sunrise')} and {counted(v.misses, 'miss', 'misses')}, the chance "
        f"that the sun rises tomorrow is {facts['next']}; the {exact(v.level)}% equal-tailed "
        f"interval for p is {facts['interval']}."
    )
    tables = [_numbers(v, posterior, facts), _other_priors(priors, data)]
    figure = Figure([panel, bag], "pair")
    return Exhibit(figure, track, answer, tables, facts, _snippet(v, prior, data))


def _next(posterior: Beta | Polyline) -> str:
    """As a fraction too, if there is one worth reading."""
    decimal = probability(posterior.mean)
    if (
        isinstance(posterior, Beta)
        and (chance := sunrise.next_sunrise(posterior)).denominator < 1e11
    ):
        whole = posterior.a % 1 == 0 and posterior.b % 1 == 0
        marbles = f"{posterior.a:.0f}/{posterior.a + posterior.b:.0f}" if whole else str(chance)
        return " = ".join(dict.fromkeys([marbles, str(chance), decimal]))
    return decimal


def _odds(log10: float) -> str:
    size = 10 ** min(abs(log10), 12)
    is_whole = size < 1e10 and abs(size - round(size)) < 1e-12 * size
    text = exact(round(size)) if is_whole else from_log10(abs(log10), 5, error=1e-8)
    return f"{text} to 1" if log10 > -1e-12 else f"1 to {text}"


def _facts(
    v: Values, prior: Beta | Polyline, posterior: Beta | Polyline, data: Trials
) -> dict[str, str]:
    facts = {
        "mornings": f"{counted(v.days, 'sunrise')} and {counted(v.misses, 'miss', 'misses')}",
        "more": exact(v.more),
        "next": _next(posterior),
        "price": _odds(sunrise.log10_price_odds(posterior)),
        "run": probability_from_log(min(float(sunrise.log_run(posterior, v.more)), -1e-300)),
        "estimate": "none yet",
    }
    if data.size:
        is_sure = not (v.days and v.misses)
        facts["estimate"] = exact(data.estimate) if is_sure else probability(data.estimate)
    if isinstance(prior, Beta) and isinstance(posterior, Beta):
        return facts | {"bag": wording.family(prior), "posterior": wording.family(posterior)}
    return facts | {"cap": exact(v.cap)}


def _numbers(v: Values, posterior: Beta | Polyline, facts: dict[str, str]) -> Table:
    shortest = wording.REGIONS["highest-density"](posterior, v.level / 100)
    rows = [
        ["The sun rises tomorrow (the posterior mean)", facts["next"]],
        ["The maximum-likelihood estimate", facts["estimate"]],
        [f"{exact(v.level)}% equal-tailed interval for p", facts["interval"]],
        [
            f"{exact(v.level)}% highest-density interval for p",
            wording.pieces(posterior, shortest, "highest-density"),
        ],
        ["Price's odds that p is above ½", facts["price"]],
        [f"It rises on all of the next {counted(v.more, 'day')}", facts["run"]],
    ]
    return Table("What the mornings so far say", ["", "Value"], rows)


def _other_priors(priors: dict[str, Beta | Polyline], data: Trials) -> Table:
    def row(key: str, prior: Beta | Polyline) -> list[str]:
        if isinstance(prior, Beta):
            start = f"{exact(prior.a)} white, {exact(prior.b)} black"
        else:
            start = f"no bag: p is at most {number(prior.knots[-1], within=1 - prior.knots[-1])}"
        return [re.split("[:,]", PRIORS[key])[0], start, _next(prior.update(data))]

    columns = ["Prior", "Starts with", "The sun rises tomorrow"]
    return Table(
        "The same mornings under other priors", columns, [row(*it) for it in priors.items()]
    )


def _snippet(v: Values, prior: Beta | Polyline, data: Trials) -> str:
    start = wording.code(prior) if isinstance(prior, Beta) else f"uniform_odds({v.cap!r})"
    return f"""\
import math

from bayes_explorer.core import Trials, sunrise, {start.partition("(")[0]}

posterior = {start}.update({wording.code(data)})
print("Next sunrise:", posterior.mean)
print("Interval:", *posterior.interval({v.level / 100:.10g}))
print("The whole run:", math.exp(sunrise.log_run(posterior, {v.more})))
"""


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
