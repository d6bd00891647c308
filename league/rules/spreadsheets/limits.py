"""How much one import may hold."""

from league.rules.spreadsheets.errors import SpreadsheetTooLarge

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_ROWS = 10_000
MAX_COLUMNS = 256
MAX_CELLS = 1_000_000
# Titles and headings are looked for this far down, and don't count toward MAX_ROWS.
TOP_ROWS = 30


def check_limit(amount: int, limit: int, wording: str) -> None:
    if amount > limit:
        raise SpreadsheetTooLarge(
            f"This is too large to import: the limit is {wording}. Copy just the "
            "rows and columns you need into a new file, or import it in parts."
        )


def check_rows(count: int, *, spare: int = 0) -> None:
    check_limit(count, MAX_ROWS + spare, f"{MAX_ROWS:,} rows")


def check_columns(count: int) -> None:
    check_limit(count, MAX_COLUMNS, f"{MAX_COLUMNS} columns")


def check_cells(count: int) -> None:
    check_limit(
        count, MAX_CELLS, f"{MAX_CELLS:,} cells, counting the empty ones in between"
    )


def check_unpacked(size: int) -> None:
    check_limit(
        size,
        MAX_UNPACKED_BYTES,
        f"{MAX_UNPACKED_BYTES // MEGABYTE} MB once a workbook is unpacked",
    )
