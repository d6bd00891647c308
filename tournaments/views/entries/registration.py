"""What the event's page tells coaches, what it asks them, and their answers."""

from functools import partial

from django.http import HttpResponse
from django.urls import reverse

from league.forms.fields import values_of
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.words import count
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page
from tournaments.forms.fees import EventPageForm
from tournaments.forms.questions import AnswersChangeForm, QuestionForm
from tournaments.models import Entry, Question, Tournament
from tournaments.services.entries import questions
from tournaments.services.entries.answers import change_answers
from tournaments.services.tournaments import update_tournament


@page
def setup(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.EDIT_TOURNAMENT, tournament)
    initial = values_of(tournament, EventPageForm) | {"fee": tournament.fee or None}
    return form_page(
        request,
        EventPageForm(initial=initial, **posted(request)),
        partial(update_tournament, request.actor, tournament),
        title="Registration",
        button="Save",
        back=tournament.get_absolute_url(),
        back_label="See the event's page",
        then=request.path,
        done="Saved.",
        template="tournaments/registration/setup.html",
        tournament=tournament,
        questions=tournament.questions.all(),
    )


@page
def add_question(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.EDIT_TOURNAMENT, tournament)
    back = reverse("registration", args=[tournament.id])
    return form_page(
        request,
        QuestionForm(**posted(request)),
        partial(questions.add_question, request.actor, tournament),
        title="Add a question",
        button="Add question",
        back=back,
        then=back,
        done="Question added.",
        tournament=tournament,
    )


@page
def change_question(request: Request, question: Question) -> HttpResponse:
    authorize(request.actor, Action.EDIT_TOURNAMENT, question.tournament)
    initial = values_of(question, QuestionForm)
    initial["choices"] = "\n".join(question.choices)
    back = reverse("registration", args=[question.tournament_id])
    return form_page(
        request,
        QuestionForm(initial=initial, **posted(request)),
        partial(questions.change_question, request.actor, question),
        title="Change a question",
        intro="Answers already given are kept.",
        button="Save",
        back=back,
        then=back,
        done="Question saved.",
        tournament=question.tournament,
    )


@page
def remove_question(request: Request, question: Question) -> HttpResponse:
    authorize(request.actor, Action.EDIT_TOURNAMENT, question.tournament)
    intro = "Nobody has answered it."
    if answers := question.answers.count():
        intro = (
            f"This also erases its {count(answers, 'answer')}, and cannot be undone."
        )
    return confirm_page(
        request,
        partial(questions.remove_question, request.actor, question),
        title=f"Remove “{question}”?",
        intro=intro,
        button="Remove question",
        danger=True,
        back=reverse("registration", args=[question.tournament_id]),
        done="Question removed.",
        tournament=question.tournament,
    )


@page
def answers(request: Request, entry: Entry) -> HttpResponse:
    authorize(request.actor, Action.EDIT_ANSWERS, entry.tournament, entry.parties)
    back = entry.get_absolute_url()
    if "desk" in request.GET:
        back = reverse("entry_payments", args=[entry.id])
    return form_page(
        request,
        AnswersChangeForm(entry, **posted(request)),
        partial(change_answers, request.actor, entry),
        title=f"Answers for {entry}",
        intro="Only the team's coach and the league's staff see these.",
        button="Save",
        back=back,
        then=back,
        done="Answers saved.",
        tournament=entry.tournament,
    )
