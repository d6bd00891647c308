from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Ref, Reply, prose
from boardtime.api.topics.leagues import EditionReply
from boardtime.api.topics.waivers import CommentBody, CommentReply
from league.models import Actor, Comment, CommitteeItem, Edition, League
from league.models.records import choices
from league.queries.committee import discussion
from league.queries.votes import Tally, tally
from league.rules.rulebook import Base
from league.services.committee import committee, votes
from tournaments.models import Tournament
from tournaments.services.committee import adopt, ask_for_feedback, cancel_edition

route = Routes("Rulebook and committee")


def typed_changes(**options: Any) -> serializers.DictField:
    meaning = "New values by setting, as a person would type them: `3.3` for grams, `12`, `yes` or `no`."
    return serializers.DictField(
        child=serializers.CharField(max_length=40), help_text=meaning, **options
    )


class MatterBody(Body):
    title = serializers.CharField(max_length=150)
    text = prose()


class ProposalBody(MatterBody):
    base = serializers.ChoiceField(choices(Base), default=Base.ADVANCED.value)
    changes = typed_changes(default=dict)


class AnswerBody(Body):
    answer = prose()


class AdoptionBody(Body):
    starts_on = serializers.DateField()
    tournaments = serializers.ListField(
        child=Ref(Tournament),
        required=False,
        help_text="Those that change over on that day. By default, seasons and events not yet begun.",
    )
    answer = prose(default="", allow_blank=True)


class VoteBody(Body):
    in_favor = serializers.BooleanField()


class VoterReply(Body):
    id = serializers.CharField()
    name = serializers.CharField(source="__str__")


class VotesReply(Body):
    in_favor = VoterReply(many=True)
    against = VoterReply(many=True)
    not_voted = VoterReply(many=True, help_text="Empty once the proposal is closed.")
    own = serializers.BooleanField(
        allow_null=True, help_text="Whether the caller voted in favor."
    )


class MatterReply(Reply):
    class Meta:
        model = CommitteeItem
        fields = [
            *(
                "id",
                "league",
                "kind",
                "created_at",
                "title",
                "text",
                "changes",
                "edition",
            ),
            *("status", "answer", "closed_at"),
        ]


@route("GET leagues/<league>/editions/", reply=[EditionReply])
def list_rulebook_editions(actor: Actor, league: League) -> QuerySet[Edition]:
    return league.editions.select_related("previous")


@route("POST editions/<edition>/cancel/", reply=EditionReply, status=200)
def cancel_rulebook_edition(actor: Actor, edition: Edition) -> Edition:
    """Only the newest, and only before it begins. Its proposal is open again."""
    return cancel_edition(actor, edition)


@route("GET leagues/<league>/matters/", reply=[MatterReply])
def list_committee_matters(actor: Actor, league: League) -> QuerySet[CommitteeItem]:
    """Proposals, questions, feedback and reports. The public sees only answered questions."""
    return league.matters.visible_to(actor)


@route("POST leagues/<league>/proposals/", ProposalBody, MatterReply)
def propose_amendment(actor: Actor, league: League, **fields: Any) -> CommitteeItem:
    return committee.propose(actor, league, **fields)


@route("POST leagues/<league>/questions/", MatterBody, MatterReply)
def ask_question(actor: Actor, league: League, title: str, text: str) -> CommitteeItem:
    return committee.ask_question(actor, league, title, text)


@route("POST leagues/<league>/reports/", MatterBody, MatterReply)
def report_to_commissioner(
    actor: Actor, league: League, title: str, text: str
) -> CommitteeItem:
    return committee.send_report(actor, league, title, text)


@route("POST tournaments/<tournament>/feedback/", CommentBody, MatterReply)
def ask_directors_for_feedback(
    actor: Actor, tournament: Tournament, text: str
) -> CommitteeItem:
    return ask_for_feedback(actor, tournament, text)


@route("GET matters/<matter>/", reply=MatterReply)
def get_matter(actor: Actor, matter: CommitteeItem) -> CommitteeItem:
    return matter


@route("GET matters/<matter>/comments/", reply=[CommentReply])
def list_matter_comments(actor: Actor, matter: CommitteeItem) -> QuerySet[Comment]:
    return discussion(actor, matter)


@route("POST matters/<matter>/comments/", CommentBody, CommentReply)
def comment_on_matter(actor: Actor, matter: CommitteeItem, text: str) -> Comment:
    return committee.comment(actor, matter, text)


@route("GET matters/<matter>/votes/", reply=VotesReply)
def get_tally(actor: Actor, matter: CommitteeItem) -> Tally:
    """For the committee and the commissioner."""
    return tally(actor, matter)


@route("POST matters/<matter>/vote/", VoteBody, VotesReply, 200)
def vote_on_proposal(actor: Actor, matter: CommitteeItem, in_favor: bool) -> Tally:
    """Replaces the caller's earlier vote."""
    votes.cast_vote(actor, matter, in_favor)
    return tally(actor, matter)


@route("DELETE matters/<matter>/vote/")
def withdraw_vote(actor: Actor, matter: CommitteeItem) -> None:
    votes.cast_vote(actor, matter, None)


@route("POST matters/<matter>/answer/", AnswerBody, MatterReply, 200)
def answer_matter(actor: Actor, matter: CommitteeItem, answer: str) -> CommitteeItem:
    """Publishes a question's answer, declines a proposal, reports on feedback or replies to a report."""
    return committee.conclude(actor, matter, answer)


@route("POST matters/<matter>/adoption/", AdoptionBody, EditionReply)
def adopt_proposal(actor: Actor, matter: CommitteeItem, **fields: Any) -> Edition:
    return adopt(actor, matter, **fields)


@route("POST matters/<matter>/withdraw/", reply=MatterReply, status=200)
def withdraw_matter(actor: Actor, matter: CommitteeItem) -> CommitteeItem:
    return committee.withdraw(actor, matter)
