"""Exact measurements, kept as whole thousandths of their unit: milligrams and micrometres."""

import re
from dataclasses import dataclass
from decimal import Decimal

NUMBER = re.compile(r"(?P<whole>[0-9]{0,6})(?:[.,](?P<part>[0-9]+))?")


class BadMeasure(ValueError):
    """The text is not a measurement. The message quotes it."""


@dataclass(frozen=True)
class Unit:
    symbol: str
    places: int  # The fewest decimal places that are shown.
    example: str

    def parse(self, text: str) -> int:
        """Reads `3.35`, `3,35` or `3.35 g`."""
        found = NUMBER.fullmatch(text.strip().lower().removesuffix(self.symbol).strip())
        if not found or not found[0]:
            sort = f"a measurement in {self.symbol}" if self.symbol else "a number"
            raise BadMeasure(f"“{text}” is not {sort}. Type it like {self.example}.")
        part = (found["part"] or "").rstrip("0")
        if len(part) > 3:
            raise BadMeasure(f"“{text}” has more than three decimal places.")
        value = int(found["whole"] or 0) * 1000 + int(part.ljust(3, "0"))
        if part and not self.symbol:
            raise BadMeasure(f"“{text}” is not a whole number.")
        if not value:
            raise BadMeasure(f"“{text}” is zero. Leave it blank if it was not measured.")
        return value

    def decimal(self, thousandths: int) -> str:
        needed = len(f"{thousandths % 1000:03}".rstrip("0"))
        return f"{Decimal(thousandths).scaleb(-3):.{max(self.places, needed)}f}"

    def show(self, thousandths: int) -> str:
        return f"{self.decimal(thousandths)} {self.symbol}".rstrip()


GRAMS = Unit("g", 2, "3.28")
MILLIMETRES = Unit("mm", 0, "38.5")
INCHES = Unit("in", 0, "2.75")
SECONDS = Unit("s", 0, "7.5")
YARDS = Unit("yd", 0, "70")
COUNT = Unit("", 0, "6")
YEAR = Unit("", 0, "1985")
