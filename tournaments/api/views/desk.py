from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.errors import Invalid
from league.queries.access import authorize, find
from league.rules.access import Action
from league.services.changes import lock
from league.services.people.people import add_person
from tournaments.api.serializers.registration import (
    DeskNoteInputSerializer,
    DeskNoteSerializer,
    FeesSerializer,
    NewEntrySerializer,
    PaymentInputSerializer,
    PaymentSerializer,
    WalkInInputSerializer,
)
from tournaments.models import Entry, Payment, Tournament
from tournaments.queries.entries.desk import note_on
from tournaments.queries.entries.fees import totals_of
from tournaments.services.entries import desk, payments


@extend_schema(tags=["Registration"])
class PaymentsView(ApiView):
    serializer_class = PaymentSerializer

    @extend_schema(operation_id="list_payments", responses=PaymentSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        entry = find(Entry, self.actor, ids["entry"])
        authorize(self.actor, Action.SEE_RECORDS, entry.tournament, entry.parties)
        return self.list_response(entry.payments.all())

    @extend_schema(
        operation_id="record_payment",
        request=PaymentInputSerializer,
        responses={201: PaymentSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Writes down a payment or a refund. Boardtime moves no money."""
        entry = find(Entry, self.actor, ids["entry"])
        data = self.validated(PaymentInputSerializer)
        payment = payments.record_payment(
            self.actor, entry, data["amount"], data.get("id")
        )
        return Response(
            self.get_serializer(payment).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Registration"])
class PaymentView(ApiView):
    @extend_schema(operation_id="undo_payment", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        """For one recorded by mistake. The audit trail keeps it."""
        payment = find(Payment, self.actor, ids["payment"])
        payments.undo_payment(self.actor, payment)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Registration"])
class FeesView(ApiView):
    serializer_class = FeesSerializer

    @extend_schema(operation_id="get_fee_totals")
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        authorize(self.actor, Action.RUN_DESK, tournament)
        return Response(self.get_serializer(totals_of(tournament)).data)


@extend_schema(tags=["Registration"])
class DeskNoteView(ApiView):
    serializer_class = DeskNoteSerializer

    @extend_schema(operation_id="get_desk_note")
    def get(self, request: Request, **ids: str) -> Response:
        """For officials and directors. The team's coach does not see it."""
        entry = find(Entry, self.actor, ids["entry"])
        authorize(self.actor, Action.RUN_DESK, entry.tournament)
        return Response(self.get_serializer({"text": note_on(entry)}).data)

    @extend_schema(operation_id="write_desk_note", request=DeskNoteInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Replaces the note."""
        entry = find(Entry, self.actor, ids["entry"])
        data = self.validated(DeskNoteInputSerializer)
        desk.write_note(self.actor, entry, data["text"])
        return Response(self.get_serializer({"text": note_on(entry)}).data)


@extend_schema(tags=["Registration"])
class WalkInsView(ApiView):
    serializer_class = NewEntrySerializer

    @extend_schema(
        operation_id="add_walk_in",
        request=WalkInInputSerializer,
        responses={201: NewEntrySerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """An official enters a team and checks it in."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(WalkInInputSerializer)
        coach = data.get("coach")
        newcomer = data.get("coach_name")
        email = data.get("email", "")
        if coach and newcomer:
            raise Invalid("Send `coach` or `coach_name`, but not both.", "coach_name")
        if email and not newcomer:
            raise Invalid("An `email` goes with a `coach_name`.", "email")
        with transaction.atomic():
            # Adding a newcomer locks the league, which must come second.
            lock(tournament)
            if newcomer:
                coach = add_person(
                    self.actor, tournament, newcomer, email, right=Action.RUN_DESK
                )
            entry = desk.add_walk_in(
                self.actor, tournament, data["name"], coach, data.get("answers")
            )
        return Response(self.get_serializer(entry).data, status=status.HTTP_201_CREATED)
