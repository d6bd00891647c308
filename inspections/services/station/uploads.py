"""What a station sends from its queue: an inspection, or part of a metal check."""

import json
from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.db.models import Q

from inspections.models import Figure, HeldUpload, Inspection, MetalCheck, Shift, Tablet
from inspections.services.station.inspections import Observation, draft, save_inspection
from inspections.services.station.items import inspecting
from inspections.services.station.metal import figures_of, record_metal
from league.errors import Conflict, Invalid, Refusal
from league.models import Actor, Person
from league.queries.access import deciders
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import listed
from league.services.changes import (
    Change,
    changing,
    reload,
)
from league.services.notices.notices import notify
from tournaments.models import Entry, Tournament


def receive(
    actor: Actor,
    shift: Shift | None,
    entry: Entry,
    id: UUID,
    observation: Mapping[str, Any],
    tablet: str = "",
) -> list[Figure] | None:
    """Returns the figures that it touched, or None if it is held for the director.

    `tablet` names the one that it was entered on. That need not be the sender, since
    work can travel in a file.
    """
    with inspecting(actor, entry) as (change, entry):
        if held := HeldUpload.objects.filter(client_id=id).first():
            return [] if held.accepted else None
        if "step" not in observation:
            # Work that names no scale was weighed on its tablet's own.
            observation = {"scale": tablet, **observation}
        sources = Q(name=tablet) | Q(id=shift.tablet_id if shift else None)
        tablets = entry.tournament.tablets.filter(sources)
        if revoked := tablets.filter(status=Tablet.Status.REVOKED).first():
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
    save_inspection(change, figure, id, Observation(**fields))
    return [figure]


def review_uploads(
    actor: Actor, tournament: Tournament, uploads: list[HeldUpload], accept: bool
) -> None:
    with changing(actor, Action.REVIEW_UPLOAD, tournament) as (change, tournament):
        for upload in sorted(uploads, key=lambda upload: upload.sequence):
            upload = reload(upload)
            if upload.entry.tournament_id != tournament.id:
                raise Invalid("That was sent for another tournament.", "uploads")
            review = change.require(Action.REVIEW_UPLOAD, upload.entry.parties)
            if upload.accepted is not None:
                raise Conflict(f"This has already been reviewed: {upload}")
            if accept:
                _accept(upload)
            upload.save_checked(accepted=accept)
            sentence = "tablet.work_accepted" if accept else "tablet.work_discarded"
            review.audit(upload.entry, say(sentence, tablet=upload.tablet, work=upload))


def _accept(upload: HeldUpload) -> None:
    """Records it in the name of the official who entered it."""
    author = Actor(guest=upload.person, only_in=upload.entry.tournament_id)
    try:
        with changing(author, Action.INSPECT, upload.entry) as (change, entry):
            _record(change, entry, upload.client_id, upload.observation)
    except Refusal as refusal:
        raise Conflict(f"{upload} It cannot be accepted: {refusal.message}") from None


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
        notify(
            directors, "uploads_held", say("tablet.work_held", tablet=tablet), tablet
        )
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
        where = listed(figures) if figures else "0 figures"
        return f"{entry}: metal {fields['step']} in {where}."
    [figure] = figures_of(entry, [fields.pop("figure")])
    return f"{figure.title}: {draft(figure, id, Observation(**fields))}"
