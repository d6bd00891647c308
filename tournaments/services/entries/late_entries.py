"""Teams that come in after the draw: as one more, or in another's place."""

from collections import Counter

from django.db import transaction

from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.services.changes import begin_change
from league.services.notices.notices import notify
from tournaments.models import Entry, Match, Participant, Stage
from tournaments.models.matches import Status
from tournaments.queries.draws.swiss import latest_round
from tournaments.rules.brackets.slots import Bracket, CannotDraw, Entrant, Source
from tournaments.rules.brackets.sources import to_json
from tournaments.rules.formats.knockout import side_brackets
from tournaments.rules.formats.round_robin import late_entry, late_season_entry
from tournaments.services.draws.fixtures import (
    delete_unplayed,
    matches_for,
    number_former_byes,
    save_slots,
)
from tournaments.services.draws.pairings import SIDES
from tournaments.services.draws.participants import join
from tournaments.services.entries.attendance import leave
from tournaments.services.locks import lock_tournament
from tournaments.services.results.brackets import refill
from tournaments.services.results.game_notices import announce
from tournaments.services.results.later_games import LaterGames


@transaction.atomic
def enter_late(
    actor: Actor,
    stage: Stage,
    entry: Entry,
    group: str = "",
    later_games: LaterGames | None = None,
) -> Stage:
    """In a bracket it takes a bye, in a round robin its games are added, and in Swiss it is paired next."""
    lock_tournament(stage.tournament, stage, entry)
    change = begin_change(actor, Action.DRAW, stage.tournament)
    if stage.from_stage:
        raise Conflict(f"{stage} takes its teams from {stage.from_stage}.")
    if (
        entry.tournament_id != stage.tournament_id
        or entry.status == Entry.Status.WITHDRAWN
    ):
        raise Invalid(f"{entry} is not playing in {stage.tournament}.", "entry")
    if stage.participants.filter(entry=entry).exists():
        raise Conflict(f"{entry} is in {stage} already.", "entry")
    participant = join(stage, entry, _group_for(stage, entry, group))
    entry.save_checked(status=Entry.Status.ENTERED)
    if stage.format == Stage.Format.ROUND_ROBIN:
        _add_fixtures(stage, participant, entry)
    elif bye := _free_bye(stage):
        bye.visitor_source = participant.source
        bye.save(update_fields=["visitor_source"])
        _redraw_side_brackets(stage)
        number_former_byes(stage)
    elif not stage.has_table:
        raise Conflict(
            f"{stage} has no bye left to take. Let {entry} replace a team that is absent, or draw again."
        )
    change.audit(stage, f"Brought {entry} into {stage} late.")
    refill(change, stage.tournament, later_games)
    return stage


def _group_for(stage: Stage, entry: Entry, chosen: str) -> str:
    sizes = Counter(
        stage.participants.filter(withdrawn=False).values_list("group", flat=True)
    )
    if chosen and chosen not in sizes:
        raise Invalid(f"{stage} has no group called {chosen}.", "group")
    own = [
        name
        for name in (f"{entry.conference} {entry.division}", entry.division)
        if name in sizes
    ]
    return chosen or (
        own[0]
        if own and stage.by_division
        else min(sorted(sizes), key=sizes.__getitem__, default="")
    )


def _add_fixtures(stage: Stage, newcomer: Participant, entry: Entry) -> None:
    slots, field = (
        [match.slot for match in stage.matches.all()],
        list(stage.participants.select_related("entry")),
    )
    try:
        if stage.by_division and stage.cross_division and newcomer.group:
            rivals = {p.origin for p in field if p.group == newcomer.group}
            added = late_season_entry(
                slots, entry.id, stage.legs, newcomer.group, rivals
            )
        else:
            added = late_entry(slots, entry.id, stage.legs, newcomer.group or None)
    except CannotDraw as error:
        raise Invalid(str(error)) from None
    gone: set[Source] = {
        p.origin for p in field if p.entry and p.entry.status == Entry.Status.WITHDRAWN
    }
    games = save_slots(
        stage,
        [s for s in added if gone.isdisjoint((s.home, s.visitor))],
        stage.published,
    )
    announce(stage.matches.filter(id__in=[game.id for game in games]))


def _redraw_side_brackets(stage: Stage) -> None:
    """One more team means one more loser to console, and a fourth team makes a game for third place."""
    if not (stage.consolation or stage.third_place):
        return
    main = [match.slot for match in stage.matches.filter(bracket=Bracket.MAIN)]
    consolation = stage.matches.filter(bracket=Bracket.CONSOLATION)
    if consolation.begun().exists():
        raise Conflict(
            "The consolation bracket has begun, so it has no room for another team. "
            "Let the late team replace one that is absent."
        )
    delete_unplayed(consolation, "the consolation bracket")
    drawn = set(stage.matches.values_list("bracket", flat=True))
    wanted = side_brackets(
        main, third_place=stage.third_place, consolation=stage.consolation
    )
    slots = [slot for slot in wanted if slot.bracket not in drawn]
    Match.objects.bulk_create(matches_for(stage, slots, stage.published, fed_by=main))


def _free_bye(stage: Stage) -> Match | None:
    """The weakest seed's, among teams that have not begun the game that their bye led to."""
    number = latest_round(stage) if stage.has_table else 1
    rounds = stage.matches.filter(bracket=Bracket.MAIN)
    if (
        stage.has_table
        and not rounds.filter(round=number, status=Status.READY).exists()
    ):
        return None
    playing = {
        team
        for pair in rounds.filter(round__gt=number)
        .begun()
        .values_list("home", "visitor")
        for team in pair
    }
    seeds: dict[str | None, int] = dict(
        stage.participants.filter(withdrawn=False).values_list("entry", "seed")
    )
    byes = rounds.filter(round=number, visitor_source__isnull=True)
    free = [bye for bye in byes if bye.home_id in seeds and bye.home_id not in playing]
    return max(free, key=lambda bye: seeds[bye.home_id], default=None)


@transaction.atomic
def substitute(
    actor: Actor,
    entry: Entry,
    replacement: Entry,
    later_games: LaterGames | None = None,
) -> Entry:
    """The replacement takes over the games that the team has yet to play.

    Played games stay the team's own.
    """
    tournament = entry.tournament
    lock_tournament(tournament, entry, replacement)
    change = begin_change(actor, Action.DRAW, tournament)
    if replacement.tournament_id != entry.tournament_id or replacement == entry:
        raise Invalid(f"Choose another team in {tournament}.", "replacement")
    if replacement.participations.exists():
        raise Conflict(f"{replacement} is in the draw already.", "replacement")
    for participant in entry.participations.select_related("stage").order_by(
        "stage__number"
    ):
        _hand_over(participant, entry, replacement)
    replacement.save_checked(
        status=Entry.Status.ENTERED,
        seed=entry.seed,
        division=entry.division,
        conference=entry.conference,
    )
    leave(entry)
    text = f"{replacement} takes the place of {entry} in {tournament}."
    change.audit(entry, text)
    notify([entry.coach_id, replacement.coach_id], "substituted", text, replacement)
    refill(change, tournament, later_games)
    return replacement


def _hand_over(participant: Participant, entry: Entry, replacement: Entry) -> None:
    stage, source = participant.stage, to_json(Entrant(replacement.id), {})
    played = set(stage.matches.of(entry).begun().values_list("id", flat=True))
    if stage.from_stage_id or (played and not stage.has_table):
        raise Conflict(
            f"{entry} earned its place in {stage} by playing. To hand the team over with its record, "
            "change its coach instead."
        )
    # A Swiss bye is a win, which stays with a team that has played.
    games = [
        m
        for m in stage.matches.of(entry)
        if m.id not in played and (m.number or not played)
    ]
    for game in games:
        for side in SIDES:
            if getattr(game, side) == participant.source:
                setattr(game, side, source)
    Match.objects.bulk_update(games, SIDES)
    if played:
        join(stage, replacement, participant.group).save_checked(
            conference=participant.conference
        )
    else:
        participant.save_checked(source=source, entry=replacement, withdrawn=False)
