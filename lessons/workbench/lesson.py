"""Workbench: any of three models, up to five priors, and the questions that homework asks."""

from collections.abc import Sequence

from core.conflict import sd_conflicts
from lessons.kit.exhibit import Exhibit
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.values import Values

from . import fields, inputs, priors, words
from .problem import Problem
from .questions import check, compare, estimate, in_range, point_null, predict
from .reply import Working
from .snippet import snippet
from .updating import updating

REPLIES = {
    "estimate": estimate.reply,
    "range": in_range.reply,
    "null": point_null.reply,
    "predict": predict.reply,
    "compare": compare.reply,
    "check": check.reply,
}
GUESSES = {
    "range": "How likely is the marked range, now that the data are in?",
    "null": "Do the data favour the null value or count against it, and by how much?",
    "predict": "Given this posterior, where will the next sample fall?",
    "compare": "Which group is higher, by how much, and how sure can you be?",
    "check": "What data did the prior expect, and are these a surprise?",
}


def present(v: Values) -> Exhibit:
    problem = Problem.of(v)
    reply, update = REPLIES[v.question](problem), updating(problem)
    wants_prediction = v.m is not None and v.question in inputs.ALONG_THE_DATA
    prediction = predict.next_sample(problem) if wants_prediction else Working()

    more_tables = [*prediction.tables, *update.tables]
    if v.question == "null":  # these leave out the mass on the null
        more_tables = [
            table._replace(title=f"{table.title}, if the null is false") for table in more_tables
        ]
    facts = {**update.facts, **reply.working.facts, **prediction.facts}

    clauses = list(reply.clauses)
    if v.question != "check" and (any(problem.conflicts) or any(reply.conflicts_b)):
        clauses.append(_conflict_warning(problem, reply.conflicts_b))
        facts["conflict"] = ""
    if inputs.sigma_is_unknown(v) and sd_conflicts(problem.priors[0].belief, problem.seen):
        clauses.append("the sample sd conflicts with the guess at σ")

    return Exhibit(
        figure=reply.figure,
        track=reply.track,
        answer="; ".join(clauses) + ".",
        tables=[*reply.working.tables, *more_tables],
        facts=facts,
        snippet=snippet([update.code, reply.working.code, prediction.code]),
        guess=GUESSES.get(v.question, ""),
    )


def _conflict_warning(problem: Problem, conflicts_b: Sequence[bool]) -> str:
    conflicts = problem.conflicts
    if conflicts_b:
        whose = _which_groups(in_a=any(conflicts), in_b=any(conflicts_b))
        conflicts = [a or b for a, b in zip(conflicts, conflicts_b, strict=True)]
    else:
        whose = "the" if problem.seen == problem.all_data else "the full"
    return f"{whose} data conflict with {words.in_conflict(problem.names, conflicts)}"


def _which_groups(in_a: bool, in_b: bool) -> str:
    if in_a and in_b:
        return "both groups'"
    return "A's" if in_a else "B's"


_THREE_PRIORS = {"priors": "3", "name": "Hunch", "name2": "Open mind", "name3": "Sure it is half"}

LESSON = Lesson(
    address="workbench",
    question="What do your data say, and how much does the prior matter?",
    guess="What will the answer be, and would another prior change it?",
    inputs=(*inputs.INPUTS, *fields.INPUTS),
    presets={
        "Three priors at once": _THREE_PRIORS,
        "90% sure it is 0.2 to 0.5": {"prior": "statement"},
        "A sketched prior": {"prior": "sketch", "heights": "0, 4, 1, 1, 3, 0"},
        "A prior in conflict with the data": {"question": "check", "a": 40, "b": 60},
        "Is it below 0.2?": {"question": "range", "high": 0.2},
        "Is the coin fair?": {
            "question": "null",
            "a": 1,
            "b": 1,
            "successes": 140,
            "failures": 110,
        },
        "The next 200 trials": {"question": "predict", "m": 200},
        "An A/B test": {"question": "compare", "a": 1, "b": 1},
        "A rate with exposure": {"model": "rate"},
        "A mean with σ unknown": {"model": "mean", "spread": "unknown"},
        "An outlier meets a robust prior": {
            "model": "mean",
            "y": 6,
            "n": 1,
            "sigma": 1,
            "priors": "2",
            "mu": 0,
            "tau": 1,
            "name": "Normal",
            "mean_prior2": "cauchy",
            "mu2": 0,
        },
    },
    talk=(
        Scene("Start with one prior, and check that it allowed for the data.", {}),
        Scene("Try several priors: if they agree, the choice does not matter.", _THREE_PRIORS),
        Scene("A range has odds before and after.", {"question": "range", "high": 0.2}),
        Scene("The posterior predicts the next twenty trials.", {"question": "predict"}),
        Scene("Two groups: ask about their difference directly.", {"question": "compare"}),
    ),
    present=present,
    follow=priors.follow,
)
