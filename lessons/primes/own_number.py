"""The views of probable primes that run real rounds on a real number."""

import numpy as np

from core import primes
from core.checks import require
from core.formatting import counted, exact, number, percent
from core.odds import chance
from core.primality import Round, every_round, random_rounds, read_number
from core.primes import Belief
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import Track
from lessons.kit.values import Values

from .bases import every_base, rounds_run, short


def typed_number(v: Values) -> Exhibit:
    n = read_number(v.number)
    rounds = random_rounds(n, v.tries, np.random.default_rng(v.seed))
    track = Track.seen("Rounds run", v.tries, v.seen)
    digits, seen = len(str(n)), rounds[: track.now]
    belief = Belief(float(primes.prior(digits)) * (n % 2), fault=v.fault)
    if_passed = belief.doubt(track.stops)
    survives = np.cumprod([True, *(each.miller_rabin for each in rounds)])
    doubts = np.where(survives, if_passed, np.inf)

    doubt = chance(doubts[track.now])
    summary = [
        ["Digits", exact(digits)],
        ["Prior probability of prime", number(belief.prior)],
        ["Fermat rounds passed", exact(sum(each.fermat for each in seen))],
        ["Miller–Rabin rounds passed", exact(sum(each.miller_rabin for each in seen))],
        ["Probability of composite, at most", doubt],
    ]
    columns = ["Round", "Base", "Fermat", "Miller–Rabin", "Shares a factor"]
    rows = [[str(k), short(each.base), *_verdicts(each)] for k, each in enumerate(seen, 1)]
    tables = [Table("Summary", ["", "Value"], summary), Table("Round by round", columns, rows)]
    snippet = f"""\
import numpy as np

from bayes_explorer.core.primality import random_rounds, read_number

rounds = random_rounds(read_number({v.number!r}), {len(seen)}, np.random.default_rng({v.seed}))
print("Fermat rounds passed:", sum(each.fermat for each in rounds))
print("Miller–Rabin rounds passed:", sum(each.miller_rabin for each in rounds))
"""
    facts = {"tests": "", "typed": "", "prior": number(belief.prior), "doubt": doubt} | _split(n)
    figure = rounds_run(rounds, doubts, if_passed)
    return Exhibit(figure, track, _answer(n, seen, doubt), tables, facts, snippet)


def _verdicts(each: Round) -> list[str]:
    tests = ["passed" if passed else "caught" for passed in (each.fermat, each.miller_rabin)]
    return [*tests, "no" if each.coprime else "yes"]


def _split(n: int) -> dict[str, str]:
    """n − 1 as a power of 2 times an odd number."""
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    return {"twos": str(twos), "odd": short((n - 1) >> twos)}


def _answer(n: int, seen: list[Round], doubt: str) -> str:
    name = short(n) if n < 10**15 else f"This {len(str(n))}-digit number"
    if n % 2 == 0:
        return f"{name} is even, so it is composite before any round: no pass could change that."
    if not seen:
        return f"{name} is odd and untested, so the probability that it is composite is {doubt}."
    if all(each.miller_rabin for each in seen):
        return (
            f"{name} has passed {counted(len(seen), 'round')} of both tests: for a random odd "
            f"number of its length, the probability of composite is now at most {doubt}."
        )
    caught = next(k for k, each in enumerate(seen, 1) if not each.miller_rabin)
    passes, coprime = sum(each.fermat for each in seen), sum(each.coprime for each in seen)
    fooled = ", which is every one whose base shares no factor with it" * (0 < passes == coprime)
    return (
        f"{name} is composite: Miller–Rabin caught it in round {caught}, and it passed "
        f"Fermat's test in {passes} of {counted(len(seen), 'round')}{fooled}."
    )


def all_bases(v: Values) -> Exhibit:
    require(v.n % 2, f"{v.n:,} is even, so it is composite without any test: choose an odd number.")
    rounds = every_round(v.n)
    track = Track.seen("Bases tried", len(rounds), v.seen)
    seen = rounds[: int(track.stops[track.now])]
    fermat, strong = sum(each.fermat for each in seen), sum(each.miller_rabin for each in seen)
    coprime = sum(each.coprime for each in seen)
    is_prime = all(each.coprime for each in rounds)
    fooled = ", every one that shares no factor with it" * (0 < fermat == coprime and not is_prime)
    answer = (
        f"{v.n:,} is {'prime' if is_prime else 'composite'}: of {counted(len(seen), 'base')}, it "
        f"passes Fermat's test for {fermat:,}{fooled}, and Miller–Rabin for {strong:,}."
    )
    counts = {"Share no factor": coprime, "Pass Fermat": fermat, "Pass Miller–Rabin": strong}
    rows = [[name, exact(k), percent(k / max(len(seen), 1))] for name, k in counts.items()]
    table = Table(f"Of {counted(len(seen), 'base')}", ["", "Bases", "Share"], rows)
    snippet = f"""\
from bayes_explorer.core.primality import every_round

rounds = every_round({v.n})[:{len(seen)}]
print("Pass Fermat:", sum(each.fermat for each in rounds))
print("Pass Miller–Rabin:", sum(each.miller_rabin for each in rounds))
"""
    facts = {"tests": ""} | _split(v.n)
    return Exhibit(every_base(rounds, track.stops), track, answer, [table], facts, snippet)
