from functools import partial

from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from boardtime.api.serializers.entries import (
    CheckInInputSerializer,
    EntryInputSerializer,
    EntrySerializer,
    EntryUpdateSerializer,
    SubstituteInputSerializer,
    WithdrawalInputSerializer,
)
from boardtime.removal import services as removal
from games.services.sheets import signers
from league.api.base import ApiView
from league.errors import Forbidden
from league.queries.access import authorize, find, rights_in
from league.rules.access import Action
from league.services.changes import reload
from tournaments.api.serializers.previews import (
    CorrectionInputSerializer,
    PreviewSerializer,
)
from tournaments.models import Entry, Tournament
from tournaments.services.entries import attendance, entries, late_entries, looks
from tournaments.services.results.previews import preview


@extend_schema(tags=["Entries"])
class EntriesView(ApiView):
    serializer_class = EntrySerializer

    @extend_schema(operation_id="list_entries", responses=EntrySerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(tournament.entries.select_related("coach"))

    @extend_schema(
        operation_id="add_entry",
        request=EntryInputSerializer,
        responses={201: EntrySerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """A director enters any team.

        Anyone else registers their own, where registration is open to them.
        """
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(EntryInputSerializer)
        name = data["name"]
        coach = data.get("coach")
        answers = data.get("answers")
        seed = data.get("seed")
        division = data.get("division", "")
        conference = data.get("conference", "")
        if rights_in(self.actor, tournament).may(Action.MANAGE_ENTRIES):
            entry = entries.add_entry(
                self.actor,
                tournament,
                name,
                coach,
                answers,
                seed=seed,
                division=division,
                conference=conference,
            )
        elif seed or division or conference:
            raise Forbidden(
                "Only a tournament director may set a seed, division or conference."
            )
        else:
            entry = entries.register(
                self.actor, tournament, name, coach, answers=answers
            )
        return Response(self.get_serializer(entry).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Entries"])
class EntryView(ApiView):
    serializer_class = EntrySerializer

    @extend_schema(operation_id="get_entry")
    def get(self, request: Request, **ids: str) -> Response:
        entry = find(Entry, self.actor, ids["entry"])
        return Response(self.get_serializer(entry).data)

    @extend_schema(operation_id="change_entry", request=EntryUpdateSerializer)
    def patch(self, request: Request, **ids: str) -> Response:
        entry = find(Entry, self.actor, ids["entry"])
        data = self.validated(EntryUpdateSerializer)
        rename_coach = data.pop("rename_coach", None)
        look = {key: data.pop(key) for key in ("colors", "abbreviation") if key in data}
        changes: entries.EntryChanges = data
        with transaction.atomic():
            if look:
                looks.change_look(self.actor, entry, **look)
            if changes or not look:
                signers.change_entry(
                    self.actor, entry, rename_coach=rename_coach, **changes
                )
        entry = reload(entry)
        return Response(self.get_serializer(entry).data)

    @extend_schema(operation_id="delete_entry", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        """With its roster. 409 once it has played, and while it is in a draw."""
        entry = find(Entry, self.actor, ids["entry"])
        removal.delete_entry(self.actor, entry)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Entries"])
class WithdrawEntryView(ApiView):
    serializer_class = EntrySerializer

    @extend_schema(operation_id="withdraw_entry", request=WithdrawalInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Its unplayed matches are forfeited as their opponents become known, unless
        the stage voids them.
        """
        entry = find(Entry, self.actor, ids["entry"])
        data = self.validated(WithdrawalInputSerializer)
        entry = attendance.withdraw(
            self.actor,
            entry,
            policy=data.get("policy"),
            ends_play=data.get("ends_play", False),
        )
        return Response(self.get_serializer(entry).data)


@extend_schema(tags=["Entries"])
class CheckInEntryView(ApiView):
    serializer_class = EntrySerializer

    @extend_schema(operation_id="check_in_entry", request=CheckInInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        entry = find(Entry, self.actor, ids["entry"])
        data = self.validated(CheckInInputSerializer)
        entry = attendance.check_in(self.actor, entry, data["checked_in"])
        return Response(self.get_serializer(entry).data)


@extend_schema(tags=["Entries"])
class AdmitEntryView(ApiView):
    serializer_class = EntrySerializer

    @extend_schema(operation_id="admit_entry", request=CorrectionInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Takes it off the waiting list, or reinstates it after a withdrawal."""
        entry = find(Entry, self.actor, ids["entry"])
        data = self.validated(CorrectionInputSerializer)
        entry = attendance.admit(self.actor, entry, later_games=data.get("later_games"))
        return Response(self.get_serializer(entry).data)


@extend_schema(tags=["Entries"])
class PreviewAdmitEntryView(ApiView):
    serializer_class = PreviewSerializer

    @extend_schema(
        operation_id="preview_admit_entry", request=CorrectionInputSerializer
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Changes nothing."""
        entry = find(Entry, self.actor, ids["entry"])
        self.validated(CorrectionInputSerializer)
        # A preview tells of drafts too.
        authorize(self.actor, Action.DRAW, entry.tournament)
        effects = preview(
            entry.tournament,
            partial(attendance.admit, self.actor, entry),
        )
        return Response(self.get_serializer(effects).data)


@extend_schema(tags=["Entries"])
class SubstituteEntryView(ApiView):
    serializer_class = EntrySerializer

    @extend_schema(operation_id="substitute_entry", request=SubstituteInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """The replacement, which is returned, takes over its unplayed matches."""
        entry = find(Entry, self.actor, ids["entry"])
        data = self.validated(SubstituteInputSerializer)
        entry = late_entries.substitute(
            self.actor,
            entry,
            replacement=data["replacement"],
            later_games=data.get("later_games"),
        )
        return Response(self.get_serializer(entry).data)


@extend_schema(tags=["Entries"])
class PreviewSubstituteEntryView(ApiView):
    serializer_class = PreviewSerializer

    @extend_schema(
        operation_id="preview_substitute_entry", request=SubstituteInputSerializer
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Changes nothing."""
        entry = find(Entry, self.actor, ids["entry"])
        data = self.validated(SubstituteInputSerializer)
        # A preview tells of drafts too.
        authorize(self.actor, Action.DRAW, entry.tournament)
        effects = preview(
            entry.tournament,
            partial(
                late_entries.substitute,
                self.actor,
                entry,
                replacement=data["replacement"],
            ),
        )
        return Response(self.get_serializer(effects).data)
