from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body
from games.queries.results.leaders import leaders_in
from games.rules.reference.articles import Article, reference
from games.rules.statistics.leaders import Table
from league.models import Actor, League
from tournaments.models import Tournament

route = Routes("Score sheets")


class LeaderReply(Body):
    rank = serializers.IntegerField()
    team = serializers.CharField()
    figure = serializers.CharField(allow_null=True)
    figure_name = serializers.CharField(
        allow_null=True, help_text="It tells apart two of one number."
    )
    total = serializers.IntegerField()
    games = serializers.IntegerField(help_text="Those in which the statistic was kept.")


class LeadersReply(Body):
    stat = serializers.CharField()
    heading = serializers.CharField()
    rows = LeaderReply(many=True)


class ReferenceReply(Body):
    section = serializers.CharField()
    title = serializers.CharField()
    text = serializers.CharField()
    reading = serializers.CharField(
        help_text="How Boardtime reads the rule, if it is unclear."
    )


@route("GET tournaments/<tournament>/leaders/", reply=[LeadersReply])
def list_tournament_leaders(actor: Actor, tournament: Tournament) -> list[Table]:
    return leaders_in(actor, Tournament.objects.filter(id=tournament.id))


@route("GET leagues/<league>/leaders/", reply=[LeadersReply])
def list_league_leaders(actor: Actor, league: League) -> list[Table]:
    return leaders_in(actor, league.tournaments.all())


@route("GET tournaments/<tournament>/reference/", reply=[ReferenceReply])
def list_quick_reference(actor: Actor, tournament: Tournament) -> tuple[Article, ...]:
    return reference(tournament.rules)
