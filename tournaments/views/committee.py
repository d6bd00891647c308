from functools import partial

from django.http import HttpResponse
from django.urls import reverse

from league.models import CommitteeItem, Edition
from league.queries.access import authorize
from league.queries.votes import tally
from league.rules.access import Action
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page
from tournaments.forms.committee import AdoptionForm, FeedbackForm
from tournaments.models import Tournament
from tournaments.services import committee

USUAL_QUESTIONS = (
    "What went well, and what did not? Was any rule unclear, or hard to apply?"
)


@page
def adopt(request: Request, matter: CommitteeItem) -> HttpResponse:
    authorize(request.actor, Action.ADOPT, matter.league)
    return form_page(
        request,
        AdoptionForm(matter, **posted(request)),
        partial(committee.adopt, request.actor, matter),
        title=f"Adopt the {matter}",
        intro=" ".join(f"{change}." for change in matter.amendments) or matter.text,
        button="Adopt it",
        back=matter.get_absolute_url(),
        done="Adopted. The league's members have been told.",
        template="league/committee/decide.html",
        tally=tally(request.actor, matter),
        league=matter.league,
    )


@page
def cancel_edition(request: Request, edition: Edition) -> HttpResponse:
    authorize(request.actor, Action.ADOPT, edition.league)
    return confirm_page(
        request,
        partial(committee.cancel_edition, request.actor, edition),
        title=f"Cancel {edition}?",
        intro="It will not come into force, and the league's members are told. "
        "Its proposal is open again, "
        "so you can adopt it for another day or decline it.",
        button="Cancel this edition",
        danger=True,
        back=edition.get_absolute_url(),
        back_label="Keep it",
        then=reverse("committee", args=[edition.league_id]),
        done="The edition is canceled, and its proposal is open again.",
        league=edition.league,
    )


@page
def ask_for_feedback(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.PROPOSE, tournament)
    return form_page(
        request,
        FeedbackForm(initial={"text": USUAL_QUESTIONS}, **posted(request)),
        partial(committee.ask_for_feedback, request.actor, tournament),
        title="Ask the directors for feedback",
        button="Ask them",
        back=tournament.get_absolute_url(),
        tournament=tournament,
    )
