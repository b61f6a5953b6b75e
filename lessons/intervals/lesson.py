"""Intervals: "95% of these cover the truth" and "95% probable" are different promises."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

import numpy as np

from charts.figure import Figure
from core import Beta, coverage
from core.checks import require
from core.coverage import Intervals
from core.formatting import counted, exact, number, percent
from core.numerics.arrays import Array
from lessons.kit import wording
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.parameters import Choice, Count, Number, level, seed
from lessons.kit.track import Track, counting
from lessons.kit.values import Values

from . import picture

EXPERIMENTS, WORLDS = 100, 1200
METHODS = {"exact": coverage.clopper_pearson, "wilson": coverage.wilson, "wald": coverage.wald}
NAMES = {"exact": "Clopper–Pearson", "wilson": "Wilson", "wald": "Wald"}
REPEAT = {"view": "repeat"}

INPUTS = (
    Choice(
        "view",
        "View",
        "repeat",
        {"repeat": "Repeat", "coverage": "Coverage", "promises": "Promises"},
    ),
    Choice(
        "truth", "The truth is", "fixed", {"fixed": "Fixed", "prior": "From the prior"}, when=REPEAT
    ),
    Number("p", "Fixed true p", 0.2, 1e-4, 1 - 1e-4, 0.05),
    Count("trials", "Trials in each", 20, 1, 1000, resets=("successes",)),
    Number("a", "Prior a", 6, 0.5, 10_000),
    Number("b", "Prior b", 6, 0.5, 10_000),
    Choice("method", "Confidence interval", "exact", NAMES),
    level(),
    Count("seen", "Experiments so far", None, 0, EXPERIMENTS, when=REPEAT),
    Count("successes", "Successes", None, 0, 1000, empty="typical", when={"view": "promises"}),
    seed(when={"view": ("repeat", "promises")}),
)


def present(v: Values) -> Exhibit:
    prior, share = Beta(v.a, v.b), v.level / 100
    methods, averaged = _methods(v.method, v.trials, share, prior)
    fixed = [_coverage(method, np.array([v.p]))[0] for method in methods]
    facts = {
        v.method: "",
        "p": exact(v.p),
        "trials": exact(v.trials),
        "sample": counted(v.trials, "trial"),
        "level": exact(v.level),
        "prior": wording.family(prior),
        "method": NAMES[v.method],
        **dict(zip(("confidence", "credible"), fixed, strict=True)),
        **dict(zip(("confidence_average", "credible_average"), averaged, strict=True)),
    }
    rows = [
        [f"Coverage at p = {facts['p']}", *fixed],
        [f"Coverage averaged over {facts['prior']}", *averaged],
        ["Width, averaged likewise", *(number(it.average_width(prior)) for it in methods)],
    ]
    answer = (
        "In the long run at p = {p}, confidence intervals cover {confidence} of the time and "
        "credible ones {credible}; averaged over the prior, they cover {confidence_average} and "
        "{credible_average}."
    )
    if v.view == "repeat":
        track = Track.seen("Experiments", EXPERIMENTS, v.seen)
        figure = _repeat(v, prior, methods, track, fixed if v.truth == "fixed" else averaged)
        if v.truth == "prior":
            answer = (
                "With each p drawn from {prior}, credible intervals cover {credible_average} of "
                "the time, just as promised, and confidence intervals cover {confidence_average}."
            )
    elif v.view == "coverage":
        track = Track.along("p", "True p", np.arange(1, 100) / 100, v.p)
        readouts = [
            [f"{kind}: {text} here, {average} on average" for text in _coverage(it, track.stops)]
            for (kind, _), it, average in zip(picture.KINDS, methods, averaged, strict=True)
        ]
        figure = picture.coverage_curves(methods, prior, share, track.stops, readouts)
    else:
        k = round(v.p * v.trials) if v.successes is None else v.successes
        require(
            k <= v.trials,
            f"There cannot be {counted(k, 'success', 'successes')} in {exact(v.trials)}.",
        )
        track = Track.along("successes", "Successes", counting(v.trials), k)
        figure = _promises(v, prior, methods, track, fixed[0])
        spans = [_span(it, k) for it in methods]
        held = [_credibility(it, prior, k) for it in methods]
        rows += [[f"Interval after {k} of {v.trials}", *spans], ["Posterior mass inside", *held]]
        answer = (
            f"Given {exact(k)} of {{trials}}, p is in the credible interval {spans[1]} with "
            f"probability {held[1]}; the confidence interval {spans[0]} makes no such promise, "
            f"and its posterior probability is {held[0]}."
        )
    columns = ["", f"Confidence ({facts['method']})", "Credible"]
    tables = [Table(f"{facts['level']}% intervals, exactly", columns, rows), _meanings(v.level)]
    return Exhibit(figure, track, answer.format(**facts), tables, facts, _snippet(v, prior))


def _meanings(level: float) -> Table:
    some, every = (Fraction(str(level)) / 100).as_integer_ratio()
    cases = f"{counted(some, 'case')} in {exact(every)}"
    return Table(
        "Three views of probability",
        ["", "A probability is", "It applies to", f"“{exact(level)}%” describes"],
        [
            ["Classical", "a share of equally likely cases", "symmetric games", cases],
            ["Frequentist", "a long-run frequency", "whatever can be repeated", "the method"],
            ["Subjective", "a degree of belief", "anything unknown, p included", "this interval"],
        ],
    )


@lru_cache(maxsize=16)  # the truth, the view and the player change none of this
def _methods(
    method: str, trials: int, level: float, prior: Beta
) -> tuple[Sequence[Intervals], Sequence[str]]:
    """The confidence and the credible intervals, and their coverage averaged over the prior."""
    methods = METHODS[method](trials, level), coverage.credible(trials, level, prior)
    return methods, tuple(_averaged(each, prior) for each in methods)


def _averaged(method: Intervals, prior: Beta) -> str:
    """Intervals that are all single points never hold a p drawn from the prior."""
    return _chance(method.average_coverage(prior)) if any(method.lows < method.highs) else "0%"


def _repeat(
    v: Values, prior: Beta, methods: Sequence[Intervals], track: Track, long_run: Sequence[str]
) -> Figure:
    truth = v.p if v.truth == "fixed" else prior
    results = coverage.experiments(np.random.default_rng(v.seed), truth, v.trials, EXPERIMENTS)
    notes = [f"In the long run: {text}" for text in long_run]
    figure = picture.repeated(methods, *results, track.stops, notes)
    sources = (f"{NAMES[v.method]}, {counted(v.trials, 'trial')}", f"Prior {wording.family(prior)}")
    for panel, source in zip(figure.panels, sources, strict=True):
        panel.readout(source, given=True)
    return figure


def _promises(
    v: Values, prior: Beta, methods: Sequence[Intervals], track: Track, at_p: str
) -> Figure:
    generator = np.random.default_rng(v.seed)
    truths, successes = coverage.experiments(generator, prior, v.trials, WORLDS)
    worlds = truths, successes + generator.uniform(-0.4, 0.4, WORLDS)  # spread across the row
    seen = track.stops.astype(int)
    held = zip(seen.tolist(), methods[1].credibility(prior)[seen].tolist(), strict=True)
    readouts = [
        [f"Confidence band: {at_p} of the column at p"],
        [f"Credible band: {_chance(mass)} of the row at {k}" for k, mass in held],
    ]
    return picture.two_directions(methods, worlds, v.p, track.stops, readouts)


def _chance(chance: float) -> str:
    """A percentage that is never a false 0 or 100."""
    if chance > 1 - 1e-10:
        return "> 99.99999999%"
    return percent(chance) if chance > 1e-280 else "< 1e-278%"


def _coverage(method: Intervals, p: Array) -> list[str]:
    """Coverage really is 0 if no result covers p, and 100% if they all do."""
    fewest, most = method.covering(p)
    certain = {0: "0%", method.trials + 1: "100%"}
    pairs = zip((most - fewest + 1).tolist(), method.coverage(p).tolist(), strict=True)
    return [certain.get(results) or _chance(chance) for results, chance in pairs]


def _credibility(method: Intervals, prior: Beta, successes: int) -> str:
    if method.lows[successes] == method.highs[successes]:
        return "0%"
    mass = method.credibility(prior)[successes]
    return _chance(mass) if mass > 1e-10 else "< 1e-8%"


def _span(method: Intervals, successes: int) -> str:
    low, high = method.lows[successes], method.highs[successes]
    width = min(high - low, 1 - high) or high - low
    ends = (exact(end) if end % 1 == 0 else number(end, within=width) for end in (low, high))
    return "[{}, {}]".format(*ends)


def _snippet(v: Values, prior: Beta) -> str:
    return f"""\
from bayes_explorer.core import Beta, coverage

trials, level, prior = {v.trials}, {v.level / 100:.10g}, {wording.code(prior)}
confidence = coverage.{METHODS[v.method].__name__}(trials, level)
for intervals in confidence, coverage.credible(trials, level, prior):
    print("Coverage at the fixed truth:", intervals.coverage({v.p!r}))
    print("Coverage over the prior:", intervals.average_coverage(prior))
"""


LESSON = Lesson(
    address="intervals",
    question="What does a 95% interval promise?",
    guess="Both kinds of interval claim the same level. How often will each one miss the truth?",
    inputs=INPUTS,
    presets={
        "The prior is right on average": {"truth": "prior"},
        "A truth that the prior expects": {"p": 0.5},
        "A truth that the prior doubts": {"p": 0.1},
        "A flat prior": {"view": "coverage", "a": 1, "b": 1},
        "Wald's interval breaks its promise": {"method": "wald", "p": 0.05, "a": 0.5, "b": 0.5},
        "Wilson against Jeffreys": {"view": "coverage", "method": "wilson", "a": 0.5, "b": 0.5},
        "Plenty of data": {"trials": 500},
    },
    talk=(
        Scene(
            "Fix a truth that the prior expects, and both kinds nearly always hold it.", {"p": 0.5}
        ),
        Scene("Fix one that it doubts: only the confidence interval keeps to 95%.", {}),
        Scene(
            "Draw each truth from the prior: credible is exact, and narrower.", {"truth": "prior"}
        ),
        Scene("Every truth at once: 95% everywhere, or 95% on average.", {"view": "coverage"}),
        Scene(
            "One promise is about every column, the other about every row.", {"view": "promises"}
        ),
        Scene(
            "The textbook's estimate ± 1.96 standard errors keeps neither promise.",
            {"view": "coverage", "method": "wald", "a": 1, "b": 1},
        ),
    ),
    present=present,
)
