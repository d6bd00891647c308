"""A text file or pasted text as numbered rows of raw cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from io import StringIO
from itertools import chain

import charset_normalizer

from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.limits import MAX_COLUMNS, check_cells, check_columns

# Not "utf_16_le" or "utf_16_be". They need no byte-order mark, so that a short file in
# another encoding can pass for one, and no spreadsheet program saves them.
UNICODE = ["utf_8", "utf_16", "utf_32"]
# On a tie the earlier wins, since commas turn up inside cells far more than the others.
SEPARATORS = "\t;,|"
# How many characters are looked at to choose the separator.
SAMPLE = 65_536
# Excel lets the first line name the separator, as in "sep=;".
DECLARED_SEPARATOR = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*\n', re.IGNORECASE)
DOCUMENT = re.compile(r"\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html|table))", re.IGNORECASE)
# A row of nothing but spaces escapes the limit on rows, so it counts as so many cells.
CELLS_FOR_A_ROW = 10


def decode(data: bytes, encoding: str = "") -> tuple[str, str]:
    """The text, and its encoding if that is not Unicode."""
    candidates = [*UNICODE, encoding or "cp1252"]
    readings = charset_normalizer.from_bytes(data, cp_isolation=candidates, threshold=1)
    # A file is not valid Unicode by chance, however odd its words look to the library.
    found = min(readings, key=lambda each: each.encoding not in UNICODE, default=None)
    if found is None or DOCUMENT.match(str(found)):
        raise SpreadsheetError(
            "This file is not a spreadsheet that Boardtime can read. "
            "Save it as CSV UTF-8 or Excel (.xlsx) and try again."
        )
    return str(found), "" if found.encoding in UNICODE else found.encoding


def split_rows(text: str, *, mixed: bool = False) -> Iterator[tuple[int, list[str]]]:
    """With `mixed`, each line may have its own separator, as in a hand-typed list."""
    text = re.sub(r"\r{1,2}\n|\r", "\n", text).lstrip("\ufeff") + "\n"
    declared = DECLARED_SEPARATOR.match(text)
    if declared:
        return _rows(text[declared.end() :], declared[1])
    return _rows(text, "" if mixed else _likeliest_separator(text))


def _likeliest_separator(text: str) -> str:
    """The one that is used most outside quotes, and then most evenly."""
    lines = re.sub(r'"[^"]*"', "", text[:SAMPLE]).split("\n")

    def fit(separator: str) -> tuple[int, int]:
        counts = Counter(
            line.count(separator) for line in lines if separator in line.strip()
        )
        return counts.total(), -len(counts)

    best = max(SEPARATORS, key=fit)
    return best if fit(best)[0] else ","


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines = StringIO(text)
    cell_count = 0
    for number, line in enumerate(lines, 1):
        if not line.strip(SEPARATORS + "\n"):
            continue
        delimiter = separator or _likeliest_separator(line)
        try:
            cells = _next_row(line, lines, delimiter)
        except csv.Error:
            raise SpreadsheetError(
                f"Row {number} has a quotation mark that is never closed, or a cell "
                f"that is far too long: {line.strip()[:60]}. Correct it and try again."
            ) from None
        # Excel can pad a row with thousands of empty cells.
        if any(cells[MAX_COLUMNS:]):
            check_columns(len(cells))
        cells = cells[:MAX_COLUMNS]
        yield number, cells
        cell_count += len(cells) - cells.count("") + CELLS_FOR_A_ROW
        check_cells(cell_count)


def _next_row(line: str, later_lines: StringIO, delimiter: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    if not cells[-1].endswith("\n"):
        return cells
    # A quoted cell runs on to the next line. Reading it strictly keeps one stray
    # quotation mark from swallowing the rows below.
    lines = chain([line], later_lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    return next(reader)
