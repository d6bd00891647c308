"""Measures a workbook before it is loaded.

Calamine lays out the whole rectangle around a tab's cells, and ends the process if that
won't fit in memory. A tiny file with one stray cell in the far corner is enough.
"""

import re
from collections.abc import Iterator
from io import BytesIO, StringIO
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

import xlrd

from league.rules.spreadsheets.limits import (
    TOP_ROWS,
    check_cells,
    check_columns,
    check_rows,
    check_unpacked,
)

# How far down and across some filled cells reach, and how many characters they hold.
Reach = tuple[int, int, int]


def check_xls(data: bytes) -> None:
    cells = characters = 0
    with xlrd.open_workbook(
        file_contents=data, ragged_rows=True, on_demand=True, logfile=StringIO()
    ) as book:
        for index in range(book.nsheets):
            tab = book.sheet_by_index(index)
            cells += tab.nrows * tab.ncols
            check_cells(cells)
            for row in range(tab.nrows):
                characters += sum(len(str(value)) for value in tab.row_values(row))
            check_unpacked(characters)


def check_zipped(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        check_unpacked(sum(member.file_size for member in archive.infolist()))
        parts = {
            member.filename.lower(): archive.read(member)
            for member in archive.infolist()
        }
    if "content.xml" in parts:
        _check(_ods_tabs(parts["content.xml"]))
    elif "xl/workbook.xml" in parts:
        strings = _elements(parts.get("xl/sharedstrings.xml", b"<sst/>"), "si")
        lengths = [_length(string) for string in strings]
        _check(_xlsx_tab(xml, lengths) for xml in parts.values() if b"sheetData" in xml)
    else:
        raise ValueError("neither xlsx nor ods")


def _check(tabs: Iterator[Iterator[Reach]]) -> None:
    cells = characters = 0
    for tab in tabs:
        height = width = 0
        for row, column, size in tab:
            height = max(height, row)
            width = max(width, column)
            characters += size
            check_columns(width)
            check_cells(cells + height * width)
            check_unpacked(characters)
        cells += height * width


def _elements(xml: bytes, *names: str) -> Iterator[Element]:
    for _, element in iterparse(BytesIO(xml)):
        element.tag = element.tag.rpartition("}")[2]
        # Room is set aside for as many shared strings as the file claims to have.
        check_cells(int(element.get("uniqueCount", 0)))
        if element.tag in names:
            yield element
            element.clear()


def _length(element: Element) -> int:
    return sum(map(len, element.itertext()))


def _xlsx_tab(xml: bytes, lengths: list[int]) -> Iterator[Reach]:
    number = filled = 0
    for row in _elements(xml, "row"):
        number = int(row.get("r", number + 1))
        column = 0
        if any(_length(cell) for cell in row):
            filled += 1
        check_rows(filled, spare=TOP_ROWS)
        for cell in row:
            column += 1
            place = re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", "").upper())
            if place:
                column = _column_number(place[1])
                number = int(place[2])
            shared = cell.get("t") == "s" and cell.findtext("v")
            if shared:
                yield number, column, lengths[int(shared)]
            elif len(cell):
                yield number, column, _length(cell)


def _column_number(letters: str) -> int:
    """A is 1 and AA is 27. Four letters are already far past the limit."""
    number = 0
    for letter in letters[:4]:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def _ods_tabs(xml: bytes) -> Iterator[Iterator[Reach]]:
    elements = _elements(xml, "table-row", "table")
    for first in elements:
        yield _ods_tab(first, elements)


def _ods_tab(row: Element, rest: Iterator[Element]) -> Iterator[Reach]:
    number = 0
    while row.tag == "table-row":
        down, column = _repeats(row, "number-rows-repeated"), 0
        number += down
        for cell in row:
            across = _repeats(cell, "number-columns-repeated")
            column += across
            if len(cell) or any("value" in name for name in cell.attrib):
                spaces = sum(_repeats(run, "c") for run in cell.iter("s"))
                yield number, column, (_length(cell) + spaces) * down * across
        row = next(rest)


def _repeats(element: Element, name: str) -> int:
    for key, value in element.items():
        if key.endswith("}" + name):
            return abs(int(value))
    return 1
