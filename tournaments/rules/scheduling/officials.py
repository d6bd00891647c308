"""Referees and timekeepers. Coaches officiate a game that has neither."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from tournaments.rules.scheduling.problem import Problem, Schedule

Role = Literal["referee", "timekeeper"]


@dataclass(frozen=True)
class Offer:
    person: str
    duties: int
    # False for an eliminated coach, and for an official who never plays.
    still_playing: bool


def free_officials(
    problem: Problem, schedule: Schedule, game: str, people: Sequence[str]
) -> list[Offer]:
    """Who could work a booked game: those done playing, then the least used."""
    assignments = _Assignments(problem, schedule)
    playing = {
        person
        for g in problem.games
        if g.state != "finished"
        for person in g.players | g.contenders
    }
    offers = [
        Offer(person, assignments.duties[person], person in playing)
        for person in assignments.free(game, people)
    ]
    return sorted(offers, key=lambda offer: (offer.still_playing, offer.duties))


def assign_officials(
    problem: Problem,
    schedule: Schedule,
    people: Sequence[str],
    roles: Sequence[Role] = ("referee",),
) -> Schedule:
    """Shares out the empty duties evenly among `people`, filling `roles` in order.

    Duties already given stay, and count. Nobody gets a game that they, or someone kept
    apart from them, may play in, nor one at a time when they may be playing. Run it
    again as results free more coaches.
    """
    assignments = _Assignments(problem, schedule)
    games = [
        game.key
        for game in problem.games
        if game.to_play and game.key in assignments.bookings
    ]
    given: list[tuple[str, Role]] = []
    for role in roles:
        # The games with the least choice choose first.
        for key in sorted(games, key=lambda key: len(assignments.free(key, people))):
            free = assignments.free(key, people)
            if free and not getattr(assignments.bookings[key], role):
                assignments.give(
                    key, role, min(free, key=assignments.duties.__getitem__)
                )
                given.append((key, role))
    # Each handover narrows a gap, so this ends.
    while sum(assignments.hand_over(key, role, people) for key, role in given):
        pass
    return assignments.bookings


class _Assignments:
    def __init__(self, problem: Problem, schedule: Schedule) -> None:
        self.problem = problem
        self.bookings = {**problem.fixed, **schedule}
        self.may_play = {
            game.key: game.players | game.contenders for game in problem.games
        }
        self.duties = Counter(
            person for booking in self.bookings.values() for person in booking.officials
        )
        self.at_once = cache(self._at_once)

    def _at_once(self, key: str) -> list[str]:
        return [
            other
            for other, then in self.bookings.items()
            if self.bookings[key].overlaps(then)
        ]

    def free(self, key: str, people: Sequence[str]) -> list[str]:
        barred = set(self.problem.partial_to(self.may_play[key]))
        for other in self.at_once(key):
            barred.update(self.may_play.get(other, ()), self.bookings[other].officials)
        return [
            p
            for p in people
            if p not in barred and not self.problem.is_away(p, self.bookings[key])
        ]

    def give(self, key: str, role: Role, person: str) -> None:
        booking = self.bookings[key]
        if role == "referee":
            self.bookings[key] = replace(booking, referee=person)
        else:
            self.bookings[key] = replace(booking, timekeeper=person)
        self.duties[person] += 1

    def hand_over(self, key: str, role: Role, people: Sequence[str]) -> bool:
        """Passes a duty to someone free who has at least two fewer."""
        holder = getattr(self.bookings[key], role)
        lighter = self.free(
            key, [p for p in people if self.duties[p] < self.duties[holder] - 1]
        )
        if lighter:
            self.duties[holder] -= 1
            self.give(key, role, min(lighter, key=self.duties.__getitem__))
        return bool(lighter)
