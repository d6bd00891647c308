"""What teams have paid. The caller checks who may see it."""

from collections import defaultdict
from collections.abc import Collection

from tournaments.models import Entry, Payment, Tournament
from tournaments.rules.fees import Balance, Totals, balance, totals


def balances(tournament: Tournament, entries: Collection[Entry]) -> dict[str, Balance]:
    """By the id of the entry."""
    amounts = defaultdict(list)
    payments = Payment.objects.filter(entry__in=entries)
    for entry_id, amount in payments.values_list("entry", "amount"):
        amounts[entry_id].append(amount)
    found = {}
    for entry in entries:
        has_place = entry.status == Entry.Status.ENTERED
        found[entry.id] = balance(tournament.fee, has_place, amounts[entry.id])
    return found


def balance_of(entry: Entry) -> Balance:
    return balances(entry.tournament, [entry])[entry.id]


def totals_of(tournament: Tournament) -> Totals:
    entries = list(tournament.entries.all())
    return totals(balances(tournament, entries).values())


def handles_money(tournament: Tournament) -> bool:
    """Payments stay in view after the fee is dropped, so that they can be refunded."""
    if tournament.fee:
        return True
    return Payment.objects.filter(entry__tournament=tournament).exists()
