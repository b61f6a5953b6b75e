"""One number to report: the loss function picks it from the posterior."""

from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.densities import axis_for
from charts.figure import Figure
from core import Beta
from core.decisions import AllOrNothing, Linear, Loss, Squared
from core.formatting import exact, number, percent, probability
from core.numerics.arrays import Real
from lessons.kit import wording
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import FRAMES, Track
from lessons.kit.values import Values

from .inputs import USUAL_RATIO
from .picture import LOSS, expected_loss, loss_over_posterior


def present(values: Values, posterior: Beta) -> Exhibit:
    # The table has a row for each loss, but only the chosen one has inputs that apply.
    ratio = values.ratio if values.loss == "lopsided" else USUAL_RATIO
    lopsided, window = Linear(ratio), AllOrNothing(values.tolerance * float(posterior.sd))
    losses: dict[str, tuple[Loss, str]] = {
        "squared": (Squared(), "the mean"),
        "absolute": (Linear(), "the median"),
        "lopsided": (lopsided, f"the {percent(lopsided.level)} quantile"),
        "all-or-nothing": (window, "near the mode" if posterior.modes else "a tie"),
    }
    loss, name = losses[values.loss]
    best = loss.best(posterior)
    loss_text = probability if loss is window else number  # that loss is the chance of a miss
    x, track = _guesses(posterior, best, values.estimate)
    *expected, least = np.ravel(loss.expected(posterior, np.append(track.stops, best))).tolist()
    top = loss_over_posterior(replace(x, title=""), posterior, loss, track.stops)
    top.readout(
        [f"Expected loss {loss_text(each)} (shaded, not to scale)" for each in expected], LOSS
    )
    bottom = expected_loss(x, track.stops, np.array(expected), best=best, least=least, name=name)

    facts = {
        values.loss.replace("-", "_"): "",
        "best": wording.inside(posterior, best, within=posterior.sd / 10),
        "least": loss_text(least),
        "ratio": exact(ratio),
        "tolerance": number(window.tolerance),
        "mode": wording.modes(posterior),
    }
    answer = (
        f"Under {values.loss} loss no guess beats {facts['best']} ({name}), with an expected "
        f"loss of {facts['least']}; your guess of {track.captions[track.now]} expects to lose "
        f"{loss_text(expected[track.now])}."
    )
    table = _best_guesses(posterior, ratio)
    snippet = f"""\
from bayes_explorer.core import Beta, decisions

posterior = {wording.code(posterior)}
loss = decisions.{wording.code(loss)}
best = loss.best(posterior)
print("Best guess:", best)
print("Its expected loss:", loss.expected(posterior, best))
print("Yours:", loss.expected(posterior, {track.stops[track.now]}))
"""
    return Exhibit(
        figure=Figure([top, bottom], "stack"),
        track=track,
        answer=answer,
        tables=[table],
        facts=facts,
        snippet=snippet,
    )


def _best_guesses(posterior: Beta, ratio: float) -> Table:
    def text(guess: Real) -> str:
        return wording.inside(posterior, guess, digits=5, within=posterior.sd)

    lopsided = Linear(ratio)
    quantile = f"{percent(lopsided.level)} quantile"
    rows = [
        ["Squared", "Mean", text(posterior.mean)],
        ["Absolute", "Median", text(posterior.median)],
        [f"Lopsided, {exact(ratio)} to 1", quantile, text(lopsided.best(posterior))],
        ["All-or-nothing, as the tolerance shrinks", "Mode", wording.modes(posterior)],
    ]
    return Table(f"Best guesses from {wording.family(posterior)}", ["Loss", "Picks", "Value"], rows)


def _guesses(posterior: Beta, best: float, guess: float | None) -> tuple[Axis, Track]:
    """Tidy guesses across the posterior. Left to itself, the player starts well off the mean."""
    x = axis_for("Chance of success p", posterior)
    low, high = min(x.low, best), max(x.high, best)
    decimals = -int(np.floor(np.log10((high - low) / (FRAMES - 1))))
    ladder = np.unique(np.round(np.linspace(low, high, FRAMES), decimals))
    if guess is None:
        start = posterior.mean + (1.3 if posterior.mean < 0.5 else -1.3) * posterior.sd
        guess = float(ladder[np.argmin(abs(ladder - start))])
    elif not ladder[0] <= guess <= ladder[-1]:  # keep the curve smooth all the way out to it
        nearest = np.clip(guess, ladder[0], ladder[-1])
        ladder = np.union1d(ladder, np.round(np.linspace(nearest, guess, 30)[:-1], decimals))
    track = Track.along("estimate", "Your guess", ladder, guess)
    return replace(x, low=min(low, track.stops[0]), high=max(high, track.stops[-1])), track
