"""The paper pack: enough to run the day with no wifi. It holds no drafts."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from django.db.models import F

from games.models import ScoreSheet
from games.models.signatures import Post, Signer
from games.queries.sheets.paper import paper_of
from games.rules.football.uniforms import uniforms
from games.rules.sheets.public import summary
from inspections.forms.inspections import ON_PAPER, TrayForm, limits_of
from inspections.models import Substance
from inspections.queries.rosters.clearance import clearances
from inspections.rules.catalogue import MEASURES
from inspections.rules.rosters import Kind
from league.models import Actor
from league.models.records import choices
from tournaments.models import Entry, Match, Tournament
from tournaments.models.matches import Status
from tournaments.queries.cards import Holder, holders
from tournaments.queries.entries.desk import DeskRow, desk_rows
from tournaments.queries.results.matches import with_lines
from tournaments.queries.results.panels import panel
from tournaments.rules.outcomes import Side

PARTS = {
    "desk": "Desk list",
    "cards": "Sign-in cards",
    "schedule": "Schedule",
    "brackets": "Standings and brackets",
    "boards": "Board cards",
    "scores": "Score sheets",
    "contests": "Contest sheets",
    "inspections": "Inspection sheets",
}


def parts_of(tournament: Tournament) -> dict[str, str]:
    used = {
        "cards": tournament.takes_cards,
        "contests": tournament.contests.exists(),
        "inspections": tournament.inspection_required,
    }
    return {key: name for key, name in PARTS.items() if used.get(key, True)}


def paper_pack(
    actor: Actor, tournament: Tournament, parts: Collection[str]
) -> dict[str, Any]:
    games = with_lines(
        tournament.matches.filter(published=True)
        .exclude(status=Status.SKIPPED)
        .select_related("board", "result", "stage", "home__coach", "visitor__coach")
        .prefetch_related("duties__person")
        .order_by(F("starts_at").asc(nulls_last=True), "board__sequence", "position")
    )
    to_play = [match for match in games if match.to_play]
    limits = {sort: limits_of(sort, tournament.rules) for sort in Kind}
    # Each is a generator, so that a part which is not wanted costs nothing.
    pages: dict[str, Iterator[Any]] = {
        "desk": _desk_list(tournament),
        "cards": _cards(actor, tournament),
        "schedule": iter(games),
        "brackets": (
            panel(stage, drafts=False, on_paper=True)
            for stage in tournament.stages.filter(published=True)
        ),
        "boards": (
            (board, [m for m in to_play if m.board_id == board.id])
            for board in tournament.boards.all()
        ),
        "scores": map(_score_sheet, to_play),
        "contests": tournament.contests.iterator(),
        "inspections": _trays(tournament, limits),
    }
    wording = {
        "measures": [MEASURES[rule] for rule in ON_PAPER],
        "limits": {label: limits[Kind(sort)] for sort, label in choices(Kind)},
        "form": TrayForm([], ()),
        "substances": Substance.objects.approved_for(tournament),
    }
    return {part: list(pages[part]) for part in parts} | wording


def _desk_list(tournament: Tournament) -> Iterator[DeskRow]:
    for row in desk_rows(tournament):
        if row.entry.status != Entry.Status.WITHDRAWN:
            yield row


def _cards(actor: Actor, tournament: Tournament) -> Iterator[Holder]:
    for holder in holders(actor, tournament):
        if holder.is_handed_out:
            yield holder


def _score_sheet(match: Match) -> dict[str, Any]:
    sheet = ScoreSheet.blank(match)
    game = sheet.fold([])
    sheet.state = summary(game)
    worn = {
        f"{side}_uniform": name
        for side, name in uniforms(sheet.edition.base, sheet.rules).items()
    }
    people = {Post(side): team.coach for side in Side if (team := getattr(match, side))}
    people |= {Post(duty.post): duty.person for duty in match.duties.all()}
    signers = [Signer(post, person, None) for post, person in people.items()]
    return paper_of(sheet, replace(game, pregame=worn), signers, None)


def _trays(
    tournament: Tournament, limits: Mapping[Kind, str]
) -> Iterator[tuple[Entry, list[tuple[object, ...]]]]:
    """Each team, with the rows that its form would have, but no fields."""
    for team in clearances(
        list(tournament.entries.playing().order_by("name"))
    ).values():
        yield (
            team.entry,
            [
                (figure, verdict, limits[figure.sort], ())
                for figure, verdict in team.figures
            ],
        )
