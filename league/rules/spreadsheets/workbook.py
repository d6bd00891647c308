"""Excel and OpenDocument workbooks as rows of raw cells."""

from datetime import time, timedelta
from io import BytesIO

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.workbook_size import check_xls, check_zipped

ZIP = b"PK\x03\x04"
XLS = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, XLS))


def read_tabs(data: bytes) -> dict[str, list[list[str]]]:
    """Each visible tab by name, starting from cell A1."""
    try:
        (check_zipped if data.startswith(ZIP) else check_xls)(data)
        with CalamineWorkbook.from_filelike(BytesIO(data)) as book:
            return {
                tab.name: [
                    [_text(value) for value in row]
                    for row in book.get_sheet_by_name(tab.name).to_python(
                        skip_empty_area=False
                    )
                ]
                for tab in book.sheets_metadata
                if tab.visible == SheetVisibleEnum.Visible
                and tab.typ == SheetTypeEnum.WorkSheet
            }
    except (SpreadsheetError, KeyboardInterrupt, SystemExit):
        raise
    except (
        BaseException
    ) as error:  # Damage fails in many ways, and a Rust panic is not an Exception.
        raise SpreadsheetError(
            "This file can't be opened as a workbook. It may be damaged or have a password. "
            "Save it again as CSV or Excel (.xlsx), without a password."
        ) from error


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
