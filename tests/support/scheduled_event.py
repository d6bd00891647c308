"""An event with boards, on a day far enough ahead that the clock never reaches it."""

from datetime import UTC, datetime, timedelta

from tournaments.queries.scheduling.schedules import schedule_problems
from tournaments.services.scheduling.boards import add_boards
from tournaments.services.scheduling.timetables import plan_schedule
from tournaments.services.scheduling.windows import add_window

# Thursday at 9:00 am in New York.
START = datetime(2127, 2, 6, 14, tzinfo=UTC)


def at(minute):
    return START + timedelta(minutes=minute)


class ScheduledEvent:
    """Times are minutes from the start, and games take 60."""

    def __init__(self, club, teams, boards, format="single_elimination", **options):
        self.event = club.event(teams, game_minutes=60)
        self.actor, self.tournament, self.api = (
            self.event.actor,
            self.event.tournament,
            club.commissioner.api,
        )
        self.stage, self.path = (
            self.event.draw(format, **options),
            f"tournaments/{self.tournament.id}/",
        )
        add_boards(self.actor, self.tournament, boards)
        self.boards = list(self.tournament.boards.all())

    def plan(self, publish=True, **options):
        return plan_schedule(
            self.actor, self.tournament, START, publish=publish, **options
        )

    def window(self, kind, start, end, **subject):
        return add_window(
            self.actor, self.tournament, kind, at(start), at(end), **subject
        )

    def starts(self, **filters):
        games = self.event.matches(number__isnull=False, **filters)
        return [
            game.starts_at and (game.starts_at - START) // timedelta(minutes=1)
            for game in games
        ]

    def told(self, kind="game_moved"):
        """The seeds with such a notice since this was last asked."""
        seeds = [
            seed for seed, coach in self.event.coaches.items() if coach.notices(kind)
        ]
        for coach in self.event.coaches.values():
            coach.person.notices.all().delete()
        return seeds

    @property
    def clashes(self):
        return schedule_problems(self.tournament)
