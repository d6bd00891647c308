"""Excel and OpenDocument workbooks as rows of raw cells."""

from datetime import time, timedelta
from io import BytesIO

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.failed_formulas import with_errors_as_text, xls_errors
from league.rules.spreadsheets.workbook_size import check_xls, check_zipped

ZIP = b"PK\x03\x04"
XLS = b"\xd0\xcf\x11\xe0"
# The rows of each tab, by its name.
Tabs = dict[str, list[list[str]]]


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, XLS))


def read_tabs(data: bytes) -> Tabs:
    """Each visible tab, starting from cell A1."""
    try:
        return _read_zipped(data) if data.startswith(ZIP) else _read_xls(data)
    except (SpreadsheetError, KeyboardInterrupt, SystemExit):
        raise
    # A damaged file fails in many ways, and a panic in Rust is not an Exception.
    except BaseException as error:
        raise SpreadsheetError(
            "This file can't be opened as a workbook. It may be damaged or have a "
            "password. Save it again as CSV or Excel (.xlsx), without a password."
        ) from error


def _read_zipped(data: bytes) -> Tabs:
    check_zipped(data)
    return _visible_tabs(with_errors_as_text(data))


def _read_xls(data: bytes) -> Tabs:
    check_xls(data)
    tabs = _visible_tabs(data)
    for tab, row, column, text in xls_errors(data, tabs):
        tabs[tab][row][column] = text
    return tabs


def _visible_tabs(data: bytes) -> Tabs:
    tabs = {}
    with CalamineWorkbook.from_filelike(BytesIO(data)) as book:
        for tab in book.sheets_metadata:
            visible = tab.visible == SheetVisibleEnum.Visible
            if visible and tab.typ == SheetTypeEnum.WorkSheet:
                rows = book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
                tabs[tab.name] = [[_text(value) for value in row] for row in rows]
    return tabs


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    # A score typed as 21:14 is stored as a time, and 28:14 as a duration.
    if isinstance(value, time):
        return f"{value.hour}:{value.minute:02}"
    if isinstance(value, timedelta):
        hours, minutes = divmod(round(value.total_seconds() / 60), 60)
        return f"{hours}:{minutes:02}"
    return str(value)
