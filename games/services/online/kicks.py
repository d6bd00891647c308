"""Rolls for a kick on the server, once, and writes the outcome on the sheet."""

import secrets
from typing import Any
from uuid import uuid4

from games.models import Kick, KickCharts, ScoreSheet
from games.queries.online.kicks import Kind, charts_of, kicks_due, may_kick
from games.queries.online.online import check_strategy
from games.rules.football.ball import GOAL
from games.rules.online.kick_charts import BadChart, read_charts
from games.rules.online.kicks import Logged, Resolution, Resolver, brought_back
from games.rules.sheets.game import Game
from games.services.sheets.sheets import keeping, record_event
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import changing
from league.services.notices.notices import notify
from tournaments.models import Match, Tournament
from tournaments.models.matches import OVER
from tournaments.queries.results.playable import check_playable
from tournaments.rules.outcomes import Side

# What each kind of kick must be told, and what else it may be.
TERMS: dict[str, tuple[set[str], set[str]]] = {
    Kind.KICKOFF: (set(), set()),
    Kind.EXTRA_POINT: (set(), set()),
    Kind.FIELD_GOAL: ({"distance"}, set()),
    Kind.PUNT: ({"distance", "yards"}, {"returned", "long_gain"}),
}


def roll_dice() -> tuple[int, int]:
    return secrets.randbelow(6) + 1, secrets.randbelow(6) + 1


def enter_charts(
    actor: Actor, tournament: Tournament, source: str, **texts: str
) -> KickCharts:
    with changing(actor, Action.ENTER_CHARTS, tournament) as (change, tournament):
        check_strategy(tournament)
        try:
            read_charts(texts)
        except BadChart as error:
            raise Invalid(str(error), error.chart) from None
        charts = KickCharts(tournament=tournament).save_checked(source=source, **texts)
        change.audit(charts, say("kick.charts_entered", source=source))
        return charts


def take_kick(
    actor: Actor,
    match: Match,
    number: int,
    kind: str,
    side: str,
    distance: int | None = None,
    yards: int | None = None,
    returned: int | None = None,
    long_gain: bool = False,
) -> Kick:
    """`number` counts the game's kicks from 1. Asking again gives the same dice."""
    given = {
        "distance": distance,
        "yards": yards,
        "returned": returned,
        "long_gain": long_gain,
    }
    with keeping(actor, match) as (change, match):
        check_strategy(match.tournament)
        check_playable(match)
        sheet, terms, kickers = ScoreSheet.of(match), _terms(kind, given), Side(side)
        taken = list(Kick.objects.filter(sheet_id=sheet.id))
        for old in taken:
            if (old.number, old.kind, old.side, old.terms) == (
                number,
                kind,
                side,
                terms,
            ):
                return old
        if number != len(taken) + 1:
            raise Conflict(
                f"The next kick is number {len(taken) + 1}. "
                "Look at the game as it stands now."
            )
        game, charts = sheet.fold(), charts_of(match.tournament)
        label = Kind(kind).label.lower()
        if charts is None:
            raise Conflict("The director has not entered the kicking charts yet.")
        if not may_kick(actor, match, kickers):
            raise Forbidden("Each coach rolls for their own team's kicks.")
        if match.status in OVER or (kind, kickers) not in kicks_due(game):
            raise Conflict(
                f"By the score sheet, no {label} by {sheet.names[kickers]} can come "
                "next. Bring the sheet up to date first."
            )
        # Whatever could be refused is refused before the dice are thrown.
        for type, fields in _lead_in(game, kind, kickers, terms):
            record_event(actor, match, str(uuid4()), type, fields)
        resolver = Resolver(kickers, charts.charts, sheet.rules, roll_dice)
        outcome: Resolution = getattr(resolver, kind)(**terms)
        kick = Kick(
            number=number,
            kind=kind,
            side=side,
            terms=terms,
            charts=charts,
            author=change.person,
            rolls=outcome.rolls,
            steps=outcome.steps,
            interpreted=outcome.interpreted,
        )
        for place, (type, fields) in enumerate(outcome.events):
            kick.sheet = record_event(actor, match, kick.event_id(place), type, fields)
        kick.save()
        steps = " ".join(kick.steps)
        change.audit(
            match, say("kick.taken", game=match.label, kind=label, steps=steps)
        )
        return kick


def _terms(kind: str, given: dict[str, Any]) -> dict[str, Any]:
    needed, optional = TERMS[kind]
    terms = {
        name: value
        for name, value in given.items()
        if value and name in needed | optional
    }
    if "distance" in needed - terms.keys():
        message = "Give how far the ball is from the goal line, in yards."
        raise Invalid(message, "distance")
    if "yards" in needed - terms.keys():
        raise Invalid("Give the punt's length, in yards.", "yards")
    return terms


def _lead_in(
    game: Game, kind: str, kickers: Side, terms: dict[str, Any]
) -> list[Logged]:
    if kind == Kind.KICKOFF and game.kickoff_due:
        return [(game.kickoff_due, {"side": kickers.other})]
    if "distance" in terms and game.ball.spot != GOAL - terms["distance"]:
        return [("spot", {"side": kickers, "spot": GOAL - terms["distance"]})]
    return []


def override_kick(actor: Actor, kick: Kick, side: str, spot: int, reason: str) -> Kick:
    """Ends a kickoff with `side`'s ball on its own `spot`. The dice stay on record."""
    with changing(actor, Action.OVERRIDE_KICK, kick.sheet.match) as (change, match):
        sheet = ScoreSheet.of(match)
        if (
            kick.kind != Kind.KICKOFF
            or sheet.id != kick.sheet_id
            or match.status in OVER
        ):
            raise Conflict(
                "Only a kickoff in a game that is still being played can be overridden."
            )
        kickoff, *touchdowns = _entries_of(kick, sheet)
        # These take the kick's own ids too, so that a coach cannot undo them.
        for touchdown in touchdowns:
            id = kick.event_id(sheet.version)
            record_event(actor, match, id, "void", {"target": touchdown})
        [(type, fields)] = brought_back(
            "kickoff", Side(kick.side), spot, kept=side == kick.side
        )
        correction = {"target": kickoff, "new_type": type, "new_fields": fields}
        record_event(
            actor, match, kick.event_id(sheet.version + 1), "correct", correction
        )
        team = getattr(match, Side(side))
        phrase = say("kick.overridden", game=match, team=team, spot=spot, reason=reason)
        change.audit(match, phrase)
        notify(match.parties, "kick_overridden", phrase, match, kick.get_absolute_url())
        return kick


def _entries_of(kick: Kick, sheet: ScoreSheet) -> list[str]:
    """The ids of what a kickoff wrote, which must be the last play on the sheet."""
    lines = [line for line in sheet.fold().lines if line.stands and line.period]
    own_ids = (kick.event_id(0), kick.event_id(1))
    written = [line.id for line in lines if line.id in own_ids]
    played = [line.id for line in lines if line.type not in ("suspend", "resume")]
    if played[-1] not in written:
        raise Conflict(
            "Play has gone on since that kickoff. "
            "Correct the score sheet's log instead."
        )
    return written


def log_play(
    actor: Actor,
    match: Match,
    version: int,
    type: str,
    side: str | None = None,
    points: int | None = None,
) -> ScoreSheet:
    """Both coaches have the same buttons, so a press on an outdated page is refused."""
    with keeping(actor, match) as (_, match):
        if ScoreSheet.of(match).version != version:
            raise Conflict(
                "The score sheet has just changed. "
                "Your opponent may have pressed the same button."
            )
        fields = {"side": side, "points": points}
        return record_event(actor, match, str(uuid4()), type, fields)
