from league.errors import Conflict
from league.models import Person


def check_named(person: Person, field: str | None = None) -> None:
    if person.anonymised:
        raise Conflict(
            f"The record of {person} is anonymized, and is kept only for past results.",
            field,
        )
