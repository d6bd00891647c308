"""How soon an entry reaches a scoreboard, and how well a wrong clock is corrected.

uv run python -m benchmarks.live_game [VIEWERS] [EVENTS_ALREADY_LOGGED]
"""

import socket
import sys
import time
from statistics import median, quantiles
from urllib.parse import urlsplit
from uuid import uuid4

from benchmarks.served import new_tournament, served

TAPS = 40
WRONG_CLOCK = "window.trueNow = Date.now; Date.now = () => trueNow() + 7 * 60 * 1000;"
WATCH = """() => {
  const score = document.querySelector("[data-show=homeScore]");
  window.shownAt = {};
  const note = () => { shownAt[score.textContent] = trueNow(); };
  new MutationObserver(note).observe(score, { childList: true });
}"""


def open_game(server):
    api, event = new_tournament(server, inspection_required=False)
    for name in ("Home", "Away"):
        api(f"tournaments/{event}/entries/", name=name)
    api(f"tournaments/{event}/stages/", format="single_elimination", publish=True)
    match = api(f"tournaments/{event}/matches/")["results"][0]["id"]
    return match, lambda type, **fields: api(
        f"matches/{match}/events/", id=str(uuid4()), type=type, **fields
    )


def viewer(server, match):
    connection = socket.create_connection(("127.0.0.1", urlsplit(server.url).port))
    connection.sendall(
        f"GET /api/v1/matches/{match}/live/ HTTP/1.1\r\n"
        "Host: localhost\r\n\r\n".encode()
    )
    assert connection.recv(12).endswith(b"200")
    return connection


def measure(server, page, viewers, logged):
    match, log = open_game(server)
    for number in range(logged):
        log(("snap", "whistle", "play_clock")[number % 3])
    crowd = [viewer(server, match) for _ in range(viewers)]
    page.add_init_script(WRONG_CLOCK)
    page.goto(f"{server.url}/games/{match}/scoreboard/")
    page.evaluate(WATCH)
    delays = []
    for tap in range(1, TAPS + 1):
        page.wait_for_timeout(300)
        sent = time.time() * 1000
        log("safety", side="home")
        page.locator("[data-show=homeScore]").get_by_text(
            str(2 * tap), exact=True
        ).wait_for()
        delays.append(page.evaluate("(score) => shownAt[score]", 2 * tap) - sent)
        for connection in crowd:
            connection.recv(1 << 20)
    error = page.evaluate(
        "async () => (await import('/static/js/game/time.js')).serverNow() - trueNow()"
    )
    print(f"{viewers} other viewers, {logged} events already logged")
    print(
        f"entry to scoreboard: median {median(delays):.0f} ms, 95% "
        f"{quantiles(delays, n=20)[-1]:.0f} ms"
    )
    print(f"a device seven minutes fast is out by {abs(error)} ms")


def main(viewers=100, logged=300):
    with served() as (server, browser):
        measure(server, browser.new_page(), viewers, logged)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
