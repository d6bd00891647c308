from django.db import transaction

from boardtime.demo.cast import Club
from boardtime.demo.event_day import desk_and_closing
from boardtime.demo.governance import announcements, committee_business, rulings
from boardtime.demo.knockouts import event_under_way, finished_event, next_event
from boardtime.demo.online import event_with_deadlines, online_round
from boardtime.demo.schedules import scheduled_event
from boardtime.demo.seasons import finished_season, pools_event, swiss_event
from league.models import League

STORIES = (
    *(finished_season, finished_event, swiss_event, pools_event, online_round, event_with_deadlines),
    *(next_event, scheduled_event, event_under_way, committee_business, announcements, rulings),
    desk_and_closing,
)


@transaction.atomic
def build_demo() -> None:
    """Fills an empty demo folder, through the same services that the pages use."""
    if not League.objects.exists():
        club = Club()
        for story in STORIES:
            story(club)
