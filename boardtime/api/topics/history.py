from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body
from league.models import Actor
from tournaments.models import Entry
from tournaments.queries.entries.history import History, Tally, history_of

route = Routes("Entries")


class TallyReply(Body):
    entry = serializers.CharField(source="entry.id")
    wins = serializers.IntegerField()
    losses = serializers.IntegerField()
    ties = serializers.IntegerField()
    points_for = serializers.IntegerField()
    points_against = serializers.IntegerField()
    matches = serializers.ListField(child=serializers.CharField(), source="match_ids")


class HistoryReply(Body):
    total = TallyReply()
    tournaments = TallyReply(
        many=True, help_text="One for each of the coach's entries, latest first."
    )
    opponents = TallyReply(
        many=True, source="rivals", help_text="One for each opposing coach."
    )


@route("GET entries/<entry>/history/", reply=HistoryReply)
def get_history(actor: Actor, entry: Entry) -> History:
    """The record of the entry's coach, in every tournament that the caller may see."""
    return history_of(actor, entry)


@route("GET entries/<entry>/against/<rival>/", reply=TallyReply)
def get_head_to_head(actor: Actor, entry: Entry, rival: Entry) -> Tally:
    return history_of(actor, entry).against(rival)
