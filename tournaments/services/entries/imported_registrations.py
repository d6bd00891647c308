"""The answers and payments in an import of teams."""

from collections import defaultdict
from decimal import Decimal

from league.rules.phrases import say
from tournaments.models import Answer, Entry, Payment
from tournaments.rules.fees import NOTHING, dollars
from tournaments.rules.imports.entries import EntryRow
from tournaments.rules.imports.registration_columns import Paid
from tournaments.services.edits import Edit
from tournaments.services.entries.answers import checked_answer


class ImportedRegistrations:
    """Reads what is stored only once. An empty cell never takes anything away."""

    def __init__(self, edit: Edit) -> None:
        self.edit = edit
        tournament = edit.tournament
        self.questions = tournament.questions.in_bulk()
        self.answers = {
            (answer.entry_id, answer.question_id): answer
            for answer in Answer.objects.filter(entry__tournament=tournament)
        }
        self.payments = defaultdict(list)
        for payment in Payment.objects.filter(entry__tournament=tournament):
            self.payments[payment.entry_id].append(payment)

    def plan(self, entry: Entry, row: EntryRow) -> list[str]:
        """Adds the row's news to the edit, and describes each piece for the preview."""
        news = []
        for question_id, typed in row.answers.items():
            news += self._answer(entry, question_id, typed)
        if news:
            self.edit.audit(entry, say("registration.answered", team=entry))
        if row.paid:
            news += self._pay(entry, row.paid)
        return news

    def _answer(self, entry: Entry, question_id: str, typed: str) -> list[str]:
        question = self.questions.get(question_id)
        if question is None:
            # It was removed while the file was being read.
            return []
        answer = self.answers.get((entry.id, question_id))
        is_current = answer and answer.person_id in (None, entry.coach_id)
        old = answer.text if answer and is_current else ""
        text = checked_answer(question, typed, old)
        if text == old:
            return []
        if answer:
            self.edit.snapshot.hold(answer)
        else:
            answer = self.edit.snapshot.add(Answer(entry=entry, question=question))
        answer.person_id = entry.coach_id
        answer.text = text
        return [f"{question}: {text} (was {old})" if old else f"{question}: {text}"]

    def _pay(self, entry: Entry, paid: Paid) -> list[str]:
        """The cell is the total so far, so only what goes beyond the record is new."""
        fee = self.edit.tournament.fee
        earlier = self.payments[entry.id]
        if paid is True and any(payment.completes_fee for payment in earlier):
            return []
        total: Decimal = fee if paid is True else paid
        # Refunds are left out, or the same sheet would pay a refunded fee again.
        received = sum((max(each.amount, NOTHING) for each in earlier), NOTHING)
        if total <= received:
            return []
        payment = Payment(
            entry=entry,
            amount=total - received,
            completes_fee=total >= fee,
            recorded_by=self.edit.change.person,
        )
        self.edit.snapshot.add(payment)
        self.edit.audit(entry, say("registration.paid", payment=payment, team=entry))
        if refunded := received - sum(each.amount for each in earlier):
            more = dollars(payment.amount)
            return [f"Paid {more} more. The refund of {dollars(refunded)} stands"]
        if received:
            return [f"Paid {dollars(payment.amount)} more"]
        return [f"Paid {dollars(payment.amount)}"]
