"""Text, however it was encoded and separated, as numbered rows of raw cells."""

import codecs
import re
from collections import Counter
from collections.abc import Iterator

from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.limits import MAX_COLUMNS, check_cells, check_columns

# On a tie the earlier wins: commas turn up inside cells far more often than tabs or semicolons do.
SEPARATORS = "\t;,|"
SAMPLE = 65_536
NOT_UTF_8 = re.compile("[\udc80-\udcff]")
DOCUMENT = re.compile(r"\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html|table))", re.IGNORECASE)


def decode(data: bytes, encoding: str = "") -> tuple[str, str]:
    """The text, and the encoding used for any of it that was not Unicode."""
    sample, used = data[:SAMPLE], ""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        text = data.decode("utf-32", "replace")
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif abs(lean := sample[1::2].count(0) - sample[::2].count(0)) > max(
        1, len(sample) // 8
    ):
        # Without a byte-order mark, UTF-16 shows as a zero in every other byte.
        text = data.decode("utf-16-le" if lean > 0 else "utf-16-be", "replace")
    else:
        # Byte by byte, since rows added in a second program can leave one file in both encodings.
        text = data.decode("utf-8", "surrogateescape")
        if NOT_UTF_8.search(text):
            # Only old Mac programs end lines with a lone carriage return.
            used = encoding or (
                "mac_roman" if b"\r" in data and b"\n" not in data else "cp1252"
            )
            text = text.translate(
                {0xDC00 + b: bytes([b]).decode(used, "ignore") for b in range(128, 256)}
            )
    controls = len(re.findall(r"[\x01-\x08\x0e-\x19]", text[:SAMPLE]))
    if DOCUMENT.match(text) or controls > 2 + len(sample) // 100:
        raise SpreadsheetError(
            "This file is not a spreadsheet. Save it as CSV or Excel (.xlsx) and try again."
        )
    return text, used


def split_rows(text: str, *, mixed: bool = False) -> Iterator[tuple[int, list[str]]]:
    """With `mixed`, each line may have its own separator, as in a list put together by hand."""
    text = re.sub(r"\r{1,2}\n|\r", "\n", text).lstrip("\ufeff")
    if declared := re.match(r'"?sep=([^\w\n"])"?[,;\t ]*\n', text, re.IGNORECASE):
        return _split(text[declared.end() :], declared[1])
    return _split(text, SEPARATORS if mixed else _separator(text))


def _separator(text: str) -> str:
    lines = re.sub(r'"[^"]*"', "", text[:SAMPLE]).split("\n")

    def fit(separator: str) -> tuple[int, int]:
        counts = Counter(
            line.count(separator) for line in lines if separator in line.strip()
        )
        return counts.total(), -len(counts)

    best = max(SEPARATORS, key=fit)
    return best if fit(best)[0] else ","


def _cell_pattern(separator: str) -> re.Pattern[str]:
    ends = re.escape(separator) + r"\n"
    return re.compile(
        rf'(?:[^\S{ends}]*+"((?:[^"]|"")*+)"[^\S{ends}]*+(?![^{ends}])|([^{ends}]*))([{ends}]*)'
    )


def _split(text: str, separators: str) -> Iterator[tuple[int, list[str]]]:
    # The csv module either refuses `"Big" Dan` or lets one stray quote swallow the rows below it.
    patterns = {separator: _cell_pattern(separator) for separator in separators}
    line_pattern = re.compile(r'(?:"[^"]*"|[^\n])*+')
    number, position, work = 1, 0, 0
    while position < len(text):
        separator = separators
        if len(separators) > 1:
            separator = _separator(next(line_pattern.finditer(text, position))[0])
        cells: list[str] = []
        matches = patterns[separator].finditer(text, position)
        while True:
            found = next(matches)
            quoted, plain, gap = found.groups()
            if plain and plain.lstrip().startswith('"') and plain.count('"') == 1:
                raise SpreadsheetError(
                    f"Row {number} has a quotation mark that is never closed: {plain.strip()[:60]}. "
                    "Close it or remove it."
                )
            cells.append(plain if quoted is None else quoted.replace('""', '"'))
            check_columns(len(cells))
            if "\n" in gap or found.end() == len(text):
                break
            cells += [""] * (len(gap) - 1)
        padding = min(len(gap.partition("\n")[0]), MAX_COLUMNS - len(cells))
        yield number, cells + [""] * padding
        # Rows of nothing but spaces escape the limit on rows, yet take as long to read.
        work += len(cells) + 10
        check_cells(work)
        number += gap.count("\n")
        # Separators after the last line end are the next row's empty first cells.
        position = found.start(3) + gap.rindex("\n") + 1 if "\n" in gap else len(text)
