"""What a visitor can set on the screen of probable primes."""

from core.primes import MILLER_RABIN_BOUND
from lessons.kit.parameters import Choice, Count, Number, Switch, Text, seed

MOST_ROUNDS, MOST_SIEVED = 1_000_000, 100_000
VIEW_NAMES = {
    "belief": "Belief, round by round",
    "prior": "The prior and the sieve",
    "test": "Test your own number",
    "bases": "Every base of a small number",
}

BELIEF = {"view": ("belief",)}
TEST = {"view": ("test",)}

INPUTS = (
    Choice("view", "Picture", default="belief", options=VIEW_NAMES, resets=("seen",)),
    Count("digits", "Digits", default=200, low=1, high=10**8, when={"view": ("belief", "prior")}),
    Count(
        "sieve",
        "No factor up to",
        default=2,
        high=MOST_SIEVED,
        help="2 means that the number is odd, and 0 that nothing has been checked.",
        when={"view": ("belief", "prior")},
    ),
    Count("rounds", "Rounds passed", default=20, high=MOST_ROUNDS, when=BELIEF),
    Number(
        "fault",
        "Machine fault",
        default=1e-15,
        low=0,
        high=1,
        step=1e-15,
        help="The chance that a fault reports a composite as passing every round.",
        when={"view": ("belief", "test")},
    ),
    Number("target", "Target doubt", default=1e-50, low=1e-300, high=0.5, step=0.01, when=BELIEF),
    Number(
        "slip",
        "False pass",
        default=MILLER_RABIN_BOUND,
        low=1e-300,
        high=0.999,
        step=0.05,
        help="The chance that a composite passes one round: at most 0.25 for Miller–Rabin.",
        when=BELIEF,
    ),
    Switch("product", "I built it as a product", default=False, when=BELIEF),
    Text(
        "number",
        "Number to test",
        default="561",
        longest=1000,
        lines=3,
        help="Up to 400 digits, written out or as a power such as 2^127 - 1.",
        when=TEST,
    ),
    Count("tries", "Rounds to run", default=20, low=1, high=50, when=TEST, resets=("seen",)),
    seed(when=TEST),
    Count(
        "n",
        "Odd number",
        default=561,
        low=3,
        high=2501,
        step=2,
        when={"view": ("bases",)},
        resets=("seen",),
    ),
    Count("seen", "Tried so far", default=None, high=2500, when={"view": ("test", "bases")}),
)
