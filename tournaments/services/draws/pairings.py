"""A director's changes to who plays whom, and games that coaches add in open play."""

from collections.abc import Sequence
from datetime import date

from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import changing
from tournaments.models import Entry, KeptApart, Match, Participant, Stage, Tournament
from tournaments.models.matches import Status
from tournaments.queries.draws.pairings import is_drawn
from tournaments.queries.scheduling.places import YEARS
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.brackets.slots import Slot
from tournaments.rules.formats.open_play import GameCount
from tournaments.services.draws.fixtures import add_games, remove_unplayed
from tournaments.services.edits import editing
from tournaments.services.results.brackets import fill_stages
from tournaments.services.results.game_notices import first_game_messages

SIDES = ("home_source", "visitor_source")


def set_pairing(
    actor: Actor, match: Match, home: Participant, visitor: Participant | None = None
) -> Match:
    """Each team brought in trades places with the one that it replaces.

    A bye has no visitor.
    """
    with editing(actor, Action.DRAW, match, parties=()) as (edit, match):
        snapshot = edit.snapshot
        home = snapshot.get(home)
        visitor = snapshot.get(visitor) if visitor else None
        _check_pairing(match, home, visitor)
        games = _games_to_trade_in(snapshot, match)
        before = {game.id: game.slot for game in games}
        if match.visitor_source == home.source or (
            visitor and match.home_source == visitor.source
        ):
            _swap([match], match.home_source, match.visitor_source)
        _trade(snapshot, games, match.home_source, home)
        if visitor:
            _trade(snapshot, games, match.visitor_source, visitor)

        changed = [game for game in games if game.slot != before[game.id]]
        if not changed:
            return match
        _check_limits(snapshot, match, home, visitor)
        for game in changed:
            if game.has_begun:
                raise Conflict(f"That would change {game}, which has begun.")
            # Without teams, it is not taken to be under way on paper.
            game.home = None
            game.visitor = None
        try:
            fill_stages(edit)
        except Conflict:
            raise Conflict("That would change a later game that has begun.") from None
        edit.audit(match, say("pairing.changed", game=match))
    return match


def _check_pairing(
    match: Match, home: Participant, visitor: Participant | None
) -> None:
    if not is_drawn(match):
        raise Conflict(
            "Earlier games decide who plays in this one. "
            "Change a first-round game instead."
        )
    if (visitor is None) != (match.visitor_source is None):
        raise Invalid("A bye has one team, and a game has two.", "visitor")
    if home == visitor:
        raise Invalid(f"{home} cannot play itself.", "visitor")
    for team in (home, visitor):
        if team and (team.stage_id != match.stage_id or team.withdrawn):
            raise Invalid(f"Choose teams that are playing in {match.stage}.", "home")


def _check_limits(
    snapshot: Snapshot, match: Match, home: Participant, visitor: Participant | None
) -> None:
    if visitor is None:
        return
    others = game_count(snapshot, match.stage, but=match)
    if refusal := others.refusal(home.entry, visitor.entry):
        raise Conflict(refusal, "visitor")


def _games_to_trade_in(snapshot: Snapshot, match: Match) -> list[Match]:
    stage = match.stage
    if stage.format == Stage.Format.OPEN:
        return [match]
    if stage.format == Stage.Format.ROUND_ROBIN:
        # The two teams trade all their games, or some pair would never meet.
        return snapshot.games(stage)
    return [game for game in snapshot.games(stage) if game.round == match.round]


def _trade(
    snapshot: Snapshot, games: Sequence[Match], leaving: object, coming: Participant
) -> None:
    if leaving == coming.source:
        return
    _swap(games, leaving, coming.source)
    stage = snapshot.stage(coming.stage_id)
    if stage.format == Stage.Format.ROUND_ROBIN:
        other = next(p for p in snapshot.participants(stage) if p.source == leaving)
        coming.group, other.group = other.group, coming.group
        coming.conference, other.conference = other.conference, coming.conference


def _swap(games: Sequence[Match], one: object, other: object) -> None:
    """Wherever either of two sources appears, puts the other."""
    for game in games:
        for side in SIDES:
            if getattr(game, side) == one:
                setattr(game, side, other)
            elif getattr(game, side) == other:
                setattr(game, side, one)


def keep_apart(
    actor: Actor, tournament: Tournament, one: Entry, other: Entry
) -> KeptApart:
    with changing(actor, Action.DRAW, tournament) as (change, tournament):
        if one == other or {one.tournament_id, other.tournament_id} != {tournament.id}:
            raise Invalid(f"Choose two different teams in {tournament}.", "other")
        both = (one, other)
        pair = tournament.kept_apart.filter(one__in=both, other__in=both).first()
        if pair is None:
            pair = tournament.kept_apart.create(one=one, other=other)
            change.audit(pair, say("pairing.kept_apart", pair=pair))
    return pair


def let_meet(actor: Actor, pair: KeptApart) -> None:
    with changing(actor, Action.DRAW, pair) as (change, pair):
        change.audit(pair, say("pairing.may_meet", pair=pair))
        pair.delete()


def check_open(stage: Stage) -> None:
    if stage.format != Stage.Format.OPEN:
        raise Conflict(
            f"{stage} has its own schedule. Games can be added only to open play.",
            "stage",
        )
    if stage.ended:
        raise Conflict(f"{stage} has been ended, so it takes no games.", "stage")
    if not stage.published:
        raise Conflict(f"{stage} is still a draft, so it takes no games.", "stage")


def open_slot(key: str, home: Participant, visitor: Participant) -> Slot:
    group = home.group if home.group == visitor.group else ""
    return Slot(key, 1, home.origin, visitor.origin, group=group or None)


def game_count(snapshot: Snapshot, stage: Stage, but: Match | None = None) -> GameCount:
    """Of the games played or waiting. A void game can be made up."""
    games = snapshot.games(stage) if stage.max_games or stage.max_meetings else []
    counted = [game for game in games if game.status != Status.VOID and game != but]
    pairs = [(game.home, game.visitor) for game in counted]
    return GameCount(pairs, stage.max_games, stage.max_meetings)


def add_game(
    actor: Actor, stage: Stage, home: Entry, visitor: Entry, day: date | None = None
) -> Match:
    coaches = [home.coach_id, visitor.coach_id]
    with editing(actor, Action.ADD_GAME, stage, coaches) as (edit, stage):
        snapshot = edit.snapshot
        check_open(stage)
        field = {p.entry_id: p for p in snapshot.participants(stage) if not p.withdrawn}
        if home == visitor or home.id not in field or visitor.id not in field:
            raise Invalid(
                f"Choose two different teams that are playing in {stage}.", "visitor"
            )
        if day and day.year not in YEARS:
            raise Invalid(f"The year {day.year} cannot be right.", "day")
        # Both coaches may well add the game that they have just played.
        meetings = stage.matches.of(home).of(visitor)
        same = meetings.filter(result=None, day=day).first()
        # But where meetings are limited, a director may lay them all out in advance.
        laying_out = stage.max_meetings and not edit.change.rights.has_stake(coaches)
        if same and not laying_out:
            return same
        if refusal := game_count(snapshot, stage).refusal(home, visitor):
            raise Conflict(refusal, "visitor")
        slot = open_slot("", field[home.id], field[visitor.id])
        [match] = add_games(snapshot, stage, [slot], published=True)
        match.day = day
        match.home = snapshot.get(home)
        match.visitor = snapshot.get(visitor)
        match.status = Status.READY
        edit.audit(match, say("pairing.game_added", game=match))
        edit.messages.extend(first_game_messages([match]))
    return match


def remove_game(actor: Actor, match: Match) -> None:
    with editing(actor, Action.ADD_GAME, match) as (edit, match):
        check_open(match.stage)
        remove_unplayed(edit.snapshot, [match], "it")
        edit.audit(match, say("pairing.game_removed", game=match))
        notice = say("pairing.game_was_removed", game=match)
        edit.notify(match.parties, "game_removed", notice, match.stage)
