from collections.abc import Callable
from dataclasses import dataclass

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse

from inspections.forms.records import OnRecordField
from inspections.forms.rosters import AlterationForm, GroundsForm, RecallForm
from inspections.models import Figure
from inspections.queries.station.rechecks import recallable
from inspections.services.station import rechecks
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.words import count
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.models import Entry, Tournament


@dataclass(frozen=True)
class Step:
    service: Callable[[Actor, Figure, str], Figure]
    action: Action
    verb: str
    intro: str
    form: type[forms.Form] = GroundsForm


STEPS = {
    "altered": Step(
        rechecks.report_alteration,
        Action.EDIT_ROSTER,
        "Report a change",
        "A new base, ballast, paint or repair cancels the figure's pass until it is "
        "inspected again.",
        AlterationForm,
    ),
    "recall": Step(
        rechecks.recall_figure,
        Action.INSPECT,
        "Call back",
        "It is out until it has been inspected again.",
    ),
    "disqualify": Step(
        rechecks.disqualify_figure,
        Action.INSPECT,
        "Disqualify",
        "Only the director can let it back in.",
    ),
    "reinstate": Step(
        rechecks.reinstate_figure,
        Action.REINSTATE,
        "Reinstate",
        "It may play once it passes a recheck.",
    ),
}


@page
def take_step(request: Request, figure: Figure, step: Step) -> HttpResponse:
    authorize(request.actor, step.action, figure.tournament, figure.parties)
    form = step.form(**posted(request))
    if step.action is Action.REINSTATE:
        # Or it could lift a bar that was added after the director opened the page.
        form.fields["record"] = OnRecordField(figure)
        form.order_fields(["record"])
    return form_page(
        request,
        form,
        lambda note, **_: step.service(request.actor, figure, note),
        title=f"{step.verb}: {figure.title}",
        intro=step.intro,
        button=step.verb,
        back=figure.get_absolute_url(),
        tournament=figure.tournament,
    )


@page
def recall_teams(request: Request, tournament: Tournament) -> HttpResponse:
    def recall(note: str, entries: list[Entry]) -> None:
        called = rechecks.recall_teams(request.actor, tournament, note, entries)
        messages.success(request, f"Called back {count(len(called), 'team')}.")

    authorize(request.actor, Action.INSPECT, tournament)
    back = reverse("inspection_progress", args=[tournament.id])
    return form_page(
        request,
        RecallForm(recallable(request.actor, tournament), **posted(request)),
        recall,
        title="Call teams back to be weighed again",
        intro=(
            "Their figures are out until they have been inspected again, and this "
            "cannot be undone. Enter the scores of games already played first."
        ),
        button="Call them back",
        back=back,
        then=back,
        tournament=tournament,
    )
