import shutil
from datetime import timedelta

from django.conf import settings
from django.core.management import call_command
from django.db import transaction
from django.utils import timezone

from boardtime.demo.cast import Club
from boardtime.demo.changes import untouched_mark
from boardtime.demo.competitions import knockout_by_round, short_season
from boardtime.demo.event_day import desk_and_closing, failed_board
from boardtime.demo.governance import (
    announcements,
    committee_business,
    deputys_case,
    rulings,
)
from boardtime.demo.honors import awards_and_contests, circuit
from boardtime.demo.knockouts import event_under_way, finished_event, next_event
from boardtime.demo.looks import league_identity
from boardtime.demo.online import event_with_deadlines, online_round
from boardtime.demo.registration import fees_and_questions, scale_checks
from boardtime.demo.schedules import scheduled_event
from boardtime.demo.seasons import (
    finished_seasons,
    pools_event,
    running_season,
    swiss_event,
)
from boardtime.ops.backups.kept import backups_folder
from league.models import League

STORIES = (
    league_identity,
    finished_seasons,
    short_season,
    running_season,
    knockout_by_round,
    finished_event,
    swiss_event,
    pools_event,
    online_round,
    event_with_deadlines,
    next_event,
    scheduled_event,
    awards_and_contests,
    circuit,
    Club.read_inboxes,
    event_under_way,
    committee_business,
    announcements,
    rulings,
    deputys_case,
    desk_and_closing,
    failed_board,
    fees_and_questions,
    scale_checks,
)
# By then its day's games are long overdue.
STALE_AFTER = timedelta(hours=12)


def is_stale() -> bool:
    return League.objects.filter(created_at__lt=timezone.now() - STALE_AFTER).exists()


@transaction.atomic
def build_demo() -> None:
    """Fills the demo through the usual services. A demo that was changed is kept."""
    if settings.DEMO and is_stale() and untouched_mark().exists():
        call_command("flush", interactive=False, verbosity=0)
        shutil.rmtree(backups_folder(), ignore_errors=True)
    if not League.objects.exists():
        club = Club()
        for story in STORIES:
            story(club)
        untouched_mark().touch()
