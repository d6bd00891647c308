"""Writes down money that changed hands somewhere else."""

from decimal import Decimal
from uuid import UUID

from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import Change, changing
from tournaments.models import Entry, Payment
from tournaments.queries.entries.fees import balance_of
from tournaments.rules.fees import dollars


def record_payment(
    actor: Actor, entry: Entry, amount: Decimal, client_id: UUID | None = None
) -> Payment:
    """A negative amount is a refund. With a `client_id`, a repeat counts once."""
    with changing(actor, Action.RUN_DESK, entry) as (change, entry):
        sent = client_id and Payment.objects.filter(client_id=client_id).first()
        if not sent:
            return save_payment(change, entry, amount, client_id)
        if (sent.entry_id, sent.amount) != (entry.id, amount):
            raise Conflict("Another payment was already recorded with this id.", "id")
        return sent


def mark_paid(actor: Actor, entry: Entry, amount: Decimal) -> Entry:
    """`amount` is what the desk saw owing. A second tap finds nothing left to pay."""
    with changing(actor, Action.RUN_DESK, entry) as (change, entry):
        owes = balance_of(entry).owes
        if owes == amount:
            save_payment(change, entry, amount)
        elif owes or entry.status != Entry.Status.ENTERED:
            raise Conflict(
                f"{entry} now owes {dollars(owes)}, not {dollars(amount)}, "
                "so nothing was recorded."
            )
    return entry


def save_payment(
    change: Change, entry: Entry, amount: Decimal, client_id: UUID | None = None
) -> Payment:
    """The caller holds the lock and has authorized."""
    if not amount:
        raise Invalid("The amount cannot be zero.", "amount")
    paid = balance_of(entry).paid
    if paid + amount < 0:
        raise Invalid(
            f"{entry} has paid {dollars(paid)}, so a refund cannot be more than that.",
            "amount",
        )
    payment = Payment(entry=entry, client_id=client_id, recorded_by=change.person)
    completes_fee = paid < entry.tournament.fee <= paid + amount
    payment.save_checked(amount=amount, completes_fee=completes_fee)
    change.audit(entry, say("registration.paid", payment=payment, team=entry))
    return payment


def undo_payment(actor: Actor, payment: Payment) -> None:
    """For a slip. Money that was really handed back is recorded as a refund."""
    with changing(actor, Action.RUN_DESK, payment) as (change, payment):
        entry = payment.entry
        if balance_of(entry).paid < payment.amount:
            raise Conflict("Some of that has been refunded. Undo the refund first.")
        phrase = say("registration.payment_undone", payment=payment, team=entry)
        change.audit(entry, phrase)
        payment.delete()
