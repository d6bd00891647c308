from typing import Any

from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Moment, prose
from boardtime.dashboard.deadlines.services import (
    Pending,
    extend_deadline,
    settle_deadline,
    visible_deadlines,
)
from league.models import Actor
from league.models.records import choices
from tournaments.models import Deadline, DeadlineKind, Stage, Tournament
from tournaments.models.deadlines import MOST_HOURS
from tournaments.queries.deadlines import deadline_settings
from tournaments.services.deadlines import (
    LaterRounds,
    change_deadline_settings,
    set_round_play_by,
)

route = Routes("Deadlines")


def hours() -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=MOST_HOURS, allow_null=True)


class DeadlineReply(Body):
    id = serializers.CharField(source="deadline.id")
    kind = serializers.ChoiceField(DeadlineKind.choices, source="deadline.kind")
    subject_id = serializers.CharField(source="deadline.subject_id")
    due_at = Moment(source="deadline.due_at")
    passed = serializers.BooleanField(source="deadline.passed")
    settled = serializers.BooleanField(source="deadline.settled")
    text = serializers.CharField(source="said")


class DeadlineSettings(Body):
    registration = Moment(allow_null=True)
    roster_lock = Moment(allow_null=True)
    waiver_requests = Moment(allow_null=True)
    waiver_decision_hours = hours()
    confirmation_hours = hours()
    protest_hours = hours()
    appeal_hours = hours()
    error_report_hours = hours()


class PlayByBody(Body):
    round = serializers.IntegerField(min_value=1, max_value=9999)
    due_at = Moment(allow_null=True)
    later = serializers.ChoiceField(
        choices(LaterRounds),
        required=False,
        help_text="Dates the rounds after it too: a week apart, or the same.",
    )


class SettleBody(Body):
    alike = serializers.BooleanField(
        default=False, help_text="Every passed one of its kind too."
    )


class ExtensionBody(Body):
    due_at = Moment()
    reason = prose(default="", allow_blank=True)


@route("GET tournaments/<tournament>/deadlines/", reply=[DeadlineReply])
def list_deadlines(actor: Actor, tournament: Tournament) -> list[Pending]:
    """Those that still matter, the earliest first."""
    return visible_deadlines(actor, tournament)


@route("GET tournaments/<tournament>/deadline-settings/", reply=DeadlineSettings)
def get_deadline_settings(actor: Actor, tournament: Tournament) -> dict[str, Any]:
    return deadline_settings(tournament)


@route(
    "PATCH tournaments/<tournament>/deadline-settings/",
    DeadlineSettings,
    DeadlineSettings,
)
def set_deadline_settings(
    actor: Actor, tournament: Tournament, **changes: Any
) -> dict[str, Any]:
    """Null is no limit. New hours apply to whatever starts from now on."""
    change_deadline_settings(actor, tournament, **changes)
    return deadline_settings(tournament)


@route("POST stages/<stage>/play-by/", PlayByBody)
def set_round_deadline(actor: Actor, stage: Stage, **fields: Any) -> None:
    """Sets the `deadline` of each match in the round that is not over."""
    set_round_play_by(actor, stage, **fields)


@route("POST deadlines/<deadline>/extend/", ExtensionBody, DeadlineReply, 200)
def extend(actor: Actor, deadline: Deadline, **fields: Any) -> Pending:
    return extend_deadline(actor, deadline, **fields)


@route("POST deadlines/<deadline>/settle/", SettleBody)
def settle(actor: Actor, deadline: Deadline, alike: bool) -> None:
    """Ends the task that a passed deadline made."""
    settle_deadline(actor, deadline, alike)
