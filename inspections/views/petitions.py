"""The pages that waivers and substances share. The address gives the `model`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django import forms
from django.http import FileResponse, HttpResponse
from django.shortcuts import render

from inspections.forms.petitions import DecisionForm, PhotosForm, ReasonForm
from inspections.forms.waivers import MeasuredDecisionForm
from inspections.models import Petition, Waiver
from inspections.queries.waivers.petitions import by_urgency, discussion
from inspections.rules.catalogue import MEASURES
from inspections.services.waivers import petitions
from league.downloads import photo_response
from league.forms.comments import CommentForm
from league.models import Photo
from league.queries.access import authorize, find, rights_in
from league.rules.access import Action
from league.views.forms import form_page, posted, submit
from league.views.pages import Request, page


@dataclass(frozen=True)
class Step:
    service: Callable[..., object]
    action: Action
    verb: str
    form: type[forms.Form]


STEPS = {
    "withdraw": Step(
        petitions.withdraw, Action.REQUEST_WAIVER, "Withdraw the request", forms.Form
    ),
    "revoke": Step(petitions.revoke, Action.DECIDE_WAIVER, "Revoke", ReasonForm),
    "comment": Step(petitions.comment, Action.DISCUSS, "Comment", CommentForm),
    "photos": Step(
        petitions.add_photos, Action.REQUEST_WAIVER, "Add photos", PhotosForm
    ),
}


@page
def detail(request: Request, model: type[Petition], id: str) -> HttpResponse:
    actor = request.actor
    petition = find(model, actor, id)
    form = DecisionForm(**posted(request))
    if isinstance(petition, Waiver) and petition.rule in MEASURES:
        form = MeasuredDecisionForm(petition, **posted(request))
    may = rights_in(actor, petition.tournament).allowed(petition.parties)
    context = {
        "tournament": petition.tournament,
        "petition": petition,
        "kickoff": by_urgency([petition])[0][1],
        "photos": Photo.on(petition),
        "comments": discussion(actor, petition) if may["discuss"] else [],
        "comment_form": CommentForm(),
        "form": form,
        "may": may,
    }
    act = partial(petitions.decide, actor, petition)
    return submit(request, form, act, "The coach has been told.") or render(
        request, f"inspections/petitions/{petition.noun}.html", context
    )


@page
def take_step(
    request: Request, model: type[Petition], id: str, step: Step
) -> HttpResponse:
    petition = find(model, request.actor, id)
    authorize(request.actor, step.action, petition.tournament, petition.parties)
    return form_page(
        request,
        step.form(**posted(request)),
        partial(step.service, request.actor, petition),
        title=step.verb,
        intro=f"{petition}.",
        button=step.verb,
        back=petition.get_absolute_url(),
        then=petition.get_absolute_url(),
        tournament=petition.tournament,
    )


@page
def show_photo(
    request: Request, model: type[Petition], id: str, photo: str
) -> FileResponse:
    return photo_response(find(model, request.actor, id), photo)
