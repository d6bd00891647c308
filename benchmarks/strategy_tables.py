"""How soon a call reaches the other coach's screen, with many games under way.

uv run python -m benchmarks.strategy_tables [GAMES] [SECONDS] [SECONDS_TO_THINK]
"""

import json
import random
import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median, quantiles
from uuid import uuid4

from tests.support.installation import HTTP, Installation

PRESENCE_S = 10
# Prints each game's id and its coaches' tokens, with the opening kickoff to come.
SET_UP = """
import json
from games.queries.strategy.tables import table_of
from games.services.strategy.matches import make_call
from games.services.strategy.turns import Sent
from league.services.accounts.tokens import issue_api_token
from tests.support.club import Club

event = Club().event({teams}, rulebook="football_strategy")
event.draw("swiss")
games = []
for match in event.matches(status="ready"):
    coaches = {{"home": event.coaches[match.home.seed],
               "visitor": event.coaches[match.visitor.seed]}}
    while (table := table_of(match)).state.phase != "kickoff":
        side, number = table.waiting_for[0], table.state.number
        sent = Sent(f"{{side}} {{number}}", number, table.offered(side)[0])
        make_call(coaches[side].actor, match, sent)
    tokens = {{s: issue_api_token(c.account) for s, c in coaches.items()}}
    games.append([match.id, tokens])
print(json.dumps(games))
"""


class Coach:
    """Follows the game's stream, as the table does, and calls after some thought."""

    def __init__(self, server, match, side, token):
        self.server, self.side, self.token = server, side, token
        self.path, self.turn = f"matches/{match}/", None
        self.heard = []  # When each update arrived, and what it said.
        self.sent = []  # When each call was sent, and its turn.
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self):
        for line in HTTP.open(f"{self.server.url}/api/v1/{self.path}turn/live/"):
            if line.startswith(b"data:"):
                self.turn = json.loads(line[5:])
                self.heard.append((time.perf_counter(), self.turn))

    def play(self, until, thinking_s):
        reported = time.perf_counter() - random.uniform(0, PRESENCE_S)
        while time.perf_counter() < until:
            time.sleep(0.25)
            if time.perf_counter() > reported + PRESENCE_S:
                reported = time.perf_counter()
                self.server.api(self.token, self.path + "presence/", "POST")
            turn = self.turn
            called = self.sent and turn["number"] == self.sent[-1][1]
            if turn and self.side in turn["waiting_for"] and not called:
                time.sleep(random.uniform(0.25, 1.75) * thinking_s)
                self.call(turn)

    def call(self, turn):
        calls = set(turn["offered"][self.side]) - {"timeout", "concede"}
        fields = {"turn": turn["number"], "call": random.choice(sorted(calls))}
        self.sent.append((time.perf_counter(), turn["number"]))
        self.server.api(self.token, self.path + "calls/", id=str(uuid4()), **fields)

    def delays_to(self, other):
        """Until the other's screen shows that the call is in, or its result."""
        for sent_at, number in self.sent:
            yield 1000 * min(
                heard_at - sent_at
                for heard_at, turn in other.heard
                if turn["number"] > number
                or (turn["number"] == number and self.side not in turn["waiting_for"])
            )


def main(games=50, seconds=60, thinking_s=8):
    with tempfile.TemporaryDirectory() as folder, Installation(Path(folder)) as server:
        server.serve()
        root = str(Path(__file__).parents[1])
        code = f"import sys; sys.path.insert(0, {root!r})"
        printed = server.python(code + SET_UP.format(teams=2 * games))
        tables = [
            [Coach(server, match, side, token) for side, token in tokens.items()]
            for match, tokens in json.loads(printed.splitlines()[-1])
        ]
        time.sleep(5)
        until = time.perf_counter() + seconds
        threads = [
            threading.Thread(target=coach.play, args=(until, thinking_s))
            for table in tables
            for coach in table
        ]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        time.sleep(3)
        delays = []
        for one, other in tables:
            delays += [*one.delays_to(other), *other.delays_to(one)]
    print(f"{len(tables)} games, {len(delays)} calls, {thinking_s} s to think of each")
    print(
        f"call to the other screen: median {median(delays):.0f} ms, "
        f"95% {quantiles(delays, n=20)[-1]:.0f} ms, worst {max(delays):.0f} ms"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
