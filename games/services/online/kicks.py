"""Rolls for a kick on the server, once, and writes what came of it on the score sheet."""

import secrets
from typing import Any
from uuid import uuid4

from django.db import transaction

from games.models import Kick, KickCharts, ScoreSheet
from games.queries.online.kicks import Kind, charts_of, kicks_due, may_kick
from games.queries.online.online import check_strategy
from games.rules.football.ball import GOAL
from games.rules.online.kick_charts import BadChart, read_charts
from games.rules.online.kicks import Logged, Resolution, Resolver, brought_back
from games.rules.sheets.game import Game
from games.services.sheets.sheets import authorize_keeper, record_event
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor
from league.rules.access import Action
from league.services.changes import begin_change
from league.services.notices.notices import notify
from tournaments.models import Match, Tournament
from tournaments.models.matches import OVER
from tournaments.queries.results.playable import check_playable
from tournaments.rules.outcomes import Side
from tournaments.services.locks import lock_tournament

# What each kind of kick must be told, and what else it may be.
TERMS: dict[str, tuple[set[str], set[str]]] = {
    Kind.KICKOFF: (set(), set()),
    Kind.EXTRA_POINT: (set(), set()),
    Kind.FIELD_GOAL: ({"distance"}, set()),
    Kind.PUNT: ({"distance", "yards"}, {"returned", "long_gain"}),
}


def roll_dice() -> tuple[int, int]:
    return secrets.randbelow(6) + 1, secrets.randbelow(6) + 1


@transaction.atomic
def enter_charts(
    actor: Actor, tournament: Tournament, source: str, **texts: str
) -> KickCharts:
    lock_tournament(tournament)
    change = begin_change(actor, Action.ENTER_CHARTS, tournament)
    check_strategy(tournament)
    try:
        read_charts(texts)
    except BadChart as error:
        raise Invalid(str(error), error.chart) from None
    charts = KickCharts(tournament=tournament).save_checked(source=source, **texts)
    change.audit(charts, f"Entered kicking charts: {source}")
    return charts


@transaction.atomic
def take_kick(
    actor: Actor, match: Match, number: int, kind: str, side: str, **given: Any
) -> Kick:
    """`number` counts the game's kicks from 1. Asking for one again gives the same dice."""
    lock_tournament(match.tournament, match, counts="")
    change, kickers = authorize_keeper(actor, match, Action.KEEP_SHEET), Side(side)
    check_strategy(match.tournament)
    check_playable(match)
    sheet, terms = ScoreSheet.of(match), _terms(kind, given)
    taken = list(Kick.objects.filter(sheet_id=sheet.id))
    if same := [
        k
        for k in taken
        if (k.number, k.kind, k.side, k.terms) == (number, kind, side, terms)
    ]:
        return same[0]
    if number != len(taken) + 1:
        raise Conflict(
            f"The next kick is number {len(taken) + 1}. Look at the game as it stands now."
        )
    game, charts = sheet.fold(), charts_of(match.tournament)
    if charts is None:
        raise Conflict("The director has not entered the kicking charts yet.")
    if not may_kick(actor, match, kickers):
        raise Forbidden("Each coach rolls for their own team's kicks.")
    if match.status in OVER or (kind, kickers) not in kicks_due(game):
        raise Conflict(
            f"By the score sheet, no {Kind(kind).label.lower()} by {sheet.names[kickers]} can come next. "
            "Bring the sheet up to date first."
        )
    # Whatever could be refused is refused before the dice are thrown.
    for type, fields in _lead_in(game, kind, kickers, terms):
        record_event(actor, match, str(uuid4()), type, fields)
    outcome: Resolution = getattr(
        Resolver(kickers, charts.charts, sheet.rules, roll_dice), kind
    )(**terms)
    kick = Kick(
        number=number,
        kind=kind,
        side=side,
        terms=terms,
        charts=charts,
        author=change.person,
    )
    kick.rolls, kick.steps, kick.interpreted = (
        outcome.rolls,
        outcome.steps,
        outcome.interpreted,
    )
    for place, (type, fields) in enumerate(outcome.events):
        kick.sheet = record_event(actor, match, kick.event_id(place), type, fields)
    kick.save()
    change.audit(
        match, f"{match.label}, {Kind(kind).label.lower()}. {' '.join(kick.steps)}"
    )
    return kick


def _terms(kind: str, given: dict[str, Any]) -> dict[str, Any]:
    needed, optional = TERMS[kind]
    terms = {
        name: value
        for name, value in given.items()
        if value and name in needed | optional
    }
    for name in sorted(needed - terms.keys()):
        what = (
            "how far the ball is from the goal line"
            if name == "distance"
            else "the punt's length"
        )
        raise Invalid(f"Give {what}, in yards.", name)
    return terms


def _lead_in(
    game: Game, kind: str, kickers: Side, terms: dict[str, Any]
) -> list[Logged]:
    if kind == Kind.KICKOFF and game.kickoff_due:
        return [(game.kickoff_due, {"side": kickers.other})]
    if "distance" in terms and game.ball.spot != GOAL - terms["distance"]:
        return [("spot", {"side": kickers, "spot": GOAL - terms["distance"]})]
    return []


@transaction.atomic
def override_kick(actor: Actor, kick: Kick, side: str, spot: int, reason: str) -> Kick:
    """Gives `side` the ball on its own `spot` in place of how a kickoff ended. The dice stay on record."""
    match = kick.sheet.match
    lock_tournament(match.tournament, match)
    change = begin_change(actor, Action.OVERRIDE_KICK, match.tournament, match.parties)
    sheet = ScoreSheet.of(match)
    if kick.kind != Kind.KICKOFF or sheet.id != kick.sheet_id or match.status in OVER:
        raise Conflict(
            "Only a kickoff in a game that is still being played can be overridden."
        )
    lines = [line for line in sheet.fold().lines if line.stands and line.period]
    written = [
        line.id for line in lines if line.id in (kick.event_id(0), kick.event_id(1))
    ]
    played = [line.id for line in lines if line.type not in ("suspend", "resume")]
    if played[-1] not in written:
        raise Conflict(
            "Play has gone on since that kickoff. Correct the score sheet's log instead."
        )
    # These take the kick's own ids too, so that a coach cannot undo them.
    for touchdown in written[1:]:
        record_event(
            actor, match, kick.event_id(sheet.version), "void", {"target": touchdown}
        )
    [(type, fields)] = brought_back(
        "kickoff", Side(kick.side), spot, kept=side == kick.side
    )
    correction = {"target": written[0], "new_type": type, "new_fields": fields}
    record_event(actor, match, kick.event_id(sheet.version + 1), "correct", correction)
    text = f"{match}: the director gives {sheet.names[Side(side)]} the ball on its own {spot}. Reason: {reason}"
    change.audit(match, text)
    notify(match.parties, "kick_overridden", text, match, kick.get_absolute_url())
    return kick


@transaction.atomic
def log_play(
    actor: Actor, match: Match, version: int, type: str, **fields: Any
) -> ScoreSheet:
    """Both coaches have the same buttons, so a press on a sheet that has since changed is refused."""
    lock_tournament(match.tournament, match, counts="")
    authorize_keeper(actor, match, Action.KEEP_SHEET)
    if ScoreSheet.of(match).version != version:
        raise Conflict(
            "The score sheet has just changed. Your opponent may have pressed the same button."
        )
    return record_event(actor, match, str(uuid4()), type, fields)
