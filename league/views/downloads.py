import re
from collections.abc import Iterable
from io import BytesIO
from typing import IO

from django.http import FileResponse

from league.rules.spreadsheets.writing import as_csv


def download(name: str, file: IO[bytes], content_type: str) -> FileResponse:
    """The name may hold people's text, which must neither end the header nor name a folder."""
    safe = re.sub(r"[^\w.'’()-]+", " ", name).strip(" .")
    response = FileResponse(file, as_attachment=True, filename=safe, content_type=content_type)
    # Tells the page that asked to stop showing progress.
    response.set_cookie("download_begun", "1", max_age=60, samesite="Lax")
    return response


def csv_download(name: str, rows: Iterable[Iterable[object]]) -> FileResponse:
    return download(f"{name}.csv", BytesIO(as_csv(rows)), "text/csv; charset=utf-8")
