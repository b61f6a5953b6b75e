"""A visitor's own groups, as the text that a link can carry."""

import csv
import io
import math
from collections.abc import Sequence
from urllib.parse import quote_plus

from charts.names import shortened
from core.checks import require
from core.columns import Estimate, Group
from core.formatting import counted
from core.reading.form import Form
from lessons.kit.data_reader import Offer, in_words
from lessons.kit.values import Changes, Values

from .groups import LONGEST, LONGEST_ESCAPED, plain, read


def uploaded(summaries: Sequence[Group | Estimate]) -> Changes:
    """The inputs for these groups. Names are shortened only if a link could not hold them."""
    require(len(summaries) > 1, "Pooling needs at least 2 groups, and these data have one.")
    errors = [_standard_error(summary) for summary in summaries]
    finest = min((error for error in errors if error), default=1)
    names = [plain(summary.name) for summary in summaries]
    rows = [_cells(summary, finest) for summary in summaries]
    for most in (200, 60, *range(40, 5, -2)):
        file = io.StringIO()
        writer = csv.writer(file, lineterminator="\n")
        writer.writerows(
            (name, *row) for name, row in zip(shortened(names, most), rows, strict=True)
        )
        text = file.getvalue().rstrip()
        if len(text) <= LONGEST and len(quote_plus(text)) <= LONGEST_ESCAPED:
            break
    return {"data": "own", "groups": text}


def _standard_error(summary: Group | Estimate) -> float:
    return summary.error if isinstance(summary, Estimate) else summary.sd / math.sqrt(summary.n)


def _cells(summary: Group | Estimate, finest_error: float) -> list[str]:
    """With the digits that place the mean within a millionth of the finest standard error."""
    size_in_errors = min(abs(summary.mean) / finest_error, 1e17)
    digits = math.ceil(math.log10(size_in_errors + 1)) + 6
    mean = f"{summary.mean:.{min(max(digits, 7), 17)}g}"
    if isinstance(summary, Estimate):
        return [mean, f"{summary.error:.7g}"]
    return [str(summary.n), mean, f"{summary.sd:.7g}"]


def offer(statistics: Sequence[Group | Estimate], values: Values, form: Form) -> Offer:
    changes = dict(uploaded(statistics))
    read(changes["groups"])  # what the screen would refuse must not replace what it has
    return Offer(changes, [f"{counted(len(statistics), 'group')}. {in_words(statistics[0])}, …"])
