"""Looks for a shorter day in the background, once a first draft has been made."""

import threading
from datetime import datetime, timedelta

from django.db import connection, transaction
from django.db.models import Q
from django.utils import timezone

from league.services.changes import locked, publish
from tournaments.models import Timetable
from tournaments.queries.scheduling.snapshots import schedule_snapshot
from tournaments.rules.scheduling.replanning import moved
from tournaments.services.scheduling.changes import Basis
from tournaments.services.scheduling.solving import SEARCH_SECONDS, solve
from tournaments.services.scheduling.timetables import problem_to_plan, save_answer
from tournaments.services.scheduling.updates import places_in, prepare_draft

Search = Timetable.Search
# A search this old died with its process, and is begun again.
LOST_AFTER = timedelta(minutes=2)


def start_search(now: datetime) -> None:
    """A part of `tick`. It uses a thread, so that mail and deadlines do not wait."""
    timetable = claim_search(now)
    if timetable:
        # The thread is a daemon only if this one is. So a server can stop at once,
        # while `boardtime tick` waits for the search to end.
        threading.Thread(target=_search_in_thread, args=(timetable,)).start()


def _search_in_thread(timetable: Timetable) -> None:
    try:
        run_search(timetable)
    finally:
        connection.close()


def claim_search(now: datetime) -> Timetable | None:
    """One at a time, since each takes every spare core."""
    running = Q(search=Search.RUNNING, search_began_at__gt=now - LOST_AFTER)
    unfinished = Timetable.objects.filter(search__in=(Search.WAITING, Search.RUNNING))
    due = unfinished.exclude(running)
    timetable = due.order_by("sequence").first()
    if not timetable or Timetable.objects.filter(running).exists():
        return None
    with transaction.atomic():
        claimed = due.filter(id=timetable.id).update(
            search=Search.RUNNING, search_began_at=now
        )
    if not claimed:
        return None
    timetable.search_began_at = now
    return timetable


def run_search(timetable: Timetable) -> None:
    # Empty once a director has changed, published or discarded the draft.
    still_wanted = Timetable.objects.filter(
        id=timetable.id,
        search=Search.RUNNING,
        search_began_at=timetable.search_began_at,
    )

    @transaction.atomic
    def save_progress(finish: datetime) -> None:
        still_wanted.update(best_finish=finish)

    basis = Basis.read(timetable.tournament)
    snapshot = schedule_snapshot(basis.tournament, timezone.now())
    answer = solve(problem_to_plan(snapshot), SEARCH_SECONDS, save_progress)
    update = prepare_draft(snapshot, places_in(snapshot, answer.plan.bookings))
    improved = snapshot.matches.keys() & moved(snapshot.bookings, answer.plan.bookings)
    outcome = Search.IMPROVED if improved else Search.UNIMPROVED

    with locked(basis.tournament) as tournament:
        if not still_wanted.exists():
            return
        if basis.still_stands(tournament):
            update.write()
            save_answer(tournament, answer, outcome)
        else:
            still_wanted.update(search=Search.OVERTAKEN)
        publish(tournament)
