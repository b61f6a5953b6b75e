"""Probable primes: a probability for a fact that is not random at all."""

import math
from dataclasses import replace

import numpy as np

from core import primes
from core.checks import require
from core.formatting import counted, exact, number
from core.odds import chance, log10_probability
from core.primes import MILLER_RABIN_BOUND, Belief
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.parameters import Choice, Count, Number, Switch, Text, seed
from lessons.kit.track import Track, counting, growing, round_up
from lessons.kit.values import Values

from . import primality
from .picture import doubt_by_round, one_in, sieving

MOST_ROUNDS, MOST_SIEVED = 1_000_000, 100_000
SHORT = 10  # digits: with fewer, the formula for the prior is out by over 3%
VIEWS = {
    "belief": "Belief, round by round",
    "prior": "The prior and the sieve",
    "test": "Test your own number",
    "bases": "Every base of a small number",
}


def _in(*views: str) -> dict[str, tuple[str, ...]]:
    return {"view": views}


INPUTS = (
    Choice("view", "Picture", "belief", VIEWS, resets=("seen",)),
    Count("digits", "Digits", 200, 1, 10**8, when=_in("belief", "prior")),
    Count(
        "sieve",
        "No factor up to",
        2,
        high=MOST_SIEVED,
        help="2 means that the number is odd, and 0 that nothing has been checked.",
        when=_in("belief", "prior"),
    ),
    Count("rounds", "Rounds passed", 20, high=MOST_ROUNDS, when=_in("belief")),
    Number(
        "fault",
        "Machine fault",
        1e-15,
        0,
        1,
        1e-15,
        help="The chance that a fault reports a composite as passing every round.",
        when=_in("belief", "test"),
    ),
    Number("target", "Target doubt", 1e-50, 1e-300, 0.5, 0.01, when=_in("belief")),
    Number(
        "slip",
        "False pass",
        MILLER_RABIN_BOUND,
        1e-300,
        0.999,
        0.05,
        help="The chance that a composite passes one round: at most 0.25 for Miller–Rabin.",
        when=_in("belief"),
    ),
    Switch("product", "I built it as a product", False, when=_in("belief")),
    Text(
        "number",
        "Number to test",
        "561",
        1000,
        3,
        help="Up to 400 digits, written out or as a power such as 2^127 - 1.",
        when=_in("test"),
    ),
    Count("tries", "Rounds to run", 20, 1, 50, when=_in("test"), resets=("seen",)),
    seed(when=_in("test")),
    Count("n", "Odd number", 561, 3, 2501, 2, when=_in("bases"), resets=("seen",)),
    Count("seen", "Tried so far", None, high=2500, when=_in("test", "bases")),
)


def present(v: Values) -> Exhibit:
    views = {"test": primality.typed_number, "bases": primality.all_bases, "prior": _sieve}
    return views.get(v.view, _rounds)(v)


def _rounds(v: Values) -> Exhibit:
    require(not 0 < v.fault < 1e-300, "The chance of a fault must be 0, or at least 1e-300.")
    prior = 0.0 if v.product else float(primes.prior(v.digits, v.sieve))
    belief = Belief(prior, v.slip, v.fault)
    faultless = replace(belief, fault=0)
    needed, ideal = belief.rounds_needed(v.target), faultless.rounds_needed(v.target)
    last = min(round_up(max(v.rounds, ideal if prior else 0), 10), MOST_ROUNDS)
    track = Track.along("rounds", "Rounds passed", counting(last), v.rounds)

    doubt = float(belief.doubt(v.rounds))
    facts = _prior_facts(v, prior) | {
        "belief": "",
        "rounds": exact(v.rounds),
        "slip": exact(v.slip),
        "fault": exact(v.fault),
        "doubt": chance(doubt),
        "floor": chance(belief.floor),
    }
    rows = [
        ["Prior probability of prime", facts["prior"]],
        ["Probability of prime", chance(-doubt)],
        ["Probability of composite", facts["doubt"]],
        ["Its log to base 10", number(log10_probability(doubt), 6)],
        ["With a faultless machine", chance(faultless.doubt(v.rounds))],
        ["Floor set by faults", facts["floor"]],
        ["Rounds until a fault is likelier than a false pass", _count(belief.rounds_to_fault)],
        [f"Rounds to reach {exact(v.target)}", _count(needed)],
        ["The same with a faultless machine", _count(ideal)],
    ]
    snippet = f"""\
from bayes_explorer.core.odds import log10_probability
from bayes_explorer.core.primes import Belief, prior

belief = Belief({0 if v.product else f"prior({v.digits}, {v.sieve})"}, {v.slip!r}, {v.fault!r})
print("Prior probability of prime:", belief.prior)
print("log10 P(composite):", log10_probability(belief.doubt({v.rounds})))
"""
    figure = doubt_by_round(belief, track.stops, v.target)
    table = Table("What the rounds say", ["", "Value"], rows)
    return Exhibit(figure, track, _answer(v, belief, facts, ideal), [table], facts, snippet)


def _count(rounds: float) -> str:
    return exact(rounds) if rounds < math.inf else "never"


def _answer(v: Values, belief: Belief, facts: dict[str, str], ideal: float) -> str:
    passed, needed = counted(v.rounds, "passed round"), belief.rounds_needed(v.target)
    if v.product:
        return f"For you, who built it as a product, the probability of prime is 0 after {passed}."
    bound = "at most " * belief.is_upper_bound
    answer = f"After {passed} the probability of composite is {bound}{facts['doubt']}; "
    if needed < math.inf:
        return f"{answer}reaching {exact(v.target)} takes {counted(needed, 'round')}."
    return (
        f"{answer}a faultless machine would reach {exact(v.target)} in {counted(ideal, 'round')}, "
        f"but faults set a floor of {facts['floor']}."
    )


def _prior_facts(v: Values, prior: float) -> dict[str, str]:
    if not prior:
        return {"product": "", "prior": "0"}
    unsieved = float(primes.prior(v.digits, 0))
    return {
        "random": "",
        "digits": exact(v.digits),
        "unsieved": one_in(unsieved),
        "sieve": exact(v.sieve),
        "gain": number(prior / unsieved),
        "prior": number(prior),
        "one_in": one_in(prior),
    }


def _sieve(v: Values) -> Exhibit:
    prior = float(primes.prior(v.digits, v.sieve))
    facts = _prior_facts(v, prior)
    ladder = np.union1d([0], np.round(growing(2, round_up(v.sieve, 1000), 90)))
    ladder = ladder[~primes.sieve_settles(v.digits, ladder)]
    track = Track.along("sieve", "No factor up to", ladder, v.sieve)
    rough = ", only a rough guide for numbers this short," * (v.digits < SHORT)
    answer = f"By the prime number theorem{rough} about {facts['unsieved']} numbers of "
    answer += f"{counted(v.digits, 'digit')} is prime"
    if v.sieve >= 2:
        kind = "the odd ones" if v.sieve == 2 else f"those with no factor up to {facts['sieve']}"
        answer += f"; among {kind} it is {facts['one_in']}"
    rows = [
        ["Unsieved", number(primes.prior(v.digits, 0)), facts["unsieved"]],
        [f"Sieved, which multiplies by {facts['gain']}", facts["prior"], facts["one_in"]],
    ]
    snippet = f"""\
from bayes_explorer.core.primes import prior

print("Unsieved:", prior({v.digits}, sieve=0))
print("Sieved:", prior({v.digits}, sieve={v.sieve}))
"""
    table = Table(
        "The prior, by an approximate formula", ["", "Probability of prime", "That is"], rows
    )
    answer += f", a prior of {facts['prior']}."
    return Exhibit(sieving(v.digits, track.stops), track, answer, [table], facts, snippet)


LESSON = Lesson(
    address="primes",
    question="How sure can you be that a number is prime?",
    guess="How likely is this number to be prime, and can more testing make it certain?",
    inputs=INPUTS,
    presets={
        "A faultless machine": {"fault": 0, "rounds": 87},
        "A sieved RSA-sized number": {"digits": 617, "sieve": 1000, "rounds": 40},
        "Built as a product": {"product": True},
        "A 400-digit prime": {"view": "test", "number": "10^399 + 1311"},
        "A Mersenne prime": {"view": "test", "number": "2^521 - 1"},
        "561, Carmichael": {"view": "test"},
        "A large Carmichael number": {"view": "test", "number": "1296198694153288947529"},
        "Every base of 561": {"view": "bases"},
        "1891: near the bound of ¼": {"view": "bases", "n": 1891},
    },
    talk=(
        Scene("At 200 digits, about 1 odd number in 230 is prime.", {"view": "prior"}),
        Scene("Each passed round cuts the odds of composite by four.", {"fault": 0, "rounds": 87}),
        Scene("But the machine can fail too, and that sets a floor.", {"rounds": 87}),
        Scene("Real rounds on a 200-digit number.", {"view": "test", "number": "10^199 + 153"}),
        Scene("561 fools Fermat unless the base shares a factor with it.", {"view": "test"}),
        Scene("Try every base: 320 fool Fermat, only 10 fool Miller–Rabin.", {"view": "bases"}),
    ),
    present=present,
)
