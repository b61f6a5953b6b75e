"""What the sunrise says: the facts for its text, its answer and its tables."""

from core import Beta, Trials, sunrise
from core.formatting import counted, exact, from_log10, number, probability
from lessons.kit import wording
from lessons.kit.exhibit import Table
from lessons.kit.values import Values

from .inputs import Belief

_SHORT_NAMES = {
    "uniform": "Uniform",
    "jeffreys": "Jeffreys",
    "odds": "Uniform odds",
    "bag": "Any starting bag",
}


def facts(v: Values, prior: Belief, posterior: Belief, interval: str) -> dict[str, str]:
    always = {
        "mornings": f"{counted(v.days, 'sunrise')} and {counted(v.misses, 'miss', 'misses')}",
        "more": exact(v.more),
        "next": _next_sunrise(posterior),
        "interval": interval,
        "price": _odds(sunrise.log10_price_odds(posterior)),
        "run": wording.short_of_certain(sunrise.log_run(posterior, v.more)),
        "estimate": _estimate(Trials(v.days, v.misses)),
    }
    if isinstance(prior, Beta) and isinstance(posterior, Beta):
        return always | {"bag": wording.family(prior), "posterior": wording.family(posterior)}
    return always | {"cap": exact(v.cap)}


def _estimate(data: Trials) -> str:
    if data.size == 0:
        return "none yet"
    if data.successes == 0 or data.failures == 0:  # it really is 0 or 1
        return exact(data.estimate)
    return probability(data.estimate)


def _next_sunrise(posterior: Belief) -> str:
    """Such as "4/6 = 2/3 = 0.6667": with the fractions, if they are short enough to read."""
    decimal = probability(posterior.mean)
    if not isinstance(posterior, Beta):
        return decimal
    fraction = sunrise.next_sunrise(posterior)
    if fraction.denominator >= 1e11:
        return decimal
    white, marbles = posterior.a, posterior.a + posterior.b
    are_whole = posterior.a % 1 == 0 and posterior.b % 1 == 0
    if are_whole and marbles != fraction.denominator:
        return f"{white:.0f}/{marbles:.0f} = {fraction} = {decimal}"
    return f"{fraction} = {decimal}"


def _odds(log10: float) -> str:
    """Such as "3 to 1" or "1 to 3"."""
    ratio = 10 ** min(abs(log10), 12)  # capped, as only a small one can be shown to be whole
    is_whole = ratio < 1e10 and abs(ratio - round(ratio)) < 1e-12 * ratio
    text = exact(round(ratio)) if is_whole else from_log10(abs(log10), digits=5, error=1e-8)
    return f"{text} to 1" if log10 > -1e-12 else f"1 to {text}"


def answer(v: Values, facts: dict[str, str]) -> str:
    return (
        f"After {facts['mornings']}, the chance that the sun rises tomorrow is {facts['next']}; "
        f"the {exact(v.level)}% equal-tailed interval for p is {facts['interval']}."
    )


def posterior_table(v: Values, posterior: Belief, facts: dict[str, str]) -> Table:
    region = wording.region_of(posterior, v.level, "highest-density")
    shortest = wording.pieces(posterior, region, "highest-density")
    rows = [
        ["The sun rises tomorrow (the posterior mean)", facts["next"]],
        ["The maximum-likelihood estimate", facts["estimate"]],
        [f"{exact(v.level)}% equal-tailed interval for p", facts["interval"]],
        [f"{exact(v.level)}% highest-density interval for p", shortest],
        ["Price's odds that p is above ½", facts["price"]],
        [f"It rises on all of the next {counted(v.more, 'day')}", facts["run"]],
    ]
    return Table("What the mornings so far say", ["", "Value"], rows)


def priors_table(priors: dict[str, Belief], data: Trials) -> Table:
    rows = [
        [_SHORT_NAMES[key], _starting_bag(prior), _next_sunrise(prior.update(data))]
        for key, prior in priors.items()
    ]
    columns = ["Prior", "Starts with", "The sun rises tomorrow"]
    return Table("The same mornings under other priors", columns, rows)


def _starting_bag(prior: Belief) -> str:
    if isinstance(prior, Beta):
        return f"{exact(prior.a)} white, {exact(prior.b)} black"
    highest = prior.knots[-1]
    return f"no bag: p is at most {number(highest, within=1 - highest)}"
