"""The hosted stack, whole and with each part failing.

All of it is started here, on loopback.
"""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPException
from urllib.error import HTTPError
from uuid import uuid4

import psycopg
import pytest

from league.live import CHANNEL
from tests.boardtime.backups.zips import table
from tests.hosting.stack import SERVICES, Stack
from tests.support.installation import Installation, eventually, need
from tests.support.servers import PgBouncer, Postgres, program
from tests.support.smtp import MailServer

pytestmark = [pytest.mark.stack, pytest.mark.xdist_group("stack")]


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    for name in ("initdb", "redis-server", "caddy"):
        need(program(name), name)
    with (
        Postgres() as postgres,
        MailServer() as mail,
        Installation(tmp_path_factory.mktemp("stack")) as home,
    ):
        yield Stack(home, postgres, mail)


class Game:
    def __init__(self, stack):
        self.stack, self.league = (
            stack,
            stack.api("leagues/", name="Hum", time_zone="UTC")["id"],
        )
        self.event = stack.api(
            f"leagues/{self.league}/tournaments/",
            name="Open",
            inspection_required=False,
        )
        path = f"tournaments/{self.event['id']}/"
        for name in ("Home", "Away"):
            stack.api(f"{path}entries/", name=name)
        stack.api(f"{path}stages/", format="single_elimination", publish=True)
        self.path = f"matches/{stack.api(f'{path}matches/')['results'][0]['id']}/"
        self.acknowledged = []

    def log(self, port=None):
        """As a tablet does: the same entry again until the server answers."""
        entry = {"id": str(uuid4()), "type": "safety", "side": "home"}

        def sent():
            try:
                return self.stack.api(f"{self.path}events/", port, **entry)
            except (OSError, HTTPException) as error:
                assert getattr(error, "code", 503) in (502, 503), error.read()  # noqa: PT017

        eventually(sent, 120)
        self.acknowledged.append(entry["id"])

    def wait_for_more(self):
        so_far = len(self.acknowledged)
        eventually(lambda: len(self.acknowledged) >= so_far + 6, 120)

    @contextmanager
    def being_scored(self):
        """Scores arrive throughout.

        Afterward the sheet holds each acknowledged one exactly once.
        """
        stop = threading.Event()

        def keep_scoring():
            while not stop.wait(0.02) and len(self.acknowledged) < 400:
                self.log()

        with ThreadPoolExecutor(3) as pool:
            scorers = [pool.submit(keep_scoring) for _ in range(3)]
            try:
                self.wait_for_more()
                yield
                self.wait_for_more()
            finally:
                stop.set()
        assert [scorer.result() for scorer in scorers] == [None] * 3
        logged = [
            event["id"]
            for event in self.stack.api(f"{self.path}events/?limit=1000")["results"]
        ]
        assert sorted(logged) == sorted(self.acknowledged)

    def is_followed(self, there):
        """A score sent to one web process reaches viewers on Caddy or on another."""
        with self.stack.open(f"/api/v1/{self.path}live/", port=there) as stream:
            scores = (
                json.loads(line[5:])["home_score"]
                for line in stream
                if line.startswith(b"data:")
            )
            before = next(scores)
            self.log(self.stack.ports[0])
            return next(score for score in scores if score != before) == before + 2

    def invite(self):
        """Returns a check that the invitation has come by mail."""
        address = f"{uuid4().hex}@example.org"
        person = self.stack.api(
            f"leagues/{self.league}/people/", name="Ann", email=address
        )["id"]
        self.stack.api(f"people/{person}/invitations/", by_email=True)
        return lambda: [
            message for message in self.stack.mail.messages if message["To"] == address
        ]


@pytest.fixture
def game(stack):
    return Game(stack)


def listeners(stack):
    return stack.redis.client.pubsub_numsub(CHANNEL)[0][1]


def test_the_compose_file_serves_https_and_passes_the_deployment_checks(stack, game):
    with stack.open(game.event["url"].removeprefix(stack.url)) as page:
        assert "max-age" in page.headers["Strict-Transport-Security"]
    assert "no issues" in stack.installation.do(
        "check", "--deploy", "--fail-level", "WARNING"
    )
    assert eventually(game.invite(), 120)
    assert (
        stack.installation.run(
            *SERVICES["worker"]["healthcheck"]["test"][2:]
        ).returncode
        == 0
    )


def test_web_processes_tell_each_other_of_changes_through_redis(stack, game):
    eventually(lambda: listeners(stack) == len(stack.ports))
    assert game.is_followed(None)
    with stack.redis.client.pubsub(ignore_subscribe_messages=True) as channel:
        channel.subscribe(CHANNEL)
        assert game.is_followed(stack.ports[1])
        assert eventually(channel.get_message)


def test_the_web_processes_are_killed_in_mid_write(stack, game):
    with game.being_scored():
        for process in stack.web:
            process.kill()
            process.wait()
        stack.web = [stack.start_web(port) for port in stack.ports]
    eventually(lambda: all(map(stack.is_healthy, stack.ports)), 180)
    # With Redis too, a start makes a rolling backup.
    backups = stack.installation.data / "backups"
    eventually(
        lambda: any(
            game.league in table(file, "league_league")
            for file in backups.glob("*.zip")
        ),
        180,
    )


def test_scoring_goes_on_without_redis_and_mail_follows_when_it_returns(stack, game):
    with game.being_scored():
        stack.redis.crash()
    assert game.is_followed(stack.ports[1])
    # Sending it counts against a limit, which is kept in Redis while there is one.
    arrived = game.invite()
    stack.redis.start()
    assert len(eventually(arrived, 180)) == 1
    eventually(lambda: listeners(stack) == len(stack.ports))


def test_postgresql_crashes_and_comes_back(stack, game):
    with game.being_scored():
        stack.postgres.crash()
        with pytest.raises(HTTPError, match="503"):
            stack.api(game.path)
        stack.postgres.start()
    assert game.is_followed(stack.ports[1])
    assert eventually(game.invite(), 180)


def test_it_starts_behind_pgbouncer_and_leaves_no_lock_behind(stack):
    need(program("pgbouncer"), "pgbouncer")
    with (
        PgBouncer(stack.postgres) as bouncer,
        Installation(stack.installation.folder) as behind,
    ):
        behind.env["DATABASE_URL"] = bouncer.url
        assert "up to date" in behind.do("upgrade")
        with psycopg.connect(stack.postgres.url) as direct:
            assert (
                direct.execute(
                    "SELECT * FROM pg_locks WHERE locktype = 'advisory'"
                ).fetchall()
                == []
            )


def test_the_logs_are_json_and_hold_no_token(stack):
    for process in stack.web:
        text = process.log.read_text()
        assert stack.token not in text
        assert all(
            {"time", "level", "message"} <= json.loads(line).keys()
            for line in text.partition("Ctrl-C to stop.\n")[2].splitlines()
        )
