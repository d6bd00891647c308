"""Keeps a real game's sheet in tests."""

from uuid import uuid4

from games.models import ScoreSheet
from games.services.sheets.sheets import record_event
from tournaments.models import Match

HOME, VISITOR = "home", "visitor"
SCRIBBLE = "M10 10L200 150L400 20"


class Keeper:
    """`keep("touchdown", HOME)` logs it as the member given, and returns the event's
    id.
    """

    def __init__(self, member, match):
        self.member, self.id, self.path = member, match.id, f"matches/{match.id}/"

    def __call__(self, type, side=None, at=None, **fields):
        id = str(uuid4())
        record_event(
            self.member.actor, self.match, id, type, {"side": side, **fields}, at
        )
        return id

    def post(self, type, side=None, by=None, **fields):
        """Through the API. Returns the reply."""
        body = {"id": str(uuid4()), "type": type, "side": side, **fields}
        return (by or self.member).api.post(f"{self.path}events/", **body)

    def sign(self, by, **fields):
        return by.api.post(f"{self.path}signatures/", **fields)

    def finish(self, home=14, visitor=7):
        self("final_score", home=home, visitor=visitor)

    @property
    def match(self):
        return Match.objects.get(id=self.id)

    @property
    def sheet(self):
        return ScoreSheet.of(self.match)

    @property
    def game(self):
        return self.member.api.get(f"{self.path}game/")

    @property
    def score(self):
        state = self.sheet.state
        return state["home_score"], state["visitor_score"]


def final_of(club, **details):
    """A tournament of two teams, and its one game as the league's referee keeps it."""
    event = club.event(2, **details)
    event.draw()
    return event, Keeper(club.referee, event.game(1, 2))
