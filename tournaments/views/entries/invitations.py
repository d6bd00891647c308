from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.models import Invitation
from league.queries.access import authorize
from league.rules.access import Action
from league.services.people.invitations import LIFETIME
from league.views.forms import confirm_page, posted, submit
from league.views.pages import Request, page
from tournaments.forms.invitations import InviteEveryoneForm
from tournaments.models import Tournament
from tournaments.queries.entries.invitations import without_accounts
from tournaments.services.entries import invitations


@page
def invite_everyone(request: Request, tournament: Tournament) -> HttpResponse:
    """Links are shown only in the reply that makes them, since they are kept hashed."""

    def act(by_email: bool, again: bool) -> None:
        outcomes.extend(
            invitations.invite_everyone(request.actor, tournament, by_email, again)
        )

    authorize(request.actor, Action.ADD_PERSON, tournament)
    form = InviteEveryoneForm(**posted(request))
    outcomes: list[invitations.Invited] = []
    submit(request, form, act, then=request.path, slow=True)
    people = without_accounts(tournament)
    context = {
        "tournament": tournament,
        "form": form,
        "people": people,
        "any_invited": any(people.values()),
        "may_cancel": Invitation.objects.filter(scope_id=tournament.id).exists(),
        "invited": [each for each in outcomes if each.link],
        "refused": [each for each in outcomes if each.problem],
        "days": LIFETIME.days,
    }
    if context["invited"] and not form.cleaned_data["by_email"]:
        return render(request, "tournaments/invitations/cards.html", context)
    return render(request, "tournaments/invitations/everyone.html", context)


@page
def cancel(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.ADD_PERSON, tournament)
    return confirm_page(
        request,
        partial(invitations.cancel_invitations, request.actor, tournament),
        title="Cancel the invitations?",
        intro="Every unused invitation that staff made from this "
        f"{tournament.noun} stops working. Those who have joined are not affected.",
        button="Cancel the invitations",
        back=reverse("invite_everyone", args=[tournament.id]),
        back_label="Keep them",
        done="The invitations are canceled.",
        tournament=tournament,
    )
