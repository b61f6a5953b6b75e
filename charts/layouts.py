"""The ways to arrange a figure's panels. The page, the slide and the lettering all follow these."""

from typing import NamedTuple

from .figure import Layout


class Room(NamedTuple):
    """In ems, the least that a panel ever gets: on a phone, or a 1024 × 768 projector."""

    width: float
    height: float


class Arrangement(NamedTuple):
    """Panels share the figure in proportion to their rooms. On a phone, all are stacked."""

    rooms: tuple[Room, ...]
    side_by_side: bool = False
    last_is_fixed: bool = False  # then it is never taller than its room

    def boxes(self, width: float, height: float) -> list[tuple[float, float, float, float]]:
        """Each panel's left, top, width and height in a figure of this many ems."""
        sizes = [room.width if self.side_by_side else room.height for room in self.rooms]
        whole = width if self.side_by_side else height
        lengths = [whole * size / sum(sizes) for size in sizes]
        if self.last_is_fixed:
            lengths = [whole - sizes[-1], sizes[-1]]
        spans = zip((0, lengths[0]), lengths, strict=False)
        if self.side_by_side:
            return [(start, 0, length, height) for start, length in spans]
        return [(0, start, width, length) for start, length in spans]


ARRANGEMENTS: dict[Layout, Arrangement] = {
    "single": Arrangement((Room(29, 22),)),
    "pair": Arrangement((Room(28, 21), Room(20, 19)), side_by_side=True),
    "even": Arrangement((Room(24, 20), Room(24, 20)), side_by_side=True),
    "strip": Arrangement((Room(29, 17), Room(29, 5.6)), last_is_fixed=True),
    "stack": Arrangement((Room(29, 13), Room(29, 9))),
}
