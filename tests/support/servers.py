"""A PostgreSQL and a Redis on loopback, which the caller may stop and start."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from redis import Redis, RedisError

from tests.support.installation import eventually, free_port


def program(name):
    """Debian keeps PostgreSQL's programs and PgBouncer off the path."""
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return found or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None)


class Postgres:
    def __init__(self):
        self.folder, self.port = (
            Path(tempfile.mkdtemp(prefix="boardtime-postgres-")),
            free_port(),
        )
        self.url = f"postgresql://boardtime@127.0.0.1:{self.port}/postgres"
        # It refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)

    def __enter__(self):
        self._run("initdb", "-U", "boardtime", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data/postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self._run("pg_ctl", "-w", "-l", self.folder / "log", "-o", options, "start")

    def crash(self):
        self._run("pg_ctl", "-w", "-m", "immediate", "stop")

    def _run(self, name, *arguments):
        command = [program(name), "-D", self.folder / "data", *arguments]
        subprocess.run(
            command, user=self.user, cwd="/", check=True, stdout=subprocess.DEVNULL
        )


class RedisServer:
    def __init__(self, installation):
        self.installation, self.port = installation, free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = Redis.from_url(self.url)

    def start(self):
        options = ("--bind", "127.0.0.1", "--port", str(self.port), "--save", "")
        self.process = self.installation.spawn("redis-server", *options)
        eventually(self._answers)
        return self

    def crash(self):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        try:
            return self.client.ping()
        except RedisError:
            return False


class PgBouncer:
    """In transaction mode, where each transaction may get another session."""

    def __init__(self, postgres):
        self.postgres, self.port = postgres, free_port()
        self.url = f"postgresql://boardtime@127.0.0.1:{self.port}/postgres"

    def __enter__(self):
        settings = self.postgres.folder / "pgbouncer.ini"
        settings.write_text(
            f"[databases]\npostgres = host=127.0.0.1 port={self.postgres.port} "
            "user=boardtime\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = "
            f"{self.port}\nunix_socket_dir =\nauth_type = any\npool_mode = "
            "transaction\nserver_round_robin = 1\n"
        )
        settings.chmod(0o644)
        self.process = subprocess.Popen(
            [program("pgbouncer"), "-q", settings], user=self.postgres.user
        )
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
