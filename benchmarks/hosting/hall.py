"""Everyday calls against the health check, and a referee's tap beside slow work."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median
from uuid import uuid4

from tests.support.installation import HTTP

KICKOFF = "2030-02-02T09:00:00Z"


def seconds(call, *args, **fields):
    began = time.perf_counter()
    call(*args, **fields)
    return time.perf_counter() - began


def team_list(count):
    return "Team,Coach\n" + "".join(f"T{n},Coach {n}\n" for n in range(count))


class Event:
    """A tournament in a league of its own, run through the API."""

    def __init__(self, api, teams=0):
        self.api = api
        league = api("leagues/", name=f"Hall {uuid4()}", time_zone="UTC")["id"]
        details = {"name": "Open", "inspection_required": False}
        self.id = api(f"leagues/{league}/tournaments/", **details)["id"]
        if teams:
            self.call("imports/", kind="entries", text=team_list(teams))

    def call(self, path, **fields):
        return self.api(f"tournaments/{self.id}/{path}", **fields)

    def draw(self, format):
        return self.call("stages/", format=format, publish=True)["id"]

    def ready_games(self):
        return [game["id"] for game in self.call("matches/?status=ready")["results"]]


def start_game(api):
    """Kicks a game off, and returns a function that times one tap on its sheet."""
    event = Event(api, 2)
    event.draw("round_robin")
    [game] = event.ready_games()

    def tap(type="possession_lost"):
        entry = {"id": str(uuid4()), "type": type, "side": "home"}
        return seconds(api, f"matches/{game}/events/", **entry)

    tap("start")
    return tap


def everyday_calls(server, api):
    results, lists, checks = [], [], []
    for _ in range(3):
        event = Event(api, 32)
        event.draw("single_elimination")
        for game in event.ready_games():
            path = f"matches/{game}/result/"
            results.append(seconds(api, path, home_score=14, visitor_score=7))
            lists.append(seconds(event.call, "matches/"))
            checks.append(seconds(lambda: HTTP.open(f"{server.url}/healthz").read()))
    for what, taken in (("A result", results), ("An event's games", lists)):
        ratio = median(taken) / median(checks)
        print(f"{what}: {1000 * median(taken):.1f} ms, {ratio:.1f} times /healthz")


def slow_jobs(api):
    """Each job's name and a function that does it. Setting one up is not timed."""
    teams = {"kind": "entries", "text": team_list(500)}
    yield (
        "a preview of 500 teams",
        partial(Event(api).call, "imports/preview/", **teams),
    )

    event = Event(api, 46)
    yield "a draw of 1,035 games", partial(event.draw, "round_robin")

    for number in range(16):
        event.call("boards/", name=f"Board {number + 1}")
    event.call("schedule/", starts_at=KICKOFF, search_seconds=0, publish=True)
    delay = {"minutes": 30, "publish": True}
    yield "a replan of those", partial(event.call, "schedule/delay/", **delay)

    event = Event(api, 64)
    pairs = [(home, visitor) for home in range(25) for visitor in range(24, 64)]
    rows = [f"T{home},T{visitor},21,7" for home, visitor in pairs if home != visitor]
    text = "Home,Visitor,Home score,Visitor score\n" + "\n".join(rows)
    results = {"kind": "results", "stage": event.draw("open"), "text": text}
    yield "an import of 999 results", partial(event.call, "imports/", **results)


def tap_beside_slow_work(api):
    for name, job in slow_jobs(api):
        tap = start_game(api)
        alone, worst = median(tap() for _ in range(15)), 0
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(job)
            while not running.done():
                worst = max(worst, tap())
                time.sleep(0.02)
            running.result()
        ratio = worst / alone
        print(f"Worst tap beside {name}: {1000 * worst:.0f} ms, {ratio:.1f} times")


def tap_on_a_long_sheet(api):
    tap = start_game(api)
    taken = [tap() for _ in range(1500)]
    ratio = median(taken[-50:]) / median(taken[100:150])
    print(f"A tap at 1,500 logged events: {ratio:.2f} times one at 150")


def measure(server, scene):
    api = partial(server.api, server.token("hall@example.org", "--owner"))
    everyday_calls(server, api)
    tap_beside_slow_work(api)
    tap_on_a_long_sheet(api)
