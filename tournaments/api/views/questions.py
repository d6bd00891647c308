from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.registration import (
    AnswersInputSerializer,
    AnswersSerializer,
    QuestionInputSerializer,
    QuestionSerializer,
    QuestionUpdateSerializer,
)
from tournaments.models import Entry, Question, Tournament
from tournaments.queries.entries.questions import answers_of
from tournaments.services.entries import questions
from tournaments.services.entries.answers import change_answers


@extend_schema(tags=["Registration"])
class QuestionsView(ApiView):
    serializer_class = QuestionSerializer

    @extend_schema(
        operation_id="list_questions", responses=QuestionSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(tournament.questions.all())

    @extend_schema(
        operation_id="add_question",
        request=QuestionInputSerializer,
        responses={201: QuestionSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(QuestionInputSerializer)
        question = questions.add_question(self.actor, tournament, **data)
        return Response(
            self.get_serializer(question).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Registration"])
class QuestionView(ApiView):
    serializer_class = QuestionSerializer

    @extend_schema(operation_id="change_question", request=QuestionUpdateSerializer)
    def patch(self, request: Request, **ids: str) -> Response:
        """Answers already given are kept."""
        question = find(Question, self.actor, ids["question"])
        changes: questions.QuestionChanges = self.validated(QuestionUpdateSerializer)
        question = questions.change_question(self.actor, question, **changes)
        return Response(self.get_serializer(question).data)

    @extend_schema(operation_id="remove_question", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        """With its answers."""
        question = find(Question, self.actor, ids["question"])
        questions.remove_question(self.actor, question)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Registration"])
class AnswersView(ApiView):
    serializer_class = AnswersSerializer

    @extend_schema(operation_id="change_answers", request=AnswersInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """A question that is left out keeps its answer. An empty text removes one."""
        entry = find(Entry, self.actor, ids["entry"])
        data = self.validated(AnswersInputSerializer)
        change_answers(self.actor, entry, data["answers"])
        answers = {"answers": answers_of([entry])[entry.id]}
        return Response(self.get_serializer(answers).data)
