"""What the desk knows about each team. The caller checks who may see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from league.rules.access import Action, Rights
from tournaments.models import DeskNote, Entry, Payment, Tournament
from tournaments.queries.entries.fees import balance_of, balances
from tournaments.queries.entries.questions import answers_of
from tournaments.rules.fees import Balance


@dataclass(frozen=True)
class DeskRow:
    entry: Entry
    balance: Balance
    # Each question's label and its answer, which may be empty.
    answers: Sequence[tuple[str, str]]
    note: str
    # What the desk's Undo takes back.
    last_payment: Payment | None


def desk_rows(tournament: Tournament) -> list[DeskRow]:
    """Every team, by name."""
    entries = list(tournament.entries.select_related("coach"))
    entries.sort(key=lambda entry: entry.name.casefold())
    questions = list(tournament.questions.all())
    money = balances(tournament, entries)
    answers = answers_of(entries)
    written = DeskNote.objects.filter(entry__tournament=tournament)
    notes = dict(written.values_list("entry", "text"))
    payments = Payment.objects.filter(entry__tournament=tournament)
    latest = {payment.entry_id: payment for payment in payments}
    rows = []
    for entry in entries:
        own = [(each.label, answers[entry.id].get(each.id, "")) for each in questions]
        note = notes.get(entry.id, "")
        rows.append(DeskRow(entry, money[entry.id], own, note, latest.get(entry.id)))
    return rows


def note_on(entry: Entry) -> str:
    note = DeskNote.objects.filter(entry=entry).first()
    return note.text if note else ""


def registration_of(entry: Entry, rights: Rights) -> dict[str, Any] | None:
    """For a team's page. None for anyone but staff and the team's own coach."""
    if not rights.may(Action.SEE_RECORDS, entry.parties):
        return None
    answers = answers_of([entry])[entry.id]
    questions = entry.tournament.questions.all()
    return {
        "balance": balance_of(entry),
        "answers": [(each.label, answers.get(each.id, "")) for each in questions],
    }
