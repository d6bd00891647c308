from games.models import Kick, KickCharts
from games.queries.online.online import check_strategy
from games.rules.sheets.game import Game
from league.models import Actor
from league.queries.access import authorize, rights_in
from league.rules.access import Action
from tournaments.models import Match, Tournament
from tournaments.rules.outcomes import Side

Kind = Kick.Kind


def charts_of(tournament: Tournament) -> KickCharts | None:
    return tournament.kick_charts.last()


def readable_charts(actor: Actor, tournament: Tournament) -> KickCharts | None:
    """They may be a publisher's, so only the tournament's own people see them."""
    authorize(
        actor,
        Action.SEE_RECORDS,
        tournament,
        set(tournament.entries.values_list("coach", flat=True)),
    )
    check_strategy(tournament)
    return charts_of(tournament)


def kicks_due(game: Game) -> list[tuple[str, Side]]:
    """The kicks that could come next, each with its kicking side."""
    ball = game.ball
    if game.over or game.suspended:
        return []
    if game.try_pending:
        return [(Kind.EXTRA_POINT, game.try_pending)]
    if ball.side and ball.kick_from is not None:
        return [(Kind.KICKOFF, ball.side.other)]
    if game.kickoff_due:
        return [(Kind.KICKOFF, side) for side in Side]
    if ball.side:
        return [(Kind.FIELD_GOAL, ball.side), (Kind.PUNT, ball.side)]
    return []


def may_kick(actor: Actor, match: Match, side: Side) -> bool:
    """Nobody rolls for an opponent whose coach can sign in."""
    coach, rights = getattr(match, side).coach, rights_in(actor, match.tournament)
    return (
        not (coach and coach.account_id)
        or coach.id in rights.people
        or not rights.has_stake(match.parties)
    )
