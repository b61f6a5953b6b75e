"""The views of Bayes' rule that have two hypotheses: the nova detector and the medical test."""

import math

import numpy as np

from core.checks import require
from core.detector import Detector, winnings
from core.formatting import counted, exact, from_log, number, probability_from_log, size_from_log
from core.numerics.arrays import Array
from core.odds import LN10, chance
from core.reading.typed import read_fraction
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.parameters import Choice, Count, Number, Text
from lessons.kit.track import Track, counting, growing, round_up
from lessons.kit.values import Values

from . import curves
from .areas import areas
from .curves import Case, Story, dollars

STORIES = {
    "nova": Story("nova", "no nova", "yes", "no", "nights", "real alarms", "false alarms"),
    "medical": Story(
        "disease",
        "no disease",
        "positive",
        "negative",
        "people",
        "true positives",
        "false positives",
    ),
}
MOST_ANSWERS = 100_000
_SHOWN = {"view": ("area", "curve", "repeats", "bet")}
_FRACTION = "A fraction, a decimal or a percentage."

INPUTS = (
    Number(
        "prior",
        "Prior probability",
        1e-6,
        0,
        1,
        0.01,
        help="The base rate. Type a tiny one as 1e-12.",
        when=_SHOWN,
    ),
    Choice("test", "Test", "nova", {"nova": "Nova detector", "medical": "Medical"}, when=_SHOWN),
    Text("lie", "Chance of a lie", "1/36", 30, help=_FRACTION, when={"test": "nova"}),
    Text("sensitivity", "Sensitivity", "0.9", 30, help=_FRACTION, when={"test": "medical"}),
    Text("false_positive", "False-positive rate", "0.09", 30, when={"test": "medical"}),
    Count("yes", "Yes answers", 1, high=MOST_ANSWERS, when=_SHOWN),
    Count("no", "No answers", 0, high=MOST_ANSWERS, when=_SHOWN),
    Number("win", "You win ($)", 50, 0.01, 1e9, 10, when={"view": "bet"}),
    Number("lose", "You lose ($)", 50, 0.01, 1e9, 10, when={"view": "bet"}),
)


def detector_of(v: Values) -> Detector:
    if v.test == "nova":
        return Detector.lying(read_fraction("The chance of a lie", v.lie))
    hit = read_fraction("The sensitivity", v.sensitivity)
    return Detector(hit, read_fraction("The false-positive rate", v.false_positive))


def present(v: Values) -> Exhibit:
    is_in_reach = v.prior in (0, 1) or 1e-300 <= v.prior <= 1 - 1e-12
    require(is_in_reach, "The prior must be 0, 1, or from 1e-300 to 0.999999999999.")
    now = Case(STORIES[v.test], detector_of(v), np.array([v.prior]), np.array([v.yes]), v.no)
    facts = _facts(v, now)
    tables = [_worked(v, now), _verdicts(now, facts)]
    if v.view == "repeats":
        track = _answers(v, now.detector)
        figure, answer = curves.repeats(now._replace(yes=track.stops)), _repeats(v, now, facts)
        guess = f"How many “{now.story.yes}” answers make {now.story.so} more likely than not?"
        return Exhibit(figure, track, answer, tables, facts, _snippet(v, now.detector), guess=guess)

    track = _priors(v.prior)
    frames, answer, guess = now._replace(prior=track.stops), _answer(v, now, facts), ""
    if v.view == "area":
        figure = areas(frames, _log10_population(frames))
    elif v.view == "curve":
        figure = curves.against_prior(frames)
    else:
        losses = [("If debts are paid", v.lose), ("If nobody collects", 0)]
        losses = losses[: 2 if v.test == "nova" else 1]
        gains = [(name, float(winnings(now.log_odds[0], v.win, x))) for name, x in losses]
        rows = [[name, dollars(gain, v.win)] for name, gain in gains]
        figure, answer = curves.bet(frames, v.win, losses), _bet(v, now, facts, rows)
        guess = (
            f"After {facts['heard']}, would you bet ${exact(v.lose)} against {facts['so']} "
            f"to win ${exact(v.win)}?"
        )
        tables.append(Table("The bet", ["", "Expected gain"], rows))
        facts |= {"bet": "", "win": counted(v.win, "dollar"), "lose": exact(v.lose)}
        facts |= {"gain": number(gains[0][1]), "limit": chance(math.log(v.win / v.lose))}
    return Exhibit(figure, track, answer, tables, facts, _snippet(v, now.detector), guess=guess)


def _priors(prior: float) -> Track:
    """Powers of ten up to a thousandth, then ever finer steps."""
    lowest = 10.0 ** -round_up(-math.log10(prior or 1), 10)
    tiny, small = growing(lowest, 1e-3, 29), growing(1e-3, 0.2, 41)
    ladder = np.unique([*tiny, *small, *np.arange(24, 100, 4) / 100])
    return Track.along("prior", "Prior", ladder, prior)


def _answers(v: Values, detector: Detector) -> Track:
    """Far enough to see the belief turn. A count that could not happen is left out."""
    needed = detector.yeses_needed(v.prior, v.no)
    turn = 1.5 * needed if needed < math.inf else 0
    ladder = counting(min(round_up(max(v.yes, turn), 10), MOST_ANSWERS))
    possible = np.maximum(*detector.log_joints(v.prior, ladder, v.no)) > -np.inf
    require(possible.all(), f"Any “{STORIES[v.test].yes}” at all would be impossible here.")
    return Track.along("yes", f"{STORIES[v.test].yes.capitalize()} answers", ladder, v.yes)


def _log10_population(case: Case) -> Array:
    """A round number of cases, large enough to hold at least one of each kind that can happen."""
    joints = np.array(case.detector.log_joints(case.prior, case.yes, case.no)) / LN10
    rarest = np.where(joints > -np.inf, joints, 0).min(axis=0)
    return np.maximum(np.ceil(-rarest - 1e-9), 3)


def _facts(v: Values, now: Case) -> dict[str, str]:
    story, detector, log_odds = now.story, now.detector, float(now.log_odds[0])
    if_so, if_not = map(float, detector.log_likelihoods(v.yes, v.no))
    factor, needed = float(detector.log_factor(v.yes, v.no)), detector.yeses_needed(v.prior, v.no)
    heard = [f"{exact(n)} “{word}”" for n, word in ((v.yes, story.yes), (v.no, story.no)) if n]
    return {
        "detector": "",
        v.test: "",
        "so": story.so,
        "not_so": story.not_so,
        "heard": f"{' and '.join(heard) or 0} answer{'s' * (v.yes + v.no != 1)}",
        "prior": exact(v.prior),
        "if_so": probability_from_log(if_so),
        "if_not": probability_from_log(if_not),
        "factor": size_from_log(factor),
        "posterior": chance(log_odds),
        "against": chance(-log_odds),
        "p_value": chance(now.p_value),
        "even": chance(-factor) if math.isfinite(factor) else "there is none",
        "needed": (exact(needed) if needed < 1e12 else number(needed)) if needed < math.inf else "",
    }


def _worked(v: Values, now: Case) -> Table:
    likelihoods = now.detector.log_likelihoods(v.yes, v.no)
    joints = now.detector.log_joints(v.prior, v.yes, v.no)
    rest = exact(1 - v.prior) if v.prior > 1e-11 or not v.prior else f"1 − {exact(v.prior)}"
    columns = zip(
        [now.story.so.capitalize(), now.story.not_so.capitalize()],
        [exact(v.prior), rest],
        [probability_from_log(x) for x in likelihoods],
        [probability_from_log(x) for x in joints],
        [chance(now.log_odds[0]), chance(-now.log_odds[0])],
        strict=True,
    )
    headings = ["Hypothesis", "Prior", "Likelihood", "Prior × likelihood", "Posterior"]
    return Table("The Bayes table", headings, list(columns))


def _verdicts(now: Case, facts: dict[str, str]) -> Table:
    rows = [
        [f"p-value, supposing {now.story.not_so}", facts["p_value"]],
        [f"Posterior probability of {now.story.so}", facts["posterior"]],
        ["Bayes factor", facts["factor"]],
        ["Prior that would give even odds", facts["even"]],
        [f"“{now.story.yes}” answers to pass even odds", facts["needed"] or "no number would"],
    ]
    return Table("Two verdicts", ["", "Value"], rows)


def _answer(v: Values, now: Case, facts: dict[str, str]) -> str:
    log_odds, is_significant = float(now.log_odds[0]), now.p_value < math.log(0.05 / 0.95)
    verdict = "“significant”" if is_significant else "not “significant”"
    link = "and" if is_significant == (log_odds > 0) else "yet"
    answer = (
        f"After {facts['heard']} the p-value is {facts['p_value']}, {verdict} at 5%, {link} the "
        f"probability of {facts['so']} is {facts['posterior']}, from a prior of {facts['prior']}"
    )
    if v.yes and not v.no and -math.inf < log_odds < -1e-3:
        answer += f": {now.story.false} outnumber {now.story.real} {from_log(-log_odds)} to 1"
    return answer + "."


def _repeats(v: Values, now: Case, facts: dict[str, str]) -> str:
    needed, yes = now.detector.yeses_needed(v.prior, v.no), now.story.yes
    turn = f"it takes {facts['needed']} “{yes}” {'answer' if needed == 1 else 'answers'} to make it"
    if needed in (0, math.inf):
        turn = f"no number of “{yes}” answers makes it" if needed else f"with no “{yes}” it is"
    return (
        f"After {facts['heard']} the probability of {facts['so']} is {facts['posterior']}; "
        f"from a prior of {facts['prior']}, {turn} more likely than not."
    )


def _bet(v: Values, now: Case, facts: dict[str, str], rows: list[list[str]]) -> str:
    answer = (
        f"With the probability of {facts['so']} at {facts['posterior']}, betting ${exact(v.lose)} "
        f"against it to win ${exact(v.win)} has an expected gain of {rows[0][1]}"
    )
    unpaid = (f", or {gain} if nobody is left to collect" for _, gain in rows[1:])
    return f"{answer}{''.join(unpaid)}."


def _snippet(v: Values, detector: Detector) -> str:
    answers = f"yes={v.yes}, no={v.no}"
    return f"""\
from fractions import Fraction

from bayes_explorer.core.detector import Detector
from bayes_explorer.core.odds import LN10, chance

detector = Detector(hit={detector.hit!r}, false_alarm={detector.false_alarm!r})
print("p-value:", chance(detector.p_value_log_odds({answers})))
print("Posterior:", chance(detector.log_odds({v.prior!r}, {answers})))
"""
