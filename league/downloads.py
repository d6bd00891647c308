import re
from collections.abc import Iterable
from io import BytesIO
from typing import IO

from django.http import FileResponse

from league.errors import NotFound
from league.models import Photo
from league.models.records import Record
from league.rules.spreadsheets.writing import as_csv


def download(name: str, file: IO[bytes], content_type: str) -> FileResponse:
    """Cleans the name, which may hold typed text that could break the header."""
    safe = re.sub(r"[^\w.'’()-]+", " ", name).strip(" .")
    response = FileResponse(
        file, as_attachment=True, filename=safe, content_type=content_type
    )
    # Tells the page that asked to stop showing progress.
    response.set_cookie("download_begun", "1", max_age=60, samesite="Lax")
    return response


def csv_download(name: str, rows: Iterable[Iterable[object]]) -> FileResponse:
    return download(f"{name}.csv", BytesIO(as_csv(rows)), "text/csv; charset=utf-8")


def photo_response(subject: Record, id: str) -> FileResponse:
    """One photo of a subject that the caller has been found to see."""
    photo = Photo.on(subject).filter(id=id).first()
    if photo is None or not photo.file.storage.exists(photo.file.name or ""):
        raise NotFound("There is no such photo.")
    headers = {
        "Cache-Control": "private, no-store",
        # A browser fits a lone image to its window with inline styles of its own.
        "Content-Security-Policy": "default-src 'none'; img-src 'self'; style-src "
        "'unsafe-inline'",
    }
    return FileResponse(photo.file.open(), content_type="image/jpeg", headers=headers)
