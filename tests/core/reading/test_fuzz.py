"""Whatever is typed or uploaded is read, asked about or refused. `python -m tools.fuzz` goes on."""

import pytest

from tools import fuzz


@pytest.mark.parametrize("seed", range(4))
def test_mangled_data_never_break_a_parser(seed):
    assert [fault for text in fuzz.mangled(seed, 150) for fault in fuzz.faults(text)] == []


def test_long_repeats_stay_under_the_caps_on_time_and_memory():
    assert list(fuzz.swollen(seed=0, count=25, size=300_000)) == []
