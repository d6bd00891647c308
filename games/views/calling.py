from functools import partial

from django.http import HttpResponse

from games.services.calling import set_calling
from league.views.pages import Request, page
from tournaments.models import Tournament
from tournaments.views.scheduling.schedules import schedule_confirmation


@page
def start(request: Request, tournament: Tournament) -> HttpResponse:
    return schedule_confirmation(
        request,
        tournament,
        partial(set_calling, calling=True),
        title="Play with no times?",
        intro="Every game that is not pinned or under way loses its board and time. "
        "Within the playing hours, each free board calls the next game whose teams "
        "are cleared and rested, and they are told.",
        button="Start calling games",
    )


@page
def stop(request: Request, tournament: Tournament) -> HttpResponse:
    return schedule_confirmation(
        request,
        tournament,
        partial(set_calling, calling=False),
        title="Stop calling games?",
        intro="Games already called keep their boards.",
        button="Stop calling",
    )
