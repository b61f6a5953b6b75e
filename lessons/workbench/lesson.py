"""Workbench: any of three models, up to five priors, and the questions that homework asks."""

import re
from collections.abc import Sequence

from core.conflict import sd_conflicts
from lessons.kit.exhibit import Exhibit
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.values import Values

from . import fields, inputs, priors
from .claims import in_range, point_null
from .estimate import estimate, updating
from .groups import compare
from .outcomes import check, next_sample, opponents, predict
from .problem import Problem

REPLIES = {
    "estimate": estimate,
    "range": in_range,
    "null": point_null,
    "predict": predict,
    "compare": compare,
    "check": check,
}
GUESSES = {
    "range": "How likely is the marked range, now that the data are in?",
    "null": "Do the data favour the null value or count against it, and by how much?",
    "predict": "Given this posterior, where will the next sample fall?",
    "compare": "Which group is higher, by how much, and how sure can you be?",
    "check": "What data did the prior expect, and are these a surprise?",
}
# Where a snippet finds the names that are not in `core` itself.
_MODULES = {
    "weigh_null": ".claims",
    "weigh_range": ".claims",
    "predictive": ".predictive",
    "difference": ".two_groups",
    "MeanAndSigma": ".unknown_sigma",
    "Measurements": ".unknown_sigma",
}


def present(v: Values) -> Exhibit:
    problem = Problem.of(v)
    reply, common = REPLIES[v.question](problem), updating(problem)
    parts = [reply.working]
    if v.m and v.question in inputs.ALONG_THE_DATA:
        parts.append(next_sample(problem)[1])
    tables = [table for part in (*parts, common) for table in part.tables]
    facts = {name: text for part in (common, *parts) for name, text in part.facts.items()}
    if v.question == "null":  # all but the claim's own tables leave out the mass on the null
        own = len(reply.working.tables)
        tables[own:] = [t._replace(title=f"{t.title}, if the null is false") for t in tables[own:]]
    clauses = [reply.answer.removesuffix(".")]
    if v.question != "check" and (warning := _warning(problem, reply.conflicts_b)):
        clauses.append(warning)
        facts["conflict"] = ""
    if inputs.sigma_is_unknown(v) and sd_conflicts(problem.priors[0].belief, problem.seen):
        clauses.append("the sample sd conflicts with the guess at σ")
    snippet = _with_imports("".join(part.code for part in (common, *parts)))
    answer, guess = "; ".join(clauses) + ".", GUESSES.get(v.question, "")
    return Exhibit(reply.figure, reply.track, answer, tables, facts, snippet, guess=guess)


def _warning(problem: Problem, conflicts_b: Sequence[bool]) -> str:
    whose = "the" if problem.seen == problem.everything else "the full"
    fights = problem.conflicts
    if conflicts_b:
        whose = "B's" if not any(fights) else "both groups'" if any(conflicts_b) else "A's"
        fights = [a or b for a, b in zip(fights, conflicts_b, strict=True)]
    return f"{whose} data conflict with {opponents(problem, fights)}" if any(fights) else ""


def _with_imports(code: str) -> str:
    called = set(re.findall(r'(?<![\w."])(\w\w+)(?:\.of)?\(', code)) - {"print"}
    modules: dict[str, list[str]] = {}
    for name in sorted(called):
        modules.setdefault(_MODULES.get(name, ""), []).append(name)
    lines = (f"from bayes_explorer.core{m} import {', '.join(modules[m])}" for m in sorted(modules))
    return "\n".join([*lines, "", code])


_THREE = {"priors": "3", "name": "Hunch", "name2": "Open mind", "name3": "Sure it is half"}

LESSON = Lesson(
    address="workbench",
    question="What do your data say, and how much does the prior matter?",
    guess="What will the answer be, and would another prior change it?",
    inputs=(*inputs.INPUTS, *fields.INPUTS),
    presets={
        "Three priors at once": _THREE,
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
        Scene("Try several priors: if they agree, the choice does not matter.", _THREE),
        Scene("A range has odds before and after.", {"question": "range", "high": 0.2}),
        Scene("The posterior predicts the next twenty trials.", {"question": "predict"}),
        Scene("Two groups: ask about their difference directly.", {"question": "compare"}),
    ),
    present=present,
    follow=priors.follow,
)
