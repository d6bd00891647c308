from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Reply, prose
from boardtime.dashboard.todos import (
    league_todos,
    own_leagues,
    own_tournaments,
    todos_for,
)
from league.models import Actor, Email, League, Notice
from league.models.notices import Topic
from league.models.wording import with_text
from league.queries.mail import failed_mail
from league.queries.notices import unread_count
from league.queries.preferences import emailed_topics
from league.queries.todos import Todo
from league.services.accounts.calendars import issue_calendar_link, revoke_calendar
from league.services.notices.mail import retry_mail
from league.services.notices.notices import mark_read
from league.services.notices.preferences import set_preferences
from tournaments.models import Tournament
from tournaments.queries.messages import Group, groups
from tournaments.services.messages import write_to

route = Routes("Notices and tasks")


class NoticeReply(Reply):
    text = serializers.CharField()

    @classmethod
    def context_for(cls, actor: Actor, rows: Any) -> dict[str, Any]:
        with_text(rows)
        return {}

    match = serializers.SerializerMethodField()

    class Meta:
        model = Notice
        fields = [
            "id",
            "created_at",
            "kind",
            "text",
            "match",
            "subject_kind",
            "subject_id",
            "read_at",
        ]

    def get_match(self, notice: Notice) -> str | None:
        return notice.subject_id if notice.subject_kind == "match" else None


class TaskReply(Body):
    where = serializers.CharField()
    text = serializers.CharField()
    url = serializers.CharField()


@route("GET notifications/", reply=[NoticeReply])
def list_notifications(actor: Actor) -> QuerySet[Notice]:
    actor.signed_in()
    return Notice.objects.visible_to(actor).select_related("person__account")


@route("POST notifications/read/")
def mark_notifications_read(actor: Actor) -> None:
    mark_read(actor)


@route("POST notifications/<notice>/read/")
def mark_notification_read(actor: Actor, notice: Notice) -> None:
    mark_read(actor, notice)


@route("GET tasks/", reply=[TaskReply])
def list_todos(actor: Actor) -> list[Todo]:
    """What waits for the caller, as on their home page."""
    actor.signed_in()
    return todos_for(actor, own_tournaments(actor)) + league_todos(
        actor, own_leagues(actor)
    )


class UnreadReply(Body):
    unread = serializers.IntegerField()


class Preferences(Body):
    time_zone = serializers.CharField(
        allow_blank=True, help_text="Blank for each event's own zone."
    )
    emailed = serializers.ListField(child=serializers.ChoiceField(Topic.choices))


class CalendarReply(Body):
    url = serializers.CharField()


class FailureReply(Reply):
    class Meta:
        model = Email
        fields = ["id", "created_at", "person", "to", "attempts", "error", "due_at"]


class RecipientReply(Body):
    id = serializers.CharField()
    name = serializers.CharField()
    inbox = serializers.BooleanField()
    email = serializers.BooleanField()


class GroupReply(Body):
    key = serializers.CharField()
    name = serializers.CharField()
    people = RecipientReply(many=True)


class MessageBody(Body):
    people = serializers.ListField(child=serializers.CharField())
    text = prose()


@route("GET notifications/unread/", reply=UnreadReply)
def count_unread(actor: Actor) -> dict[str, int]:
    actor.signed_in()
    return {"unread": unread_count(actor)}


@route("GET preferences/", reply=Preferences)
def get_preferences(actor: Actor) -> dict[str, Any]:
    account = actor.signed_in()
    return {"time_zone": account.time_zone, "emailed": emailed_topics(account)}


@route("PATCH preferences/", Preferences, Preferences)
def change_preferences(actor: Actor, **changes: Any) -> dict[str, Any]:
    set_preferences(actor, **changes)
    return get_preferences(actor)


@route("POST calendar/", reply=CalendarReply)
def issue_calendar_address(actor: Actor) -> dict[str, str]:
    """A secret address for the caller's games as iCalendar. It replaces any earlier one."""
    return {"url": issue_calendar_link(actor)}


@route("DELETE calendar/")
def revoke_calendar_address(actor: Actor) -> None:
    revoke_calendar(actor)


@route("GET leagues/<league>/failed-mail/", reply=[FailureReply])
def list_failed_mail(actor: Actor, league: League) -> QuerySet[Email]:
    """`due_at` is the earliest time for the next attempt, or null once it is given up."""
    return failed_mail(actor, league)


@route("POST leagues/<league>/failed-mail/retry/")
def retry_failed_mail(actor: Actor, league: League) -> None:
    retry_mail(actor, league)


@route("GET tournaments/<tournament>/groups/", reply=[GroupReply])
def list_groups(actor: Actor, tournament: Tournament) -> list[Group]:
    """Whom a director can write to, and how each would be reached."""
    return groups(actor, tournament)


@route("POST tournaments/<tournament>/messages/", MessageBody)
def send_message(
    actor: Actor, tournament: Tournament, people: list[str], text: str
) -> None:
    write_to(actor, tournament, people, text)
