"""The tournament's pages that can change who must sign a sheet."""

from functools import partial

from django.db import transaction
from django.http import HttpResponse
from django.urls import reverse

from games.services.sheets.signers import change_entry, remove_tournament_role
from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page
from tournaments.forms.entries import EntryChangeForm
from tournaments.models import Entry, TournamentRole
from tournaments.queries.roles import appointing


@page
def dismiss(request: Request, held: TournamentRole) -> HttpResponse:
    authorize(request.actor, appointing(held.role), held.tournament)
    return confirm_page(
        request,
        partial(remove_tournament_role, request.actor, held),
        title=f"Remove {held}?",
        intro=(
            "They also come off any unfinished games for which they needed this role."
        ),
        button="Remove",
        danger=True,
        back=reverse("staff", args=[held.tournament_id]),
        tournament=held.tournament,
    )


@page
def edit_entry(request: Request, entry: Entry) -> HttpResponse:
    @transaction.atomic
    def act(**_: object) -> None:
        change_entry(
            request.actor, entry, coach=form.chosen(request.actor), **form.details()
        )

    authorize(request.actor, Action.MANAGE_ENTRIES, entry.tournament)
    form = EntryChangeForm(entry, **posted(request))
    back = reverse("entries", args=[entry.tournament_id])
    played = entry.tournament.matches.of(entry).exclude(result=None).exists()
    intro = (
        "A new coach takes over the team with its wins and losses, which then count as "
        f"theirs. To leave those with {entry.coach}, use Replace on the team's page."
    )
    return form_page(
        request,
        form,
        act,
        title=f"Change {entry}",
        intro=intro if entry.coach and played else "",
        button="Save",
        back=back,
        then=back,
        tournament=entry.tournament,
    )
