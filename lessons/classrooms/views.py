"""The pictures of the classrooms lesson, each with its one-sentence answer."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from charts.axis import Axis
from charts.figure import Figure, Panel
from charts.names import shortened
from charts.style import POSTERIOR
from core import Region
from core.classrooms import typical_error
from core.formatting import counted, exact, exact_percent, number, numbers
from core.hierarchy import Pooled, own_weight
from core.numerics.arrays import Array
from lessons.kit.track import Track, through

from . import diagrams, picture
from .fit import SWEEPS, Fit
from .picture import Estimates, Rows
from .words import beside, between, each_plus_minus, plus_minus, share

LEARNED = -1.0  # the player's last stop, where τ is not set but averaged over
TAU_TITLE = "Spread between groups, τ"


class Picture(NamedTuple):
    figure: Figure
    track: Track
    answer: str


@dataclass(frozen=True)
class Frames:
    """The fit at each stop of the player: τ from 0 upwards, and then τ learned."""

    fit: Fit
    tau: float | None
    focus: int  # the group that the words follow

    @cached_property
    def track(self) -> Track:
        stops, now = through(self.fit.ladder, self.tau or 0)
        return Track(
            "Spread τ",
            np.append(stops, LEARNED),
            len(stops) if self.tau is None else now,
            [*map(exact, stops.tolist()), "learned"],
            lambda stop: {"tau": None if stop == LEARNED else stop},
        )

    @property
    def taus(self) -> Array:
        return self.track.stops[:-1]

    @cached_property
    def pooled(self) -> Pooled:
        return self.fit.model.given(self.fit.data.groups, self.taus)

    @cached_property
    def means(self) -> Array:
        return np.column_stack([self.pooled.thetas.mean, self.fit.learned.thetas.mean])

    @cached_property
    def rows(self) -> Rows:
        data = self.fit.data
        return Rows.of(data.names, data.sizes, data.groups.means, self.focus)

    @cached_property
    def estimates(self) -> list[str]:
        """The followed group's mean and sd in each frame."""
        sds = np.column_stack([self.pooled.thetas.scale, self.fit.learned.thetas.sd])
        return each_plus_minus(self.means[self.focus], sds[self.focus])

    def weights(self, errors: Array) -> Array:
        tau = self.fit.learned.tau
        averaged = own_weight(errors[:, None], tau.nodes) @ tau.weights
        return np.column_stack([own_weight(errors[:, None], self.taus), averaged])

    def names(self, most: int) -> dict[int, str]:
        """The names of the groups that have rows, in at most this many characters."""
        named = self.rows.named.tolist()
        short = shortened([self.fit.data.names[j] for j in named], most)
        return dict(zip(named, short, strict=True))

    def name(self, most: int = 24) -> str:
        return self.names(most)[self.focus]

    @property
    def setting(self) -> str:
        if self.tau is None:
            return f"With τ learned (median {number(self.fit.tau_summary[1])})"
        return f"With τ set to {exact(self.tau)}"

    @property
    def axis(self) -> Axis:
        return Axis(TAU_TITLE, 0, self.fit.last_tau)

    def marked(self, panel: Panel) -> Panel:
        picture.mark_tau(panel, np.append(self.taus, np.nan))
        return panel

    def spread_panel(self) -> Panel:
        fit, (low, _, high, _) = self.fit, self.fit.tau_summary
        region = Region(*np.minimum([[low], [high]], fit.last_tau))
        panel = picture.spread(self.axis, fit.model.tau, fit.learned.tau, region)
        panel.readout(f"{exact_percent(fit.level)} interval {between(low, high)}", POSTERIOR)
        return self.marked(panel)


def estimates(frames: Frames) -> Picture:
    fit, focus = frames.fit, frames.focus
    columns = zip(fit.estimates(frames.pooled.thetas), fit.averaged, strict=True)
    partial = Estimates(*map(np.column_stack, columns))
    own, whole = fit.estimates(fit.own), fit.estimates(fit.whole)
    panel = picture.forest(fit.data.title, frames.rows, own, partial, whole)
    alone = own.mean[focus], fit.data.groups.errors[focus]
    start = f"{frames.name(14)}: {beside(*alone)}"
    panel.readout([f"{start} → {text}" for text in frames.estimates], POSTERIOR)
    answer = (
        f"{frames.setting}, {frames.name()} is {frames.estimates[frames.track.now]}: alone it "
        f"would be {plus_minus(*alone)}, and with complete pooling "
        f"{plus_minus(fit.whole.mean, fit.whole.sd)} (each ± is one sd)."
    )
    return Picture(Figure([panel, frames.spread_panel()], "pair"), frames.track, answer)


def shrinkage(frames: Frames) -> Picture:
    data, now = frames.fit.data, frames.track.now
    errors = data.groups.errors
    whole = np.atleast_1d(frames.fit.whole.mean)
    name = frames.name()
    fan = picture.fan(data.title, frames.rows, name, data.groups.means, frames.means, whole)
    fan.readout([f"{name}: {text}" for text in frames.estimates], POSTERIOR)

    amounts = errors if data.sizes is None else data.sizes
    grid = np.linspace(0.001, 1.05, 48) ** 2 * amounts.max()
    curve = frames.weights(grid if data.sizes is None else errors[0] * np.sqrt(amounts[0] / grid))
    title = "Standard error" if data.sizes is None else "Size of the group"
    side = picture.weights(title, frames.rows, grid, curve, amounts, frames.weights(errors))
    extremes = frames.weights(np.array([errors.max(), errors.min()]))
    least, most = (list(map(share, row)) for row in extremes.tolist())
    side.readout([f"{a} to {b}" for a, b in zip(least, most, strict=True)], POSTERIOR)

    first, last = ("noisiest", "most precise") if data.sizes is None else ("smallest", "largest")
    answer = f"{frames.setting}, every group's own average gets {least[now]} of the weight"
    if least[now] != most[now]:
        answer = (
            f"{frames.setting}, the {first} group's own average gets {least[now]} of the weight, "
            f"and the {last} group's gets {most[now]}"
        )
    answer += "; the rest goes to the common mean."
    return Picture(Figure([fan, side], "pair"), frames.track, answer)


def error(frames: Frames) -> Picture:
    """Against the truth if it was simulated, and otherwise as the posterior expects."""
    fit, data = frames.fit, frames.fit.data
    truth, doubt = data.truth, np.zeros(1)
    if truth is None:
        truth, doubt = fit.learned.thetas.mean, np.ravel(fit.learned.thetas.sd)
    each = typical_error(frames.means, truth[:, None], doubt[:, None])
    alone = float(typical_error(data.groups.means, truth, doubt))
    aim, kind = ("Posterior means", "expected") if data.truth is None else ("True means", "typical")

    whole = np.atleast_1d(fit.whole.mean)
    panel = picture.against_truth(
        data.title, frames.rows, data.groups.means, frames.means, whole, truth, aim
    )
    side = picture.errors(
        frames.axis, f"{kind.capitalize()} error", frames.taus, each[:-1], alone, each
    )
    side.readout([f"Partial pooling: {number(it)}" for it in each.tolist()], POSTERIOR)
    against = "the truth is unknown, but" if data.truth is None else "against the simulated truth"
    answer = (
        f"{frames.setting}, {against} the {kind} error is {number(each[frames.track.now])}; it "
        f"is {number(alone)} with no pooling, and {number(each[0])} with complete pooling."
    )
    return Picture(Figure([panel, frames.marked(side)], "pair"), frames.track, answer)


def graph(frames: Frames) -> Picture:
    fit, groups = frames.fit, frames.fit.data.groups
    named, scale = frames.rows.named, groups.scale
    shown = named[np.unique(np.linspace(0, len(named) - 1, 4).round().astype(int))]

    branches = [
        diagrams.Branch(frames.names(9)[j], numbers(frames.means[j], scale), average)
        for j, average in zip(shown, numbers(groups.means[shown], scale), strict=True)
    ]
    mu = np.append(frames.pooled.mu.mean, fit.learned.mu.mean)
    nodes = diagrams.Nodes(fit.data.title, fit.data.names, mu, frames.means, groups.means)
    mus = numbers(mu, scale)
    panel = diagrams.graph(mus, frames.track.captions, branches, nodes)
    panel.readout("θ ~ Normal(μ, τ), and y ~ Normal(θ, its error)", given=True)
    answer = (
        f"{frames.setting}, the common mean μ is about {mus[frames.track.now]}; no arrow joins two "
        f"groups, so all {len(groups)} inform each other only through μ and τ."
    )
    return Picture(Figure([panel, frames.spread_panel()], "pair"), frames.track, answer)


def sampler(frames: Frames, seen: int | None) -> Picture:
    """The first half of the sweeps so far is warm-up, and the rest are counted."""
    fit, (taus, thetas) = frames.fit, frames.fit.draws
    stops, now = through(np.arange(2, SWEEPS + 1, 2), seen or SWEEPS)
    sweeps = stops.astype(int)
    captions = [f"{sweep} of {SWEEPS}" for sweep in sweeps]
    track = Track("Sweeps", stops, now, captions, lambda at: {"seen": at if at < SWEEPS else None})

    totals = np.cumsum([0, *thetas[:, frames.focus]])
    kept = sweeps - sweeps // 2
    mean, sd = fit.learned.thetas.mean[frames.focus], fit.data.groups.errors[frames.focus]
    sampled = [beside(it, sd) for it in ((totals[sweeps] - totals[sweeps // 2]) / kept).tolist()]
    counts = [counted(count, "draw") for count in (kept * taus.shape[1]).tolist()]

    panel = diagrams.traces(frames.axis, taus, sweeps)
    name, target = frames.name(14), beside(mean, sd)
    panel.readout([f"{name}: sampled {text}, exact {target}" for text in sampled], POSTERIOR)
    side = diagrams.histogram(frames.axis, taus, sweeps, fit.learned.tau)
    side.readout([f"{count} from {taus.shape[1]} chains" for count in counts], given=True)
    median = np.median(taus[sweeps[now] // 2 + 1 : sweeps[now] + 1])
    answer = (
        f"After {counted(sweeps[now], 'sweep')}, {counts[now]} put {frames.name()} at "
        f"{sampled[now]} and the median of τ at {number(median)}; the exact answers are "
        f"{target} and {number(fit.tau_summary[1])}."
    )
    return Picture(Figure([panel, side], "pair"), track, answer)
