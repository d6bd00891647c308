"""What a change would do, found by making it and rolling it back. So a preview cannot differ from the act."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from league.errors import Conflict
from league.rules.digests import digest_of
from league.rules.words import ordinal
from tournaments.models import Entry, Match, Participant, Tournament
from tournaments.models.matches import UNSETTLED, Status
from tournaments.queries.results.brackets import withdrawal_note
from tournaments.queries.results.tables import passed_over, table_of
from tournaments.queries.scheduling.under_way import under_way
from tournaments.rules.standings import Row
from tournaments.services.locks import lock_tournament
from tournaments.services.results.later_games import LaterGames

Trial = Callable[[LaterGames | None], object]
NO_PLACE = "no board or time"


@dataclass(frozen=True)
class Preview:
    """`changes`, unless later games have begun. Then what follows from voiding or from keeping them."""

    changes: list[str] | None = None
    if_voided: list[str] | None = None
    if_kept: list[str] | None = None
    # In place of `if_kept`, where keeping them would put a team in two games at once.
    why_not_kept: str = ""

    @property
    def digest(self) -> str:
        return digest_of(self)


@transaction.atomic
def preview(tournament: Tournament, change: Trial) -> Preview:
    """The change authorizes for itself, and its refusals pass through."""
    lock_tournament(tournament)
    before, warned = _facts(tournament), _warnings(tournament)
    on_paper = tournament.matches.filter(id__in=under_way(tournament, timezone.now()))
    begun = {match.number for match in (*tournament.matches.begun(), *on_paper)}
    qualified = _qualified(tournament)
    unsettled = list(tournament.matches.filter(status__in=UNSETTLED))

    def outcome(later_games: LaterGames | None) -> tuple[list[str], Facts]:
        with transaction.atomic():
            change(later_games)
            after = _facts(tournament)
            warnings = [
                *_warnings(tournament),
                *_new_qualifiers(qualified, _qualified(tournament)),
            ]
            warnings += _set_aside(unsettled)
            transaction.set_rollback(True)
        return [warning for warning in warnings if warning not in warned], after

    def both_ways() -> Preview:
        warnings, voided = outcome(LaterGames.VOID)
        if_voided = [*warnings, *_differences(before, voided)]
        try:
            warnings, kept = outcome(LaterGames.KEEP)
        except Conflict as conflict:
            return Preview(None, if_voided, why_not_kept=conflict.message)
        standing = [
            f"{name} stands: {how}. It would otherwise be {voided[key][1]}."
            for key, (name, how) in kept.items()
            if key in begun and before[key] == kept[key] != voided[key]
        ]
        return Preview(
            None, if_voided, [*warnings, *standing, *_differences(before, kept)]
        )

    try:
        warnings, after = outcome(None)
        found = Preview([*warnings, *_differences(before, after)])
    except Conflict as conflict:
        if conflict.field != "later_games":
            raise
        found = both_ways()
    transaction.set_rollback(True)
    return found


# By a key that lasts: the thing's name, and how it stands.
Facts = dict[object, tuple[str, str]]


def _facts(tournament: Tournament) -> Facts:
    teams: dict[str | None, Entry] = {
        entry.id: entry for entry in tournament.entries.all()
    }
    facts: Facts = {}
    playing = under_way(tournament, timezone.now())
    for match in tournament.matches.exclude(number=None).select_related(
        "result", "board"
    ):
        match.home, match.visitor = (
            teams.get(match.home_id),
            teams.get(match.visitor_id),
        )
        facts[match.number] = (
            f"{match.label} ({match.round_name})",
            _standing_of(match, match.id in playing),
        )
        facts[match.number, "place"] = (
            f"Where and when {match.label.lower()} is played",
            match.where_and_when or NO_PLACE,
        )
    for stage in tournament.stages.all():
        for row in table_of(stage) if stage.has_table else ():
            where = stage.group_name(row.group) or stage
            facts[stage.id, row.entry] = (
                f"{teams[row.entry].name} in {where}",
                _place_of(row),
            )
    champion = next((team for team in teams.values() if team.placing == 1), None)
    return facts | {"champion": ("The champion", str(champion or "not decided"))}


def _warnings(tournament: Tournament) -> list[str]:
    return [
        f"{tournament.entries.get(id=team)} is left out of {stage}, although the table qualifies it."
        for stage in tournament.stages.all()
        if stage.from_stage_id
        for team in passed_over(stage, list(stage.participants.all()))
    ]


def _set_aside(unsettled: list[Match]) -> list[str]:
    """`unsettled` were read before the change."""
    attempts = dict(
        Match.objects.filter(id__in=[m.id for m in unsettled]).values_list(
            "id", "attempt"
        )
    )
    return [
        f"The play and any score so far in {match.label.lower()} are set aside."
        for match in unsettled
        if attempts.get(match.id, match.attempt) != match.attempt
    ]


def _qualified(tournament: Tournament) -> list[tuple[str, str]]:
    """Each team with a place in a later stage, and that stage, by name."""
    places = Participant.objects.filter(
        stage__tournament=tournament, stage__from_stage__isnull=False
    )
    return list(places.exclude(entry=None).values_list("entry__name", "stage__name"))


def _new_qualifiers(
    before: list[tuple[str, str]], after: list[tuple[str, str]]
) -> list[str]:
    lost = [
        f"{team} no longer has a place in {stage}."
        for team, stage in before
        if (team, stage) not in after
    ]
    won = [
        f"{team} gets a place in {stage}."
        for team, stage in after
        if (team, stage) not in before
    ]
    return lost + won


def _standing_of(match: Match, playing: bool) -> str:
    teams = " v ".join(
        str(team or "a team to come") for team in (match.home, match.visitor)
    )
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
    if match.status in UNSETTLED:
        return f"{teams}, begun"
    return f"{teams}, {'due now' if playing else 'to play'}"


def _place_of(row: Row) -> str:
    if not row.played:
        return "no games yet"
    seed = f", seed {row.playoff_seed}" if row.playoff_seed else ""
    return f"{ordinal(row.rank)}{seed} on {row.record}, points {row.points_for}–{row.points_against}"


def _differences(before: Facts, after: Facts) -> Iterator[str]:
    for key, (name, now) in after.items():
        if key not in before and now != NO_PLACE:
            yield f"{name} is added: {now}."
        elif key in before and now != (was := before[key][1]):
            yield f"{name}: {now} (was {was})."
    yield from (
        f"{name} is left out."
        for key, (name, was) in before.items()
        if key not in after and was != NO_PLACE
    )
