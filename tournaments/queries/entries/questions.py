"""An event's questions, and the answers. The caller checks who may see those."""

from collections import defaultdict
from collections.abc import Collection

from league.rules.spreadsheets.columns import Column
from tournaments.models import Answer, Entry, Tournament
from tournaments.rules.imports.registration_columns import PAID, question_column


def answers_of(entries: Collection[Entry]) -> dict[str, dict[str, str]]:
    """By the id of the entry, and then of the question."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    answers = Answer.objects.current().filter(entry__in=entries)
    for entry, question, text in answers.values_list("entry", "question", "text"):
        found[entry][question] = text
    return found


def registration_columns(tournament: Tournament) -> list[Column]:
    """What an import of teams reads for this event, beyond the usual columns."""
    columns = [PAID] if tournament.fee else []
    for question in tournament.questions.all():
        columns.append(question_column(question.id, question.label))
    return columns
