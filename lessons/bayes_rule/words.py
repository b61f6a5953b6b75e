"""What a detector's answers mean, in sentences and tables."""

import math

from core.formatting import exact, from_log, number, probability_from_log, size_from_log
from core.odds import chance
from lessons.kit.exhibit import Table
from lessons.kit.values import Values

from .case import Case, Story


def facts_of(values: Values, case: Case) -> dict[str, str]:
    story, detector, log_odds = case.story, case.detector, float(case.log_odds[0])
    if_present, if_absent = map(float, detector.log_likelihoods(values.yes, values.no))
    factor, needed = (
        float(detector.log_factor(values.yes, values.no)),
        detector.yeses_needed(values.prior, values.no),
    )
    return {
        "detector": "",
        values.test: "",
        "so": story.present,
        "not_so": story.absent,
        "heard": _heard(story, values.yes, values.no),
        "prior": exact(values.prior),
        "if_so": probability_from_log(if_present),
        "if_not": probability_from_log(if_absent),
        "factor": size_from_log(factor),
        "posterior": chance(log_odds),
        "against": chance(-log_odds),
        "p_value": chance(case.p_value_log_odds),
        "even": chance(-factor) if math.isfinite(factor) else "there is none",
        "needed": _count(needed),
    }


def _heard(story: Story, yes: int, no: int) -> str:
    """Such as "2 “yes” and 1 “no” answers"."""
    counts = [
        f"{exact(count)} “{word}”" for count, word in ((yes, story.yes), (no, story.no)) if count
    ]
    noun = "answer" if yes + no == 1 else "answers"
    return f"{' and '.join(counts)} {noun}" if counts else "0 answers"


def _count(answers: float) -> str:
    if answers == math.inf:
        return ""
    return exact(answers) if answers < 1e12 else number(answers)


def worked_table(values: Values, case: Case) -> Table:
    likelihoods = case.detector.log_likelihoods(values.yes, values.no)
    joints = case.detector.log_joints(values.prior, values.yes, values.no)
    # A tiny prior would be lost in the subtraction.
    rest = f"1 − {exact(values.prior)}" if 0 < values.prior <= 1e-11 else exact(1 - values.prior)
    rows = zip(
        [case.story.present.capitalize(), case.story.absent.capitalize()],
        [exact(values.prior), rest],
        [probability_from_log(x) for x in likelihoods],
        [probability_from_log(x) for x in joints],
        [chance(case.log_odds[0]), chance(-case.log_odds[0])],
        strict=True,
    )
    headings = ["Hypothesis", "Prior", "Likelihood", "Prior × likelihood", "Posterior"]
    return Table("The Bayes table", headings, list(rows))


def verdicts_table(case: Case, facts: dict[str, str]) -> Table:
    rows = [
        [f"p-value, supposing {case.story.absent}", facts["p_value"]],
        [f"Posterior probability of {case.story.present}", facts["posterior"]],
        ["Bayes factor", facts["factor"]],
        ["Prior that would give even odds", facts["even"]],
        [f"“{case.story.yes}” answers to pass even odds", facts["needed"] or "no number would"],
    ]
    return Table("Two verdicts", ["", "Value"], rows)


def verdicts_answer(values: Values, case: Case, facts: dict[str, str]) -> str:
    log_odds, is_significant = (
        float(case.log_odds[0]),
        case.p_value_log_odds < math.log(0.05 / 0.95),
    )
    verdict = "“significant”" if is_significant else "not “significant”"
    conjunction = "and" if is_significant == (log_odds > 0) else "yet"
    answer = (
        f"After {facts['heard']} the p-value is {facts['p_value']}, {verdict} at 5%, "
        f"{conjunction} the probability of {facts['so']} is {facts['posterior']}, "
        f"from a prior of {facts['prior']}"
    )
    if values.yes and not values.no and -math.inf < log_odds < -1e-3:
        story, ratio = case.story, from_log(-log_odds)
        answer += f": {story.false_alarms} outnumber {story.true_alarms} {ratio} to 1"
    return answer + "."


def repeats_answer(values: Values, case: Case, facts: dict[str, str]) -> str:
    needed, yes = case.detector.yeses_needed(values.prior, values.no), case.story.yes
    if needed == 0:
        turn = f"with no “{yes}” it is"
    elif needed == math.inf:
        turn = f"no number of “{yes}” answers makes it"
    else:
        noun = "answer" if needed == 1 else "answers"
        turn = f"it takes {facts['needed']} “{yes}” {noun} to make it"
    return (
        f"After {facts['heard']} the probability of {facts['so']} is {facts['posterior']}; "
        f"from a prior of {facts['prior']}, {turn} more likely than not."
    )


def dollars(gain: float, win: float) -> str:
    """A gain, with the digits that tell it from a sure win."""
    sign = "−" if gain < 0 else ""
    return f"{sign}${number(abs(gain), within=max(win - gain, 1e-7 * win))}"
