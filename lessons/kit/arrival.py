"""The player that lets a conjugate model's data arrive a little at a time."""

from dataclasses import replace
from typing import Any

from core.checks import require

from .parameters import BILLION, Number
from .track import Track

SEEN = Number("seen", "Data seen so far", default=None, low=0, high=2 * BILLION)
_LABELS = {"proportion": "Trials seen", "rate": "Exposure seen", "mean": "Observations seen"}


def track(model: str, all_data: Any, seen: float | None) -> Track:
    """From none of the data to all of them. It stands at `seen`, or at the end if that is None."""
    return Track.seen(_LABELS[model], float(all_data.size), seen, whole=model != "rate")


def from_first_data(player: Track, refusal: str) -> Track:
    """The player without its first stop, for a prior that has no posterior until data arrive."""
    require(player.now > 0, refusal)
    return replace(player, stops=player.stops[1:], captions=player.captions[1:], now=player.now - 1)


def data_for_axis(seen: Any, all_data: Any) -> Any:
    """All of the data, so that the axis holds still, unless far too few have been seen for it."""
    return seen if 0 < seen.size < all_data.size / 200 else all_data
