from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import transaction

from league.models import Submission

REMEMBERED_FOR = timedelta(days=1)


@transaction.atomic
def act_once(digest: str, act: Callable[[], str]) -> str:
    """Acts and returns the address to go on to, or for a repeat only returns that address."""
    submission, first = Submission.objects.get_or_create(digest=digest)
    if first:
        submission.led_to = act()
        submission.save()
    return submission.led_to


def forget_submissions(now: datetime) -> None:
    old = Submission.objects.filter(created_at__lt=now - REMEMBERED_FOR)
    if old.exists():
        old.delete()
