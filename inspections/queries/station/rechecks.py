from league.models import Actor
from league.queries.access import rights_in
from league.rules.access import Action
from tournaments.models import Entry, Tournament


def recallable(actor: Actor, tournament: Tournament) -> dict[Entry, bool]:
    """The teams that this person may call back, and whether each has a game left."""
    rights = rights_in(actor, tournament)
    games = tournament.matches.visible_to(actor).to_play()
    left = {id for pair in games.values_list("home", "visitor") for id in pair}
    return {
        e: e.id in left
        for e in tournament.entries.playing()
        if rights.may(Action.INSPECT, e.parties)
    }
