"""The tables of the classrooms lesson, and the facts for its text."""

import numpy as np

from core import Distribution
from core.formatting import exact, exact_percent, number
from core.hierarchy import own_weight
from lessons.kit import wording
from lessons.kit.exhibit import Table

from .fit import Fit
from .frames import Frames
from .words import interval_text, plus_minus_text, to_match_sd, weight_text


def tables_of(frames: Frames) -> list[Table]:
    fitted = frames.fit
    if frames.tau is None:
        return [_overall(fitted, fitted.learned.mu), fitted.learned_table]
    mu, thetas = fitted.model.given(fitted.data.groups, frames.tau)
    return [_overall(fitted, mu), fitted.table(thetas, fitted.estimates(thetas))]


def _overall(fitted: Fit, mu: Distribution) -> Table:
    tau, summary, pooled = fitted.learned.tau, fitted.tau_summary, fitted.complete_pooling
    too_few = "unbounded, with so few groups"
    if np.isfinite(mu.sd):
        common_mean = plus_minus_text(mu.mean, mu.sd)
    else:
        common_mean = f"{number(mu.mean, within=pooled.sd)}; its sd is {too_few}"
    rows = [
        ("Complete pooling", plus_minus_text(pooled.mean, pooled.sd)),
        ("Common mean μ", common_mean),
        ("Posterior median of τ", number(summary.median)),
        ("Posterior mean of τ", number(tau.mean) if np.isfinite(tau.mean) else too_few),
        (f"{exact_percent(fitted.level)} interval for τ", interval_text(summary.low, summary.high)),
    ]
    return Table("All groups", ["", "Estimate (± sd)"], rows)


def facts_of(frames: Frames) -> dict[str, str]:
    model, groups, focus = frames.fit.model, frames.fit.data.groups, frames.focus
    median = float(f"{frames.fit.tau_summary.median:.4g}")
    tau = median if frames.tau is None else frames.tau
    error = groups.errors[focus]
    mu, thetas = model.given(groups, tau)
    return {
        "learned" if frames.tau is None else "fixed": "",
        "errors_given" if frames.fit.data.sizes is None else "errors_pooled": "",
        "count": str(len(groups)),
        "mu_prior": wording.family(model.mu) if model.mu else "flat",
        "tau_prior": f"half-Cauchy with scale {exact(model.tau.scale)}" if model.tau else "flat",
        "tau": exact(tau),
        "error": number(error),
        "weight": weight_text(own_weight(error, tau)),
        "rest": weight_text(error**2 / (error**2 + tau**2)) if tau else "100%",
        "average": to_match_sd(groups.means[focus], error),
        "mu": to_match_sd(mu.mean, error),
        "theta": to_match_sd(np.ravel(thetas.mean)[focus], error),
        "averaged": to_match_sd(frames.fit.learned.thetas.mean[focus], error),
    }
