"""Cuts a large bracket into pieces that each fill the wall display."""

from tournaments.models import Match
from tournaments.models.matches import OVER
from tournaments.queries.results.bracket_pictures import Picture
from tournaments.rules.brackets.slots import WinnerOf

# As much as can be read across a hall at 1080p.
COLUMNS = 3
ROWS = 4


def sections_of(whole: Picture) -> list[list[Match]]:
    """From the round being played to the final, a few rounds at a time."""
    columns = sorted({card.x for card in whole.cards})
    unfinished = [card.x for card in whole.cards if card.match.status not in OVER]
    being_played = columns.index(min(unfinished, default=columns[-1]))
    last_start = max(0, len(columns) - COLUMNS)
    starts = [*range(being_played, last_start, COLUMNS), last_start]

    cards = sorted(whole.cards, key=lambda card: card.y)
    sections = []
    for start in starts:
        shown = columns[start : start + COLUMNS]
        games = {card.match.id: card.match for card in cards if card.x in shown}
        sections += _cut_between_branches(games)
    return sections


def _cut_between_branches(games: dict[str, Match]) -> list[list[Match]]:
    feeders = {}
    for id, match in games.items():
        sources = (match.slot.home, match.slot.visitor)
        feeders[id] = [
            source.match
            for source in sources
            if isinstance(source, WinnerOf) and source.match in games
        ]

    def branch(id: str) -> list[Match]:
        matches = [games[id]]
        for feeder in feeders[id]:
            matches += branch(feeder)
        return matches

    def rows(matches: list[Match]) -> int:
        return sum(not feeders[match.id] for match in matches)

    feeding = {feeder for ids in feeders.values() for feeder in ids}
    sections: list[list[Match]] = []
    for id in games:
        if id in feeding:
            continue
        matches = branch(id)
        if sections and rows(sections[-1] + matches) <= ROWS:
            sections[-1] += matches
        else:
            sections.append(matches)
    return sections
