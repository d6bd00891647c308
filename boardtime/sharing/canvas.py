"""Draws the pictures that people post, in the colors of the site's scoreboard."""

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path, PurePath

from django.conf import settings
from django.core.files.storage import default_storage
from PIL import Image, ImageDraw, ImageFont, ImageOps

from league.models import League
from league.models.looks import LOGO_FOLDER
from league.rules.looks import Look
from league.rules.words import one_line

BOARD, CARD, LINE = "#101a15", "#1c2b23", "#3b4d43"
CHALK, QUIET, AMBER = "#ffffff", "#adbdb3", "#ffb627"
FONT = "vendor/roboto/RobotoCondensed-Bold.ttf"
HEADER = 130
MARGIN = 40
# Pillow draws jagged circles, so a monogram is drawn this much larger and shrunk.
SMOOTHING = 4


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(Path(settings.STATICFILES_DIRS[0]) / FONT, size)


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGB", (width, height), BOARD)
        self.draw = ImageDraw.Draw(self.image)
        self.width, self.height = width, height

    def header(self, league: League, title: str) -> None:
        look, left = league.look, MARGIN + 110
        self.box(0, 0, self.width, HEADER, look.color)
        self.badge(look, MARGIN, 20, 90)
        room = self.width - left - MARGIN
        self.text(league.name.upper(), left, 40, 28, look.ink, room)
        self.text(title, left, 86, 48, look.ink, room)

    def box(self, x: int, y: int, width: int, height: int, color: str) -> None:
        self.draw.rectangle((x, y, x + width - 1, y + height - 1), color)

    def text(
        self,
        words: object,
        x: int,
        y: int,
        size: int,
        color: str = CHALK,
        room: int = 9999,
        align: str = "l",
    ) -> None:
        """`y` is its middle, and `align` is l, m or r.

        What is wider than `room` is made smaller, and then cut short.
        """
        stencil, left, top = _stencil(one_line(str(words)), size, room, align)
        self.draw.bitmap((x + left, y + top), stencil, color)

    def badge(self, look: Look, x: int, y: int, side: int) -> None:
        picture = _logo(look, side) or _monogram(look, side)
        place = (x + (side - picture.width) // 2, y + (side - picture.height) // 2)
        self.image.paste(picture, place, picture)

    def png(self) -> bytes:
        file = BytesIO()
        self.image.save(file, "PNG", compress_level=3)
        return file.getvalue()


# A picture is drawn again after every score, with nearly all the same names and badges.
@lru_cache(maxsize=500)
def _stencil(
    text: str, size: int, room: int, align: str
) -> tuple[Image.Image, int, int]:
    """The shape of the letters, and how far its corner is from where they belong."""
    smallest = size * 2 // 3
    while size > smallest and font(size).getlength(text) > room:
        size -= 1
    while len(text) > 2 and font(size).getlength(text) > room:
        text = f"{text[:-2]}…"
    anchor = f"{align}m"
    left, top, right, bottom = map(int, font(size).getbbox(text, anchor=anchor))
    stencil = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(stencil).text((-left, -top), text, 255, font(size), anchor)
    return stencil, left, top


def _logo(look: Look, side: int) -> Image.Image | None:
    path = f"{LOGO_FOLDER}/{PurePath(look.logo).name}"
    if not (look.logo and default_storage.exists(path)):
        return None
    with default_storage.open(path) as file, Image.open(file) as logo:
        return ImageOps.contain(logo.convert("RGBA"), (side, side))


@lru_cache(maxsize=128)
def _monogram(look: Look, side: int) -> Image.Image:
    large = side * SMOOTHING
    image = Image.new("RGBA", (large, large), look.second_color + "00")
    draw = ImageDraw.Draw(image)
    draw.ellipse(
        (0, 0, large - 1, large - 1), look.color, look.second_color, large // 16
    )
    letters = font(round(large * (0.5 if len(look.letters) < 3 else 0.34)))
    draw.text((large / 2, large / 2), look.letters, look.letter_color, letters, "mm")
    return image.reduce(SMOOTHING)
