import re
from datetime import timedelta

from django.apps import apps
from django.utils import timezone


def from_now(**span):
    return timezone.now() + timedelta(**span)


def yearless(text):
    """Times name their year unless it is this one, and a test must pass in any."""
    return re.sub(r"(?<=\d,) \d{4},", "", text)


class Clock:
    """Moves the time that Boardtime reads, in every thread of the test's process."""

    def __init__(self, monkeypatch):
        self.ahead, self.monkeypatch, real = timedelta(), monkeypatch, timezone.now
        monkeypatch.setattr(timezone, "now", lambda: real() + self.ahead)

    def stamp_records(self):
        """Dates new records by this clock too. Their fields hold on to the real one."""
        for model in apps.get_models():
            for field in model._meta.fields:
                if field.name == "created_at":
                    self.monkeypatch.setitem(vars(field), "_get_default", timezone.now)

    def run_backward(self):
        """From now on, each reading is a second earlier than the one before."""
        forward = timezone.now

        def now():
            self.skip(seconds=-1)
            return forward()

        self.monkeypatch.setattr(timezone, "now", now)
        self.stamp_records()

    def skip(self, **span):
        self.ahead += timedelta(**span)
