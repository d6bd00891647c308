from decimal import Decimal
from functools import partial

from django.http import HttpResponse
from django.urls import reverse

from league.errors import Conflict
from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.forms.fees import PaidForm, PaymentForm, UndoPaymentForm
from tournaments.models import Entry
from tournaments.queries.entries.desk import note_on, registration_of
from tournaments.queries.entries.fees import balance_of, handles_money
from tournaments.rules.fees import dollars
from tournaments.services.entries import payments
from tournaments.views.entries.desk import desk_address


@page
def payment_list(request: Request, entry: Entry) -> HttpResponse:
    def act(amount: Decimal, kind: str) -> None:
        signed = -amount if kind == "refund" else amount
        payments.record_payment(request.actor, entry, signed)

    tournament = entry.tournament
    rights = authorize(request.actor, Action.RUN_DESK, tournament)
    return form_page(
        request,
        PaymentForm(**posted(request)),
        act,
        title=str(entry),
        button="Record it",
        back=desk_address(entry),
        back_label="Back to the desk",
        then=request.path,
        done="Recorded.",
        template="tournaments/desk/team.html",
        tournament=tournament,
        entry=entry,
        registration=registration_of(entry, rights),
        handles_money=handles_money(tournament),
        payments=entry.payments.select_related("recorded_by"),
        note=note_on(entry),
    )


@page
def paid(request: Request, entry: Entry) -> HttpResponse:
    authorize(request.actor, Action.RUN_DESK, entry.tournament)
    owes = balance_of(entry).owes
    return form_page(
        request,
        PaidForm(initial={"amount": owes}, **posted(request)),
        partial(payments.mark_paid, request.actor, entry),
        title=f"Has {entry} paid {dollars(owes)}?",
        button="Paid",
        back=desk_address(entry),
        then=desk_address(entry),
        done=f"{entry} has paid.",
        tournament=entry.tournament,
    )


@page
def undo(request: Request, entry: Entry) -> HttpResponse:
    def act(payment: str) -> None:
        found = entry.payments.filter(id=payment).first()
        if found is None:
            raise Conflict("That has already been taken back.")
        payments.undo_payment(request.actor, found)

    authorize(request.actor, Action.RUN_DESK, entry.tournament)
    back = reverse("entry_payments", args=[entry.id])
    if "desk" in request.GET:
        back = desk_address(entry)
    latest = entry.payments.last()
    return form_page(
        request,
        UndoPaymentForm(initial={"payment": latest and latest.id}, **posted(request)),
        act,
        title=f"Undo a payment of {entry}",
        intro=f"The latest is a {latest}." if latest else "It has no payments.",
        button="Undo",
        back=back,
        then=back,
        done="Taken back.",
        tournament=entry.tournament,
    )
