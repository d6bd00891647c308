from functools import partial

from django.http import HttpResponse

from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import posted
from league.views.pages import Request, page
from tournaments.forms.changes import ChangeForm
from tournaments.forms.stages import AdjustmentForm
from tournaments.models import Adjustment, Stage
from tournaments.services.results import adjustments
from tournaments.views.results.changes import change_page


@page
def overview(request: Request, stage: Stage) -> HttpResponse:
    authorize(request.actor, Action.CORRECT_RESULT, stage.tournament)
    adjustments.check_adjustable(stage)
    return change_page(
        request,
        AdjustmentForm(stage, **posted(request)),
        partial(adjustments.adjust, request.actor, stage),
        title="Take away or give points",
        button="Save",
        back=stage.get_absolute_url(),
        template="tournaments/stages/adjustments.html",
        tournament=stage.tournament,
        adjustments=stage.adjustments.filter(lifted=False).select_related("entry"),
    )


@page
def lift(request: Request, adjustment: Adjustment) -> HttpResponse:
    tournament = adjustment.tournament
    authorize(request.actor, Action.CORRECT_RESULT, tournament, adjustment.parties)
    return change_page(
        request,
        ChangeForm(**posted(request)),
        partial(adjustments.lift_adjustment, request.actor, adjustment),
        title=f"Undo {adjustment}?",
        button="Undo it",
        back=adjustment.stage.get_absolute_url(),
        tournament=tournament,
    )
