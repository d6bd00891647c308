from contextlib import suppress
from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from inspections.forms.exceptions import ExceptionForm
from inspections.queries.waivers.exceptions import impact_of
from inspections.services.waivers.exceptions import make_exception
from league.errors import Invalid
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.digests import digest_of
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.models import Stage, Tournament

TEMPLATE = "inspections/exceptions/form.html"


@page
def for_tournament(request: Request, tournament: Tournament) -> HttpResponse:
    return _exception(request, tournament, None)


@page
def for_stage(request: Request, stage: Stage) -> HttpResponse:
    return _exception(request, stage.tournament, stage)


def _exception(
    request: Request, tournament: Tournament, stage: Stage | None
) -> HttpResponse:
    """It is made only once the director has seen which teams it would affect now."""
    authorize(request.actor, Action.ANNOUNCE, tournament)
    form = ExceptionForm(tournament, stage, **posted(request))
    context = {
        "tournament": tournament,
        "stage": stage,
        "stages": tournament.stages.all(),
    }
    title = f"An exception for {stage or tournament}"
    back = reverse("announcements", args=[tournament.id])
    # The service raises the same error below, where it is shown beside its field.
    with suppress(Invalid):
        if form.is_valid():
            impact = impact_of(
                request.actor, tournament, form.cleaned_data["changes"], stage
            )
            digest = digest_of((impact.changes, impact.affected))
            if request.POST.get("previewed") != digest:
                shown = {
                    "form": form,
                    "title": title,
                    "back": back,
                    "impact": impact,
                    "digest": digest,
                }
                return render(request, TEMPLATE, context | shown)
    return form_page(
        request,
        form,
        partial(make_exception, request.actor, tournament, stage=stage),
        title=title,
        button="See who is affected",
        back=back,
        done="The exception is announced.",
        template=TEMPLATE,
        tournament=tournament,
        stage=stage,
        stages=context["stages"],
    )
