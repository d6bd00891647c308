"""The columns of a sign-up sheet that depend on the event: Paid, and its questions."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Literal

from league.rules.spreadsheets.cells import plain
from league.rules.spreadsheets.columns import Column, match_headings, words
from league.rules.spreadsheets.errors import SpreadsheetError
from tournaments.rules.fees import NOTHING, read_amount
from tournaments.rules.imports.entry_columns import COLUMNS

# True is the whole fee.
Paid = Decimal | Literal[True]

PAID = Column(
    "paid",
    "Paid",
    (
        *("paid", "amount paid", "fee paid", "entry fee paid", "dues paid"),
        *("paid in full", "payment received", "pd"),
    ),
    ("have you paid",),
)
YES = re.compile(
    r"y|yes|x|true|paid|pd|(paid )?in full|[✓✔☑✅√]\ufe0f?"
    r"|(paid )?(cash|check|venmo|paypal|zelle)"
)
NO = re.compile(r"n|no|false|unpaid|not paid|not yet|owes|due|☐|\$ ?-")


def question_column(key: str, label: str) -> Column:
    """“Phone” also finds “Cell phone number”."""
    return Column(key, label, (label,), (" ".join(words(label)),))


def same_heading(label: str, others: Mapping[str, str]) -> str | None:
    """The column that an import would confuse with a question of this label.

    `others` are the labels of the event's other questions, by id.
    """
    columns = [*COLUMNS, PAID]
    columns += [question_column(key, other) for key, other in others.items()]
    for column in columns:
        if match_headings([label], [column]).exact:
            return column.label
    return None


def parse_paid(cell: str) -> Paid:
    text = plain(cell).removeprefix("'").rstrip(".!")
    if YES.fullmatch(text):
        return True
    if NO.fullmatch(text):
        return NOTHING
    if text == "1":
        raise SpreadsheetError("could mean yes or one dollar. Write yes, or $1.")
    amount = read_amount(text)
    if amount is None:
        raise SpreadsheetError(
            "does not say what was paid. Write yes, no, or an amount like $10."
        )
    return amount
