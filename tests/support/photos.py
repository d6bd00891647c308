from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def photo(size=(400, 300), format="JPEG", mode="RGB", **options):
    data = BytesIO()
    Image.new(mode, size, "teal").save(data, format, **options)
    return SimpleUploadedFile(f"figure.{format.lower()}", data.getvalue())
