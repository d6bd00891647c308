"""What a station sends from its queue: an inspection of one figure, or a step of a team's metal check."""

import json
from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from inspections.models import Figure, HeldUpload, Inspection, MetalCheck, Shift, Tablet
from inspections.services.station.inspections import draft, save_inspection
from inspections.services.station.metal import figures_of, record_metal
from league.errors import Conflict, Refusal
from league.models import Actor, Person
from league.queries.access import authorize, deciders
from league.rules.access import Action
from league.rules.words import count, listed
from league.services.changes import Change, begin_change
from league.services.notices.notices import notify
from tournaments.models import Entry, Tournament
from tournaments.services.locks import lock_tournament


@transaction.atomic
def receive(
    actor: Actor,
    shift: Shift | None,
    entry: Entry,
    id: UUID,
    observation: Mapping[str, Any],
    tablet: str = "",
) -> list[Figure] | None:
    """Records it and returns the figures that it touched, or None if it is a revoked tablet's and is held.

    `tablet` names the one that it was entered on, which need not be the sender: work can travel in a file.
    """
    lock_tournament(entry.tournament, entry, counts="weighings")
    change = begin_change(actor, Action.INSPECT, entry.tournament, entry.parties)
    if held := HeldUpload.objects.filter(client_id=id).first():
        return [] if held.accepted else None
    sources = Q(name=tablet) | Q(id=shift.tablet_id if shift else None)
    if revoked := entry.tournament.tablets.filter(
        sources, status=Tablet.Status.REVOKED
    ).first():
        _hold(revoked, change.person, entry, id, observation)
        return None
    return _record(change, entry, id, observation)


def _record(
    change: Change, entry: Entry, id: UUID, observation: Mapping[str, Any]
) -> list[Figure]:
    fields = dict(observation)
    if "step" in fields:
        check = record_metal(change.actor, entry, id, **fields)
        return list(
            entry.figures.filter(metal_checks=check).select_related("team_figure")
        )
    [figure] = figures_of(entry, [fields.pop("figure")])
    save_inspection(change, figure, id, **fields)
    return [figure]


@transaction.atomic
def review_uploads(
    actor: Actor, tournament: Tournament, uploads: list[HeldUpload], accept: bool
) -> None:
    lock_tournament(tournament, *uploads)
    authorize(actor, Action.REVIEW_UPLOAD, tournament)
    for upload in sorted(uploads, key=lambda upload: upload.sequence):
        change = begin_change(
            actor, Action.REVIEW_UPLOAD, upload.entry.tournament, upload.entry.parties
        )
        if upload.accepted is not None:
            raise Conflict(f"This has already been reviewed: {upload}")
        if accept:
            author = Actor(guest=upload.person, only_in=tournament.id)
            try:
                inspector = begin_change(
                    author, Action.INSPECT, tournament, upload.entry.parties
                )
                _record(inspector, upload.entry, upload.client_id, upload.observation)
            except Refusal as refusal:
                raise Conflict(
                    f"{upload} It cannot be accepted: {refusal.message}"
                ) from None
        upload.save_checked(accepted=accept)
        verb = "Accepted" if accept else "Discarded"
        change.audit(
            upload.entry, f"{verb} from the revoked tablet “{upload.tablet}”: {upload}"
        )


def _hold(
    tablet: Tablet,
    person: Person,
    entry: Entry,
    id: UUID,
    observation: Mapping[str, Any],
) -> None:
    if any(
        model.objects.filter(client_id=id).exists()
        for model in (Inspection, MetalCheck)
    ):
        return
    if not tablet.held_uploads.waiting().exists():
        directors = deciders(entry.tournament, Action.REVIEW_UPLOAD, ())
        text = f"The revoked tablet “{tablet}” has sent work that waits for you."
        notify(directors, "uploads_held", text, tablet)
    HeldUpload.objects.create(
        client_id=id,
        tablet=tablet,
        person=person,
        entry=entry,
        observation=json.loads(json.dumps(observation, default=str)),
        summary=_summary(entry, id, dict(observation)),
    )


def _summary(entry: Entry, id: UUID, fields: dict[str, Any]) -> str:
    if "step" in fields:
        figures = figures_of(entry, fields["figures"])
        return f"{entry}: metal {fields['step']} in {listed(figures) if figures else count(0, 'figure')}."
    [figure] = figures_of(entry, [fields.pop("figure")])
    return f"{figure.title}: {draft(figure, id, **fields)}"
