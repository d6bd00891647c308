"""Games against the computer that belong to no tournament."""

from django.db import transaction

from games.models import StrategyGame
from games.queries.strategy.tables import PRACTICE_SEATS, Table
from games.rules.strategy.state import as_json
from games.services.strategy.turns import Sent, calling_side, is_repeat, play_call
from league.errors import NotFound
from league.models import Actor
from tournaments.rules.outcomes import Side

MOST_KEPT = 50


@transaction.atomic
def start_practice(actor: Actor) -> StrategyGame:
    """An account's oldest games make way for new ones."""
    game = StrategyGame(account=actor.signed_in(), computer=Side.VISITOR)
    table = Table(game)
    game.state = as_json(table.state)
    game.save()
    play_call(table, Side.HOME, Sent("start", table.state.number, "agree"))
    game.save(update_fields=["state", "version"])
    own = StrategyGame.objects.visible_to(actor)
    own.filter(id__in=list(own.values_list("id", flat=True)[MOST_KEPT:])).delete()
    return game


@transaction.atomic
def make_practice_call(actor: Actor, game: StrategyGame, sent: Sent) -> StrategyGame:
    own = StrategyGame.objects.visible_to(actor).select_for_update()
    fresh = own.filter(id=game.id).first()
    if fresh is None:
        raise NotFound("There is no such game, or it is not yours to see.")
    if not is_repeat(fresh, PRACTICE_SEATS, sent):
        table = Table(fresh)
        play_call(table, calling_side(table, PRACTICE_SEATS, sent), sent)
        fresh.save()
    return fresh
