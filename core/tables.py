"""A file or a paste as a table of named columns.

>>> table = read_table(b"group;share\\nA;0,435\\nB;1,5\\n", "shares.csv")
>>> table.numbers("share").tolist()
[0.435, 1.5]
"""

from collections.abc import Mapping
from typing import Any

from .reading.files import SHEET
from .reading.form import NONE, Form
from .reading.layout import HEADING
from .reading.table import Table


def read_table(
    content: bytes | str,
    filename: str = "data",
    *,
    header: bool | None = None,
    sheet: str | None = None,
    answers: Mapping[str, Any] | None = None,
) -> Table:
    """`header` (whether the first row names the columns) and `sheet` are found unless given.

    A toss-up raises `Unsure`, whose `menu` has the label and the options for `answers`.
    """
    table = Table(Form({SHEET: sheet, **(answers or {})}))
    table.load(content, filename)
    if header is not None:
        first = next(line for line, row in table.rows.items() if row)
        table.form.answers[HEADING] = f"Row {first}" if header else NONE
    table.lay_out()
    return table
