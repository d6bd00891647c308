from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from league.errors import Invalid, TooLarge
from league.services.photos import prepare_photos
from tests.support.photos import photo


def test_a_photo_is_turned_upright_shrunk_and_loses_its_location():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N"}
    [jpeg] = prepare_photos([photo((3200, 1600), exif=exif, comment="Maple Street")])
    stored = Image.open(BytesIO(jpeg))
    assert (stored.format, stored.size, dict(stored.getexif())) == (
        "JPEG",
        (800, 1600),
        {},
    )
    assert b"Maple" not in jpeg


@pytest.mark.parametrize(
    ("format", "mode"),
    [("PNG", "RGBA"), ("PNG", "P"), ("WEBP", "RGB"), ("JPEG", "CMYK")],
)
def test_any_ordinary_photo_becomes_a_jpeg(format, mode):
    assert (
        Image.open(BytesIO(prepare_photos([photo(format=format, mode=mode)])[0])).format
        == "JPEG"
    )


@pytest.mark.parametrize(
    "content",
    [b'<svg xmlns="http://www.w3.org/2000/svg"/>', b"", photo().read()[:700]],
    ids=["svg", "empty", "cut"],
)
def test_anything_else_is_refused_by_name(content):
    with pytest.raises(Invalid, match=r"“arm\.jpg” is not a JPEG"):
        prepare_photos([SimpleUploadedFile("arm.jpg", content)])


def test_bytes_and_pixels_are_limited():
    with pytest.raises(TooLarge, match="15 MB"):
        prepare_photos([SimpleUploadedFile("big.jpg", bytes(16 * 2**20))])
    with pytest.raises(TooLarge, match="megapixels"):
        prepare_photos([photo((8000, 7000), "PNG", "1")])
