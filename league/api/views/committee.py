from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.serializers.comments import CommentInputSerializer, CommentSerializer
from league.api.serializers.committee import (
    AnswerInputSerializer,
    CommitteeItemFilter,
    MatterInputSerializer,
    MatterSerializer,
    ProposalInputSerializer,
    VoteInputSerializer,
    VotesSerializer,
)
from league.models import CommitteeItem, League
from league.queries.access import find
from league.queries.committee import discussion
from league.queries.votes import tally
from league.services.committee import committee, votes


@extend_schema(tags=["Rulebook and committee"])
class CommitteeMattersView(ApiView):
    serializer_class = MatterSerializer
    filterset_class = CommitteeItemFilter

    @extend_schema(
        operation_id="list_committee_matters", responses=MatterSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """Proposals, questions, feedback and reports.

        The public sees only answered questions.
        """
        league = find(League, self.actor, ids["league"])
        return self.list_response(league.matters.visible_to(self.actor))


@extend_schema(tags=["Rulebook and committee"])
class ProposeAmendmentView(ApiView):
    serializer_class = MatterSerializer

    @extend_schema(
        operation_id="propose_amendment",
        request=ProposalInputSerializer,
        responses={201: MatterSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        data = self.validated(ProposalInputSerializer)
        matter = committee.propose(
            self.actor,
            league,
            title=data["title"],
            text=data["text"],
            changes=data["changes"],
            base=data["base"],
        )
        return Response(
            self.get_serializer(matter).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Rulebook and committee"])
class AskQuestionView(ApiView):
    serializer_class = MatterSerializer

    @extend_schema(
        operation_id="ask_question",
        request=MatterInputSerializer,
        responses={201: MatterSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        data = self.validated(MatterInputSerializer)
        matter = committee.ask_question(self.actor, league, data["title"], data["text"])
        return Response(
            self.get_serializer(matter).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Rulebook and committee"])
class ReportToCommissionerView(ApiView):
    serializer_class = MatterSerializer

    @extend_schema(
        operation_id="report_to_commissioner",
        request=MatterInputSerializer,
        responses={201: MatterSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        data = self.validated(MatterInputSerializer)
        matter = committee.send_report(self.actor, league, data["title"], data["text"])
        return Response(
            self.get_serializer(matter).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Rulebook and committee"])
class MatterView(ApiView):
    serializer_class = MatterSerializer

    @extend_schema(operation_id="get_matter")
    def get(self, request: Request, **ids: str) -> Response:
        matter = find(CommitteeItem, self.actor, ids["matter"])
        return Response(self.get_serializer(matter).data)


@extend_schema(tags=["Rulebook and committee"])
class MatterCommentsView(ApiView):
    serializer_class = CommentSerializer

    @extend_schema(
        operation_id="list_matter_comments", responses=CommentSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        matter = find(CommitteeItem, self.actor, ids["matter"])
        return self.list_response(discussion(self.actor, matter))

    @extend_schema(
        operation_id="comment_on_matter",
        request=CommentInputSerializer,
        responses={201: CommentSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        matter = find(CommitteeItem, self.actor, ids["matter"])
        data = self.validated(CommentInputSerializer)
        comment = committee.comment(self.actor, matter, data["text"])
        return Response(
            self.get_serializer(comment).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Rulebook and committee"])
class VotesView(ApiView):
    serializer_class = VotesSerializer

    @extend_schema(operation_id="get_tally")
    def get(self, request: Request, **ids: str) -> Response:
        """For the committee and the commissioner."""
        matter = find(CommitteeItem, self.actor, ids["matter"])
        votes_cast = tally(self.actor, matter)
        return Response(self.get_serializer(votes_cast).data)


@extend_schema(tags=["Rulebook and committee"])
class OwnVoteView(ApiView):
    serializer_class = VotesSerializer

    @extend_schema(operation_id="vote_on_proposal", request=VoteInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Replaces the caller's earlier vote."""
        matter = find(CommitteeItem, self.actor, ids["matter"])
        data = self.validated(VoteInputSerializer)
        votes.cast_vote(self.actor, matter, data["in_favor"])
        votes_cast = tally(self.actor, matter)
        return Response(self.get_serializer(votes_cast).data)

    @extend_schema(operation_id="withdraw_vote", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        matter = find(CommitteeItem, self.actor, ids["matter"])
        votes.cast_vote(self.actor, matter, None)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Rulebook and committee"])
class AnswerMatterView(ApiView):
    serializer_class = MatterSerializer

    @extend_schema(operation_id="answer_matter", request=AnswerInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Publishes a question's answer, declines a proposal, reports on feedback or
        replies to a report.
        """
        matter = find(CommitteeItem, self.actor, ids["matter"])
        data = self.validated(AnswerInputSerializer)
        matter = committee.conclude(self.actor, matter, data["answer"])
        return Response(self.get_serializer(matter).data)


@extend_schema(tags=["Rulebook and committee"])
class WithdrawMatterView(ApiView):
    serializer_class = MatterSerializer

    @extend_schema(operation_id="withdraw_matter", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        matter = find(CommitteeItem, self.actor, ids["matter"])
        matter = committee.withdraw(self.actor, matter)
        return Response(self.get_serializer(matter).data)
