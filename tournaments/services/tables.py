"""A stage's table, read from its results, and the teams that it sends on."""

from collections.abc import Sequence

from tournaments.models import Participant, Stage
from tournaments.models.matches import OVER, Status
from tournaments.rules.advancement import places
from tournaments.rules.resolver import Occupant, Vacancy
from tournaments.rules.slots import Source
from tournaments.rules.standings import Game, Row, Team, table

SCORE_FIELDS = ("home", "visitor", "home_score", "visitor_score", "winning_side", "kind", "stats")


def table_of(stage: Stage) -> list[Row]:
    voiding = stage.withdrawals == Stage.Withdrawals.VOID
    teams = {
        p.entry_id: Team(p.entry_id, p.group or None, p.conference or None, p.lot, p.withdrawn)
        for p in stage.participants.all()
        if p.entry_id and not (voiding and p.withdrawn)
    }
    matches = stage.matches.filter(published=True).order_by()
    scores = matches.filter(status=Status.FINAL).values_list(*(f"result__{name}" for name in SCORE_FIELDS))
    games = []
    for home, visitor, home_score, visitor_score, side, kind, stats in scores:
        if home in teams and visitor in teams:
            winner = {"home": home, "visitor": visitor}.get(side)
            kept = [stats.get(s, {}).get(key) for key in ("yards", "touchdowns") for s in ("home", "visitor")]
            games.append(Game(home, visitor, home_score, visitor_score, winner, kind, *kept))
    byes = []
    if stage.format == Stage.Format.SWISS:
        alone = matches.filter(status=Status.SKIPPED).values_list("home", "visitor")
        byes = [team for pair in alone for team in pair if team in teams]
    return table(teams.values(), games, byes, stage.table_settings)


def is_complete(stage: Stage) -> bool:
    """Every game is over, and no more will be added."""
    if not stage.published or stage.matches.exclude(status__in=OVER, published=True).exists():
        return False
    if stage.format == Stage.Format.SWISS and not stage.ended:
        return stage.matches.filter(round=stage.rounds or 0).exists()
    return stage.ended or stage.format != Stage.Format.OPEN


def passed_over(stage: Stage, field: Sequence[Participant], rows: Sequence[Row]) -> list[str]:
    """Teams that these final rows send on to the stage, but whose places went to games that were kept."""
    seated = {participant.entry_id for participant in field}
    earned = advancing(stage, field, rows).values()
    return [team for team in earned if isinstance(team, str) and team not in seated]


def advancing(stage: Stage, field: Sequence[Participant], rows: Sequence[Row]) -> dict[Source, Occupant]:
    """Who takes each place in a later stage's field, were these rows the final table."""
    assert stage.from_stage_id
    taken = places(stage.from_stage_id, rows, stage.advance_per_pool, by_conference=stage.takes_playoff_seeds)
    # Withdrawals can leave too few teams, and an empty place is a bye.
    return {participant.origin: taken.get(participant.origin, Vacancy.NOBODY) for participant in field}
