"""What the views about acting or passing both say."""

import numpy as np

from core import Beta
from core.decisions import Action, break_even, chance_of_regret, worth_of_certainty
from core.formatting import exact, number, probability
from lessons.kit import wording
from lessons.kit.exhibit import Table


def above_zero(amount: float) -> str:
    """An amount that is above 0, though its float may not be."""
    return number(amount) if amount > 1e-280 else "< 1e-280"


def action_facts(posterior: Beta, act: Action, skip: Action) -> dict[str, str]:
    gain, even = (act - skip).expected(posterior), break_even(act, skip)
    facts = {
        "actions": "",
        "mean": probability(posterior.mean, within=posterior.sd),
        "act": number(act.expected(posterior), within=gain),
        "pass": number(skip.expected(posterior), within=gain),
        "act_success": exact(act.success),
        "act_failure": exact(act.failure),
        "pass_success": exact(skip.success),
        "pass_failure": exact(skip.failure),
    }
    if np.isnan(even):
        return facts | {"settled": "", "certainty": "0", "regret": "0"}
    return facts | {
        "even": probability(even, within=even - posterior.mean if gain else 0),
        "certainty": above_zero(worth_of_certainty(posterior, act, skip)),
        "regret": probability(chance_of_regret(posterior, act, skip)),
    }


def action_tables(posterior: Beta, facts: dict[str, str]) -> list[Table]:
    utilities = [
        [name.capitalize(), facts[f"{name}_success"], facts[f"{name}_failure"], facts[name]]
        for name in ("act", "pass")
    ]
    doubt = [
        ["Posterior", wording.family(posterior)],
        ["Chance of success (its mean)", facts["mean"]],
        ["Break-even p", facts.get("even", "none")],
        ["Chance that knowing p would change the choice", facts["regret"]],
        ["Worth of perfect information about p", facts["certainty"]],
    ]
    return [
        Table("Utilities", ["", "Success", "Failure", "Expected"], utilities),
        Table("The doubt that remains", ["", "Value"], doubt),
    ]


def snippet_opening(posterior: Beta, act: Action, skip: Action) -> str:
    return f"""\
from bayes_explorer.core import Beta, decisions

posterior = {wording.code(posterior)}
act = decisions.{wording.code(act)}
skip = decisions.{wording.code(skip)}
print("Perfect information:", decisions.worth_of_certainty(posterior, act, skip))
"""
