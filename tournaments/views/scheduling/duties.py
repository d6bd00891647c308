from collections import Counter

from django.contrib import messages
from django.db.models import F
from django.http import HttpResponse

from league.models import Person
from league.queries.access import authorize
from league.rules.access import Action, Role
from league.rules.words import count
from league.views.forms import form_page, posted
from league.views.pages import Request, page, paged
from tournaments.forms.timetables import ShareForm
from tournaments.models import Duty, Tournament
from tournaments.models.matches import OVER
from tournaments.queries.scheduling.duties import suggested
from tournaments.queries.scheduling.schedules import schedule_problems
from tournaments.services.scheduling.duties import share_duties
from tournaments.views.scheduling.schedules import GAMES_PER_PAGE


@page
def duties(request: Request, tournament: Tournament) -> HttpResponse:
    def share(**people: list[Person]) -> None:
        given = share_duties(request.actor, tournament, **people)
        messages.success(request, f"Shared out {count(len(given), 'duty', 'duties')}.")

    authorize(request.actor, Action.ASSIGN_DUTY, tournament)
    holders = tournament.role_holders()
    usual = {
        f"{role}s": [person for person, held in holders if held == role]
        for role in (Role.REFEREE, Role.TIMEKEEPER)
    }
    games = tournament.matches.visible_to(request.actor).exclude(status__in=OVER)
    games = games.prefetch_related("duties__person").order_by(
        F("starts_at").asc(nulls_last=True), "position"
    )
    given = Duty.objects.filter(match__tournament=tournament).select_related("person")
    return form_page(
        request,
        ShareForm(suggested(tournament), initial=usual, **posted(request)),
        share,
        title="Referees and timekeepers",
        button="Share out the games",
        back="",
        then=request.path,
        template="tournaments/schedules/duties.html",
        tournament=tournament,
        games=paged(request, games, GAMES_PER_PAGE),
        loads=Counter(duty.person for duty in given).most_common(),
        problems=schedule_problems(tournament, draft=False),
    )
