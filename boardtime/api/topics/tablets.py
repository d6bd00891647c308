from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Ref, Reply
from inspections.models import HeldUpload, Tablet
from inspections.services.station import tablets
from inspections.services.station.uploads import review_uploads
from league.models import Actor, Person
from league.queries.access import authorize
from league.rules.access import Action
from tournaments.models import Tournament

route = Routes("Tablets")


class TabletBody(Body):
    name = serializers.CharField(max_length=40)


class PinBody(Body):
    person = Ref(Person)
    pin = serializers.CharField(help_text="Four to eight digits.")


class UploadReviewBody(Body):
    accept = serializers.BooleanField()


class TabletReply(Reply):
    class Meta:
        model = Tablet
        fields = ["id", "tournament", "name", "status", "heard_at"]


class PairingReply(Body):
    id = serializers.CharField()
    link = serializers.URLField(
        help_text="To be opened on the tablet. It works once and is shown only now."
    )


class HeldUploadReply(Reply):
    class Meta:
        model = HeldUpload
        fields = [
            "id",
            "tablet",
            "person",
            "entry",
            "created_at",
            "summary",
            "accepted",
        ]


@route("GET tournaments/<tournament>/tablets/", reply=[TabletReply])
def list_tablets(actor: Actor, tournament: Tournament) -> QuerySet[Tablet]:
    authorize(actor, Action.PAIR_TABLET, tournament)
    return tournament.tablets.all()


@route("POST tournaments/<tournament>/tablets/", TabletBody, PairingReply)
def offer_pairing(actor: Actor, tournament: Tournament, name: str) -> dict[str, str]:
    tablet, link = tablets.offer_pairing(actor, tournament, name)
    return {"id": tablet.id, "link": link}


@route("POST tablets/<tablet>/revoke/", reply=TabletReply, status=200)
def revoke_tablet(actor: Actor, tablet: Tablet) -> Tablet:
    return tablets.revoke_tablet(actor, tablet)


@route("POST tournaments/<tournament>/pins/", PinBody)
def set_tablet_pin(actor: Actor, tournament: Tournament, **fields: Any) -> None:
    tablets.set_pin(actor, tournament, **fields)


@route("GET tournaments/<tournament>/held-uploads/", reply=[HeldUploadReply])
def list_held_uploads(actor: Actor, tournament: Tournament) -> QuerySet[HeldUpload]:
    """What revoked tablets sent, and the director has yet to review."""
    authorize(actor, Action.REVIEW_UPLOAD, tournament)
    return HeldUpload.objects.waiting().filter(entry__tournament=tournament)


@route("POST held-uploads/<upload>/review/", UploadReviewBody, HeldUploadReply, 200)
def review_held_upload(actor: Actor, upload: HeldUpload, accept: bool) -> HeldUpload:
    review_uploads(actor, upload.entry.tournament, [upload], accept)
    return upload
