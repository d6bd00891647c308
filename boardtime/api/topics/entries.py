from collections.abc import Sequence
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, ModelBody, Ref, Reply, Text
from inspections.services.clearance import clearances
from league.errors import Forbidden
from league.models import Actor, Person
from league.rules.access import Action
from league.rules.sheets.limits import MAX_BYTES
from league.services.access import rights_in
from tournaments.models import Entry, Tournament
from tournaments.services import entries
from tournaments.services.imports import Imported, import_entries

route = Routes("Entries")


class EntryBody(ModelBody):
    coach = Ref(Person, required=False, allow_null=True)
    division = Text(max_length=50)
    conference = Text(max_length=50)

    class Meta:
        model = Entry
        fields = ["name", "coach", "seed", "division", "conference"]


class EntryReply(Reply):
    coach_name = serializers.CharField(source="coach.name", allow_null=True)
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
            "coach_name",
            "coach_email",
            "cleared",
        ]

    @classmethod
    def context_for(cls, actor: Actor, rows: Sequence[Entry]) -> dict[str, Any]:
        staff = rights_in(actor, rows[0].tournament).may(Action.SEE_CONTACTS)
        return {"clearances": clearances(rows), "staff": staff}

    def get_cleared(self, entry: Entry) -> bool:
        return bool(self.context["clearances"][entry.id].cleared)

    def to_representation(self, entry: Entry) -> dict[str, Any]:
        fields = super().to_representation(entry)
        if not self.context["staff"]:
            del fields["coach_email"]
        return fields


class ImportBody(Body):
    file = serializers.FileField()
    kind = serializers.ChoiceField(["entries"])


class ImportReply(Body):
    created = serializers.IntegerField()
    updated = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    notes = serializers.ListField(child=serializers.CharField())


@route("GET tournaments/<tournament>/entries/", reply=[EntryReply])
def list_entries(actor: Actor, tournament: Tournament) -> QuerySet[Entry]:
    return tournament.entries.select_related("coach")


@route("POST tournaments/<tournament>/entries/", EntryBody, EntryReply)
def add_entry(
    actor: Actor, tournament: Tournament, name: str, coach: Person | None = None, **details: Any
) -> Entry:
    """A director enters any team. Anyone else registers their own, where registration is open to them."""
    if rights_in(actor, tournament).may(Action.MANAGE_ENTRIES):
        return entries.add_entry(actor, tournament, name, coach, **details)
    if any(details.values()):
        raise Forbidden("Only a tournament director may set a seed, division or conference.")
    return entries.register(actor, tournament, name, coach)


@route("POST tournaments/<tournament>/imports/", ImportBody, ImportReply, 200)
def import_sheet(actor: Actor, tournament: Tournament, file: UploadedFile, kind: str) -> Imported:
    """All or nothing. The same file again adds nothing."""
    return import_entries(actor, tournament, file.read(MAX_BYTES + 1))


@route("GET entries/<entry>/", reply=EntryReply)
def get_entry(actor: Actor, entry: Entry) -> Entry:
    return entry


@route("PATCH entries/<entry>/", EntryBody, EntryReply)
def change_entry(actor: Actor, entry: Entry, **changes: Any) -> Entry:
    return entries.update_entry(actor, entry, **changes)


@route("POST entries/<entry>/withdraw/", reply=EntryReply, status=200)
def withdraw_entry(actor: Actor, entry: Entry) -> Entry:
    """Its unplayed matches are forfeited, each as soon as its opponent is known."""
    return entries.withdraw(actor, entry)
