"""What each test said in a run of rounds, and how that is drawn."""

from collections.abc import Sequence

import numpy as np

from charts.style import Style
from core.numerics.arrays import Array
from core.primality import Round

PASS = Style("green")
CAUGHT = Style("red", shape="triangle-down")
FACTOR = Style("muted", shape="cross")


def passes_by_test(rounds: Sequence[Round]) -> dict[str, Array]:
    """For each test, whether the number passed it in each round."""
    return {
        "Fermat": np.array([each.fermat for each in rounds]),
        "Miller–Rabin": np.array([each.miller_rabin for each in rounds]),
    }
