from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Ref, Reply, prose
from boardtime.api.topics.committee import typed_changes
from inspections.queries.exceptions import Impact, impact_of
from inspections.services.waivers import exceptions
from league.models import Actor
from tournaments.models import Announcement, Stage, Tournament
from tournaments.services import announcements

route = Routes("Announcements and exceptions")


class AnnouncementBody(Body):
    kind = serializers.ChoiceField(
        [kind.value for kind in announcements.IN_WORDS], default="news"
    )
    text = prose()


class ChangesBody(Body):
    changes = typed_changes()
    stage = Ref(
        Stage,
        required=False,
        allow_null=True,
        help_text="Without it, the whole tournament.",
    )


class ExceptionBody(ChangesBody):
    text = prose()


class ImpactReply(Body):
    changes = serializers.ListField(child=serializers.CharField())
    affected = serializers.ListField(
        child=serializers.CharField(), help_text="A sentence for each team."
    )


class AnnouncementReply(Reply):
    class Meta:
        model = Announcement
        fields = ["id", "tournament", "created_at", "kind", "text", "stage", "changes"]


@route("GET tournaments/<tournament>/announcements/", reply=[AnnouncementReply])
def list_announcements(actor: Actor, tournament: Tournament) -> QuerySet[Announcement]:
    return tournament.announcements.all()


@route(
    "POST tournaments/<tournament>/announcements/", AnnouncementBody, AnnouncementReply
)
def post_announcement(
    actor: Actor, tournament: Tournament, text: str, kind: str
) -> Announcement:
    return announcements.announce(actor, tournament, text, kind)


@route(
    "POST tournaments/<tournament>/exceptions/preview/", ChangesBody, ImpactReply, 200
)
def preview_exception(actor: Actor, tournament: Tournament, **fields: Any) -> Impact:
    """Changes nothing."""
    return impact_of(actor, tournament, **fields)


@route("POST tournaments/<tournament>/exceptions/", ExceptionBody, AnnouncementReply)
def make_exception(actor: Actor, tournament: Tournament, **fields: Any) -> Announcement:
    """Figures whose pass or failure it reverses are called back for a recheck."""
    return exceptions.make_exception(actor, tournament, **fields)
