"""Whatever takes a pass away from a figure, or lets a barred one back."""

from uuid import uuid4

from django.db import transaction

from inspections.models import Figure, Inspection
from inspections.rules.verdicts import Act, Status
from inspections.services.items import check_in_use, open_item
from league.errors import Conflict
from league.models import Actor
from league.rules.access import Action
from league.services.access import Authority, deciders
from league.services.notices import notify


def put_on_record(authority: Authority, figure: Figure, act: Act, note: str) -> Inspection:
    """The caller holds the lock and has authorized."""
    edition = figure.tournament.edition_in_force
    record = Inspection(client_id=uuid4(), figure=figure, edition=edition, inspector=authority.person)
    return record.save_checked(act=act, note=note)


def report_fallen_ballast(authority: Authority, figure: Figure, note: str) -> Inspection:
    """Queues a recheck. The caller holds the lock and has authorized; the note should name the game."""
    strict = figure.tournament.rules.flag("ballast.disqualifies")
    report = put_on_record(authority, figure, Act.DISQUALIFIED if strict else Act.RECALLED, note)
    outcome = "is disqualified" if strict else "needs a recheck"
    text = f"Ballast fell off {figure.title}, which {outcome}. {note}"
    authority.audit(figure, text)
    officials = deciders(figure.tournament, Action.INSPECT, figure.parties)
    notify([*officials, *figure.parties], "recheck_needed", text, figure)
    return report


@transaction.atomic
def report_alteration(actor: Actor, figure: Figure, note: str) -> Figure:
    authority = open_item(actor, Action.EDIT_ROSTER, figure)
    check_in_use(figure)
    cancel_passes(authority, figure, f"Altered: {note}")
    return figure


def cancel_passes(authority: Authority, figure: Figure, note: str) -> None:
    """The figure itself has changed, so its pass goes in every tournament that is not over."""
    running = figure.team_figure.appearances.filter(
        entry__tournament__champion=None, inspections__isnull=False
    )
    for appearance in running.distinct():
        put_on_record(authority, appearance, Act.RECALLED, note)
    authority.audit(figure, f"{figure.title} must be inspected as it now is. {note}")


@transaction.atomic
def recall_figure(actor: Actor, figure: Figure, note: str) -> Figure:
    authority = open_item(actor, Action.INSPECT, figure)
    return _rule(authority, figure, Act.RECALLED, "recheck_needed", f"Called back for a spot check: {note}")


@transaction.atomic
def disqualify_figure(actor: Actor, figure: Figure, note: str) -> Figure:
    authority = open_item(actor, Action.INSPECT, figure)
    if figure.verdict.status is Status.DISQUALIFIED:
        raise Conflict(f"{figure} is already disqualified.")
    return _rule(authority, figure, Act.DISQUALIFIED, "figure_disqualified", f"Disqualified: {note}")


@transaction.atomic
def reinstate_figure(actor: Actor, figure: Figure, note: str) -> Figure:
    authority = open_item(actor, Action.REINSTATE, figure)
    if figure.barred_by:
        raise Conflict(f"{figure.barred_by} disqualified {figure}. Only a further ruling can let it back.")
    if not figure.verdict.barred:
        raise Conflict(f"{figure} is not barred.")
    return _rule(authority, figure, Act.REINSTATED, "recheck_needed", f"Reinstated, once rechecked: {note}")


def _rule(authority: Authority, figure: Figure, act: Act, notice: str, note: str) -> Figure:
    check_in_use(figure)
    put_on_record(authority, figure, act, note)
    authority.audit(figure, f"{figure.title}. {note}")
    notify(figure.parties, notice, f"{figure.title}. {note}", figure)
    return figure
