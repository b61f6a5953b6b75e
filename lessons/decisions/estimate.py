"""One number to report: the loss function picks it from the posterior."""

from dataclasses import replace

import numpy as np

from charts.axis import Axis
from charts.densities import axis_for
from charts.figure import Figure
from core import Beta
from core.decisions import AllOrNothing, Linear, Loss, Squared
from core.formatting import exact, number, percent, probability
from lessons.kit import wording
from lessons.kit.exhibit import Exhibit, Table
from lessons.kit.track import FRAMES, Track
from lessons.kit.values import Values

from .picture import LOSS, expected_loss, loss_over_posterior

RATIO = 4
LOSSES = {
    "squared": "Squared",
    "absolute": "Absolute",
    "lopsided": "Lopsided",
    "all-or-nothing": "All-or-nothing",
}


def present(v: Values, posterior: Beta) -> Exhibit:
    # The table has a row for each loss, but only the chosen one has inputs that apply.
    ratio = v.ratio if v.loss == "lopsided" else RATIO
    lopsided, window = Linear(ratio), AllOrNothing(v.tolerance * float(posterior.sd))
    losses: dict[str, tuple[Loss, str]] = {
        "squared": (Squared(), "the mean"),
        "absolute": (Linear(), "the median"),
        "lopsided": (lopsided, f"the {percent(lopsided.level)} quantile"),
        "all-or-nothing": (window, "near the mode" if posterior.modes else "a tie"),
    }
    loss, name = losses[v.loss]
    best, amount = loss.best(posterior), probability if loss is window else number
    x, track = _guesses(posterior, best, v.estimate)
    *each, least = np.ravel(loss.expected(posterior, np.append(track.stops, best))).tolist()
    top = loss_over_posterior(replace(x, title=""), posterior, loss, track.stops)
    top.readout([f"Expected loss {amount(cost)} (shaded, not to scale)" for cost in each], LOSS)
    bottom = expected_loss(x, track.stops, np.array(each), (best, least), name)

    facts = {
        v.loss.replace("-", "_"): "",
        "best": wording.inside(posterior, best, within=posterior.sd / 10),
        "least": amount(least),
        "ratio": exact(ratio),
        "tolerance": number(window.tolerance),
        "mode": wording.modes(posterior),
    }
    answer = (
        f"Under {v.loss} loss no guess beats {facts['best']} ({name}), with an expected loss of "
        f"{facts['least']}; your guess of {track.captions[track.now]} expects to lose "
        f"{amount(each[track.now])}."
    )
    picks = [
        ["Squared", "Mean", wording.inside(posterior, posterior.mean, 5, posterior.sd)],
        ["Absolute", "Median", wording.inside(posterior, posterior.median, 5, posterior.sd)],
        [
            f"Lopsided, {exact(ratio)} to 1",
            f"{percent(lopsided.level)} quantile",
            wording.inside(posterior, lopsided.best(posterior), 5, posterior.sd),
        ],
        ["All-or-nothing, as the tolerance shrinks", "Mode", facts["mode"]],
    ]
    table = Table(
        f"Best guesses from {wording.family(posterior)}", ["Loss", "Picks", "Value"], picks
    )
    snippet = f"""\
from bayes_explorer.core import Beta, decisions

posterior = {wording.code(posterior)}
loss = decisions.{wording.code(loss)}
best = loss.best(posterior)
print("Best guess:", best)
print("Its expected loss:", loss.expected(posterior, best))
print("Yours:", loss.expected(posterior, {track.stops[track.now]}))
"""
    return Exhibit(Figure([top, bottom], "stack"), track, answer, [table], facts, snippet)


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
