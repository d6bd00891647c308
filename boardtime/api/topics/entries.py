from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.previews import CorrectionBody, with_preview
from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, ModelBody, Ref, Reply, Text
from boardtime.removal import services as removal
from games.services.sheets import signers
from inspections.queries.summaries import summaries
from league.errors import Forbidden
from league.models import Actor, Person
from league.queries.access import rights_in
from league.rules.access import Action
from tournaments.models import Entry, Stage, Tournament
from tournaments.services.entries import attendance, entries, late_entries

route = Routes("Entries")


class EntryBody(ModelBody):
    coach = Ref(Person, required=False, allow_null=True)
    division = Text(max_length=50)
    conference = Text(max_length=50)

    class Meta:
        model = Entry
        fields = ["name", "coach", "seed", "division", "conference"]


class EntryChanges(EntryBody):
    rename_coach = serializers.BooleanField(
        required=False,
        help_text="Whether a coach who has the team's name, and no other part in the league, takes its new "
        "`name`. By default, only if that is a respelling.",
    )

    class Meta(EntryBody.Meta):
        fields = [*EntryBody.Meta.fields, "rename_coach"]


class EntryReply(Reply):
    coach_name = serializers.CharField(
        source="coach", allow_null=True, help_text="A child's is shortened."
    )
    coach_email = serializers.CharField(
        source="coach.email", allow_null=True, required=False, help_text="For staff."
    )
    cleared = serializers.SerializerMethodField(
        help_text="Its passed and waived figures meet the roster minimums."
    )

    class Meta:
        model = Entry
        fields = [
            "id",
            "tournament",
            "team",
            *EntryBody.Meta.fields,
            "status",
            "checked_in",
            "placing",
            "coach_name",
            "coach_email",
            "cleared",
        ]

    @classmethod
    def context_for(cls, actor: Actor, rows: Sequence[Entry]) -> dict[str, Any]:
        staff = rights_in(actor, rows[0].tournament).may(Action.SEE_CONTACTS)
        return {"teams": summaries(rows), "staff": staff}

    def get_cleared(self, entry: Entry) -> bool:
        return bool(self.context["teams"][entry.id].cleared)

    def to_representation(self, entry: Entry) -> dict[str, Any]:
        fields = super().to_representation(entry)
        if not self.context["staff"]:
            del fields["coach_email"]
        return fields


class WithdrawalBody(Body):
    policy = serializers.ChoiceField(
        Stage.Withdrawals.choices,
        required=False,
        help_text="A director may set the rule for the table that it leaves.",
    )
    ends_play = serializers.BooleanField(
        required=False,
        help_text="A director may also forfeit a game that it is in the middle of.",
    )


class CheckInBody(Body):
    checked_in = serializers.BooleanField(default=True)


class SubstituteBody(CorrectionBody):
    replacement = Ref(Entry)


@route("GET tournaments/<tournament>/entries/", reply=[EntryReply])
def list_entries(actor: Actor, tournament: Tournament) -> QuerySet[Entry]:
    return tournament.entries.select_related("coach")


@route("POST tournaments/<tournament>/entries/", EntryBody, EntryReply)
def add_entry(
    actor: Actor,
    tournament: Tournament,
    name: str,
    coach: Person | None = None,
    **details: Any,
) -> Entry:
    """A director enters any team. Anyone else registers their own, where registration is open to them."""
    if rights_in(actor, tournament).may(Action.MANAGE_ENTRIES):
        return entries.add_entry(actor, tournament, name, coach, **details)
    if any(details.values()):
        raise Forbidden(
            "Only a tournament director may set a seed, division or conference."
        )
    return entries.register(actor, tournament, name, coach)


@route("GET entries/<entry>/", reply=EntryReply)
def get_entry(actor: Actor, entry: Entry) -> Entry:
    return entry


@route("PATCH entries/<entry>/", EntryChanges, EntryReply)
def change_entry(actor: Actor, entry: Entry, **changes: Any) -> Entry:
    return signers.change_entry(actor, entry, **changes)


@route("DELETE entries/<entry>/")
def delete_entry(actor: Actor, entry: Entry) -> None:
    """With its roster. 409 once it has played, and while it is in a draw."""
    removal.delete_entry(actor, entry)


@route("POST entries/<entry>/withdraw/", WithdrawalBody, EntryReply, 200)
def withdraw_entry(actor: Actor, entry: Entry, **fields: Any) -> Entry:
    """Its unplayed matches are forfeited as their opponents become known, unless the stage voids them."""
    return attendance.withdraw(actor, entry, **fields)


@route("POST entries/<entry>/check-in/", CheckInBody, EntryReply, 200)
def check_in_entry(actor: Actor, entry: Entry, checked_in: bool) -> Entry:
    return attendance.check_in(actor, entry, checked_in)


@with_preview(route, "POST entries/<entry>/admit/", CorrectionBody, EntryReply)
def admit_entry(actor: Actor, entry: Entry, **fields: Any) -> Entry:
    """Takes it off the waiting list, or reinstates it after a withdrawal."""
    return attendance.admit(actor, entry, **fields)


@with_preview(route, "POST entries/<entry>/substitute/", SubstituteBody, EntryReply)
def substitute_entry(actor: Actor, entry: Entry, **fields: Any) -> Entry:
    """The replacement, which is returned, takes over its unplayed matches."""
    return late_entries.substitute(actor, entry, **fields)
