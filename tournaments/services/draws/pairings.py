"""A director's changes to who plays whom, and games that coaches add in open play."""

from datetime import date

from django.db import transaction

from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.services.changes import begin_change
from league.services.notices.notices import notify
from tournaments.models import Entry, KeptApart, Match, Participant, Stage, Tournament
from tournaments.models.matches import Status
from tournaments.queries.draws.pairings import is_drawn
from tournaments.queries.scheduling.drafts import YEARS
from tournaments.rules.brackets.slots import Slot
from tournaments.rules.outcomes import Side
from tournaments.services.draws.fixtures import delete_unplayed, matches_for
from tournaments.services.locks import lock_tournament
from tournaments.services.results.brackets import refill
from tournaments.services.results.game_notices import announce

SIDES = ("home_source", "visitor_source")


@transaction.atomic
def set_pairing(
    actor: Actor, match: Match, home: Participant, visitor: Participant | None = None
) -> Match:
    """Each team brought in trades places with the one that it replaces. A bye has no visitor."""
    lock_tournament(match.tournament, match, home, *filter(None, [visitor]))
    change, stage = begin_change(actor, Action.DRAW, match.tournament), match.stage
    if not is_drawn(match):
        raise Conflict(
            "Earlier games decide who plays in this one. Change a first-round game instead."
        )
    if (visitor is None) != (match.visitor_source is None):
        raise Invalid("A bye has one team, and a game has two.", "visitor")
    if home == visitor:
        raise Invalid(f"{home} cannot play itself.", "visitor")
    wanted = [participant for participant in (home, visitor) if participant]
    if any(
        participant.stage_id != stage.id or participant.withdrawn
        for participant in wanted
    ):
        raise Invalid(f"Choose teams that are playing in {stage}.", "home")

    # In a round robin two teams trade all their games, or some pair would never meet.
    whole = stage.format == Stage.Format.ROUND_ROBIN
    others = stage.matches.all() if whole else stage.matches.filter(round=match.round)
    games = [
        match,
        *(others.exclude(id=match.id) if stage.format != Stage.Format.OPEN else ()),
    ]
    before = {game.id: (game.home_source, game.visitor_source) for game in games}
    if match.visitor_source == home.source or (
        visitor and match.home_source == visitor.source
    ):
        match.home_source, match.visitor_source = (
            match.visitor_source,
            match.home_source,
        )
    for side, participant in zip(SIDES, wanted, strict=False):
        _trade(games, getattr(match, side), participant, whole)
    changed = [
        game
        for game in games
        if (game.home_source, game.visitor_source) != before[game.id]
    ]
    if (
        begun := stage.matches.filter(id__in=[game.id for game in changed])
        .begun()
        .first()
    ):
        raise Conflict(f"That would change {begun}, which has begun.")
    if changed:
        for game in changed:
            # With no teams it is not taken to be under way on paper, though its time may have come.
            game.home, game.visitor = None, None
        Match.objects.bulk_update(changed, [*SIDES, *Side])
        try:
            refill(change, match.tournament)
        except Conflict:
            raise Conflict("That would change a later game that has begun.") from None
        match.refresh_from_db()
        change.audit(match, f"Changed the pairing of {match}.")
    return match


def _trade(
    games: list[Match], leaving: object, coming: Participant, groups_too: bool
) -> None:
    if leaving == coming.source:
        return
    for game in games:
        for side in SIDES:
            if (source := getattr(game, side)) in (leaving, coming.source):
                setattr(game, side, coming.source if source == leaving else leaving)
    if groups_too:
        field = coming.stage.participants
        one, other = (
            field.get(id=coming.id),
            next(p for p in field.all() if p.source == leaving),
        )
        field.filter(id=one.id).update(group=other.group, conference=other.conference)
        field.filter(id=other.id).update(group=one.group, conference=one.conference)


@transaction.atomic
def keep_apart(
    actor: Actor, tournament: Tournament, one: Entry, other: Entry
) -> KeptApart:
    lock_tournament(tournament)
    change = begin_change(actor, Action.DRAW, tournament)
    if one == other or {one.tournament_id, other.tournament_id} != {tournament.id}:
        raise Invalid(f"Choose two different teams in {tournament}.", "other")
    pair = tournament.kept_apart.filter(
        one__in=(one, other), other__in=(one, other)
    ).first()
    if pair is None:
        pair = tournament.kept_apart.create(one=one, other=other)
        change.audit(pair, f"Asked to keep {pair} apart.")
    return pair


@transaction.atomic
def let_meet(actor: Actor, pair: KeptApart) -> None:
    lock_tournament(pair.tournament, pair)
    begin_change(actor, Action.DRAW, pair.tournament).audit(
        pair, f"Stopped keeping {pair} apart."
    )
    pair.delete()


def check_open(stage: Stage) -> None:
    if stage.format != Stage.Format.OPEN:
        raise Conflict(
            f"{stage} has its own fixtures. Games can be added only to open play.",
            "stage",
        )
    if stage.ended or not stage.published:
        raise Conflict(
            f"{stage} {'has been ended' if stage.ended else 'is still a draft'}, so it takes no games.",
            "stage",
        )


def open_slot(key: str, home: Participant, visitor: Participant) -> Slot:
    group = home.group if home.group == visitor.group else ""
    return Slot(key, 1, home.origin, visitor.origin, group=group or None)


@transaction.atomic
def add_game(
    actor: Actor, stage: Stage, home: Entry, visitor: Entry, day: date | None = None
) -> Match:
    lock_tournament(stage.tournament, stage)
    change = begin_change(
        actor, Action.ADD_GAME, stage.tournament, [home.coach_id, visitor.coach_id]
    )
    check_open(stage)
    field = {
        p.entry_id: p
        for p in stage.participants.filter(entry__in=(home, visitor), withdrawn=False)
    }
    if len(field) != 2:
        raise Invalid(
            f"Choose two different teams that are playing in {stage}.", "visitor"
        )
    if day and day.year not in YEARS:
        raise Invalid(f"The year {day.year} cannot be right.", "day")
    # Both coaches may well add the game that they have just played.
    if same := stage.matches.of(home).of(visitor).filter(result=None, day=day).first():
        return same
    [match] = matches_for(
        stage, [open_slot("", field[home.id], field[visitor.id])], published=True
    )
    match.day, match.home, match.visitor, match.status = (
        day,
        home,
        visitor,
        Status.READY,
    )
    match.save()
    change.audit(match, f"Added {match}.")
    announce(stage.matches.filter(id=match.id))
    return match


@transaction.atomic
def remove_game(actor: Actor, match: Match) -> None:
    lock_tournament(match.tournament, match)
    change = begin_change(actor, Action.ADD_GAME, match.tournament, match.parties)
    check_open(match.stage)
    delete_unplayed(match.stage.matches.filter(id=match.id), "it")
    change.audit(match, f"Removed {match}.")
    notify(match.parties, "game_removed", f"{match} has been removed.", match.stage)
