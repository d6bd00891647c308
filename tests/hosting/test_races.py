"""Two changes at once, on PostgreSQL.

With the locks off each race must show, or its test proves nothing.
"""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psycopg
import pytest
from django.db import connection, transaction

from inspections.services.waivers.petitions import decide, revoke
from inspections.services.waivers.waivers import request_waiver
from league.errors import Conflict
from tests.games.keeping import HOME, Keeper
from tests.support.installation import POSTGRES, eventually
from tournaments.models import Match, Tournament
from tournaments.services.entries.entries import register

pytestmark = pytest.mark.skipif(not POSTGRES, reason="SQLite has one writer at a time")


def without_locks(execute, sql, *rest):
    """Raising a version locks its row too, so that is left out as well."""
    if re.match(r'UPDATE "(tournaments_tournament|league_league)" SET "version"', sql):
        return execute("SELECT 1 WHERE false", None, *rest[1:])
    return execute(sql.removesuffix(" FOR NO KEY UPDATE"), *rest)


def with_locks(execute, *statement):
    return execute(*statement)


def race(first, second, wrapper):
    """The second runs as far as it can while the first is not yet committed."""

    def run_second():
        try:
            with connection.execute_wrapper(wrapper), suppress(Conflict):
                second()
        finally:
            connection.close()

    blocked = (
        "SELECT 1 FROM pg_stat_activity WHERE datname = %s AND wait_event_type = 'Lock'"
    )
    with (
        ThreadPoolExecutor(1) as pool,
        psycopg.connect(POSTGRES, autocommit=True) as watcher,
    ):
        with transaction.atomic(), connection.execute_wrapper(wrapper):
            first()
            other = pool.submit(run_second)
            eventually(
                lambda: (
                    other.done()
                    or watcher.execute(
                        blocked, [connection.settings_dict["NAME"]]
                    ).fetchone()
                )
            )
        other.result()


def two_reports(club):
    event = club.event(2)
    event.draw()
    reports = [lambda n=n: event.win(1, 2, by=event.coaches[n]) for n in (1, 2)]
    return *reports, lambda: event.game(1, 2).status == "final"


def two_semifinals(club):
    event = club.event(4)
    event.draw()
    return (
        lambda: event.win(1, 4),
        lambda: event.win(2, 3),
        lambda: event.pairs(round=2, status="ready") == [("T1", "T2")],
    )


def revocation_and_kickoff(club):
    event = club.event(2, inspection_required=True)
    figure, *_ = event.clear(1)
    event.clear(2)
    event.weigh(figure, "3.40")
    waiver = request_waiver(
        event.coaches[1].actor, figure, "weight_g", "3.40", "Vintage"
    )
    decide(club.committee_chair.actor, waiver, True, "Fine")
    event.draw()
    keep = Keeper(club.referee, event.game(1, 2))
    return (
        lambda: revoke(club.committee_chair.actor, waiver, "Not vintage"),
        lambda: keep("start", HOME),
        lambda: Match.objects.get(id=keep.id).status == "ready",
    )


def last_place(club):
    event = club.event(1, cap=2, registration="anyone")

    def entering(member):
        return lambda: register(
            member.actor,
            Tournament.objects.get(id=event.tournament.id),
            member.person.name,
        )

    return *(
        entering(club.member(name)) for name in "AB"
    ), lambda: event.tournament.entries.playing().count() == 2


@pytest.mark.parametrize(
    "case", [two_reports, two_semifinals, revocation_and_kickoff, last_place]
)
@pytest.mark.parametrize("wrapper", [with_locks, without_locks])
def test_it_comes_out_right_with_the_locks_and_only_with_them(
    transactional_db, club, case, wrapper
):
    first, second, is_right = case(club)
    race(first, second, wrapper)
    assert is_right() == (wrapper is with_locks)
