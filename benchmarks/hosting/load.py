"""A reading and a score, alone and in a busy hall."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from random import Random
from uuid import uuid4

from benchmarks.hosting.audience import Audience
from benchmarks.hosting.client import Client, p95

VIEWERS, SECONDS = 1000, 30
# Far busier than real play, which has a snap every half minute or so.
SECONDS_A_TAP, SECONDS_A_READING, SCALES = 4, 3, 3


def score(client, match):
    return client.post(
        f"matches/{match}/events/", id=str(uuid4()), type="safety", side="home"
    )


def weigh(client, figure):
    """As a station's tablet sends it, which gets the figure's new card in reply."""
    entry, id = figure
    seen = {"figure": id, "readings": {"weight_g": "3.30"}}
    return client.post(f"entries/{entry}/station/inspections/", id=str(uuid4()), **seen)


def measure(server, scene):
    def client():
        return Client(server, Authorization=f"Bearer {scene['token']}")

    def keep_doing(act, subjects, every):
        own, taken, rng = client(), [], Random(str(subjects[0]))
        time.sleep(rng.uniform(0, every))
        for subject in islice(cycle(subjects), SECONDS // every):
            taken.append(act(own, subject))
            time.sleep(rng.uniform(0.5, 1.5) * every)
        return taken

    matches, figures, one = scene["matches"], scene["figures"], client()
    # Every other game has yet to begin, so its first score also judges both rosters.
    kickoffs = [score(one, match) for match in matches][1::2]
    scores = [score(one, match) for match in matches * 3]
    readings = [weigh(one, figure) for figure in figures]
    print(
        f"Alone: a score p95 {p95(scores):.0f} ms, a reading p95 {p95(readings):.0f} ms"
    )
    if scene["fresh"]:
        print(f"A kickoff: p95 {p95(kickoffs):.0f} ms")

    # Half follow one game each, and half the pool tables.
    event = scene["addresses"]["api/v1/tournaments/<tournament>/"]
    tables = f"{event}live/?stage={scene['addresses']['stages/<stage>/'].split('/')[2]}"
    paths = [
        path
        for match in islice(cycle(matches), VIEWERS // 2)
        for path in (f"/api/v1/matches/{match}/live/", tables)
    ]
    with Audience(server.url, paths), ThreadPoolExecutor(len(matches) + SCALES) as pool:
        boards = [
            pool.submit(keep_doing, score, [match], SECONDS_A_TAP) for match in matches
        ]
        scales = [
            pool.submit(keep_doing, weigh, figures[n::SCALES], SECONDS_A_READING)
            for n in range(SCALES)
        ]
        scores, readings = (
            [each for job in jobs for each in job.result()] for jobs in (boards, scales)
        )
    print(
        f"With {len(matches)} boards and {VIEWERS} viewers: "
        f"a score p95 {p95(scores):.0f} ms, a reading p95 {p95(readings):.0f} ms"
    )
