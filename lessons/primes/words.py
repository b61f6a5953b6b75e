"""The names and facts that the views of probable primes share."""

from core import primes
from core.formatting import exact, number
from lessons.kit.values import Values

DOUBT = "Probability of composite"
DOUBT_BOUND = f"{DOUBT}, at most"
PASSED = "Passed (1 or 0)"
SHARES_A_FACTOR = "Shares a factor (1 or 0)"


def one_in(prior: float) -> str:
    return f"1 in {number(1 / prior)}" if prior else "none"


def abridged(n: int) -> str:
    """A long number by its two ends."""
    text = str(n)
    return text if len(text) <= 15 else f"{text[:6]}…{text[-6:]}"


def prior_facts(values: Values, prior: float) -> dict[str, str]:
    if not prior:
        return {"product": "", "prior": "0"}
    unsieved = float(primes.prior(values.digits, 0))
    return {
        "random": "",
        "digits": exact(values.digits),
        "unsieved": one_in(unsieved),
        "sieve": exact(values.sieve),
        "gain": number(prior / unsieved),
        "prior": number(prior),
        "one_in": one_in(prior),
    }


def split_facts(n: int) -> dict[str, str]:
    """n − 1 as a power of 2 times an odd number."""
    odd, twos = n - 1, 0
    while odd % 2 == 0:
        odd, twos = odd // 2, twos + 1
    return {"twos": str(twos), "odd": abridged(odd)}
