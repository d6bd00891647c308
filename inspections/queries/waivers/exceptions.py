from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from inspections.models import Equipment, Figure, Item
from inspections.queries.rosters.clearance import clearances
from inspections.rules.catalogue import MEASURES
from inspections.rules.limits import Reading, judge
from inspections.rules.rosters import excess, shortfalls
from league.errors import Invalid
from league.models import Actor
from league.queries.access import authorize
from league.queries.committee import changes_from
from league.rules.access import Action
from league.rules.rulebook import SETTINGS, Rulebook
from league.rules.rulebook.amendments import EVENT_WIDE, Amendment, differences
from league.rules.words import count, listed
from tournaments.models import Stage, Tournament
from tournaments.models.matches import TO_PLAY

# Only a new tournament reads this from the rulebook. After that it is one of the
# tournament's settings.
NOT_BY_EXCEPTION = "inspection.required"


@dataclass(frozen=True)
class Impact:
    changes: list[Amendment]
    # The sentences about each team that it affects, and about the event's own
    # equipment.
    teams: dict[str, list[str]]
    # Items whose verdict would flip, with the reading as the new limits judge it.
    figures: dict[Figure, Reading]
    equipment: dict[Equipment, Reading]

    @property
    def affected(self) -> list[str]:
        return [f"{name}: {' '.join(words)}" for name, words in self.teams.items()]


def impact_of(
    actor: Actor,
    tournament: Tournament,
    changes: Mapping[str, str],
    stage: Stage | None = None,
) -> Impact:
    authorize(actor, Action.ANNOUNCE, tournament)
    _check_scope(tournament, changes, stage)
    before = tournament.rules.amended(stage.exceptions if stage else {})
    values = changes_from(before, changes)
    after, teams = before.amended(values), list(tournament.entries.playing())
    said: dict[str, list[str]] = defaultdict(list)
    figures, equipment = {}, {}
    for team in clearances(teams).values():
        for figure, _ in team.figures:
            if reversal := _reversal(figure, before, after):
                figures[figure] = reversal
                said[team.entry.name].append(
                    f"{_would(figure, reversal)}, so it must be rechecked."
                )
        pieces = [figure.piece for figure, _ in team.figures]
        if (short := shortfalls(pieces, after)) and short != shortfalls(pieces, before):
            said[team.entry.name].append(
                f"Its roster would be short of {listed(short)}."
            )
        if (cap := excess(pieces, after)) and cap != excess(pieces, before):
            said[team.entry.name].append(f"Its roster would be too large. {cap}")
    for item in tournament.equipment.with_history():
        if reversal := _reversal(item, before, after):
            owner = item.entry.name if item.entry else "The event's equipment"
            equipment[item] = reversal
            said[owner].append(f"{_would(item, reversal)}, so it must be rechecked.")
            if item.board:
                said[owner].append(f"{item.board} is out of service until then.")
    if not EVENT_WIDE.issuperset(values) or "points.forfeit" in values:
        for name, words in _still_to_play(tournament, stage):
            said[name].append(words)
    return Impact(
        differences(before, after), dict(sorted(said.items())), figures, equipment
    )


def _check_scope(
    tournament: Tournament, changes: Mapping[str, str], stage: Stage | None
) -> None:
    if NOT_BY_EXCEPTION in changes:
        raise Invalid(
            "Turn inspections on or off in the tournament's settings.", "changes"
        )
    if stage and stage.tournament_id != tournament.id:
        raise Invalid(f"{stage} belongs to another tournament.", "stage")
    if stage and (wide := sorted(EVENT_WIDE.intersection(changes))):
        raise Invalid(
            f"“{SETTINGS[wide[0]].label}” can change only for the whole tournament.",
            wide[0],
        )


def _reversal(item: Item, before: Rulebook, after: Rulebook) -> Reading | None:
    if item.verdict.barred:
        return None
    for reading in item.verdict.readings:
        if reading.rule in MEASURES:
            old, new = (
                judge(reading.rule, reading.value, item.sort, rules)
                for rules in (before, after)
            )
            if old != new and new.failed != reading.failed:
                return new
    return None


def _would(item: Item, reading: Reading) -> str:
    return f"{item} would now {'fail' if reading.failed else 'pass'} ({reading})"


def _still_to_play(
    tournament: Tournament, stage: Stage | None
) -> Iterator[tuple[str, str]]:
    games = list(
        (stage or tournament)
        .matches.filter(status__in=TO_PLAY)
        .values_list("home", "visitor")
    )
    # Until all games are drawn, a team with none yet may still get one.
    undecided = _has_games_to_draw(stage or tournament.stages.last())
    for team in tournament.entries.playing():
        if number := sum(team.id in game for game in games):
            yield team.name, f"{count(number, 'game')} still to play."
        elif undecided:
            yield team.name, "Any games that it goes on to play."


def _has_games_to_draw(stage: Stage | None) -> bool:
    if stage is None:
        return True
    more_games = stage.paired_by_round or stage.format == Stage.Format.OPEN
    if more_games and not stage.ended:
        return True
    return bool(stage.from_stage_id) and not stage.matches.begun().exists()
