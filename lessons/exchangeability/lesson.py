"""Exchangeability: if order never matters, there is a prior, whether you chose one or not."""

from fractions import Fraction
from functools import lru_cache

import numpy as np

from core import Beta, Trials
from core.checks import require
from core.formatting import counted, exact, number, probability
from core.numerics.arrays import Array
from core.urn import Urn, orders
from lessons.kit import wording
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.parameters import Choice, Count, Number, seed
from lessons.kit.track import Track
from lessons.kit.values import Values

from . import picture

SIMULATED = {"view": ("urns", "forecasters")}
ORDERS = {"view": "orders"}
EARLY_DRAWS = np.arange(21)  # a path moves most at first, so each of these is drawn

INPUTS = (
    Choice(
        "view", "View", "urns", {"urns": "Urns", "orders": "Orders", "forecasters": "Forecasters"}
    ),
    Count("white", "White at the start", 1, 1, 1000),
    Count("black", "Black at the start", 1, 1, 1000),
    Count(
        "extra",
        "Extra marbles",
        1,
        0,
        10,
        help="Each marble drawn goes back with this many more of its colour.",
    ),
    Count("draws", "Draws", 200, 1, 1000, resets=("seen",), when=SIMULATED),
    Count("seen", "Draws so far", None, 0, 1000, when=SIMULATED),
    Count("urns", "Urns", 1000, 1, 2000, step=100, when={"view": "urns"}),
    Number(
        "strength",
        "Rivals' strength",
        20,
        0.01,
        1e6,
        help="How many draws the optimist's and the pessimist's priors count for.",
        when={"view": "forecasters"},
    ),
    seed(when=SIMULATED),
    Count("length", "Draws in a row", 8, 1, 8, resets=("order",), when=ORDERS),
    Count("whites", "White among them", 4, 0, 8, resets=("order",), when=ORDERS),
    Count("order", "Order number", None, 1, 70, empty="mixed", when=ORDERS),
)


def present(v: Values) -> Exhibit:
    urn = Urn(v.white, v.black, v.extra)
    return {"urns": _urns, "orders": _orders, "forecasters": _forecasters}[v.view](v, urn)


def _simulate(v: Values, urn: Urn, urns: int) -> tuple[Track, Array, Array]:
    """The player, the numbers of draws to plot, and each urn's whites after that many."""
    track = Track.seen("Draws so far", v.draws, v.seen)
    draws = np.union1d(track.stops, EARLY_DRAWS[: v.draws]).astype(int)
    return track, draws, _whites(urn, urns, v.seed, tuple(draws.tolist()))


@lru_cache(maxsize=8)  # pausing the player, guessing and pinning all need the same draws again
def _whites(urn: Urn, urns: int, seed: int, draws: tuple[int, ...]) -> Array:
    return urn.run(np.random.default_rng(seed), draws[-1], urns)[list(draws)]


def _urns(v: Values, urn: Urn) -> Exhibit:
    track, draws, whites = _simulate(v, urn, v.urns)
    shares, now = np.asarray(urn.share(whites, draws[:, None])), int(track.stops[track.now])
    present_shares, facts = shares[np.searchsorted(draws, now)], _facts(v, urn)
    # Equal floats can still have a standard deviation of 1e-17.
    spread = number(present_shares.std() if np.ptp(present_shares) else 0)
    start = probability(urn.share(0, 0))
    answer = (
        f"With no extra marbles nothing is learnt: the draws are independent, every urn stays "
        f"at {start}, and the prior is a single point."
    )
    if urn.extra:
        answer = (
            f"Each urn settles on a limit of its own, and the limits follow {facts['prior']}, with "
            f"sd {facts['sd']}; after {counted(now, 'draw')}, the share in "
            f"{counted(v.urns, 'simulated urn')} has sd {spread}."
        )
    rows = [
        ["Mean", probability(present_shares.mean()), start, start],
        ["Standard deviation", spread, number(urn.share_sd(now)), facts["sd"]],
    ]
    columns = ["", "Simulated", f"Exact, after {counted(now, 'draw')}", "In the limit"]
    snippet = f"""\
{_opening(urn)}
whites = urn.run(np.random.default_rng({v.seed}), draws={now}, urns={v.urns})[-1]
shares = urn.share(whites, {now})
print("Simulated mean:", shares.mean())
print("Simulated sd:", shares.std())
print("Exact sd:", urn.share_sd({now}))
"""
    figure = picture.settling(urn, draws, shares, track.stops, facts["prior"])
    table = Table("The share of white, from urn to urn", columns, rows)
    return Exhibit(figure, track, answer, [table], facts, snippet)


def _orders(v: Values, urn: Urn) -> Exhibit:
    sequences = orders(v.length, v.whites)
    count = len(sequences)
    order = v.order or count // 3 + 1
    require(order <= count, f"There is no order {order}: these marbles have only {count}.")
    track = Track.along("order", "Order", np.arange(1, count + 1), order)
    chances = [urn.chance(sequence) for sequence in sequences]
    each = chances[order - 1]
    marbles = f"{v.whites} white and {v.length - v.whites} black"
    facts = _facts(v, urn) | {
        "marbles": marbles,
        "count": counted(count, "order"),
        "each": _chance(each),
        "any": _chance(count * each),
        "product": " × ".join(map("{}/{}".format, *urn.fractions(sequences[order - 1]))),
    }
    answer = f"There is only one order of {marbles}, and its chance is {facts['each']}."
    if count > 1:
        answer = (
            f"All {count} orders of {marbles} have the same chance, {facts['each']}: the same "
            "numbers are multiplied, only shuffled, so the count is all that matters."
        )
    rows = []
    for whites in range(v.length + 1):
        group = orders(v.length, whites)
        one = urn.chance(group[0])
        rows.append([str(whites), str(len(group)), _chance(one), _chance(len(group) * one)])
    columns = ["Whites", "Orders", "Chance of each", "Chance of any"]
    table = Table(f"Every sequence of {counted(v.length, 'draw')}", columns, rows)
    snippet = f"""\
{_opening(urn)}
for sequence in np.array({sequences[[0, order - 1]].astype(int).tolist()}):
    print("Chance:", float(urn.chance(sequence)))
"""
    figure = picture.reordering(urn, sequences, [_chance(it, brief=True) for it in chances])
    guess = f"Is any order of {marbles} likelier than another?"
    return Exhibit(figure, track, answer, [table], facts, snippet, guess=guess)


def _chance(chance: Fraction, brief: bool = False) -> str:
    """As a decimal, and as a fraction too if that is short enough to read."""
    if chance.denominator >= 10**5:
        return probability(float(chance))
    return str(chance) if brief else f"{chance} = {probability(float(chance))}"


def _forecasters(v: Values, urn: Urn) -> Exhibit:
    track, draws, whites = _simulate(v, urn, 1)
    data = Trials(whites[:, 0], draws - whites[:, 0])
    priors = {
        "Optimist": Beta.from_mean(0.9, v.strength),
        "Neutral": Beta(1, 1),
        "Pessimist": Beta.from_mean(0.1, v.strength),
    }
    forecasts = {name: np.asarray(prior.update(data).mean) for name, prior in priors.items()}
    frequency = whites[:, 0] / np.where(draws, draws, np.nan)
    now = int(track.stops[track.now])
    row = np.searchsorted(draws, now)
    said = [forecast[row] for forecast in forecasts.values()]
    gap, seen = probability(np.ptp(said)), int(whites[row, 0])
    answer = f"Before any draw the forecasts are {gap} apart: each has only a prior to go on."
    if now:
        answer = (
            f"After {seen:,} white in {counted(now, 'simulated draw')}, forecasts that began 0.8 "
            f"apart are {gap} apart, from {probability(min(said))} to {probability(max(said))}; "
            f"the frequency is {number(frequency[row])}."
        )
    rows = [
        [name, wording.family(prior), probability(prior.mean), probability(forecast)]
        for (name, prior), forecast in zip(priors.items(), said, strict=True)
    ]
    table = Table("The chance that the next is white", ["", "Prior", "At first", "Now"], rows)
    snippet = f"""\
from bayes_explorer.core import Beta, Trials
{_opening(urn)}
whites = urn.run(np.random.default_rng({v.seed}), draws={now}, urns=1)[-1, 0]
for mean in 0.9, 0.1:
    prior = Beta.from_mean(mean, strength={v.strength!r})
    print("Forecast:", prior.update(Trials(whites, {now} - whites)).mean)
"""
    facts = _facts(v, urn) | {"strength": exact(v.strength), "seen": exact(now), "gap": gap}
    figure = picture.agreeing(draws, forecasts, frequency, track.stops)
    guess = "An optimist and a pessimist watch the same draws. Will they come to agree?"
    return Exhibit(figure, track, answer, [table], facts, snippet, guess=guess)


def _facts(v: Values, urn: Urn) -> dict[str, str]:
    facts = {v.view: "", "white": exact(v.white), "black": exact(v.black), "extra": str(v.extra)}
    if not urn.extra:
        return facts | {"fixed": "", "prior": "A single point", "sd": "0"}
    prior = f"Beta({urn.prior.a:.4g}, {urn.prior.b:.4g})"
    return facts | {"growing": "", "prior": prior, "sd": number(urn.prior.sd)}


def _opening(urn: Urn) -> str:
    return f"from bayes_explorer.core.urn import Urn\nimport numpy as np\n\nurn = {urn!r}"


LESSON = Lesson(
    address="exchangeability",
    question="Where does a prior come from?",
    guess="Each marble drawn goes back with more of its colour. Does early luck matter in the end?",
    inputs=INPUTS,
    presets={
        "Two and five: a lopsided prior": {"white": 2, "black": 5},
        "Ten of each: a firm prior": {"white": 10, "black": 10, "draws": 500},
        "Two extra marbles: a U shape": {"extra": 2},
        "No extra marbles: nothing to learn": {"extra": 0},
        "Three draws, by hand": {"view": "orders", "length": 3, "whites": 2},
        "Forecasters come to agree": {"view": "forecasters"},
        "Stubborn forecasters": {"view": "forecasters", "strength": 500, "draws": 1000},
    },
    talk=(
        Scene("Draw a marble, and put it back with another like it. Press Space.", {"seen": 4}),
        Scene("Every urn settles, but anywhere at all: the limits are uniform.", {}),
        Scene(
            "Other marbles, other limits. The urn was a prior all along.", {"white": 2, "black": 5}
        ),
        Scene("Why? Order never matters, and that alone implies a prior.", {"view": "orders"}),
        Scene("Rivals who agree on that much come to agree on the rest.", {"view": "forecasters"}),
    ),
    present=present,
)
