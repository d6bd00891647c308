"""A laptop that is started by a double click, and run with no terminal."""

import os
import pty
import shutil
import socket
import subprocess
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.error import HTTPError

import pytest

from tests.support.installation import HTTP, PROGRAMS, eventually, free_port
from tests.support.smtp import MailServer, own_certificate

ROOT = Path(__file__).parents[2]
# Only a server that listens on every address answers here.
FROM_THE_HALL = "127.0.0.2"


def script(file, body):
    file.parent.mkdir(exist_ok=True)
    file.write_text(f"#!/bin/sh\n{body}\n")
    file.chmod(0o755)
    return file


@pytest.fixture
def opened(installation):
    """The addresses that Boardtime has asked a browser to open."""
    log = installation.folder / "opened"
    log.touch()
    browser = script(installation.folder / "browser", f'echo "$1" >> {log}')
    installation.env["BROWSER"] = str(browser)
    installation.env.pop("DISPLAY", None)
    return lambda: log.read_text().split()


def refusal(call):
    with pytest.raises(HTTPError) as refused:
        call()
    return refused.value.read().decode()


def hall_can_connect(port):
    with socket.socket() as phone:
        return phone.connect_ex((FROM_THE_HALL, port)) == 0


@pytest.mark.installed
def test_the_linux_launcher_installs_a_download_and_opens_the_setup_page(
    installation, opened
):
    download = installation.folder / "Boardtime (1)"
    left_out = shutil.ignore_patterns(".*", "tests", "node_modules", "__pycache__")
    shutil.copytree(ROOT, download, ignore=left_out)
    if (ROOT / ".uv").exists():
        (download / ".uv").symlink_to(ROOT / ".uv")
    installation.env.pop("VIRTUAL_ENV", None)
    launcher = download / "Start on Linux.sh"
    installation.server = installation.spawn(launcher, "--port", str(free_port()))
    eventually(lambda: opened() or installation.server.poll() is not None, 600)
    assert "Installing Boardtime" in installation.output
    [page] = opened()
    assert "Create my league" in HTTP.open(page).read().decode()

    # A second double click shows the one that is running. The Mac's launcher is sh too.
    again = installation.spawn(download / "Start on Mac.command")
    assert again.wait(120) == 0
    assert "Create my league" in HTTP.open(opened()[1]).read().decode()


def test_a_computer_with_no_python_gets_uv_from_its_installer(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    programs = tmp_path / "programs"
    uv = script(tmp_path / "fetched", 'echo "uv got $1"')
    place = '"$UV_UNMANAGED_INSTALL"'
    script(programs / "curl", f"echo 'mkdir -p {place}; cp {uv} {place}/uv'")
    for name in ("sh", "dirname", "uname", "mkdir", "cp"):
        (programs / name).symlink_to(shutil.which(name))
    said = subprocess.check_output(
        [tmp_path / "scripts/uv", "sync"], env={"PATH": str(programs)}, text=True
    )
    assert said == "uv got sync\n"


@pytest.mark.usefixtures("tables_made")
def test_the_hall_opens_and_closes_and_is_open_again_after_a_restart(
    installation, opened
):
    token = installation.token("owner@example.org", "--operator")
    port = free_port()
    installation.serve("--open", port=port)
    assert eventually(opened) == [installation.url]
    assert "/account/reset/" in installation.output
    assert not hall_can_connect(port)

    for _ in range(2):
        hall = installation.api(token, "installation/hall/", open=True)
    assert hall["open"]
    phone = HTTPConnection(FROM_THE_HALL, port, timeout=60)
    phone.request("GET", "/healthz")
    assert phone.getresponse().read() == b"ok"

    assert installation.api(token, "installation/hall/", open=False) == {
        "open": False,
        "address": installation.url,
    }
    assert not hall_can_connect(port)
    with pytest.raises((OSError, HTTPException)):  # noqa: PT012
        phone.sock.recv(1)
        phone.request("GET", "/healthz")
        phone.getresponse()

    installation.api(token, "installation/hall/", open=True)
    installation.api(token, "installation/shut-down/", "POST")
    assert installation.server.wait(60) == 0
    assert "Traceback" not in installation.output
    installation.serve("--open", port=port)
    on_a_network = "//127." not in hall["address"]
    assert hall_can_connect(port) == on_a_network


@pytest.mark.usefixtures("tables_made")
def test_mail_is_kept_only_once_a_test_message_has_gone(installation):
    folder = installation.folder
    installation.env["SSL_CERT_FILE"] = str(folder / "cert")
    secure = MailServer(tls_context=own_certificate(folder), require_starttls=True)
    token = installation.token("owner@example.org", "--operator")
    installation.serve()

    def set_up(port, **more):
        account = {"address": "club@example.org", "server": "127.0.0.1", "port": port}
        account |= {"password": "felt & foam", **more}
        return installation.api(token, "installation/mail/", **account)

    def is_on():
        return installation.api(token, "installation/")["mail_enabled"]

    with secure, MailServer() as unencrypted:
        assert "did not answer" in refusal(lambda: set_up(free_port()))
        assert "was not sent" in refusal(lambda: set_up(unencrypted.port))
        assert unencrypted.logins == []
        assert "no accents" in refusal(lambda: set_up(secure.port, password="é"))
        secure.replies["login"] = "535 No"
        assert "app password" in refusal(lambda: set_up(secure.port))
        assert not is_on()

        secure.replies.clear()
        set_up(secure.port)
        assert is_on()
        assert secure.logins[-1] == ("club@example.org", "felt & foam")
        assert [message["To"] for message in secure.messages] == ["club@example.org"]

        installation.stop()
        installation.serve()
        league = installation.api(token, "leagues/", name="Hum", time_zone="UTC")["id"]
        ann = {"name": "Ann", "email": "ann@example.org"}
        ann = installation.api(token, f"leagues/{league}/people/", **ann)["id"]
        installation.api(token, f"people/{ann}/invitations/", by_email=True)
        eventually(lambda: len(secure.messages) == 2, 120)
        assert secure.messages[1]["From"] == "club@example.org"

    installation.api(token, "installation/mail/", "DELETE")
    assert not is_on()
    assert not (installation.data / "mail.json").exists()


@pytest.mark.usefixtures("tables_made")
def test_the_launchers_window_offers_to_restore_a_damaged_database(
    installation, opened
):
    token = installation.token("owner@example.org", "--operator")
    installation.serve().stop()
    (installation.data / "boardtime.sqlite3").write_bytes(b"spilled coffee" * 100)

    def start(answer):
        keyboard, window = pty.openpty()
        os.write(keyboard, answer)
        command = [PROGRAMS / "boardtime", "serve", "--open", "--port", "0"]
        options = {"env": installation.env, "capture_output": True, "text": True}
        try:
            return subprocess.run(command, stdin=window, timeout=120, **options)
        finally:
            os.close(keyboard)
            os.close(window)

    assert "is damaged" in start(b"no\n").stderr
    assert "Restored" in start(b"yes\n").stdout
    assert installation.serve().api(token, "account/")["email"] == "owner@example.org"
