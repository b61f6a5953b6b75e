"""Python that prints the numbers on the rule of three's screen."""

from core import Beta
from lessons.kit import wording
from lessons.kit.values import Values


def snippet_for(values: Values, prior: Beta) -> str:
    return f"""\
from bayes_explorer.core import Beta, rule_of_three

trials, level, prior = {values.trials}, {values.level / 100:.10g}, {wording.code(prior)}
print("Rule:", rule_of_three.rule_bound(trials, level))
print("Frequentist:", rule_of_three.exact_bound(trials, level))
print("Bayesian:", rule_of_three.bayes_bound(trials, level, prior))
print("Trials needed:", rule_of_three.bayes_trials({values.target!r}, level, prior))
"""
