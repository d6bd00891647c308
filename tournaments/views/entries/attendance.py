"""Check-in, the waiting list, late entries, substitutes and withdrawals."""

from functools import partial

from django.db.models import QuerySet
from django.http import HttpResponse
from django.urls import reverse

from league.errors import Conflict, WayOut
from league.queries.access import authorize, rights_in
from league.rules.access import Action
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.forms.changes import ChangeForm
from tournaments.forms.entries import CheckInForm, WithdrawalForm
from tournaments.forms.pairings import LateEntryForm, SubstituteForm
from tournaments.models import Entry, Stage, Tournament
from tournaments.queries.entries.attendance import unfinished_games, unfinished_tables
from tournaments.queries.snapshot import Snapshot
from tournaments.services.entries import attendance, late_entries
from tournaments.services.results.previews import preview
from tournaments.views.entries.desk import desk_address
from tournaments.views.results.changes import change_page

NO_TABLE_LEFT = (
    "Its played games stand. "
    "A playoff place that it has not yet played from goes to the next team, "
    "and it forfeits any other games"
)


@page
def check_in(request: Request, entry: Entry) -> HttpResponse:
    tournament = entry.tournament
    authorize(request.actor, Action.CHECK_IN, tournament, entry.parties)
    here = request.POST.get("checked_in")
    at_desk = rights_in(request.actor, tournament).may(Action.CHECK_IN)
    back = desk_address(entry) if at_desk else entry.get_absolute_url()
    return form_page(
        request,
        CheckInForm(initial={"checked_in": True}, **posted(request)),
        partial(attendance.check_in, request.actor, entry),
        title=f"Is {entry} here?",
        button="Check in",
        back=back,
        then=back,
        done=f"{entry} is checked in." if here else f"{entry} is not checked in.",
        tournament=tournament,
    )


@page
def admit(request: Request, entry: Entry) -> HttpResponse:
    authorize(request.actor, Action.MANAGE_ENTRIES, entry.tournament)
    cap = entry.tournament.cap
    full = cap and entry.tournament.entries.playing().count() >= cap
    verb = "Reinstate" if entry.status == Entry.Status.WITHDRAWN else "Admit"
    intro = (
        f"The cap of {cap} teams is reached. This goes over it. To give {entry} the "
        "place of a team that has not come, press Replace beside that team at check-in."
    )
    return change_page(
        request,
        ChangeForm(**posted(request)),
        partial(attendance.admit, request.actor, entry),
        title=f"{verb} {entry}?",
        intro=intro if full else "",
        button=verb,
        back=reverse("entries", args=[entry.tournament_id]),
        tournament=entry.tournament,
    )


def _not_drawn(tournament: Tournament) -> QuerySet[Entry]:
    return tournament.entries.exclude(status=Entry.Status.WITHDRAWN).filter(
        participations=None
    )


@page
def enter_late(request: Request, stage: Stage) -> HttpResponse:
    tournament = stage.tournament
    authorize(request.actor, Action.DRAW, tournament)
    teams = tournament.entries.exclude(status=Entry.Status.WITHDRAWN).exclude(
        participations__stage=stage
    )
    return change_page(
        request,
        LateEntryForm(
            stage, teams, initial={"entry": request.GET.get("entry")}, **posted(request)
        ),
        partial(late_entries.enter_late, request.actor, stage),
        title=f"A late entry to {stage}",
        intro="Add a walk-in as a team first. "
        "It then takes a bye, or its games are added. "
        "Played games stay as they are.",
        button="Bring it in",
        back=stage.get_absolute_url(),
        tournament=tournament,
    )


@page
def substitute(request: Request, entry: Entry) -> HttpResponse:
    tournament = entry.tournament
    authorize(request.actor, Action.DRAW, tournament)
    spare = _not_drawn(tournament).exclude(id=entry.id)
    if not spare.exists():
        raise Conflict(
            f"There is no team to put in the place of {entry}. Add one first, or to "
            "keep the team and its record, change its coach instead.",
            way_out=WayOut("Add a team", reverse("entry_add", args=[tournament.id])),
        )
    done = f"{entry} is replaced."
    if tournament.cards.exists():
        done += " Make the new coach a card, under Manage and then Sign-in cards."
    likeliest = spare.order_by("-checked_in", "sequence").first()
    return change_page(
        request,
        SubstituteForm(spare, initial={"replacement": likeliest}, **posted(request)),
        partial(late_entries.substitute, request.actor, entry),
        title=f"Replace {entry}",
        intro="A team from the waiting list, or a walk-in that you have added, "
        "takes over its unplayed games. "
        "To hand the team over with its record, change its coach instead.",
        button="Replace",
        done=done,
        back=reverse("entries", args=[tournament.id]),
        tournament=tournament,
    )


@page
def withdraw(request: Request, entry: Entry) -> HttpResponse:
    tournament = entry.tournament
    rights = authorize(request.actor, Action.WITHDRAW, tournament, entry.parties)
    act = partial(attendance.withdraw, request.actor, entry)
    snapshot = Snapshot(tournament)
    tables = unfinished_tables(entry, snapshot)
    in_mid_game = [
        game
        for game in unfinished_games(entry, snapshot)
        if rights.may(Action.ENTER_RESULT, game.parties)
    ]

    def effects_of(policy: str | None) -> list[str] | None:
        def try_it(later_games: object, trial: Snapshot) -> None:
            act(policy, ends_play=bool(in_mid_game), trial=trial)

        return preview(tournament, try_it).changes

    # A coach is not shown the effects, which may include drafts.
    directs = rights.may(Action.DRAW)
    effects = []
    if directs and tables:
        effects = [effects_of(policy) for policy in Stage.Withdrawals.values]
    elif directs:
        effects = [effects_of(None)]
    form = WithdrawalForm(
        initial={"policy": tables and tables[0].withdrawals, "ends_play": True},
        **posted(request),
    )
    return form_page(
        request,
        form,
        act,
        title=f"Withdraw {entry}?",
        button="Withdraw",
        danger=True,
        back=entry.get_absolute_url(),
        template="tournaments/entries/withdraw.html",
        tournament=tournament,
        entry=entry,
        directs=directs,
        in_mid_game=in_mid_game,
        policy=tables[0].get_withdrawals_display() if tables else NO_TABLE_LEFT,
        effects=effects,
        choices=list(zip(form["policy"], effects, strict=True))
        if len(effects) > 1
        else [],
    )
