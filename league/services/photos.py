"""Photos on any record. Each is redrawn as a JPEG, so only its pixels are kept."""

from collections.abc import Sequence
from io import BytesIO

from django.core.files.base import ContentFile, File
from PIL import Image, ImageOps

from league.errors import Conflict, Invalid, TooLarge
from league.models import Photo
from league.models.attachments import naming
from league.models.records import Record
from league.rules.phrases import say
from league.rules.words import count
from league.services.changes import Change

MOST_MEGABYTES = 15
MOST_MEGAPIXELS = 52
MOST_PHOTOS = 8
LONGEST_SIDE = 1600


def prepare_photos(uploads: Sequence["File[bytes]"]) -> list[bytes]:
    """Slow, so call it outside any transaction."""
    if len(uploads) > MOST_PHOTOS:
        raise Invalid(f"Choose at most {MOST_PHOTOS} photos.", "photos")
    return [_redraw(upload) for upload in uploads]


def attach_photos(
    change: Change, subject: Record, prepared: Sequence[bytes]
) -> list[Photo]:
    if Photo.on(subject).count() + len(prepared) > MOST_PHOTOS:
        raise Conflict(f"There is room for {MOST_PHOTOS} photos in all.", "photos")
    photos = [Photo(author=change.person, **naming(subject)) for _ in prepared]
    for photo, jpeg in zip(photos, prepared, strict=True):
        photo.file.save(f"{photo.id}.jpg", ContentFile(jpeg))
    if photos:
        added = count(len(photos), "photo")
        change.audit(subject, say("photo.added", photos=added, subject=subject))
    return photos


def _redraw(upload: "File[bytes]") -> bytes:
    if upload.size > MOST_MEGABYTES * 2**20:
        raise TooLarge(f"“{upload.name}” is larger than {MOST_MEGABYTES} MB.", "photos")
    too_many_pixels = TooLarge(
        f"“{upload.name}” has more than {MOST_MEGAPIXELS} megapixels.", "photos"
    )
    try:
        with Image.open(upload, formats=("JPEG", "PNG", "WEBP")) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 10**6:
                raise too_many_pixels
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_many_pixels from None
    except (OSError, ValueError, SyntaxError):
        raise Invalid(
            f"“{upload.name}” is not a JPEG, PNG or WebP photo, or is damaged.",
            "photos",
        ) from None
    canvas = Image.new("RGB", upright.size, "white")
    canvas.paste(upright, mask=upright)
    jpeg = BytesIO()
    canvas.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()
