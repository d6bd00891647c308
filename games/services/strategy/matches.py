"""A coach's calls in a match that Boardtime plays."""

from datetime import timedelta

from django.utils import timezone

from games.models import ScoreSheet, Signature
from games.models.signatures import signers
from games.queries.sheets.kickoff import hindrances
from games.queries.strategy.tables import Table, seats_at, table_of
from games.rules.strategy.state import as_json
from games.services.online.arrangements import mark_official
from games.services.sheets.sheets import append_events, publish_tap
from games.services.sheets.signatures import close_if_signed, finish_alone, sign_sheet
from games.services.strategy.turns import (
    Sent,
    calling_side,
    is_repeat,
    keep_call,
    play_call,
)
from league.errors import Forbidden
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import Change, changing, publish, reload
from tournaments.models import Match
from tournaments.queries.results.playable import check_playable
from tournaments.rules.outcomes import Side

# How long a game waits for a coach before they are told.
PATIENCE = timedelta(minutes=2)


def make_call(actor: Actor, match: Match, sent: Sent) -> Match:
    """Sent again, it counts once."""
    action = Action.KEEP_SHEET
    with changing(actor, action, match, publish=publish_tap) as (change, match):
        check_playable(match)
        table = table_of(match)
        game, sheet = table.game, table.match_sheet
        seats = seats_at(match, change.rights, game.computer)
        if not seats:
            raise Forbidden("Only this game's coaches make its calls.")
        if is_repeat(game, seats, sent):
            return match
        side = calling_side(table, seats, sent)
        if sent.call == "end_game":
            keep_call(game, side, sent)
            _sign(change, table, side)
            return reload(match)
        if sent.call == "agree":
            _sit_down(change, table, side)
        events = play_call(table, side, sent)
        if events:
            append_events(change, sheet, events)
            game.keeps_sheet = True
        # Once play is over, the sheet asks for signatures itself.
        reminds = not (game.computer or sheet.state["over"])
        game.remind_at = timezone.now() + PATIENCE if reminds else None
        game.save()
        if sent.call == "concede":
            # Conceding is the coach's last word, so it signs the sheet for them.
            _sign(change, table, side)
            return reload(match)
        return match


def _sit_down(change: Change, table: Table, side: Side) -> None:
    game, sheet = table.game, table.match_sheet
    match = sheet.match
    refusals = hindrances(match, timezone.now())
    if refusals:
        raise refusals[0]
    team, opponent = getattr(match, side), getattr(match, side.other)
    if opponent.coach_id is None:
        game.computer = side.other
        phrase = say("strategy.against_computer", game=match, team=opponent)
        change.audit(match, phrase)
    if team.coach_id in change.rights.people:
        mark_official(change.actor, match)
    sheet.save()
    game.sheet = sheet
    game.state = as_json(table.state)
    game.save()


def _sign(change: Change, table: Table, side: Side) -> None:
    sheet = table.match_sheet
    match = sheet.match
    if match.tournament.league.solitaire:
        finish_alone(change, sheet)
        publish(match.tournament)
        return
    if table.game.computer and getattr(match, side.other).coach_id is None:
        _sign_for(change, sheet, side.other)
    if getattr(match, side).coach_id in change.rights.people:
        sign_sheet(change.actor, match, post=side)
        return
    _sign_for(change, sheet, side)
    change.audit(match, say("strategy.ended", game=match))
    close_if_signed(change, sheet)
    publish(match.tournament)


def _sign_for(change: Change, sheet: ScoreSheet, side: Side) -> None:
    """For a team that has nobody to sign. Whoever played the game witnesses it."""
    [signer] = [signer for signer in signers(sheet) if signer.post.value == side]
    Signature.objects.create(
        sheet=sheet,
        digest=sheet.state["digest"],
        post=signer.post,
        person=signer.person,
        witness=change.person,
    )
