"""Where each team finished in a single or double elimination."""

from collections.abc import Collection, Mapping, Sequence

from tournaments.rules.brackets.resolver import Resolution, Vacancy
from tournaments.rules.brackets.slots import Bracket, LoserOf, Slot

# The brackets that lead to the title, in the order a team passes through them.
TITLE = (Bracket.MAIN, Bracket.LOSERS, Bracket.FINAL)


def champion(slots: Sequence[Slot], resolution: Resolution) -> str | None:
    """None until the final is decided, and for good if both finalists forfeit."""
    winner = resolution.matches[_decider(slots, TITLE).key].winner
    return winner if isinstance(winner, str) else None


def placings(slots: Sequence[Slot], resolution: Resolution) -> dict[str, int]:
    """Each team's place, best first; empty until the final is decided.

    Teams that went out in the same round share a place, until a third-place game
    separates them or, for first-round losers, the consolation bracket does.
    """
    main = _progress(slots, resolution, TITLE)
    third = _progress(slots, resolution, (Bracket.THIRD_PLACE,))
    consolation = _progress(slots, resolution, (Bracket.CONSOLATION,))
    merit = {
        team: (
            reached,
            third.get(team, 0),
            consolation.get(team, 0) if reached == 1 else 0,
        )
        for team, reached in main.items()
    }
    order = sorted(merit.values(), reverse=True)
    best = 1 if order and champion(slots, resolution) else 2
    places = sorted(
        (max(best, order.index(value) + 1), team) for team, value in merit.items()
    )
    return {team: place for place, team in places}


def _decider(slots: Sequence[Slot], brackets: Sequence[Bracket]) -> Slot:
    return max(
        (slot for slot in slots if slot.bracket in brackets),
        key=lambda slot: (brackets.index(slot.bracket), slot.round, slot.game),
    )


def _progress(
    slots: Sequence[Slot], resolution: Resolution, brackets: Sequence[Bracket]
) -> dict[str, int]:
    """How many rounds each team got into these brackets. The winner gets one more.

    Empty until they are decided.
    """
    slots = [slot for slot in slots if slot.bracket in brackets]
    if not slots:
        return {}
    winner = resolution.matches[_decider(slots, brackets).key].winner
    if winner is Vacancy.UNKNOWN:
        return {}
    rounds = sorted({(brackets.index(slot.bracket), slot.round) for slot in slots})
    depth = {
        slot.key: rounds.index((brackets.index(slot.bracket), slot.round)) + 1
        for slot in slots
    }
    # A game counts as deep as its loser would drop, in case both sides forfeit.
    for slot in slots:
        depth |= {
            side.match: depth[slot.key]
            for side in (slot.home, slot.visitor)
            if isinstance(side, LoserOf) and side.match in depth
        }
    reached: dict[str, int] = {}
    for slot in slots:
        filled = resolution.matches[slot.key]
        for team in (filled.home, filled.visitor):
            if isinstance(team, str):
                reached[team] = max(reached.get(team, 0), depth[slot.key])
    if isinstance(winner, str):
        reached[winner] = len(rounds) + 1
    return reached


def leavers_last(
    placed: Mapping[str, int], leavers: Collection[str], crowned: bool
) -> dict[str, int]:
    """The others close up, and ties stay ties. With no champion, nobody is first."""
    merit = {team: (team in leavers, place) for team, place in placed.items()}
    order = sorted(merit.values())
    best = 1 if crowned else 2
    return {team: max(best, order.index(value) + 1) for team, value in merit.items()}
