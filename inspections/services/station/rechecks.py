"""Whatever takes a pass away from a figure, or lets a barred one back."""

from collections.abc import Collection
from uuid import uuid4

from django.db import transaction

from inspections.models import Figure, Inspection, Item, QueuePlace
from inspections.models.inspections import about
from inspections.queries.clearance import clearances
from inspections.queries.rechecks import recallable
from inspections.rules.verdicts import Act, Status
from inspections.services.station.items import check_in_use, open_item
from league.errors import Conflict, Invalid
from league.models import Actor
from league.queries.access import authorize, deciders
from league.rules.access import Action
from league.rules.words import count
from league.services.changes import Change, begin_change
from league.services.notices.notices import notify
from tournaments.models import Entry, Tournament
from tournaments.services.locks import lock_tournament


def put_on_record(change: Change, item: Item, act: Act, note: str) -> Inspection:
    """The caller holds the lock and has authorized."""
    edition = item.tournament.edition_in_force
    record = Inspection(
        client_id=uuid4(), edition=edition, inspector=change.person, **about(item)
    )
    return record.save_checked(act=act, note=note)


def report_fallen_ballast(change: Change, figure: Figure, note: str) -> Inspection:
    """Queues a recheck. The caller holds the lock and has authorized; the note should name the game."""
    strict = figure.tournament.rules.flag("ballast.disqualifies")
    report = put_on_record(
        change, figure, Act.DISQUALIFIED if strict else Act.RECALLED, note
    )
    outcome = "is disqualified" if strict else "needs a recheck"
    text = f"Ballast fell off {figure.title}, which {outcome}. {note}"
    change.audit(figure, text)
    officials = deciders(figure.tournament, Action.INSPECT, figure.parties)
    notify([*officials, *figure.parties], "recheck_needed", text, figure)
    return report


@transaction.atomic
def report_alteration(actor: Actor, figure: Figure, note: str) -> Figure:
    change = open_item(actor, Action.EDIT_ROSTER, figure)
    check_in_use(figure)
    cancel_pass(change, figure, f"Altered: {note}")
    # The figure itself has changed, so its pass also goes in every other tournament that is not over.
    running = figure.team_figure.appearances.filter(
        entry__tournament__champion=None, entry__tournament__closed_at=None
    )
    for appearance in running.exclude(id=figure.id):
        _reopen(change, appearance, f"Altered: {note}")
    return figure


def cancel_pass(change: Change, figure: Figure, note: str) -> None:
    """For a figure that has changed, which must be weighed, looked over and put past the detector anew."""
    _reopen(change, figure, note)
    change.audit(figure, f"{figure.title} must be inspected as it now is. {note}")


def _reopen(change: Change, figure: Figure, note: str) -> None:
    if _may_have_been_seen(figure):
        put_on_record(change, figure, Act.RECALLED, note)
    Figure.objects.filter(id=figure.id).update(swept=False)
    figure.swept = False


def _may_have_been_seen(figure: Figure) -> bool:
    """While its team is at the scale, a tablet may hold findings that it has not sent yet."""
    at_the_scale = QueuePlace.objects.filter(entry=figure.entry_id, called=True)
    return (
        figure.inspections.exists()
        or figure.metal_checks.exists()
        or at_the_scale.exists()
    )


@transaction.atomic
def recall_figure(actor: Actor, figure: Figure, note: str) -> Figure:
    change = open_item(actor, Action.INSPECT, figure)
    return _rule(
        change,
        figure,
        Act.RECALLED,
        "recheck_needed",
        f"Called back for a spot check: {note}",
    )


@transaction.atomic
def recall_teams(
    actor: Actor,
    tournament: Tournament,
    note: str,
    entries: Collection[Entry] | None = None,
) -> list[Entry]:
    """Calls back these teams, or else those with a game left. Returns those that had a figure to recall."""
    lock_tournament(tournament, counts="weighings")
    authorize(actor, Action.INSPECT, tournament)
    if entries is None:
        entries = [
            entry for entry, left in recallable(actor, tournament).items() if left
        ]
    teams = list(
        tournament.entries.playing().filter(id__in=[entry.id for entry in entries])
    )
    if strays := [entry for entry in entries if entry not in teams]:
        raise Invalid(f"{strays[0]} is not playing in this tournament.", "entries")
    edition, called = tournament.edition_in_force, []
    for team in clearances(teams).values():
        entry = team.entry
        change = begin_change(actor, Action.INSPECT, tournament, entry.parties)
        # A failure or a bar stands as it is: that figure is out already.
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
            text = f"{entry} is called back, with {count(len(records), 'figure')} to be weighed again: {note}"
            change.audit(entry, text)
            notify(entry.parties, "recheck_needed", text, entry)
            called.append(entry)
    if not called:
        raise Conflict(
            "Nobody was called back. Choose a team that has figures which have passed."
        )
    return called


@transaction.atomic
def disqualify_figure(actor: Actor, figure: Figure, note: str) -> Figure:
    change = open_item(actor, Action.INSPECT, figure)
    if figure.verdict.status is Status.DISQUALIFIED:
        raise Conflict(f"{figure} is already disqualified.")
    return _rule(
        change, figure, Act.DISQUALIFIED, "figure_disqualified", f"Disqualified: {note}"
    )


@transaction.atomic
def reinstate_figure(actor: Actor, figure: Figure, note: str) -> Figure:
    change = open_item(actor, Action.REINSTATE, figure)
    if figure.barred_by:
        raise Conflict(
            f"{figure.barred_by} disqualified {figure}. Only a further ruling can let it back."
        )
    if not figure.verdict.barred:
        raise Conflict(f"{figure} is not barred.")
    return _rule(
        change,
        figure,
        Act.REINSTATED,
        "recheck_needed",
        f"Reinstated, once rechecked: {note}",
    )


def _rule(change: Change, figure: Figure, act: Act, notice: str, note: str) -> Figure:
    check_in_use(figure)
    put_on_record(change, figure, act, note)
    change.audit(figure, f"{figure.title}. {note}")
    notify(figure.parties, notice, f"{figure.title}. {note}", figure)
    return figure
