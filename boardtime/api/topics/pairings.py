from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Ref, Reply
from boardtime.api.topics.matches import MatchReply
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from tournaments.models import Entry, KeptApart, Match, Participant, Stage, Tournament
from tournaments.services.draws import pairings

route = Routes("Matches")


class PairingBody(Body):
    home = Ref(Participant)
    visitor = Ref(Participant, required=False, allow_null=True)


class GameBody(Body):
    home = Ref(Entry)
    visitor = Ref(Entry)
    day = serializers.DateField(required=False, allow_null=True)


class KeepApartBody(Body):
    one = Ref(Entry)
    other = Ref(Entry)


class KeptApartReply(Reply):
    class Meta:
        model = KeptApart
        fields = ["id", "one", "other"]


@route("POST matches/<match>/pairing/", PairingBody, MatchReply, 200)
def set_pairing(actor: Actor, match: Match, **sides: Any) -> Match:
    """Takes the stage's participants. Each one brought in trades places with the one that it replaces."""
    return pairings.set_pairing(actor, match, **sides)


@route("POST stages/<stage>/matches/", GameBody, MatchReply)
def add_match(actor: Actor, stage: Stage, **fields: Any) -> Match:
    """In open play, by either coach or a director. If the same game is waiting already, that is returned."""
    return pairings.add_game(actor, stage, **fields)


@route("DELETE matches/<match>/")
def remove_match(actor: Actor, match: Match) -> None:
    """An unplayed game in open play."""
    pairings.remove_game(actor, match)


@route("GET tournaments/<tournament>/kept-apart/", reply=[KeptApartReply])
def list_kept_apart(actor: Actor, tournament: Tournament) -> QuerySet[KeptApart]:
    authorize(actor, Action.DRAW, tournament)
    return tournament.kept_apart.all()


@route("POST tournaments/<tournament>/kept-apart/", KeepApartBody, KeptApartReply)
def keep_apart(
    actor: Actor, tournament: Tournament, one: Entry, other: Entry
) -> KeptApart:
    return pairings.keep_apart(actor, tournament, one, other)


@route("DELETE kept-apart/<pair>/")
def let_meet(actor: Actor, pair: KeptApart) -> None:
    pairings.let_meet(actor, pair)
