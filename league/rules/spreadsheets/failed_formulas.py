"""Finds the cells of a workbook that hold an error, such as #N/A.

Calamine reads them as empty, so a failed lookup would pass for a cell left blank.
"""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO, StringIO
from zipfile import ZipFile

import xlrd

XLSX_ERROR = re.compile(rb"""(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']""")
ODS_ERROR = re.compile(rb'<table:table-cell\s[^<>]*calcext:value-type="error"[^<>]*>')
ODS_VALUE = re.compile(rb'\s(?:office|calcext):[\w-]*value[\w-]*="[^"]*"')


def with_errors_as_text(data: bytes) -> bytes:
    """A copy of an xlsx or ods file in which each error is a cell of plain text."""
    copy = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(copy, "w") as target:
        for name in dict.fromkeys(source.namelist()):
            xml = XLSX_ERROR.sub(rb'\1"str"', source.read(name))
            target.writestr(name, ODS_ERROR.sub(_as_text_cell, xml))
    return copy.getvalue()


def _as_text_cell(tag: re.Match[bytes]) -> bytes:
    """With no stored value, an ods cell is read by the text that it shows."""
    attributes = ODS_VALUE.sub(b"", tag[0].removeprefix(b"<table:table-cell"))
    return b'<table:table-cell office:value-type="string"' + attributes


def xls_errors(data: bytes, tabs: Iterable[str]) -> Iterator[tuple[str, int, int, str]]:
    """The tab, row, column and text of each error on these tabs of an xls file."""
    with xlrd.open_workbook(
        file_contents=data, ragged_rows=True, logfile=StringIO()
    ) as book:
        for tab in map(book.sheet_by_name, tabs):
            for row in range(tab.nrows):
                for column, cell in enumerate(tab.row(row)):
                    if cell.ctype == xlrd.XL_CELL_ERROR:
                        text = xlrd.error_text_from_code.get(int(cell.value), "#N/A")
                        yield tab.name, row, column, text
