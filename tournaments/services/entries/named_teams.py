"""Enters the teams that a list of games names, for a season brought in whole."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from league.errors import Conflict
from league.rules.access import Action
from league.rules.names import name_key
from league.rules.words import listed
from league.services.imports import RowOutcome, State
from tournaments.models import Entry, Stage
from tournaments.rules.imports.games import GameRow
from tournaments.services.draws.participants import follow_entries
from tournaments.services.edits import Edit
from tournaments.services.entries.entering import Entrants
from tournaments.services.entries.naming import TeamFinder


def enter_named_teams(
    edit: Edit, stage: Stage, rows: Sequence[GameRow]
) -> dict[int, list[Entry]]:
    """Returns the new teams, by the row that first names each."""
    if stage.format != Stage.Format.OPEN:
        raise Conflict(
            f"The teams of {stage} were fixed by its draw. Only open play adds teams.",
            "add_teams",
        )
    entrants = Entrants(edit.require(Action.MANAGE_ENTRIES))
    known = set(TeamFinder(edit.snapshot.entries, stage).named)
    new_teams = defaultdict(list)
    for row in rows:
        for name in (row.home, row.visitor):
            if name_key(name) not in known:
                known.add(name_key(name))
                new_teams[row.line].append(entrants.enter(name, None))
    follow_entries(edit.snapshot, stage)
    return new_teams


def with_new_teams(
    outcomes: Iterable[RowOutcome], new_teams: Mapping[int, list[Entry]]
) -> list[RowOutcome]:
    """The preview names each new team, so that a misspelled one is noticed."""
    noted = []
    for outcome in outcomes:
        teams = new_teams.get(outcome.row)
        if teams and outcome.state is not State.ERROR:
            outcome = replace(outcome, text=f"{outcome.text}. Adds {listed(teams)}")
        noted.append(outcome)
    return noted
