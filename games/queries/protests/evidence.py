"""What is on record about a protest, gathered for its page."""

from typing import Any

from games.models import Protest
from games.queries.sheets.paper import score_rows
from games.rules.sheets.event_types import is_timekeeping
from inspections.queries.rosters.clearance import clearances
from league.models import Photo
from league.rules.access import Action, Rights
from tournaments.queries.results.dependence import depending_on
from tournaments.queries.results.matches import with_lines


def evidence(protest: Protest, rights: Rights) -> dict[str, Any]:
    # A coach sees no more of the other team's figures here than anywhere else.
    teams = [
        team for team in protest.teams if rights.may(Action.SEE_RECORDS, team.parties)
    ]
    found: dict[str, Any] = {
        "rosters": list(clearances(teams).values()),
        "rules": protest.tournament.rules,
    }
    match = protest.match
    if match is None:
        history = protest.item.inspections.select_related("inspector").reverse()
        return found | {
            "history": history,
            "waiver_photos": protest.waiver and Photo.on(protest.waiver),
        }
    match.tournament = protest.tournament
    # The play that was protested, even if it has since been set aside.
    sheets = match.sheets.filter(home=protest.home, visitor=protest.visitor)
    if sheet := max(
        sheets, key=lambda s: (s.sequence <= protest.sequence, s.attempt), default=None
    ):
        game = sheet.fold()
        lines = [
            line
            for line in game.lines
            if not is_timekeeping(line.type) or line.type == "timeout"
        ]
        found |= {"sheet": sheet, "rows": score_rows(sheet, game), "lines": lines}
    later = [] if protest.settled else depending_on([match])
    return found | {
        "match": with_lines([match])[0],
        "edition": sheet.edition if sheet else match.edition,
        "dependents": [game for game in later if game.published],
    }
