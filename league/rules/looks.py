"""How a team or a league looks: its colors, its letters and its badge."""

import re
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from urllib.parse import quote
from zlib import crc32

from league.rules.names import name_key

WHITE, BLACK = "#ffffff", "#000000"
# The least that WCAG asks between ordinary text and its background.
READABLE = 4.5
MOST_LETTERS = 4
# For a team that has chosen no colors. Any of the second reads well on most of the
# first.
FIRST_COLORS = (
    *("#0b2265", "#97233f", "#004c54", "#4f2683", "#203731", "#a71930", "#00338d"),
    *("#311d00", "#101820", "#005a70", "#8a3200", "#5a1414", "#14532d", "#6b1650"),
    *("#1f4e79", "#3f4650", "#7a0f1d"),
)
SECOND_COLORS = ("#ffb612", "#ffffff", "#c9d1d6", "#ffa366", "#8fd3ff", "#b9e769")
SMALL_WORDS = {"the", "of", "and", "s"}
MONOGRAM = (
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 40'>"
    "<circle cx='20' cy='20' r='18.5' fill='{color}' stroke='{ring}' "
    "stroke-width='2.5'/><text x='20' y='{baseline}' fill='{ink}' font-size='{size}' "
    "font-family='Arial,sans-serif' font-weight='700' text-anchor='middle'>"
    "{letters}</text></svg>"
)
FONT_SIZES = {1: 22, 2: 17, 3: 13, 4: 10}


@dataclass(frozen=True)
class Look:
    color: str
    second_color: str
    letters: str
    # The address of an uploaded logo.
    logo: str = ""

    @property
    def colors(self) -> list[str]:
        return [self.color, self.second_color]

    @property
    def ink(self) -> str:
        """For text on the first color."""
        return ink_on(self.color)

    @property
    def is_light(self) -> bool:
        return self.ink == BLACK

    @property
    def letter_color(self) -> str:
        """The second color, unless that could not be read on the first."""
        if contrast(self.color, self.second_color) >= READABLE:
            return self.second_color
        return self.ink

    @property
    def ink_on_white(self) -> str:
        """For the number on a white jersey."""
        readable = (c for c in self.colors if contrast(c, WHITE) >= READABLE)
        return next(readable, BLACK)

    @property
    def badge(self) -> str:
        """The address of a picture: the logo, or else a monogram."""
        return self.logo or _monogram(self)


@lru_cache(maxsize=2000)
def _monogram(look: Look) -> str:
    """Remembered, since a page of standings and games shows hundreds."""
    size = FONT_SIZES.get(len(look.letters), 10)
    svg = MONOGRAM.format(
        color=look.color,
        ring=look.second_color,
        ink=look.letter_color,
        size=size,
        baseline=20 + round(size * 0.36),
        letters=escape(look.letters),
    )
    return f"data:image/svg+xml,{quote(svg, safe='/:=,')}"


def usual_colors(name: str) -> tuple[str, str]:
    """The same for a name wherever it is asked, so nothing has to be stored."""
    rest, first = divmod(crc32(name_key(name).encode()), len(FIRST_COLORS))
    return FIRST_COLORS[first], SECOND_COLORS[rest % len(SECOND_COLORS)]


def usual_letters(name: str) -> str:
    """Initials, or the start of a name that is one word."""
    words: list[str] = re.findall(r"[^\W_]+", name)
    words = [word for word in words if word.lower() not in SMALL_WORDS] or words
    if len(words) == 1:
        return words[0].upper()[:3]
    initials = [word if word.isdigit() else word[0] for word in words]
    return "".join(initials).upper()[:3] or "?"


def ink_on(color: str) -> str:
    """Black or white. One of them is readable on any color."""
    return WHITE if contrast(color, WHITE) >= contrast(color, BLACK) else BLACK


def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: str) -> float:
    red, green, blue = (_linear(byte / 255) for byte in bytes.fromhex(color[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(channel: float) -> float:
    if channel <= 0.04045:
        return channel / 12.92
    return float(((channel + 0.055) / 1.055) ** 2.4)
