import io

import openpyxl
import pytest

from core import columns
from core.reading.form import Form
from core.reading.table import Table


@pytest.fixture(scope="session")
def read():
    """The statistics of each group, read as a screen reads them."""

    def read(content, model, answers=None, grouped=False):
        table = Table(Form(answers or {}))
        table.load(content, "data", of_outcomes=model == "proportion")
        table.lay_out(of_counts=model == "proportion")
        found = columns.read(table, model, grouped).statistics
        return [tuple(it) for it in found] if found[0].name else tuple(found[0])[1:]

    return read


@pytest.fixture(scope="session")
def workbook():
    def workbook(**sheets):
        book, saved = openpyxl.Workbook(), io.BytesIO()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(saved)
        return saved.getvalue()

    return workbook
