"""What a team owes, from its event's fee and what the desk has recorded."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

NOTHING = Decimal("0.00")
AMOUNT = re.compile(r"\$? ?([0-9]{1,5}|[0-9]{1,2},[0-9]{3})(?:[.,]([0-9]{1,2}))? ?\$?")


@dataclass(frozen=True)
class Balance:
    # The fee, or nothing for a team that is waiting or has withdrawn.
    due: Decimal
    # Less any refunds.
    paid: Decimal

    @property
    def owes(self) -> Decimal:
        return max(self.due - self.paid, NOTHING)

    @property
    def credit(self) -> Decimal:
        """What the league holds beyond what is due, and may want to refund."""
        return max(self.paid - self.due, NOTHING)


@dataclass(frozen=True)
class Totals:
    paid: Decimal
    owes: Decimal
    credit: Decimal


def balance(fee: Decimal, has_place: bool, amounts: Iterable[Decimal]) -> Balance:
    """A refund is a negative amount."""
    return Balance(fee if has_place else NOTHING, sum(amounts, NOTHING))


def totals(balances: Iterable[Balance]) -> Totals:
    """One team's credit does not pay what another owes."""
    paid = owes = credit = NOTHING
    for each in balances:
        paid += each.paid
        owes += each.owes
        credit += each.credit
    return Totals(paid, owes, credit)


def dollars(amount: Decimal) -> str:
    return f"${amount:,.2f}".removesuffix(".00")


def read_amount(text: str) -> Decimal | None:
    """Reads `25`, `$12.50` or `12,50`. None if it is no amount of money."""
    found = AMOUNT.fullmatch(text.strip())
    if not found:
        return None
    whole = found[1].replace(",", "")
    cents = (found[2] or "").ljust(2, "0")
    return Decimal(f"{whole}.{cents}")
