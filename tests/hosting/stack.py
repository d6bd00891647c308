"""docker-compose.yml's commands and settings, as plain processes on loopback."""

import json
import re
import shlex
import ssl
from pathlib import Path
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

import yaml

from tests.support.installation import PROGRAMS, eventually, free_port
from tests.support.servers import RedisServer

COMPOSE = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())
SERVICES = COMPOSE["services"]
# Keeps Caddy to its one port, and its home-made certificate out of this machine's trust
# store.
CADDY_OPTIONS = """{
  admin off
  skip_install_trust
  auto_https disable_redirects
  default_bind 127.0.0.1
  storage file_system certificates
}
"""


class Stack:
    def __init__(self, installation, postgres, mail):
        self.installation, self.postgres, self.mail = installation, postgres, mail
        self.redis, self.url = (
            RedisServer(installation).start(),
            f"https://localhost:{free_port()}",
        )
        self.given = {
            "BOARDTIME_PUBLIC_URL": self.url,
            "EMAIL_URL": f"smtp://127.0.0.1:{mail.port}",
        }
        settings = {
            name: self._filled(value)
            for name, value in SERVICES["web"]["environment"].items()
        }
        installation.env |= settings | {
            "DATABASE_URL": postgres.url,
            "REDIS_URL": self.redis.url,
        }
        assert self.start("upgrade").wait(120) == 0
        self.ports = [free_port() for _ in range(SERVICES["web"]["deploy"]["replicas"])]
        self.web = [self.start_web(port) for port in self.ports]
        self.worker, self.beat = self.start("worker"), self.start("beat")
        self._start_caddy()
        self.token = installation.token("owner@example.org", "--owner")
        eventually(lambda: all(map(self.is_healthy, [*self.ports, None])), 180)

    def start(self, service, *changes):
        command = SERVICES[service]["command"]
        for old, new in changes:
            command = command.replace(old, new)
        name, *arguments = shlex.split(command)
        return self.installation.spawn(PROGRAMS / name, *arguments)

    def start_web(self, port):
        return self.start("web", ("0.0.0.0", "127.0.0.1"), ("8000", str(port)))

    def is_healthy(self, port):
        try:
            return self.open("/healthz", port=port).status == 200
        except OSError:
            return False

    def open(self, path, fields=None, port=None, **headers):
        """Through Caddy, or with a port straight to one web process, as Caddy would."""
        address = f"http://127.0.0.1:{port}" if port else self.url
        headers |= {
            "Authorization": f"Bearer {self.token}",
            "Content-Type": "application/json",
        }
        headers |= {"X-Forwarded-Proto": "https"} if port else {}
        body = None if fields is None else json.dumps(fields).encode()
        return self.https.open(Request(address + path, body, headers), timeout=60)

    def api(self, path, port=None, **fields):
        with self.open(f"/api/v1/{path}", fields or None, port) as reply:
            return json.load(reply)

    def _filled(self, text):
        return re.sub(
            r"\$\{(\w+)[^}]*\}", lambda found: self.given.get(found[1], ""), text
        )

    def _start_caddy(self):
        folder, site = (
            self.installation.folder,
            self._filled(COMPOSE["configs"]["caddy"]["content"]),
        )
        upstreams = " ".join(f"127.0.0.1:{port}" for port in self.ports)
        (folder / "Caddyfile").write_text(
            CADDY_OPTIONS + site.replace("dynamic a web 8000", f"to {upstreams}")
        )
        self.installation.env |= {
            "XDG_CONFIG_HOME": str(folder),
            "XDG_DATA_HOME": str(folder),
        }
        self.installation.spawn("caddy", "run")
        eventually(
            lambda: list(folder.glob("certificates/certificates/local/localhost/*.key"))
        )
        trust = ssl.create_default_context(
            cafile=folder / "certificates/pki/authorities/local/root.crt"
        )
        self.https = build_opener(ProxyHandler({}), HTTPSHandler(context=trust))
