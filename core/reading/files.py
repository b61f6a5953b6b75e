"""A file or a paste as rows of cells."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable
from itertools import islice
from typing import Any

from ..checks import InputError, require
from . import limits
from .form import NONE, Form
from .numerals import plain, quoted, reads_two_ways
from .separators import SEPARATORS, likely_separators, split_lines

Rows = dict[int, list[str]]  # by their numbers in the file; an empty row has no cells
SHEET, ENCODING, SEPARATOR = "Sheet", "Encoding", "Separator"
SAMPLE = 200  # rows that are enough to see the layout
_ZIP, _OLD_OFFICE = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_SAVE_AS = "Save it as CSV or xlsx, without a password, and try again."


def is_workbook(content: bytes | str) -> bool:
    """By content and not by name: programs save text as .xls, and people rename workbooks."""
    return isinstance(content, bytes) and content.startswith((_ZIP, _OLD_OFFICE))


def workbook_rows(content: Any, name: str, form: Form) -> Rows:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        if content.startswith(_ZIP):
            unpacked = sum(it.file_size for it in zipfile.ZipFile(io.BytesIO(content)).infolist())
            too_much = f"The workbook unpacks to more than {limits.MAX_UNPACKED >> 20} MB."
            require(unpacked <= limits.MAX_UNPACKED, f"{too_much} Save its data as CSV.")
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [it.name for it in book.sheets_metadata if it.visible == SheetVisibleEnum.Visible]
        sheets = {name: book.get_sheet_by_name(name, load_merged_cells=False) for name in names}
    except (CalamineError, zipfile.BadZipFile) as problem:
        raise InputError(f"{quoted(name)} is not a readable workbook. {_SAVE_AS}") from problem
    tables = [name for name in names if sheets[name].height > 1]
    wide = [name for name in tables if sheets[name].width > 1]
    sheet = sheets[
        form.pick(SHEET, names, wide or tables or names[:1], "Which sheet has the data?")
    ]
    require(sheet.height <= limits.MAX_ROWS + 1, limits.TOO_LONG)
    too_many = f"The sheet has more than {limits.MAX_CELLS:,} cells. Delete some columns."
    require(sheet.height * sheet.width <= limits.MAX_CELLS, too_many)
    return numbered(map(_as_text, row) for row in sheet.iter_rows()) if sheet.height else {}


def _as_text(value: object) -> str:
    if not isinstance(value, float):
        return plain(str(value))
    text = f"{value:.15g}"
    return text + "0" if reads_two_ways(text) else text  # a stored 1.234 is in no doubt


def as_text(content: bytes | str, name: str, form: Form) -> str:
    if isinstance(content, bytes):
        import chardet

        found = chardet.detect_all(content, ignore_threshold=True, max_bytes=len(content) + 1)
        encodings = [it["encoding"] for it in found if it["encoding"]]
        require(bool(encodings), f"{quoted(name)} is neither text nor a workbook. {_SAVE_AS}")
        content = content.decode(form.pick(ENCODING, encodings, encodings[:1], ""), "replace")
    # Spreadsheets save empty rows by the million. A few may be a column's last blanks.
    text = content[: len(content.rstrip(" ,;\t\r\n")) + 2 * SAMPLE]
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    require(text.count("\n") <= 3 * limits.MAX_ROWS, limits.TOO_LONG)
    require(
        sum(1 for _ in re.finditer("[^\n,;\t].*", text)) <= limits.MAX_ROWS + 1, limits.TOO_LONG
    )
    # Excel's hint and a Markdown fence are not rows. Their lines stay, to keep the numbering.
    return re.sub(r'(?m)^("?sep=."?|```\w*+)$', "", plain(text))


def text_rows(text: str, form: Form) -> Rows:
    lines = text.removesuffix("\n").split("\n")
    sample = [line[:20_000].strip(" ") for line in islice(filter(str.strip, lines), SAMPLE)]
    question = f"What separates the columns in {quoted(sample[-1])}? For one number, {NONE}."
    chosen = form.pick(SEPARATOR, SEPARATORS, likely_separators(sample), question)
    try:
        return numbered(split_lines(lines, chosen))
    except csv.Error as problem:
        raise InputError(
            'A quotation mark (") is out of place or never closed, or a cell is too long. '
            "Mend it, or save the file again from a spreadsheet."
        ) from problem


def numbered(rows: Iterable[Iterable[str]]) -> Rows:
    found = {}
    for line, row in enumerate(rows, 1):
        cells = found[line] = list(map(str.strip, row))
        while cells and not cells[-1]:
            cells.pop()
        require(len(cells) <= limits.MAX_COLUMNS, limits.TOO_WIDE)
    return found
