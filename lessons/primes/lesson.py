"""Probable primes: a probability for a fact that is not random at all."""

from lessons.kit.exhibit import Exhibit
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.values import Values

from . import bases, belief, own_number, sieve
from .inputs import INPUTS

VIEWS = {
    "belief": belief.present,
    "prior": sieve.present,
    "test": own_number.present,
    "bases": bases.present,
}


def present(values: Values) -> Exhibit:
    return VIEWS[values.view](values)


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
