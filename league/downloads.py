import re
from collections.abc import Iterable
from io import BytesIO
from typing import IO

from django.core.files.storage import default_storage
from django.http import FileResponse
from PIL import Image

from league.errors import NotFound
from league.models import Photo
from league.models.looks import LOGO_FOLDER
from league.models.records import Record
from league.rules.spreadsheets.writing import as_csv

SMALL_SIDE = 640
DAY = 24 * 60 * 60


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
    return _jpeg_response(_photo_file(subject, id), "private, no-store")


def gallery_response(subject: Record, id: str, small: bool) -> FileResponse:
    """The same for a photo that is no evidence, and so may be kept by the browser."""
    file = _photo_file(subject, id)
    return _jpeg_response(_shrunk(file) if small else file, f"private, max-age={DAY}")


def _photo_file(subject: Record, id: str) -> IO[bytes]:
    photo = Photo.on(subject).filter(id=id).first()
    if photo is None or not default_storage.exists(photo.file.name or ""):
        raise NotFound("There is no such photo.")
    return default_storage.open(photo.file.name or "")


def _shrunk(file: IO[bytes]) -> IO[bytes]:
    jpeg = BytesIO()
    with file, Image.open(file) as image:
        image.thumbnail((SMALL_SIDE, SMALL_SIDE))
        image.save(jpeg, "JPEG", quality=75)
    jpeg.seek(0)
    return jpeg


def _jpeg_response(file: IO[bytes], cache_control: str) -> FileResponse:
    headers = {
        "Cache-Control": cache_control,
        # A browser fits a lone image to its window with inline styles of its own.
        "Content-Security-Policy": "default-src 'none'; img-src 'self'; style-src "
        "'unsafe-inline'",
    }
    return FileResponse(file, content_type="image/jpeg", headers=headers)


def logo_response(name: str) -> FileResponse:
    """A new logo gets a new name, so a browser may keep this one for good."""
    path = f"{LOGO_FOLDER}/{name}.png"
    if not default_storage.exists(path):
        raise NotFound("There is no such logo.")
    headers = {"Cache-Control": f"private, max-age={365 * DAY}, immutable"}
    file = default_storage.open(path)
    return FileResponse(file, content_type="image/png", headers=headers)
