"""A score sheet for tests: each call admits an event, as a service would."""

from games.rules.sheets.admission import admit
from games.rules.sheets.events import Event
from games.rules.sheets.game import fold
from league.rules.rulebook import Base, Rulebook

HOME, VISITOR = "home", "visitor"
ADVANCED, STRATEGY = (
    Rulebook.built_in(Base.ADVANCED),
    Rulebook.built_in(Base.FOOTBALL_STRATEGY),
)


class Scorer:
    def __init__(self, rules=ADVANCED, ties=False):
        self.rules, self.ties, self.log, self.now = rules, ties, [], 0

    def __call__(self, type, side=None, at=None, **fields):
        """Returns the event's id.

        `at` is in seconds, and stays until it is given again.
        """
        self.now = self.now if at is None else int(at * 1000)
        event = Event(f"e{len(self.log)}", type, {"side": side, **fields}, self.now)
        self.log.append(admit(self.log, event, self.rules, self.ties))
        return event.id

    def end(self, periods):
        for _ in range(periods):
            self("end_period")
        return self

    def ball(self, spot, down=1, distance=10):
        self("spot", HOME, spot=spot, down=down, distance=distance)
        return self

    @property
    def game(self):
        return fold(self.log, self.rules, self.ties)

    @property
    def score(self):
        return self.game.home_score, self.game.visitor_score

    @property
    def clocks(self):
        return self.game.clocks

    @property
    def said(self):
        return self.game.lines[-1].text
