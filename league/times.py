"""Times in words, for whatever may read the clock."""

from datetime import datetime, tzinfo

from django.utils import timezone

from league.rules import words


def when(moment: datetime, zone: tzinfo) -> str:
    """Names the year unless it is this one."""
    return words.when(moment, zone, timezone.now())
