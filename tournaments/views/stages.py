from functools import partial

from django.http import HttpResponse

from league.rules.access import Action
from league.services.access import authorize
from league.views.forms import confirm_page
from league.views.pages import Request, page
from tournaments.models import Stage, Tournament
from tournaments.services import stages


@page
def draw(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.DRAW, tournament)
    return confirm_page(
        request,
        partial(stages.draw_stage, request.actor, tournament, Stage.Format.SINGLE_ELIMINATION),
        title="Draw the bracket",
        button="Draw a draft",
        back=tournament.get_absolute_url(),
        template="tournaments/stages/draw.html",
        tournament=tournament,
        entries=tournament.entries.playing(),
    )


@page
def publish(request: Request, stage: Stage) -> HttpResponse:
    authorize(request.actor, Action.DRAW, stage.tournament)
    return confirm_page(
        request,
        partial(stages.publish_stage, request.actor, stage),
        title=f"Publish {stage}?",
        button="Publish",
        back=stage.get_absolute_url(),
        done="Published. The coaches have been told.",
        tournament=stage.tournament,
    )


@page
def discard(request: Request, stage: Stage) -> HttpResponse:
    authorize(request.actor, Action.DRAW, stage.tournament)
    return confirm_page(
        request,
        partial(stages.discard_stage, request.actor, stage),
        title=f"Discard {stage}?",
        intro="Its pairings, boards and times go. The teams stay entered, and you can draw again.",
        button="Discard",
        danger=True,
        back=stage.tournament.get_absolute_url(),
        tournament=stage.tournament,
    )
