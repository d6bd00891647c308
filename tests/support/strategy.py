"""A Football Strategy match for tests, played through the API with loaded dice."""

from itertools import chain, repeat
from uuid import uuid4

from games.rules.strategy.charts import CARDS, PLAYS
from games.services.strategy import turns
from games.services.strategy.charts import import_chart
from league.services.imports import Import

# Whatever the card: play 1 gains a yard, 2 scores, 3 is a fumble and 4 draws a flag.
CELLS = {"1": "1", "2": "99", "3": "F", "4": "5P OR 7"}
CHART = "\n".join(
    [
        ",".join(["Defense", "1 Plod", "2 Home Run", *PLAYS[2:]]),
        *(
            ",".join([card, *(CELLS.get(play, "3") for play in PLAYS)])
            for card in CARDS
        ),
    ]
)


def load_dice(monkeypatch, *first):
    """After these, all are threes: home wins a toss, kicks are good, and a kickoff is
    returned to the 22.
    """
    monkeypatch.setattr(turns, "roll_die", chain(first, repeat(3)).__next__)


def short_event(club, teams=2, **details):
    """Its quarters last a minute, nobody has a timeout, and it plays on `CHART`."""
    event = club.event(teams, rulebook="football_strategy", **details)
    exceptions = {"clock.quarter_minutes": 1, "timeout.per_half": 0}
    event.tournament.refresh_from_db()
    event.tournament.save_checked(exceptions=exceptions)
    import_chart(event.actor, event.tournament, Import(CHART), "House rules")
    return event


class Played:
    """`home` and `visitor` are members, and `path` is the game's place in the API."""

    def __init__(self, path, home, visitor=None):
        self.path, self.members = path, {"home": home, "visitor": visitor}

    @classmethod
    def match(cls, event, one=1, other=2):
        match = event.game(one, other)
        home, visitor = (event.coaches[team.seed] for team in match.entries)
        return cls(f"matches/{match.id}/", home, visitor)

    def turn(self, side="home"):
        return self.members[side].api.get(self.path + "turn/")

    def send(self, by, call, **fields):
        fields = {"id": str(uuid4()), "turn": self.turn(by)["number"], **fields}
        return self.members[by].api.post(self.path + "calls/", call=call, **fields)

    def call(self, **calls):
        for side, call in calls.items():
            reply = self.send(side, call)
            assert reply.status_code == 201, reply.content
        return reply.json()

    def kick_off(self):
        """Leaves home with a first down."""
        self.call(home="agree", visitor="agree")
        self.call(home="receive")
        self.call(visitor="kickoff")
        return self

    def play_until(self, phase):
        """Everyone makes the first call offered."""
        turn = self.turn()
        while turn["state"]["phase"] != phase:
            side = turn["waiting_for"][0]
            fields = {"id": str(uuid4()), "turn": turn["number"]}
            reply = self.members[side].api.post(
                self.path + "calls/", call=turn["offered"][side][0], **fields
            )
            assert reply.status_code == 201, reply.content
            turn = reply.json()
        return turn
