"""Debian's WebKit and Firefox, which Playwright cannot drive.

Both take WebDriver's commands: WebKit over HTTP, and Firefox over Marionette's socket.
Each has the test's server as its proxy. That gives the server a name that is not a
secure origin, as in a hall, and leaves the browser no way to call out.
"""

import json
import os
import signal
import socket
import subprocess
from base64 import b64decode
from contextlib import suppress
from io import BytesIO
from urllib.error import HTTPError
from urllib.request import Request

from PIL import Image, ImageGrab

from tests.support.installation import HTTP, eventually, free_port, need
from tests.support.servers import program


class Refused(Exception):
    """The browser would not carry out a command."""


class Engine:
    def __init__(self, folder, site_port):
        self.folder, self.site_port, self.port = folder, site_port, free_port()
        self.log, self.processes = folder / "browser.log", []

    def spawn(self, name, *arguments, **env):
        with self.log.open("a") as log:
            process = subprocess.Popen(
                [name, *arguments],
                env={"PATH": os.environ["PATH"], "HOME": self.folder, **env},
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.processes.append(process)

    def connect(self):
        def attempt():
            assert self.processes[-1].poll() is None, self.log.read_text()
            with suppress(ConnectionRefusedError):
                return socket.create_connection(("127.0.0.1", self.port), timeout=120)

        return eventually(attempt)

    def close(self):
        for process in reversed(self.processes):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()


class WebKit(Engine):
    PATHS = {
        "AddCookie": "cookie",
        "DeleteAllCookies": "cookie",
        "ElementClick": "element/{id}/click",
        "ElementSendKeys": "element/{id}/value",
        "ExecuteScript": "execute/sync",
        "Navigate": "url",
        "Refresh": "refresh",
        "SetWindowRect": "window/rect",
    }

    # The toolbar would keep the window wider than a phone.
    SMALL_TOOLBAR = "* { min-width: 0; min-height: 0; margin: 0; padding: 0 }"

    def start(self):
        for name in ("Xvfb", "WebKitWebDriver"):
            need(program(name), name)
        style = self.folder / ".config/gtk-3.0/gtk.css"
        style.parent.mkdir(parents=True)
        style.write_text(self.SMALL_TOOLBAR)
        self.spawn("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1200x24")
        # It picks a free display, and prints the number when it is ready.
        [display] = eventually(
            lambda: [*filter(str.isdigit, self.log.read_text().splitlines())]
        )
        self.display = f":{display}"
        self.spawn(
            "WebKitWebDriver",
            f"--port={self.port}",
            DISPLAY=self.display,
            # With no graphics card, plain drawing is much the quicker.
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
            WEBKIT_DISABLE_DMABUF_RENDERER="1",
            NO_AT_BRIDGE="1",
        )
        self.connect().close()
        proxy = f"127.0.0.1:{self.site_port}"
        wanted = {
            "proxy": {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy},
            "webkitgtk:browserOptions": {"args": ["--automation"]},
        }
        session = self._request("session", {"capabilities": {"alwaysMatch": wanted}})
        self.session = session["sessionId"]

    def send(self, command, **fields):
        path = self.PATHS[command].format(**fields)
        method = "DELETE" if command.startswith("Delete") else "POST"
        return self._request(f"session/{self.session}/{path}", fields, method)

    def picture(self, width, height):
        """Of the screen, since the driver's own command hangs on some pages."""
        return ImageGrab.grab((0, 0, width, height), xdisplay=self.display)

    def _request(self, path, body, method="POST"):
        url = f"http://127.0.0.1:{self.port}/{path}"
        request = Request(url, json.dumps(body).encode(), method=method)
        try:
            with HTTP.open(request, timeout=120) as reply:
                return json.load(reply)["value"]
        except HTTPError as refusal:
            raise Refused(json.load(refusal)["value"]["error"]) from None


class Firefox(Engine):
    PREFERENCES = {
        "app.normandy.enabled": False,
        "app.update.disabledForTesting": True,
        "browser.newtabpage.enabled": False,
        "browser.region.network.url": "",
        "browser.safebrowsing.update.enabled": False,
        "datareporting.healthreport.uploadEnabled": False,
        "datareporting.policy.dataSubmissionEnabled": False,
        "dom.push.connection.enabled": False,
        "extensions.update.enabled": False,
        "media.gmp-manager.updateEnabled": False,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "network.dns.disablePrefetch": True,
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.type": 1,
        "network.trr.mode": 5,
        "services.settings.server": "data:,#remote-settings-dummy/v1",
        "toolkit.telemetry.enabled": False,
        # Fewer processes start sooner.
        "dom.ipc.processPrelaunch.enabled": False,
        "fission.autostart": False,
        # For the style sheet below.
        "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    }
    # The toolbar would keep the window wider than a phone.
    NO_TOOLBAR = (
        "#navigator-toolbox { display: none !important }"
        ":root { min-width: 0 !important }"
    )

    def start(self):
        need(program("firefox-esr"), "firefox-esr")
        preferences = self.PREFERENCES | {
            "marionette.port": self.port,
            "network.proxy.http_port": self.site_port,
            "network.proxy.ssl_port": self.site_port,
        }
        profile = self.folder / "profile"
        (profile / "chrome").mkdir(parents=True)
        (profile / "chrome/userChrome.css").write_text(self.NO_TOOLBAR)
        (profile / "user.js").write_text(
            "".join(
                f'user_pref("{name}", {json.dumps(value)});\n'
                for name, value in preferences.items()
            )
        )
        self.spawn(
            "firefox-esr",
            *("--headless", "--marionette", "--profile", profile),
            MOZ_DISABLE_NONLOCAL_CONNECTIONS="1",
            MOZ_REMOTE_SETTINGS_DEVTOOLS="1",
        )
        self.socket = self.connect()
        self.replies = self.socket.makefile("rb")
        self._receive()  # Its greeting.
        self.send("NewSession")

    def send(self, command, **fields):
        """A message is its length, a colon and a JSON list."""
        message = json.dumps([0, 1, f"WebDriver:{command}", fields])
        self.socket.sendall(f"{len(message)}:{message}".encode())
        _, _, refusal, reply = self._receive()
        if refusal:
            raise Refused(refusal["error"], refusal["message"])
        return reply.get("value")

    def picture(self, width, height):
        png = b64decode(self.send("TakeScreenshot", full=False))
        return Image.open(BytesIO(png)).crop((0, 0, width, height))

    def _receive(self):
        length = b""
        while (digit := self.replies.read(1)).isdigit():
            length += digit
        return json.loads(self.replies.read(int(length)))
