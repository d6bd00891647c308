"""The questions that a director asks at registration."""

from collections.abc import Sequence
from typing import TypedDict, Unpack

from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.spreadsheets.columns import words
from league.services.changes import changing
from tournaments.models import Question, Tournament
from tournaments.rules.imports.registration_columns import same_heading
from tournaments.rules.questions import (
    LONGEST_ANSWER,
    MOST_CHOICES,
    MOST_QUESTIONS,
    tidy_choices,
)


class QuestionChanges(TypedDict, total=False):
    label: str
    choices: Sequence[str]
    required: bool


def add_question(
    actor: Actor,
    tournament: Tournament,
    label: str,
    choices: Sequence[str] = (),
    required: bool = False,
) -> Question:
    with changing(actor, Action.EDIT_TOURNAMENT, tournament) as (change, tournament):
        if tournament.questions.count() >= MOST_QUESTIONS:
            raise Conflict(f"An event asks at most {MOST_QUESTIONS} questions.")
        question = Question(
            tournament=tournament, label=label, choices=choices, required=required
        )
        _save(question)
        change.audit(tournament, say("registration.question_added", question=question))
    return question


def change_question(
    actor: Actor, question: Question, **changes: Unpack[QuestionChanges]
) -> Question:
    """Answers already given are kept, even one that is no longer among the choices."""
    with changing(actor, Action.EDIT_TOURNAMENT, question) as (change, question):
        for name, value in changes.items():
            setattr(question, name, value)
        _save(question)
        phrase = say("registration.question_changed", question=question)
        change.audit(question.tournament, phrase)
    return question


def remove_question(actor: Actor, question: Question) -> None:
    with changing(actor, Action.EDIT_TOURNAMENT, question) as (change, question):
        phrase = say("registration.question_removed", question=question)
        change.audit(question.tournament, phrase)
        question.delete()


def _save(question: Question) -> None:
    question.choices = tidy_choices(question.choices)
    question.check_fields()
    _check_label(question)
    _check_choices(question.choices)
    question.save()


def _check_label(question: Question) -> None:
    """It is a heading in imports and exports, so it must differ from all the rest."""
    if not words(question.label):
        raise Invalid("Put the question in words, such as “Shirt size”.", "label")
    others = question.tournament.questions.exclude(id=question.id)
    if taken := same_heading(question.label, dict(others.values_list("id", "label"))):
        raise Invalid(
            f"Each team already has a place for “{taken}”. "
            "Word this question differently.",
            "label",
        )


def _check_choices(choices: Sequence[str]) -> None:
    if len(choices) == 1:
        raise Invalid(
            "Give two or more choices, each on its own line, or none at all.", "choices"
        )
    if len(choices) > MOST_CHOICES:
        raise Invalid(f"A question has at most {MOST_CHOICES} choices.", "choices")
    if any(len(choice) > LONGEST_ANSWER for choice in choices):
        raise Invalid(f"A choice has at most {LONGEST_ANSWER} characters.", "choices")
