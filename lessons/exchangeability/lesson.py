"""Exchangeability: if order never matters, there is a prior, whether you chose one or not."""

from core.urn import Urn
from lessons.kit.exhibit import Exhibit
from lessons.kit.lesson import Lesson, Scene
from lessons.kit.values import Values

from . import forecasters, reordering, urns
from .inputs import INPUTS

VIEWS = {"urns": urns.present, "orders": reordering.present, "forecasters": forecasters.present}


def present(values: Values) -> Exhibit:
    return VIEWS[values.view](values, Urn(values.white, values.black, values.extra))


LESSON = Lesson(
    address="exchangeability",
    question="Where does a prior come from?",
    guess="Each marble drawn goes back with more of its colour. Does early luck matter in the end?",
    inputs=INPUTS,
    presets={
        "Two and five: a lopsided prior": {"white": 2, "black": 5},
        "Ten of each: a firm prior": {"white": 10, "black": 10, "draws": 500},
        "Two extra marbles: a U shape": {"extra": 2},
        "No extra marbles: nothing to learn": {"extra": 0},
        "Three draws, by hand": {"view": "orders", "length": 3, "whites": 2},
        "Forecasters come to agree": {"view": "forecasters"},
        "Stubborn forecasters": {"view": "forecasters", "strength": 500, "draws": 1000},
    },
    talk=(
        Scene("Draw a marble, and put it back with another like it. Press Space.", {"seen": 4}),
        Scene("Every urn settles, but anywhere at all: the limits are uniform.", {}),
        Scene(
            "Other marbles, other limits. The urn was a prior all along.", {"white": 2, "black": 5}
        ),
        Scene("Why? Order never matters, and that alone implies a prior.", {"view": "orders"}),
        Scene("Rivals who agree on that much come to agree on the rest.", {"view": "forecasters"}),
    ),
    present=present,
)
