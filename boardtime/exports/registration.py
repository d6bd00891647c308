"""What staff get about registration: more columns for Teams, and the payments."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tournaments.models import Payment, Tournament
from tournaments.queries.entries.desk import desk_rows
from tournaments.queries.entries.fees import handles_money


def registration_cells(
    tournament: Tournament, with_notes: bool
) -> tuple[list[str], dict[str, list[object]]]:
    """The headings, and the cells by each entry's id. An unused column is left out."""
    rows = desk_rows(tournament)
    with_money = handles_money(tournament)
    with_notes = with_notes and any(row.note for row in rows)
    headings = [question.label for question in tournament.questions.all()]
    if with_money:
        headings += ["Paid", "Owes"]
    if with_notes:
        headings.append("Desk note")
    cells: dict[str, list[object]] = defaultdict(list)
    for row in rows:
        own = cells[row.entry.id]
        own += [answer for _, answer in row.answers]
        if with_money:
            own += [row.balance.paid, row.balance.owes]
        if with_notes:
            own.append(row.note)
    return headings, cells


def payment_rows(tournament: Tournament) -> Iterator[Sequence[object]]:
    payments = Payment.objects.filter(entry__tournament=tournament)
    yield "Date", "Team", "Amount", "Recorded by"
    for payment in payments.select_related("entry", "recorded_by"):
        day = payment.created_at.astimezone(tournament.zone).date()
        yield day, payment.entry.name, payment.amount, str(payment.recorded_by)
