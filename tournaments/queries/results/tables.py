"""A stage's table, read from its results, and the teams that it sends on."""

from collections.abc import Sequence

from tournaments.models import Entry, Match, Participant, Stage
from tournaments.models.matches import OVER, Status
from tournaments.rules.brackets.resolver import Occupant, Vacancy
from tournaments.rules.brackets.slots import Place, Slot, Source
from tournaments.rules.formats.advancement import places
from tournaments.rules.standings import Game, Row, Team, table

SCORE_FIELDS = (
    "home",
    "visitor",
    "home_score",
    "visitor_score",
    "winning_side",
    "kind",
    "stats",
)


def table_of(stage: Stage) -> list[Row]:
    voiding = stage.withdrawals == Stage.Withdrawals.VOID
    field = stage.participants.select_related("entry")
    left = {
        p.entry_id
        for p in field
        if p.entry and p.entry.status == Entry.Status.WITHDRAWN
    }
    played_on = _played_on(stage) if left else set()
    teams = {
        p.entry_id: Team(
            p.entry_id,
            p.group or None,
            p.conference or None,
            p.lot,
            p.entry_id in left,
            p.entry_id in played_on,
        )
        for p in field
        if p.entry_id and not (voiding and p.withdrawn)
    }
    matches = stage.matches.filter(published=True).order_by()
    scores = matches.filter(status=Status.FINAL).values_list(
        *(f"result__{name}" for name in SCORE_FIELDS)
    )
    games = []
    for home, visitor, home_score, visitor_score, side, kind, stats in scores:
        if home in teams and visitor in teams:
            winner = {"home": home, "visitor": visitor}.get(side)
            kept = [
                stats.get(s, {}).get(key)
                for key in ("yards", "touchdowns")
                for s in ("home", "visitor")
            ]
            games.append(
                Game(home, visitor, home_score, visitor_score, winner, kind, *kept)
            )
    byes = []
    if stage.format == Stage.Format.SWISS:
        alone = matches.filter(status=Status.SKIPPED).values_list("home", "visitor")
        byes = [team for pair in alone for team in pair if team in teams]
    return table(teams.values(), games, byes, stage.table_settings)


def _played_on(stage: Stage) -> set[str]:
    """The teams that have begun a game in a stage that this one feeds."""
    later = Match.objects.filter(stage__from_stage=stage).begun()
    return {team for teams in later.values_list("home", "visitor") for team in teams}


def is_complete(stage: Stage) -> bool:
    """Every game is over, and no more will be added."""
    if (
        not stage.published
        or stage.matches.exclude(status__in=OVER, published=True).exists()
    ):
        return False
    if stage.format == Stage.Format.SWISS and not stage.ended:
        return stage.matches.filter(round=stage.rounds or 0).exists()
    return stage.ended or stage.format != Stage.Format.OPEN


def settled_groups(stage: Stage) -> set[str | None]:
    """The groups in which no game is left to change the order. None, the whole table, is settled last."""
    if is_complete(stage):
        return {None, *stage.participants.values_list("group", flat=True)}
    if not (
        stage.published
        and stage.groups_stand_alone
        and (stage.pools > 1 or stage.by_division)
    ):
        return set()
    games = list(stage.matches.values_list("id", "round", "group", "status"))
    graph = stage.graph(
        [
            Slot(id, number, None, None, group=group or None)
            for id, number, group, _ in games
        ]
    )
    over = {id for id, _, _, status in games if status in OVER}
    groups = {slot.group for slot in graph.slots}
    return {
        group
        for group in groups
        if all(slot.key in over for slot in graph.deciding_group(group))
    }


def settled_places(
    stage: Stage, field: Sequence[Participant]
) -> dict[Source, Occupant]:
    """Who takes each place in a later stage's field, as far as that is known."""
    earlier = stage.from_stage
    assert earlier
    settled = settled_groups(earlier)
    teams = advancing(stage, field, table_of(earlier)) if settled else {}
    places: dict[Source, Occupant] = {}
    for participant in field:
        place = participant.origin
        known = None in settled or (isinstance(place, Place) and place.group in settled)
        places[place] = teams[place] if known else Vacancy.UNKNOWN
    return places


def passed_over(stage: Stage, field: Sequence[Participant]) -> list[str]:
    """Teams that a finished table sends on to the stage, but whose places went to games that were kept."""
    seated = {participant.entry_id for participant in field}
    earned = settled_places(stage, field).values()
    return [team for team in earned if isinstance(team, str) and team not in seated]


def advancing(
    stage: Stage, field: Sequence[Participant], rows: Sequence[Row]
) -> dict[Source, Occupant]:
    """Who takes each place in a later stage's field, were these rows the final table."""
    assert stage.from_stage_id
    taken = places(
        stage.from_stage_id,
        rows,
        stage.advance_per_pool,
        by_conference=stage.takes_playoff_seeds,
    )
    # Withdrawals can leave too few teams, and an empty place is a bye.
    return {
        participant.origin: taken.get(participant.origin, Vacancy.NOBODY)
        for participant in field
    }
