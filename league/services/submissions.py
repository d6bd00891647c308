from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from league.models import Submission
from league.rules.digests import digest_of

REMEMBERED_FOR = timedelta(days=1)


@transaction.atomic
def act_once(digest: str, act: Callable[[], str]) -> str:
    """Acts, unless this is a repeat. Returns the address to go on to."""
    submission, first = Submission.objects.get_or_create(digest=digest)
    if first:
        submission.led_to = act()
        submission.save()
    return submission.led_to


def act_slowly_once(digest: str, act: Callable[[], str]) -> str:
    """As `act_once`, but in no transaction. So a repeat during the act gets through."""
    done = Submission.objects.filter(digest=digest).first()
    if done is None:
        led_to = {"led_to": act()}
        done, _ = Submission.objects.get_or_create(digest=digest, defaults=led_to)
    return done.led_to


@contextmanager
def taking_turns(address: str) -> Iterator[None]:
    """A transaction that waits for any other in which the same page is being saved."""
    with transaction.atomic():
        # The row stays locked until the transaction ends.
        Submission.objects.update_or_create(
            digest=digest_of(address), defaults={"created_at": timezone.now()}
        )
        yield


def forget_submissions(now: datetime) -> None:
    old = Submission.objects.filter(created_at__lt=now - REMEMBERED_FOR)
    if old.exists():
        old.delete()
