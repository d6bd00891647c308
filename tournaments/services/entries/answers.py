"""Coaches' answers. They are private, so no audit line or notice repeats one."""

from collections.abc import Mapping

from league.errors import Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import one_line
from league.services.changes import changing
from tournaments.models import Answer, Entry, Question
from tournaments.queries.entries.questions import answers_of
from tournaments.rules.questions import LONGEST_ANSWER, accepted_answer

# The text for each question's id. An empty text removes the answer.
Answers = Mapping[str, str]


def change_answers(actor: Actor, entry: Entry, answers: Answers) -> Entry:
    """Questions that are left out keep their answers."""
    with changing(actor, Action.EDIT_ANSWERS, entry) as (change, entry):
        if save_answers(entry, answers):
            change.audit(entry, say("registration.answered", team=entry))
    return entry


def save_answers(entry: Entry, answers: Answers) -> bool:
    """Tells whether any differed. The caller holds the lock and has authorized."""
    if not answers:
        return False
    questions = entry.tournament.questions.in_bulk()
    stored = answers_of([entry])[entry.id]
    changed = False
    for id, typed in answers.items():
        if id not in questions:
            raise Invalid(f"{entry.tournament} has no question “{id}”.", "answers")
        old = stored.get(id, "")
        text = checked_answer(questions[id], typed, old)
        if text == old:
            continue
        changed = True
        entry.answers.filter(question=id).delete()
        if text:
            Answer.objects.create(
                entry=entry, question_id=id, person=entry.coach, text=text
            )
    return changed


def checked_answer(question: Question, typed: str, stored: str) -> str:
    text = accepted_answer(one_line(typed).strip(), question.choices, stored)
    if text is None:
        choices = ", ".join(question.choices)
        raise Invalid(
            f"“{typed}” is not a choice for “{question}”. The choices are {choices}.",
            "answers",
        )
    if len(text) > LONGEST_ANSWER:
        raise Invalid(
            f"The answer to “{question}” is over {LONGEST_ANSWER} characters.",
            "answers",
        )
    return text


def save_first_answers(entry: Entry, answers: Answers) -> None:
    """For a coach who registers. Staff may leave a required question for later."""
    for question in entry.tournament.questions.filter(required=True):
        if not answers.get(question.id, "").strip():
            raise Invalid(f"“{question}” needs an answer.", "answers")
    save_answers(entry, answers)
