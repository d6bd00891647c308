"""A director's questions at registration."""

from collections.abc import Iterable, Sequence

from league.rules.names import name_key
from league.rules.words import one_line

MOST_QUESTIONS = 20
MOST_CHOICES = 50
LONGEST_ANSWER = 200


def tidy_choices(typed: Iterable[str]) -> list[str]:
    """In the order typed, without blanks or repeats."""
    choices: dict[str, str] = {}
    for text in typed:
        choice = one_line(text).strip()
        if choice:
            choices.setdefault(name_key(choice), choice)
    return list(choices.values())


def accepted_answer(text: str, choices: Sequence[str], stored: str) -> str | None:
    """The answer as it should be kept, or None if it is not one of the choices.

    The `stored` answer stays acceptable after its choice has been taken off the list.
    """
    if not (choices and text):
        return text
    for choice in (*choices, stored):
        if name_key(choice) == name_key(text):
            return choice
    return None
