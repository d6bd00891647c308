"""Whatever takes a pass away from a figure, or lets a barred one back."""

from collections.abc import Collection
from uuid import uuid4

from inspections.models import Figure, Inspection, Item, QueuePlace
from inspections.models.inspections import about
from inspections.queries.rosters.clearance import Clearance, clearances
from inspections.queries.station.rechecks import recallable
from inspections.rules.verdicts import Act, Status
from inspections.services.station.items import (
    check_in_use,
    inspecting,
)
from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import count
from league.services.changes import Change, changing
from league.services.notices.notices import notify
from tournaments.models import Entry, Tournament


def put_on_record(change: Change, item: Item, act: Act, note: str) -> Inspection:
    """The caller holds the lock and has authorized."""
    edition = item.tournament.edition_in_force
    record = Inspection(
        client_id=uuid4(), edition=edition, inspector=change.person, **about(item)
    )
    return record.save_checked(act=act, note=note)


def report_alteration(actor: Actor, figure: Figure, note: str) -> Figure:
    with changing(actor, Action.EDIT_ROSTER, figure) as (change, figure):
        check_in_use(figure)
        cancel_pass(change, figure, f"Altered: {note}")
        # The figure itself has changed, so it loses its pass wherever it still plays.
        running = figure.team_figure.appearances.filter(
            entry__tournament__champion=None, entry__tournament__closed_at=None
        )
        for appearance in running.exclude(id=figure.id):
            _reopen(change, appearance, f"Altered: {note}")
        return figure


def cancel_pass(change: Change, figure: Figure, note: str) -> None:
    """A changed figure must be weighed, looked over and checked for metal again."""
    _reopen(change, figure, note)
    change.audit(figure, say("recheck.changed", figure=figure, note=note))


def _reopen(change: Change, figure: Figure, note: str) -> None:
    if _may_have_been_seen(figure):
        put_on_record(change, figure, Act.RECALLED, note)
    Figure.objects.filter(id=figure.id).update(swept=False)
    figure.swept = False


def _may_have_been_seen(figure: Figure) -> bool:
    """While its team is at the scale, a tablet may hold unsent findings."""
    at_the_scale = QueuePlace.objects.filter(entry=figure.entry_id, called=True)
    return (
        figure.inspections.exists()
        or figure.metal_checks.exists()
        or at_the_scale.exists()
    )


def recall_figure(actor: Actor, figure: Figure, note: str) -> Figure:
    with inspecting(actor, figure) as (change, figure):
        note = f"Called back for a spot check: {note}"
        return _decide(change, figure, Act.RECALLED, "recheck_needed", note)


def recall_teams(
    actor: Actor,
    tournament: Tournament,
    note: str,
    entries: Collection[Entry] | None = None,
) -> list[Entry]:
    """These teams, or else those with a game left. Returns the teams called back."""
    with inspecting(actor, tournament) as (change, tournament):
        if entries is None:
            offered = recallable(actor, tournament)
            entries = [entry for entry, has_game in offered.items() if has_game]
        ids = [entry.id for entry in entries]
        teams = list(tournament.entries.playing().filter(id__in=ids))
        if strays := [entry for entry in entries if entry not in teams]:
            raise Invalid(f"{strays[0]} is not playing in this tournament.", "entries")
        called = []
        for team in clearances(teams).values():
            if _recall_team(
                change.require(Action.INSPECT, team.entry.parties), team, note
            ):
                called.append(team.entry)
        if not called:
            raise Conflict(
                "Nobody was called back. "
                "Choose a team that has figures which have passed."
            )
        return called


def _recall_team(change: Change, team: Clearance, note: str) -> bool:
    """Tells whether it had a figure to recall. One that is out already stays out."""
    entry = team.entry
    edition = entry.tournament.edition_in_force
    records = Inspection.objects.bulk_create(
        Inspection(
            client_id=uuid4(),
            figure=figure,
            edition=edition,
            inspector=change.person,
            act=Act.RECALLED,
            note=f"Called back to be weighed again: {note}",
        )
        for figure, verdict in team.figures
        if verdict.measured
        and verdict.status not in (Status.FAILED, Status.DISQUALIFIED)
    )
    if records:
        figures = count(len(records), "figure")
        phrase = say("recheck.team_recalled", team=entry, figures=figures, note=note)
        change.audit(entry, phrase)
        notify(entry.parties, "recheck_needed", phrase, entry)
    return bool(records)


def disqualify_figure(actor: Actor, figure: Figure, note: str) -> Figure:
    with inspecting(actor, figure) as (change, figure):
        if figure.verdict.status is Status.DISQUALIFIED:
            raise Conflict(f"{figure} is already disqualified.")
        note = f"Disqualified: {note}"
        return _decide(change, figure, Act.DISQUALIFIED, "figure_disqualified", note)


def reinstate_figure(actor: Actor, figure: Figure, note: str) -> Figure:
    with changing(actor, Action.REINSTATE, figure) as (change, figure):
        if figure.barred_by:
            raise Conflict(
                f"{figure.barred_by} disqualified {figure}. "
                "Only a further ruling can let it back."
            )
        if not figure.verdict.barred:
            raise Conflict(f"{figure} is not barred.")
        note = f"Reinstated, once rechecked: {note}"
        return _decide(change, figure, Act.REINSTATED, "recheck_needed", note)


def _decide(change: Change, figure: Figure, act: Act, notice: str, note: str) -> Figure:
    check_in_use(figure)
    put_on_record(change, figure, act, note)
    phrase = say("recheck.decided", figure=figure, note=note)
    change.audit(figure, phrase)
    notify(figure.parties, notice, phrase, figure)
    return figure
