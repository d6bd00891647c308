"""Changes who must sign a sheet. If all who are left have signed, it is final."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Unpack

from games.models import ScoreSheet
from games.queries.results.results import ON_SHEET
from games.services.sheets.signatures import close_if_signed
from league.models import Actor
from league.rules.access import Action
from league.services.changes import Change, changing, reload
from tournaments.models import Entry, Match, Tournament, TournamentRole
from tournaments.queries.roles import appointing
from tournaments.services.entries.entries import EntryChanges, update_entry
from tournaments.services.roles import dismiss
from tournaments.services.scheduling.duties import CrewChanges, assign_crew

NOBODY_LEFT = (
    "The people who must sign the sheet changed, and all of them have signed it."
)


def change_crew(actor: Actor, match: Match, **posts: Unpack[CrewChanges]) -> Match:
    with changing(actor, Action.ASSIGN_DUTY, match, parties=()) as (change, match):
        assign_crew(actor, match, **posts)
        match = reload(match)
        if match.status in ON_SHEET:
            close_if_signed(change, ScoreSheet.of(match), NOBODY_LEFT)
        return match


def remove_tournament_role(actor: Actor, held: TournamentRole) -> None:
    action = appointing(held.role)
    # Authorized before the dismissal, since they may be giving up their own role.
    with changing(actor, action, held.tournament) as (change, tournament):
        dismiss(actor, held)
        close_signed_sheets(change, [tournament])


def change_entry(
    actor: Actor,
    entry: Entry,
    rename_coach: bool | None = None,
    **changes: Unpack[EntryChanges],
) -> Entry:
    """`update_entry`. The team may go back to a coach who has already signed for it."""
    with changing(actor, Action.MANAGE_ENTRIES, entry, parties=()) as (change, entry):
        entry = update_entry(actor, entry, rename_coach, **changes)
        close_signed_sheets(change, [entry.tournament])
        return entry


def close_signed_sheets(change: Change, tournaments: Iterable[Tournament]) -> None:
    """The caller holds the locks and has authorized."""
    finished = Match.objects.filter(
        tournament__in=tournaments, status__in=ON_SHEET, played_out=True
    )
    for id in finished.values_list("id", flat=True):
        # Read one at a time, because each result may move teams in the others.
        match = Match.objects.with_teams().get(id=id)
        if match.status in ON_SHEET:
            close_if_signed(
                replace(change, scope=match.tournament),
                ScoreSheet.of(match),
                NOBODY_LEFT,
            )
