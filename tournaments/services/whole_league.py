"""For a change that shows in all of a league's tournaments, as a person's name does."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from league.models import League
from league.services.changes import lock, publish


@contextmanager
def all_tournaments_locked(league: League) -> Iterator[None]:
    """Locks each tournament, and publishes each at the end.

    Enter this before `changing`, since a tournament is locked before its league.
    """
    with transaction.atomic():
        tournaments = list(league.tournaments.order_by("id"))
        for tournament in tournaments:
            lock(tournament)
        yield
        for tournament in tournaments:
            publish(tournament)
