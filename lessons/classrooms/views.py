"""The three views that compare no, partial and complete pooling, each with its answer."""

import numpy as np

from charts.figure import Figure, Panel
from charts.style import POSTERIOR
from core.classrooms import typical_error
from core.formatting import number

from . import picture, rows
from .frames import Frames, View
from .rows import Estimates
from .words import plus_minus_text, to_match_sd, weight_text


def estimates(frames: Frames) -> View:
    fit, focus, complete = frames.fit, frames.focus, frames.fit.complete_pooling
    # The last frame, where τ is learned, follows those where it is set.
    set_and_learned = zip(fit.estimates(frames.pooled.thetas), fit.partial_pooling, strict=True)
    partial = Estimates(*(np.column_stack(pair) for pair in set_and_learned))
    own, pooled = fit.estimates(fit.no_pooling), fit.estimates(fit.complete_pooling)
    panel = rows.forest(fit.data.title, frames.rows, own=own, partial=partial, complete=pooled)
    alone = own.mean[focus], fit.data.groups.errors[focus]
    start = f"{frames.name(most=14)}: {to_match_sd(*alone)}"
    panel.readout([f"{start} → {text}" for text in frames.estimates], POSTERIOR)
    answer = (
        f"{frames.setting}, {frames.name()} is {frames.estimates[frames.track.now]}: "
        f"alone it would be {plus_minus_text(*alone)}, and with complete pooling "
        f"{plus_minus_text(complete.mean, complete.sd)} (each ± is one sd)."
    )
    return View(Figure([panel, frames.spread_panel()], "pair"), frames.track, answer)


def shrinkage(frames: Frames) -> View:
    data, now, name = frames.fit.data, frames.track.now, frames.name()
    fan = picture.fan(
        data.title,
        frames.rows,
        followed=name,
        own=data.groups.means,
        partial=frames.means,
        complete=np.atleast_1d(frames.fit.complete_pooling.mean),
    )
    fan.readout([f"{name}: {text}" for text in frames.estimates], POSTERIOR)

    errors = data.groups.errors
    extremes = frames.weights(np.array([errors.max(), errors.min()]))
    least, most = ([weight_text(weight) for weight in row] for row in extremes.tolist())
    side = _weights_panel(frames)
    side.readout([f"{low} to {high}" for low, high in zip(least, most, strict=True)], POSTERIOR)

    first, last = ("noisiest", "most precise") if data.sizes is None else ("smallest", "largest")
    if least[now] == most[now]:
        weights = f"every group's own average gets {least[now]} of the weight"
    else:
        weights = (
            f"the {first} group's own average gets {least[now]} of the weight, "
            f"and the {last} group's gets {most[now]}"
        )
    answer = f"{frames.setting}, {weights}; the rest goes to the common mean."
    return View(Figure([fan, side], "pair"), frames.track, answer)


def _weights_panel(frames: Frames) -> Panel:
    """Against the groups' sizes if they are known, and otherwise against their standard errors."""
    sizes, errors = frames.fit.data.sizes, frames.fit.data.groups.errors
    title, amounts = ("Standard error", errors) if sizes is None else ("Size of the group", sizes)
    grid = np.linspace(0.001, 1.05, 48) ** 2 * amounts.max()
    grid_errors = grid if sizes is None else errors[0] * np.sqrt(sizes[0] / grid)
    return picture.weights(
        title,
        frames.rows,
        grid=grid,
        curve=frames.weights(grid_errors),
        amounts=amounts,
        own_weights=frames.weights(errors),
    )


def error(frames: Frames) -> View:
    """Against the truth if it was simulated, and otherwise as the posterior expects."""
    fit, data = frames.fit, frames.fit.data
    if data.truth is None:
        truth, doubt = fit.learned.thetas.mean, np.ravel(fit.learned.thetas.sd)
        aim, kind, against = "Posterior means", "expected", "the truth is unknown, but"
    else:
        truth, doubt = data.truth, np.zeros(1)
        aim, kind, against = "True means", "typical", "against the simulated truth"
    errors = typical_error(frames.means, truth[:, None], doubt[:, None])
    unpooled = float(typical_error(data.groups.means, truth, doubt))

    panel = rows.against_truth(
        data.title,
        frames.rows,
        own=data.groups.means,
        partial=frames.means,
        complete=np.atleast_1d(fit.complete_pooling.mean),
        truth=truth,
        aim=aim,
    )
    side = picture.errors(
        frames.axis,
        f"{kind.capitalize()} error",
        taus=frames.taus,
        by_frame=errors,
        unpooled=unpooled,
    )
    side.readout([f"Partial pooling: {number(each)}" for each in errors.tolist()], POSTERIOR)
    answer = (
        f"{frames.setting}, {against} the {kind} error is {number(errors[frames.track.now])}; it "
        f"is {number(unpooled)} with no pooling, and {number(errors[0])} with complete pooling."
    )
    return View(Figure([panel, frames.with_tau_marked(side)], "pair"), frames.track, answer)
