from django.http import FileResponse

from league.errors import NotFound
from league.models import Photo
from league.models.records import Record


def photo_response(subject: Record, id: str) -> FileResponse:
    """One photo of a subject that the caller has been found to see."""
    photo = Photo.on(subject).filter(id=id).first()
    if photo is None or not photo.file.storage.exists(photo.file.name or ""):
        raise NotFound("There is no such photo.")
    headers = {
        "Cache-Control": "private, no-store",
        # A browser fits a lone image to its window with inline styles of its own.
        "Content-Security-Policy": "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'",
    }
    return FileResponse(photo.file.open(), content_type="image/jpeg", headers=headers)
