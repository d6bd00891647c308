from league.errors import Forbidden
from league.models import Actor, Person
from league.queries.access import authorize, credited, people_of
from league.rules.access import Action, Rights
from tournaments.models import Duty, Match


def may_keep(rights: Rights, match: Match, action: Action) -> bool:
    if not rights.has_stake(match.parties):
        return rights.may(action)
    if match.duties.filter(post=Duty.Post.REFEREE).exists():
        return rights.small_club and rights.may(action)
    return rights.may(action, match.parties)


def check_keeper(rights: Rights, match: Match, action: Action) -> None:
    """Whatever other roles they hold, coaches keep the sheet only with no referee."""
    if not may_keep(rights, match, action):
        raise Forbidden(
            "This game has a referee, "
            "so its coaches do not keep the sheet or the clocks."
        )


def authorize_keeper(actor: Actor, match: Match, action: Action) -> Person:
    """For a page. Tells in whose name the caller would keep the sheet."""
    rights = authorize(actor, action, match.tournament, match.parties)
    check_keeper(rights, match, action)
    return credited(people_of(actor, match.tournament), rights, action, match.parties)
