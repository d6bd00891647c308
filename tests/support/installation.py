"""Boardtime as its operator runs it: real commands, in a data folder of their own."""

import json
import os
import re
import shlex
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener
from uuid import uuid4

import psycopg
import pytest

HTTP = build_opener(ProxyHandler({}))
PROGRAMS = Path(sys.executable).parent
CELERY = (PROGRAMS / "celery", "-A", "boardtime.celery")
SETTINGS = ("BOARDTIME_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "DJANGO_")
POSTGRES = os.environ.get("TEST_DATABASE_URL")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def need(found, name):
    """A test that lacks a program is skipped, except in CI, which installs them all."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"{name} is not installed"
        )


def eventually(check, seconds=60):
    """The first true answer.

    The limit only stops a hang; it is no claim about speed.
    """
    end = time.monotonic() + seconds
    while not (answer := check()):
        assert time.monotonic() < end, "gave up waiting"
        time.sleep(0.05)
    return answer


class Installation:
    def __init__(self, folder):
        self.folder, self.data, self.processes = folder, folder / "data", []
        self.database = None
        self.env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(SETTINGS)
        }
        self.env["BOARDTIME_DATA_DIR"] = str(self.data)
        self.command = shlex.split(os.environ.get("TEST_COMMAND", "")) or [
            str(PROGRAMS / "boardtime")
        ]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        if self.database:
            with psycopg.connect(POSTGRES, autocommit=True) as server:
                server.execute(f"DROP DATABASE {self.database} WITH (FORCE)")

    def prefer_postgres(self, template="template1"):
        """Moves to its own database on the tests' PostgreSQL, if they have one."""
        if POSTGRES:
            name = f"test_boardtime_{uuid4().hex}"
            with psycopg.connect(POSTGRES, autocommit=True) as server:
                server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
            self.database = name
            self.env["DATABASE_URL"] = (
                urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
            )
        return self

    def run(self, *arguments):
        options = {
            "env": self.env,
            "cwd": self.folder,
            "capture_output": True,
            "text": True,
            "timeout": 120,
        }
        return subprocess.run([*self.command, *arguments], **options)

    def do(self, *arguments):
        """The output of a command that must succeed."""
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def python(self, code, *options):
        return self.do("shell", "--no-imports", "-c", code, *options)

    def token(self, email, *flags):
        return self.do("token", email, *flags).split()[-1]

    def spawn(self, *command):
        log = self.folder / f"process-{len(self.processes)}.log"
        with log.open("w") as output:
            options = {
                "env": self.env,
                "cwd": self.folder,
                "stdout": output,
                "stderr": output,
            }
            process = subprocess.Popen(command, start_new_session=True, **options)
        process.log = log
        self.processes.append(process)
        return process

    def serve(self, *options, port=None):
        port = port or free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.server = self.spawn(*self.command, "serve", "--port", str(port), *options)
        eventually(self._answers, 180)
        return self

    def _answers(self):
        assert self.server.poll() is None, self.output
        try:
            return HTTP.open(f"{self.url}/healthz", timeout=5).status == 200
        except OSError:
            return False

    def stop(self, how=signal.SIGTERM):
        self.server.send_signal(how)
        return self.server.wait(60)

    @property
    def output(self):
        return self.server.log.read_text()

    @property
    def setup_link(self):
        return re.search(r"http\S+/setup/\S+", self.output)[0]

    def api(self, token, path, method=None, **fields):
        headers = {
            "Authorization": f"Bearer {token}",
            "Content-Type": "application/json",
        }
        body = json.dumps(fields).encode() if fields or method else None
        with HTTP.open(
            Request(f"{self.url}/api/v1/{path}", body, headers, method=method),
            timeout=60,
        ) as reply:
            return json.loads(reply.read() or "null")
