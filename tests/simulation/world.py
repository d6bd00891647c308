"""A small event on a clock of its own, with a schedule and inspections, in each of the
formats.
"""

from datetime import UTC, datetime, timedelta
from random import Random
from uuid import uuid4

from django.apps import apps
from django.utils import timezone

from inspections.services.rosters.rosters import fill_roster
from inspections.services.station.equipment import list_boards
from inspections.services.station.inspections import inspect_figure
from tests.support.club import Club
from tournaments.models import Match
from tournaments.services.draws import participants
from tournaments.services.entries.attendance import withdraw
from tournaments.services.scheduling.boards import add_boards
from tournaments.services.scheduling.timetables import plan_schedule

# A Saturday at 9:00 am in New York.
START = datetime(2127, 2, 8, 14, tzinfo=UTC)
# One figure clears a team, so that inspecting it is quick.
SMALL_ROSTER = {
    "roster.min_dark": 1,
    "roster.min_white": 0,
    "roster.min_triple_threats": 0,
}


def knockout(event, rng):
    event.draw(
        **{
            option: rng.random() < 0.5
            for option in ("third_place", "consolation", "reseed")
        }
    )


def double_knockout(event, rng):
    event.draw("double_elimination", reset_final=rng.random() < 0.8)


def round_robin(event, rng):
    event.draw("round_robin", withdrawals=rng.choice(["forfeit", "void"]))


def pools(event, rng):
    count = rng.choice([2, 3]) if len(event.coaches) >= 7 else 2
    table = event.draw(
        "round_robin", pools=count, withdrawals=rng.choice(["forfeit", "void"])
    )
    format = rng.choice(
        ["single_elimination", "single_elimination", "double_elimination"]
    )
    each = rng.choice([1, 2])
    wild_cards = min(rng.randint(0, 2), len(event.coaches) - count * each)
    event.draw(format, from_stage=table, advance_per_pool=each, wild_cards=wild_cards)


def swiss(event, rng):
    table = event.draw("swiss")
    if rng.random() < 0.5:
        event.draw(from_stage=table, advance_per_pool=rng.choice([2, 3, 4]))


def divisions(event, rng):
    for entry in event.tournament.entries.all():
        entry.save_checked(division="East" if entry.seed % 2 else "West")
    table = event.draw(
        "round_robin", cross_division=rng.random() < 0.5, playoff_seeds=3
    )
    event.draw(from_stage=table, reseed=True)


def open_play(event, rng):
    event.draw(
        from_stage=event.draw("open", max_meetings=2),
        advance_per_pool=rng.choice([2, 4]),
    )


def series(event, rng):
    format = rng.choice(["single_elimination", "double_elimination"])
    event.draw(format, best_of=rng.choice([1, 3]), last_rounds_best_of=[3])


def round_by_round(event, rng):
    # It cannot be drawn for five or six.
    if len(event.coaches) in (5, 6):
        for entry in event.tournament.entries.filter(seed__gt=4):
            withdraw(event.actor, entry)
    event.draw("knockout_by_round", last_rounds_best_of=[rng.choice([1, 3])])


def set_season(event, rng):
    for entry in event.tournament.entries.all():
        entry.save_checked(division="East" if entry.seed % 2 else "West")
    table = event.draw("round_robin", games_each=2, win_points=2, touchdown_points=1)
    event.draw(from_stage=table, advance_per_pool=1)


# Each with the most teams that it is tried with.
FORMATS = {
    knockout: 9,
    double_knockout: 7,
    round_robin: 5,
    pools: 9,
    swiss: 7,
    divisions: 6,
    open_play: 6,
    series: 5,
    round_by_round: 9,
    set_season: 6,
}


class World:
    """Time, ids and drawn lots all follow from the seed, so that a failure can be
    played again.
    """

    def __init__(self, monkeypatch, draw, seed):
        self.rng, self.now = Random(seed), START - timedelta(minutes=30)
        self._take_over(monkeypatch)
        self.club = Club()
        self.event = self.club.event(
            inspection_required=True,
            exceptions=SMALL_ROSTER,
            starts_on=START.date(),
            game_minutes=60,
        )
        self.actor, self.tournament = self.event.actor, self.event.tournament
        for _ in range(self.rng.randint(4, FORMATS[draw])):
            self.enter()
        draw(self.event, self.rng)
        add_boards(self.actor, self.tournament, self.rng.randint(2, 4))
        list_boards(self.actor, self.tournament)
        plan_schedule(
            self.actor,
            self.tournament,
            START,
            60,
            self.rng.choice([0, 10]),
            publish=True,
        )

    def _take_over(self, monkeypatch):
        def now():
            self.now += timedelta(microseconds=1)
            return self.now

        monkeypatch.setattr(timezone, "now", now)
        for model in apps.get_models():
            for field in model._meta.fields:
                if field.name == "created_at":
                    monkeypatch.setitem(vars(field), "_get_default", now)
        chance = Random(self.rng.random())
        monkeypatch.setattr("secrets.randbits", chance.getrandbits)
        monkeypatch.setattr(participants.rng, "getrandbits", chance.getrandbits)

    def enter(self):
        entry = self.event.enter()
        fill_roster(self.actor, entry)
        self.weigh(entry, "3.30")
        return entry

    def weigh(self, entry, grams):
        for figure in entry.figures.all():
            inspect_figure(
                self.actor, figure, uuid4(), {"weight_g": grams}, attested=True
            )

    def games(self, **filters):
        games = Match.objects.filter(tournament=self.tournament, **filters).exclude(
            number=None
        )
        return list(games.with_teams().select_related("stage", "tournament"))

    def in_published_order(self, **filters):
        return sorted(
            self.games(**filters),
            key=lambda game: game.starts_at or datetime.max.replace(tzinfo=UTC),
        )
