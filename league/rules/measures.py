"""Exact measurements, kept as whole thousandths of their unit."""

import re
from dataclasses import dataclass
from decimal import Decimal

NUMBER = re.compile(r"(?P<whole>[0-9]{0,6})(?:[.,](?P<part>[0-9]+))?")
# A scale may send words on either side of the number, as in `ST,GS,+  3.21 g N`. The
# unit follows it.
LINE = re.compile(
    r"(?P<before>[a-z][a-z ,:]*)?"
    r"\+? *(?P<number>[0-9.,]*[0-9]) *"
    r"(?P<after>[a-z%?][a-z%? ]*)?"
)
UNSETTLED = {"us", "u", "?"}
# What else a scale can be set to. These are refused, since most are too coarse to
# convert at a limit.
OTHER_WEIGHTS = {"ct", "dwt", "gn", "gr", "kg", "lb", "mg", "oz", "ozt", "pcs", "tl"}


class BadMeasure(ValueError):
    """The text is not a measurement. The message quotes it."""


@dataclass(frozen=True)
class Unit:
    symbol: str
    places: int  # The fewest decimal places that are shown.
    example: str
    # Other ways to write the symbol.
    spellings: tuple[str, ...] = ()
    # Nothing weighs nothing, but a kit can hold no balls.
    may_be_zero: bool = False

    def parse(self, text: str) -> int:
        """Reads `3.35`, `3,35`, `3.35 g` or a scale's whole line."""
        line = LINE.fullmatch(text.strip().lower())
        found = line and NUMBER.fullmatch(line["number"])
        # Only a scale puts words first. Anywhere else they would change the meaning:
        # “under 39 mm”.
        if not line or not found or (line["before"] and self != GRAMS):
            sort = f"a measurement in {self.symbol}" if self.symbol else "a number"
            raise BadMeasure(f"“{text}” is not {sort}. Type it like {self.example}.")
        self._check_words(text, line["before"] or "", line["after"] or "")
        part = (found["part"] or "").rstrip("0")
        if len(part) > 3:
            raise BadMeasure(f"“{text}” has more than three decimal places.")
        value = int(found["whole"] or 0) * 1000 + int(part.ljust(3, "0"))
        if part and not self.symbol:
            raise BadMeasure(f"“{text}” is not a whole number.")
        if not value and not self.may_be_zero:
            raise BadMeasure(
                f"“{text}” is zero. Leave it blank if it was not measured."
            )
        return value

    def _check_words(self, text: str, before: str, after: str) -> None:
        leading = re.findall("[a-z]+", before)
        trailing = re.findall("[a-z%]+|[?]", after)
        words = leading + trailing
        if UNSETTLED.intersection(words):
            raise BadMeasure(
                f"“{text}” was sent before the scale had settled. Send it again."
            )
        units = [word for word in words if word in OTHER_WEIGHTS] + trailing[:1]
        if units and units[0] not in (self.symbol, *self.spellings):
            wanted = f"in {self.symbol}" if self.symbol else "a plain number"
            raise BadMeasure(
                f"“{text}” is in {units[0]}. It must be {wanted}, like {self.example}."
            )

    def decimal(self, thousandths: int) -> str:
        needed = len(f"{thousandths % 1000:03}".rstrip("0"))
        return f"{Decimal(thousandths).scaleb(-3):.{max(self.places, needed)}f}"

    def show(self, thousandths: int) -> str:
        return f"{self.decimal(thousandths)} {self.symbol}".rstrip()


GRAMS = Unit("g", 2, "3.28", ("gram", "grams"))
MILLIMETRES = Unit("mm", 0, "38.5")
INCHES = Unit("in", 0, "2.75")
SECONDS = Unit("s", 0, "7.5")
YARDS = Unit("yd", 0, "70")
COUNT = Unit("", 0, "6", may_be_zero=True)
YEAR = Unit("", 0, "1985")
