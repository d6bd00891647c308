from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes, Shape
from boardtime.api.serializers import Body, Reply, prose
from inspections.models import Equipment, Figure, Petition, Substance, Waiver
from inspections.queries.petitions import by_urgency, discussion
from inspections.rules.catalogue import CHECKS, MEASURES
from inspections.services.waivers import petitions, substances, waivers
from league.downloads import photo_response
from league.models import Actor, Comment, Photo
from league.queries.access import find
from league.rules.access import Action
from league.services.photos import prepare_photos
from tournaments.models import Tournament

route = Routes("Waivers and substances")

PETITION_FIELDS = (
    *("id", "tournament", "reason", "requested_by", "created_at", "status"),
    *("decision_reason", "conditions", "decided_by", "decided_at", "revocation_reason"),
)


class GroundsBody(Body):
    reason = prose()


class WaiverBody(GroundsBody):
    rule = serializers.ChoiceField([*MEASURES, *CHECKS])
    value = serializers.CharField(
        default="", help_text="The furthest that is asked for. A fault has none."
    )
    season_ends = serializers.DateField(
        required=False,
        allow_null=True,
        help_text="Without it, the waiver is for this tournament only.",
    )


class SubstanceBody(GroundsBody):
    name = serializers.CharField(max_length=100)


class DecisionBody(GroundsBody):
    grant = serializers.BooleanField()
    conditions = prose(default="", allow_blank=True)


class WaiverDecisionBody(DecisionBody):
    value = serializers.CharField(
        default="",
        allow_blank=True,
        help_text="Grants only this much. By default, all that was asked.",
    )


class CommentBody(Body):
    text = prose()


class PhotoBody(Body):
    file = serializers.FileField(help_text="A JPEG, PNG or WebP.")


class PetitionReply(Reply):
    status = serializers.ChoiceField(
        [*Petition.Status.values, "expired"], source="state"
    )


class WaiverReply(PetitionReply):
    value = serializers.SerializerMethodField(
        "value_as_decimal", help_text="Asked for, or once granted, allowed."
    )
    asked_value = serializers.SerializerMethodField(
        help_text="What was asked for, if less was granted."
    )

    class Meta:
        model = Waiver
        fields = [
            *PETITION_FIELDS,
            "figure",
            "equipment",
            "rule",
            "value",
            "asked_value",
            "season_ends",
        ]

    def value_as_decimal(self, waiver: Waiver) -> str | None:
        return (
            MEASURES[waiver.rule].unit.decimal(waiver.value)
            if waiver.rule in MEASURES
            else None
        )

    def get_asked_value(self, waiver: Waiver) -> str | None:
        if waiver.asked_value is None:
            return None
        return MEASURES[waiver.rule].unit.decimal(waiver.asked_value)


class WaiverDetailReply(WaiverReply):
    warnings = serializers.ListField(
        child=serializers.CharField(),
        help_text="Says so if the value does not reach the item's reading.",
    )

    class Meta(WaiverReply.Meta):
        fields = [*WaiverReply.Meta.fields, "warnings"]


class SubstanceReply(PetitionReply):
    class Meta:
        model = Substance
        fields = [*PETITION_FIELDS, "name"]


class ApprovedReply(Reply):
    class Meta:
        model = Substance
        fields = ["id", "name", "conditions"]


class CommentReply(Reply):
    class Meta:
        model = Comment
        fields = ["id", "author", "created_at", "text"]


class PhotoReply(Reply):
    class Meta:
        model = Photo
        fields = ["id", "author", "created_at"]


@route("GET tournaments/<tournament>/waivers/", reply=[WaiverReply])
def list_waivers(actor: Actor, tournament: Tournament) -> list[Waiver]:
    """Those undecided come first, in the order of the kickoffs that hang on them."""
    actor.signed_in()
    listed = Waiver.objects.visible_to(actor).filter(tournament=tournament)
    return [waiver for waiver, _ in by_urgency(listed)]


@route("POST figures/<figure>/waivers/", WaiverBody, WaiverDetailReply)
def request_waiver(actor: Actor, figure: Figure, **fields: Any) -> Waiver:
    return waivers.request_waiver(actor, figure, **fields)


@route("POST equipment/<equipment>/waivers/", WaiverBody, WaiverDetailReply)
def request_equipment_waiver(
    actor: Actor, equipment: Equipment, **fields: Any
) -> Waiver:
    return waivers.request_waiver(actor, equipment, **fields)


@route("GET tournaments/<tournament>/substances/", reply=[SubstanceReply])
def list_substance_requests(
    actor: Actor, tournament: Tournament
) -> QuerySet[Substance]:
    actor.signed_in()
    return Substance.objects.visible_to(actor).filter(tournament=tournament)


@route("GET tournaments/<tournament>/substances/approved/", reply=[ApprovedReply])
def list_approved_substances(
    actor: Actor, tournament: Tournament
) -> QuerySet[Substance]:
    substances.authorize_any_coach(actor, Action.SEE_RECORDS, tournament)
    return Substance.objects.approved_for(tournament)


@route("POST tournaments/<tournament>/substances/", SubstanceBody, SubstanceReply)
def request_substance(
    actor: Actor, tournament: Tournament, name: str, reason: str
) -> Substance:
    return substances.request_substance(actor, tournament, name, reason)


def _add_photo(actor: Actor, petition: Petition, file: Any) -> Photo:
    return petitions.add_photos(actor, petition, prepare_photos([file]))[0]


def _shared_routes(
    model: type[Petition], noun: str, decision: type[Body], reply: Shape
) -> None:
    def add(
        address: str,
        name: str,
        act: Callable[..., Any],
        body: Any = None,
        shown: Any = None,
        status: int = 200,
    ) -> None:
        def endpoint(actor: Actor, id: str, **fields: Any) -> Any:
            return act(actor, find(model, actor, id), **fields)

        endpoint.__name__ = name.format(noun)
        route(address.format(f"{noun}s/<id>"), body, shown, status)(endpoint)

    add("GET {}/", "get_{}", lambda _, petition: petition, None, reply)
    add("POST {}/decision/", "decide_{}", petitions.decide, decision, reply)
    add("POST {}/withdraw/", "withdraw_{}", petitions.withdraw, None, reply)
    add("POST {}/revoke/", "revoke_{}", petitions.revoke, GroundsBody, reply)
    add("GET {}/comments/", "list_{}_comments", discussion, None, [CommentReply])
    add(
        "POST {}/comments/",
        "comment_on_{}",
        petitions.comment,
        CommentBody,
        CommentReply,
        status=201,
    )
    add(
        "GET {}/photos/",
        "list_{}_photos",
        lambda _, petition: Photo.on(petition),
        None,
        [PhotoReply],
    )
    add(
        "POST {}/photos/", "add_{}_photo", _add_photo, PhotoBody, PhotoReply, status=201
    )
    add(
        "GET {}/photos/<photo>/",
        "download_{}_photo",
        lambda _, about, photo: photo_response(about, photo),
    )


_shared_routes(Waiver, "waiver", WaiverDecisionBody, WaiverDetailReply)
_shared_routes(Substance, "substance", DecisionBody, SubstanceReply)
