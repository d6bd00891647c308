from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Reply
from boardtime.tasks import own_tournaments, tasks_for
from league.models import Actor, Notice
from league.services.notices import mark_read
from league.services.tasks import Task

route = Routes("Notices and tasks")


class NoticeReply(Reply):
    match = serializers.SerializerMethodField()

    class Meta:
        model = Notice
        fields = ["id", "created_at", "kind", "text", "match", "subject_kind", "subject_id", "read_at"]

    def get_match(self, notice: Notice) -> str | None:
        return notice.subject_id if notice.subject_kind == "match" else None


class TaskReply(Body):
    where = serializers.CharField()
    text = serializers.CharField()
    url = serializers.CharField()


@route("GET notifications/", reply=[NoticeReply])
def list_notifications(actor: Actor) -> QuerySet[Notice]:
    actor.signed_in()
    return Notice.objects.visible_to(actor)


@route("POST notifications/read/")
def mark_notifications_read(actor: Actor) -> None:
    mark_read(actor)


@route("GET tasks/", reply=[TaskReply])
def list_tasks(actor: Actor) -> list[Task]:
    """What waits for the caller, as on their home page."""
    actor.signed_in()
    return tasks_for(actor, own_tournaments(actor))
