"""Photos and logos. Each is drawn again, so that only its pixels are kept."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from io import BytesIO

from django.core.files.base import ContentFile, File
from django.db import transaction
from django.db.models.fields.files import FieldFile
from PIL import Image, ImageOps

from league.errors import Conflict, Invalid, TooLarge
from league.models import Photo
from league.models.attachments import naming
from league.models.looks import WithLogo
from league.models.records import Record, new_id
from league.rules.phrases import say
from league.rules.words import count
from league.services.changes import Change

MOST_MEGABYTES = 15
MOST_MEGAPIXELS = 52
MOST_PHOTOS = 8
LONGEST_SIDE = 1600
LOGO_SIDE = 192


def prepare_photos(uploads: Sequence["File[bytes]"]) -> list[bytes]:
    """Slow, so call it outside any transaction."""
    if len(uploads) > MOST_PHOTOS:
        raise Invalid(f"Choose at most {MOST_PHOTOS} photos.", "photos")
    return [_as_jpeg(_read(upload, LONGEST_SIDE)) for upload in uploads]


def prepare_logo(upload: "File[bytes]") -> bytes:
    """A small PNG, which keeps what was transparent. Slow too."""
    png = BytesIO()
    _read(upload, LOGO_SIDE).save(png, "PNG")
    return png.getvalue()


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


def change_photos(
    change: Change, subject: Record, added: Sequence[bytes], removed: Collection[str]
) -> None:
    """`removed` are ids. One that has gone already is no error."""
    going = list(Photo.on(subject).filter(id__in=removed))
    if going:
        delete_photos(going)
        how_many = count(len(going), "photo")
        change.audit(subject, say("photo.removed", photos=how_many, subject=subject))
    attach_photos(change, subject, added)


def delete_photos(photos: Iterable[Photo]) -> None:
    for photo in list(photos):
        _delete_later(photo.file)
        photo.delete()


def set_logo(change: Change, owner: WithLogo, prepared: bytes | None) -> None:
    """None takes the logo away."""
    if prepared:
        delete_logo(owner)
        owner.logo.save(f"{new_id()}.png", ContentFile(prepared))
        change.audit(owner, say("logo.added", owner=owner))
    elif owner.logo:
        delete_logo(owner)
        change.audit(owner, say("logo.removed", owner=owner))


def delete_logo(owner: WithLogo) -> None:
    if owner.logo:
        _delete_later(owner.logo)
        owner.logo = ""
        owner.save(update_fields=["logo"])


def _delete_later(file: FieldFile) -> None:
    """The change may yet be rolled back, and then its row still needs the file."""
    transaction.on_commit(partial(file.storage.delete, file.name or ""), robust=True)


def _read(upload: "File[bytes]", longest_side: int) -> Image.Image:
    if upload.size > MOST_MEGABYTES * 2**20:
        raise TooLarge(f"“{upload.name}” is larger than {MOST_MEGABYTES} MB.", "photos")
    too_many_pixels = TooLarge(
        f"“{upload.name}” has more than {MOST_MEGAPIXELS} megapixels.", "photos"
    )
    try:
        with Image.open(upload, formats=("JPEG", "PNG", "WEBP")) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 10**6:
                raise too_many_pixels
            image.thumbnail((longest_side, longest_side))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_many_pixels from None
    except (OSError, ValueError, SyntaxError):
        raise Invalid(
            f"“{upload.name}” is not a JPEG, PNG or WebP photo, or is damaged.",
            "photos",
        ) from None
    # A color profile or a comment would otherwise be saved along with it.
    upright.info.clear()
    return upright


def _as_jpeg(image: Image.Image) -> bytes:
    canvas = Image.new("RGB", image.size, "white")
    canvas.paste(image, mask=image)
    jpeg = BytesIO()
    canvas.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()
