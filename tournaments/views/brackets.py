"""A bracket as the shapes of an SVG picture, which scales, prints and keeps its names as text."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.rules.words import clock
from tournaments.models import Match
from tournaments.models.matches import TO_PLAY, Status
from tournaments.rules.layout import lay_out

CARD_WIDTH, COLUMN, ROW, TOP = 196, 224, 92, 40
CARD_MIDDLE = 44  # Below the caption, between the two teams.


@dataclass(frozen=True)
class Card:
    match: Match
    x: int
    y: int

    @property
    def caption(self) -> str:
        match = self.match
        if match.status not in TO_PLAY:
            return f"{match.label} · {match.state}"
        zone = match.tournament.zone
        time = match.starts_at and f"{match.starts_at.astimezone(zone):%a} {clock(match.starts_at, zone)}"
        # With both a board and a time there is room only for the game's number.
        parts = (match.number if match.board and time else match.label, match.board, time)
        return " · ".join(str(part) for part in parts if part)


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    headings: list[tuple[int, str]]
    cards: list[Card]
    lines: str


def picture(matches: Sequence[Match]) -> Picture:
    # A game that a double forfeit left unplayed keeps its place, unlike a bye in the draw.
    hidden = {match.id for match in matches if match.status == Status.SKIPPED and not match.number}
    layout = lay_out([match.slot for match in matches], hidden)
    cards = {
        match.id: Card(match, cell[0] * COLUMN, TOP + round(cell[1] * ROW))
        for match in matches
        if (cell := layout.cells.get(match.id))
    }
    lines = "".join(_line(cards[feeder], cards[fed]) for feeder, fed in layout.lines)
    headings = {card.x: card.match.round_name for card in cards.values()}
    width, height = max(headings) + CARD_WIDTH + 2, max(card.y for card in cards.values()) + ROW - 12
    return Picture(width, height, list(headings.items()), list(cards.values()), lines)


def _line(feeder: Card, fed: Card) -> str:
    bend = fed.x - (COLUMN - CARD_WIDTH) // 2
    return f"M{feeder.x + CARD_WIDTH} {feeder.y + CARD_MIDDLE}H{bend}V{fed.y + CARD_MIDDLE}H{fed.x}"
