"""Games as anyone who can see them may follow them."""

from typing import Any

from django.db.models import F, OuterRef, QuerySet, Subquery

from games.models import Ruling, ScoreSheet, SheetEvent
from games.models.signatures import signers
from games.queries.sheets.game_time import ahead_ms
from games.queries.sheets.signatures import reading_of
from tournaments.models import Board, Match
from tournaments.models.entries import read_looks
from tournaments.models.matches import OVER, Status
from tournaments.queries.entries.attendance import withdrawal_note
from tournaments.rules.outcomes import Side


def game_state(sheet: ScoreSheet) -> dict[str, Any]:
    match, result = sheet.match, sheet.match.result
    everyone = [
        {
            "post": each.post,
            "title": each.post.label,
            "name": each.name,
            "person": each.person_id,
            "state": each.state,
            "required": each.required,
        }
        for each in signers(sheet)
    ]
    return {
        **sheet.summary,
        "id": match.id,
        "sheet": sheet.key,
        "version": sheet.version,
        "ahead_ms": ahead_ms(sheet),
        "reading": reading_of(sheet),
        "title": " · ".join(str(part) for part in (match.heading, match.board) if part),
        "board_name": str(match.board or ""),
        "names": sheet.names,
        "badges": _badges(match),
        "status": match.status,
        "withdrawal": withdrawal_note(match),
        "closed": match.status in OVER,
        # The official score. After a forfeit or a correction it is not the sheet's.
        "result": result
        and {
            "home_score": result.home_score,
            "visitor_score": result.visitor_score,
            "text": str(result),
        },
        # Only how many, since rulings are for the league's members.
        "rulings": Ruling.objects.filter(protest__match=match).count(),
        "signers": everyone,
        "signatures": [signer for signer in everyone if signer["state"] == "signed"],
    }


def _badges(match: Match) -> dict[str, str]:
    read_looks(match.entries)
    teams = {Side.HOME: match.home, Side.VISITOR: match.visitor}
    return {side: team.look.badge for side, team in teams.items() if team}


def live_scores(matches: QuerySet[Match]) -> dict[str, tuple[int, int]]:
    """The score so far of each that is being kept on a sheet, by the game's id."""
    playing = matches.filter(published=True, status__in=(Status.LIVE, Status.SUSPENDED))
    sheets = ScoreSheet.objects.current().filter(match__in=playing.order_by())
    rows = sheets.values_list("match", "state__home_score", "state__visitor_score")
    return {match: (home, visitor) for match, home, visitor in rows.order_by("match")}


def game_on(board: Board) -> Match | None:
    """The game being played, or the last result until the next sheet is opened."""
    games = (
        board.matches.filter(published=True)
        .with_teams()
        .order_by(F("starts_at").asc(nulls_last=True), "position")
    )
    opened = games.filter(status=Status.READY, sheets__attempt=F("attempt"))
    kickoffs = SheetEvent.objects.filter(
        sheet__match=OuterRef("id"), type__in=("start", "resume")
    )
    began = Subquery(kickoffs.order_by("-sequence").values("sequence")[:1])
    return (
        games.filter(status=Status.LIVE)
        .order_by("played_out", began.desc(nulls_last=True))
        .first()
        or opened.first()
        or games.filter(status=Status.SUSPENDED).first()
        or games.filter(status=Status.FINAL).order_by("-result__sequence").first()
        or games.filter(status=Status.READY).first()
    )


def board_state(board: Board) -> dict[str, Any]:
    match = game_on(board)
    return {"board": board.name, "game": match and game_state(ScoreSheet.of(match))}
