"""Pages, writes and live viewers on a real server: uv run python -m benchmarks.hosting

It starts everything that it measures, on loopback. PostgreSQL runs with Redis and
Celery, as it is deployed.
"""

import argparse
import json
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from benchmarks.hosting import hall, load, pages, viewers
from benchmarks.hosting.client import pace
from tests.support.installation import CELERY, Installation
from tests.support.servers import Postgres, RedisServer

PARTS = {"pages": pages, "load": load, "hall": hall, "viewers": viewers}
# The others do not depend on how much is stored.
WITH_MORE_DATA = ("pages", "load")
USUAL = 20
# Celery takes both cores while it starts.
SECONDS_TO_SETTLE = 15
ROLES = (("worker", "--concurrency", "2", "--without-gossip"), ("beat",))

options = argparse.ArgumentParser(description=__doc__)
options.add_argument(
    "--databases",
    nargs="+",
    choices=["sqlite", "postgresql"],
    default=["postgresql", "sqlite"],
)
options.add_argument("--leagues", nargs="+", type=int, default=[USUAL, 10 * USUAL])
options.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
chosen = options.parse_args()

for database in chosen.databases:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(Postgres()) if database == "postgresql" else None
        server = stack.enter_context(Installation(folder))
        server.env["PYTHONPATH"] = str(Path.cwd())
        if postgres:
            server.env |= {
                "DATABASE_URL": postgres.url,
                "REDIS_URL": RedisServer(server).start().url,
            }
        earlier = None
        for leagues in chosen.leagues:
            print(f"\n== {database}, {leagues} leagues", flush=True)
            filling = server.spawn(
                sys.executable, "-m", "benchmarks.hosting.data", str(leagues)
            )
            assert filling.wait() == 0, filling.log.read_text()
            scene = json.loads((folder / "scene.json").read_text()) | {
                "fresh": leagues == chosen.leagues[0]
            }
            server.serve()
            celery = (
                [server.spawn(*CELERY, *role) for role in ROLES] if postgres else []
            )
            time.sleep(SECONDS_TO_SETTLE)
            for part in chosen.parts:
                if not scene["fresh"] and part not in WITH_MORE_DATA:
                    continue
                if part == "pages":
                    earlier = pages.measure(server, scene, earlier)
                else:
                    PARTS[part].measure(server, scene)
                print(pace(), flush=True)
            server.stop()
            for process in celery:
                process.terminate()
                process.wait()
