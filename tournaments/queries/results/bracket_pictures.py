"""A bracket as the shapes of an SVG picture, which scales and prints well."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from league.rules.words import clock
from tournaments.models import Match, Stage
from tournaments.models.matches import OVER, Status
from tournaments.queries.results.dependence import KEPT
from tournaments.queries.results.matches import TeamLine
from tournaments.rules.brackets.layout import lay_out
from tournaments.rules.brackets.series import pairing_of, series_in
from tournaments.rules.brackets.slots import Bracket, Place, Slot

CARD_WIDTH, GAP, ROW, TOP = 224, 24, 92, 40
CARD_MIDDLE = 44  # Below the caption, between the two teams.


@dataclass(frozen=True)
class Card:
    """One game, or a series with the wins in place of a score."""

    games: Sequence[Match]
    x: int
    y: int
    seeds: Mapping[str | None, int]

    @property
    def match(self) -> Match:
        """The game being played, or else the last that was."""
        played = [game for game in self.games if game.result_id] or self.games[:1]
        return next((g for g in self.games if g.status not in OVER), played[-1])

    @property
    def slot(self) -> Slot:
        return pairing_of([game.slot for game in self.games])

    @property
    def is_series(self) -> bool:
        return len(self.games) > 1

    @property
    def heading(self) -> str:
        name = self.games[0].round_name.partition(", ")[0]
        return f"{name}, best of {len(self.games)}" if self.is_series else name

    @property
    def sides(self) -> list[tuple[TeamLine, int | None]]:
        lines: list[TeamLine] = self.games[0].lines  # type: ignore[attr-defined]
        if self.is_series and self.has_points:
            lines = self._wins(lines)
        return [
            (line, self.seeds.get(line.entry.id) if line.entry else None)
            for line in lines
        ]

    def _wins(self, lines: Sequence[TeamLine]) -> list[TeamLine]:
        winners = [game.result.winner_id for game in self.games if game.result]
        first = self.games[0]
        wins = [winners.count(first.home_id), winners.count(first.visitor_id)]
        over = self.match.status in OVER
        return [
            replace(line, score=own, won=over and own > min(wins))
            for line, own in zip(lines, wins, strict=True)
        ]

    @property
    def has_points(self) -> bool:
        """A live game's are filled in by the page's script."""
        first = self.games[0]
        return bool(first.result_id) or first.status == Status.LIVE

    @property
    def caption(self) -> str:
        match = self.match
        flag = getattr(match, "flag", "")
        # Until a kept game is over, its board and time matter more than its flag.
        if flag and not (flag == KEPT and match.to_play):
            return f"{match.label} · {flag}"
        if match.state == Status.FINAL.label:
            if self.is_series:
                return f"Games {self.games[0].number}–{match.number}"
            return match.label
        if match.status not in (Status.WAITING, Status.READY):
            return f"{match.label} · {match.state}"
        if match.reset and match.status == Status.WAITING:
            return f"{match.label} · if needed"
        time = ""
        if match.starts_at:
            zone = match.tournament.zone
            time = (
                f"{match.starts_at.astimezone(zone):%a} {clock(match.starts_at, zone)}"
            )
        # With both a board and a time there is room only for the game's number.
        name = f"#{match.number}" if match.board and time else match.label
        return " · ".join(str(part) for part in (name, match.board, time) if part)


@dataclass(frozen=True)
class Picture:
    title: str
    width: int
    height: int
    headings: list[tuple[int, str]]
    cards: list[Card]
    lines: str
    card_width: int


def pictures(
    stage: Stage, matches: Sequence[Match], card_width: int = CARD_WIDTH
) -> list[Picture]:
    seeds = {}
    for participant in stage.participants.all():
        origin = participant.origin
        if stage.takes_playoff_seeds and isinstance(origin, Place):
            seeds[participant.entry_id] = origin.place
        else:
            seeds[participant.entry_id] = participant.seed
    parts = {
        "": (Bracket.MAIN, Bracket.FINAL),
        "Losers' bracket": (Bracket.LOSERS,),
        "Third place": (Bracket.THIRD_PLACE,),
        "Consolation bracket": (Bracket.CONSOLATION,),
    }
    games = {
        title: [match for match in matches if match.bracket in part]
        for title, part in parts.items()
    }
    return [
        _picture(title, part, seeds, card_width)
        for title, part in games.items()
        if any(m.number for m in part)
    ]


def _picture(
    title: str,
    matches: Sequence[Match],
    seeds: Mapping[str | None, int],
    card_width: int,
) -> Picture:
    by_id = {match.id: match for match in matches}
    runs = series_in([match.slot for match in matches])
    series = {run[-1].key: [by_id[slot.key] for slot in run] for run in runs}
    # Byes and an unneeded reset are hidden. A game emptied by a double forfeit is not.
    hidden = {
        key
        for key, (first, *_) in series.items()
        if first.status == Status.SKIPPED and (first.reset or not first.number)
    }
    layout = lay_out([pairing_of(run) for run in runs], hidden)
    cards = {
        key: Card(
            games, cell[0] * (card_width + GAP), TOP + round(cell[1] * ROW), seeds
        )
        for key, games in series.items()
        if (cell := layout.cells.get(key))
    }
    lines = "".join(
        _line(cards[feeder], cards[fed], card_width) for feeder, fed in layout.lines
    )
    headings = {card.x: card.heading for card in cards.values()}
    width = max(headings) + card_width + 2
    height = max(card.y for card in cards.values()) + ROW - 12
    return Picture(
        title,
        width,
        height,
        list(headings.items()),
        list(cards.values()),
        lines,
        card_width,
    )


def _line(feeder: Card, fed: Card, card_width: int) -> str:
    bend = fed.x - GAP // 2
    start = f"M{feeder.x + card_width} {feeder.y + CARD_MIDDLE}"
    return f"{start}H{bend}V{fed.y + CARD_MIDDLE}H{fed.x}"
