"""The event as a circuit's only stop, with a contest and an award on the side."""

from collections import Counter

import pytest

from games.queries.honors.circuits import circuit_table
from games.queries.honors.ratings import ratings_in
from games.rules.honors.ratings import START
from games.services.honors.awards import add_award, give_award
from games.services.honors.circuits import add_circuit, add_stop
from games.services.honors.contests import add_contest, record_attempts
from games.services.honors.finals import fill_final
from games.services.honors.seeding import seed_entries

POINTS = {1: 10, 2: 6, 3: 3}


class Honors:
    def __init__(self, world):
        self.world, self.actor, self.tournament = world, world.actor, world.tournament
        league = world.club.league
        self.final = world.club.event(name="Final").tournament
        self.circuit = add_circuit(
            self.actor, league, "Tour", list(POINTS.values()), final=self.final
        )
        add_stop(self.actor, self.circuit, self.tournament)
        self.award = add_award(self.actor, league, "Best Painted", "team")
        self.contest = add_contest(self.actor, self.tournament, "kicking")

    def kick_and_win(self, entry, marks):
        record_attempts(self.actor, self.contest, entry, marks)
        give_award(self.actor, self.tournament, self.award, entry)

    def seed(self):
        before = [(game.home_id, game.visitor_id) for game in self.world.games()]
        seed_entries(self.actor, self.tournament)
        assert [
            (game.home_id, game.visitor_id) for game in self.world.games()
        ] == before

    def fill_the_final(self):
        fill_final(self.actor, self.circuit)
        coaches = [entry.coach_id for entry in self.final.entries.all()]
        assert len(coaches) == len(set(coaches))
        for winner in self.tournament.entries.playing().filter(placing=1):
            assert winner.coach_id in coaches

    def check(self):
        played = Counter(
            coach
            for game in self.world.games(result__kind__in=("played", "concession"))
            for coach in game.parties
        )
        ratings = ratings_in([self.tournament])
        assert {each.coach.id: each.games for each in ratings} == played
        total = sum(each.steps[-1].rating for each in ratings)
        assert total == pytest.approx(START * len(ratings))

        standings = circuit_table(self.actor, self.circuit).standings
        assert {each.coach.id: each.row.points for each in standings} == {
            entry.coach_id: POINTS.get(entry.placing, 0)
            for entry in self.tournament.entries.exclude(placing=None)
            if entry.status == "entered" or played[entry.coach_id]
        }
