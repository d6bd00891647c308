"""What a change would do, found by making it and rolling it back. So a preview cannot differ from the act."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from django.db import transaction

from league.errors import Conflict
from league.rules.digests import digest_of
from league.rules.words import ordinal
from tournaments.models import Entry, Match, Tournament
from tournaments.models.matches import UNDER_WAY, Status
from tournaments.rules.standings import Row
from tournaments.services.brackets import LaterGames, withdrawal_note
from tournaments.services.locks import lock_tournament
from tournaments.services.tables import is_complete, passed_over, table_of

Change = Callable[[LaterGames | None], object]


@dataclass(frozen=True)
class Preview:
    """`changes`, unless later games have begun. Then what follows from voiding or from keeping them."""

    changes: list[str] | None = None
    if_voided: list[str] | None = None
    if_kept: list[str] | None = None

    @property
    def digest(self) -> str:
        return digest_of(self)


@transaction.atomic
def preview(tournament: Tournament, change: Change) -> Preview:
    """The change authorizes for itself, and its refusals pass through."""
    lock_tournament(tournament)
    before, warned = _facts(tournament), _warnings(tournament)

    def effects(later_games: LaterGames | None) -> list[str]:
        with transaction.atomic():
            change(later_games)
            after, warnings = _facts(tournament), _warnings(tournament)
            transaction.set_rollback(True)
        return [*(warning for warning in warnings if warning not in warned), *_differences(before, after)]

    try:
        found = Preview(effects(None))
    except Conflict as conflict:
        if conflict.field != "later_games":
            raise
        found = Preview(None, effects(LaterGames.VOID), effects(LaterGames.KEEP))
    transaction.set_rollback(True)
    return found


# By a key that lasts: the thing's name, and how it stands.
Facts = dict[object, tuple[str, str]]


def _facts(tournament: Tournament) -> Facts:
    teams: dict[str | None, Entry] = {entry.id: entry for entry in tournament.entries.all()}
    facts: Facts = {}
    for match in tournament.matches.exclude(number=None).select_related("result"):
        match.home, match.visitor = teams.get(match.home_id), teams.get(match.visitor_id)
        facts[match.number] = f"{match.label} ({match.round_name})", _standing_of(match)
    for stage in tournament.stages.all():
        for row in table_of(stage) if stage.has_table else ():
            where = stage.group_name(row.group) or stage
            facts[stage.id, row.entry] = f"{teams[row.entry].name} in {where}", _place_of(row)
    champion = next((team for team in teams.values() if team.placing == 1), None)
    return facts | {"champion": ("The champion", str(champion or "not decided"))}


def _warnings(tournament: Tournament) -> list[str]:
    kept = [
        f"{match.label} stays {match.home} v {match.visitor}, so the rightful team loses its place in it."
        for match in tournament.matches.filter(kept=True).with_teams()
    ]
    left_out = [
        f"{tournament.entries.get(id=team)} is left out of {stage}, although the table qualifies it."
        for stage in tournament.stages.all()
        if stage.from_stage and is_complete(stage.from_stage)
        for team in passed_over(stage, list(stage.participants.all()), table_of(stage.from_stage))
    ]
    return left_out + kept


def _standing_of(match: Match) -> str:
    teams = " v ".join(str(team or "a team to come") for team in (match.home, match.visitor))
    if match.result:
        return match.result.outcome.describe(match.home, match.visitor)
    if match.status == Status.SKIPPED:
        return "not played"
    if not match.home and not match.visitor:
        return "waiting for its teams"
    if note := withdrawal_note(match):
        return f"{teams}, still open. {note.removesuffix('.')}"
    if match.status == Status.POSTPONED:
        return f"{teams}, postponed"
    return f"{teams}, {'begun' if match.status in UNDER_WAY else 'to play'}"


def _place_of(row: Row) -> str:
    seed = f", seed {row.playoff_seed}" if row.playoff_seed else ""
    return f"{ordinal(row.rank)}{seed} on {row.record}, points {row.points_for}–{row.points_against}"


def _differences(before: Facts, after: Facts) -> Iterator[str]:
    for key, (name, now) in after.items():
        if key not in before:
            yield f"{name} is added: {now}."
        elif now != (was := before[key][1]):
            yield f"{name}: {now} (was {was})."
    yield from (f"{name} is left out." for key, (name, _) in before.items() if key not in after)
