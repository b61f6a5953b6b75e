"""The look of a mark. Each colour has its own dash, so nothing is told by colour alone."""

from dataclasses import dataclass

# .streamlit/config.toml gives these names their values, once for each theme.
_GREYS = ("ink", "muted", "paper", "white", "black")
_HUES = ("blue", "orange", "green", "magenta", "violet", "red", "olive")
COLOURS = _GREYS + _HUES

DASHES: dict[str, list[float]] = {
    "solid": [],
    "dashed": [9, 7],
    "dotted": [0.5, 7],
    "dash-dot": [11, 7, 0.5, 7],
    "long": [20, 8],
    "short": [4, 7],
    "dash-dot-dot": [11, 7, 0.5, 7, 0.5, 7],
}


@dataclass(frozen=True)
class Style:
    colour: str
    dash: str = "solid"
    width: float = 1.0  # 1 is an ordinary curve
    shape: str = "circle"  # of a dot: any Vega symbol


PRIOR = Style("blue", "dashed", shape="square")
LIKELIHOOD = Style("orange", "dotted", 1.2, shape="diamond")
POSTERIOR = Style("green", width=1.3)

INK = Style("ink")
RULE = Style("ink", width=0.5)
GUIDE = Style("muted", "short", 0.55)
AXIS = Style("muted", width=0.4)
PINNED = Style("muted", "long", 0.9)

# For several curves of one kind, such as the posteriors of rival priors.
RIVALS = (
    Style("green", width=1.2),
    Style("magenta", "long", shape="square"),
    Style("violet", "dash-dot", shape="triangle-up"),
    Style("red", "short", shape="diamond"),
    Style("olive", "dash-dot-dot", shape="cross"),
    Style("ink", "dotted", shape="triangle-down"),
    Style("muted", "dashed", shape="triangle-right"),
)
