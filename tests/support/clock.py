import re
from datetime import timedelta

from django.utils import timezone


def from_now(**span):
    return timezone.now() + timedelta(**span)


def yearless(text):
    """Times name their year unless it is this one, and a test must pass in any."""
    return re.sub(r"(?<=\d,) \d{4},", "", text)


class Clock:
    """Moves the time that Boardtime reads, in every thread of the test's process."""

    def __init__(self, monkeypatch):
        self.ahead, real = timedelta(), timezone.now
        monkeypatch.setattr(timezone, "now", lambda: real() + self.ahead)

    def skip(self, **span):
        self.ahead += timedelta(**span)
