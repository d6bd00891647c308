"""Cuts a large bracket into pieces that each fill the wall display."""

from tournaments.models import Match
from tournaments.models.matches import OVER
from tournaments.queries.results.bracket_pictures import Card, Picture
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
        pairings = {card.slot.key: card for card in cards if card.x in shown}
        for part in _cut_between_branches(pairings):
            sections.append([game for card in part for game in card.games])
    return sections


def _cut_between_branches(cards: dict[str, Card]) -> list[list[Card]]:
    feeders = {}
    for id, card in cards.items():
        sources = (card.slot.home, card.slot.visitor)
        feeders[id] = [
            source.match
            for source in sources
            if isinstance(source, WinnerOf) and source.match in cards
        ]

    def branch(id: str) -> list[Card]:
        part = [cards[id]]
        for feeder in feeders[id]:
            part += branch(feeder)
        return part

    def rows(part: list[Card]) -> int:
        return sum(not feeders[card.slot.key] for card in part)

    feeding = {feeder for ids in feeders.values() for feeder in ids}
    sections: list[list[Card]] = []
    for id in cards:
        if id in feeding:
            continue
        part = branch(id)
        if sections and rows(sections[-1] + part) <= ROWS:
            sections[-1] += part
        else:
            sections.append(part)
    return sections
