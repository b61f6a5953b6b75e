"""Long names, cut down to what tells them apart."""

from hypothesis import given
from hypothesis import strategies as st

from charts.names import shortened

WORDS = st.sampled_from(["Supplier", "north", "A", "B", "Year", "10", "aaaaaXaaaaa", "aaaaaYaaaaa"])
NAMES = st.lists(WORDS, min_size=1, max_size=4).map(" ".join) | st.text("ab ", max_size=20)


@given(st.lists(NAMES, min_size=1, max_size=24, unique=True), st.integers(5, 14))
def test_shortened_names_fit_and_differ(names, most):
    short = shortened(names, most)
    assert len(set(short)) == len(names)
    assert max(map(len, short)) <= most


def test_the_word_that_differs_is_kept():
    assert shortened(["Class of the north", "Class of the south"], 10) == [
        "…the north",
        "…the south",
    ]
