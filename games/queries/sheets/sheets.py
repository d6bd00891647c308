from games.models import ScoreSheet, StrategyGame
from games.queries.online.online import is_strategy
from games.rules.sheets.events import Event
from league.errors import Conflict, Forbidden
from league.models import Actor, Person
from league.queries.access import authorize, credited, people_of
from league.rules.access import Action, Rights
from tournaments.models import Duty, Match

# What people may still add to a sheet that Boardtime is writing.
NOT_PLAYS = ("suspend", "resume", "concede", "ejection", "void")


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


def check_kept_by_hand(sheet: ScoreSheet, event: Event) -> None:
    """In a game that Boardtime plays, nobody adds a play or takes one back."""
    if not is_strategy(sheet.match.tournament):
        return
    game = StrategyGame.objects.filter(sheet_id=sheet.id, keeps_sheet=True).first()
    if game is None:
        return
    if event.type not in NOT_PLAYS or game.wrote(event.fields.get("target", "")):
        raise Conflict(
            "This game is played in Boardtime, and what the calls and the dice decided "
            "stands. If something seems wrong, report an error to the director."
        )
