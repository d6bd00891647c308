"""The real command, as an operator runs it."""

import resource
import signal
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from itertools import count
from urllib.error import HTTPError

import pytest

from boardtime.ops.backups.archive import manifest_of
from tests.boardtime.backups.zips import table
from tests.support.installation import HTTP, eventually, free_port
from tests.support.smtp import MailServer


def new_tournament(installation, token):
    league = installation.api(token, "leagues/", name="Hum", time_zone="UTC")["id"]
    return installation.api(
        token, f"leagues/{league}/tournaments/", name="Open", inspection_required=False
    )


@pytest.mark.installed
@pytest.mark.once_on_sqlite
def test_a_first_start_plays_a_match_and_keeps_its_data_private(installation):
    installation.serve()
    assert "Create my league" in HTTP.open(installation.setup_link).read().decode()
    assert HTTP.open(f"{installation.url}/static/css/tokens.css").status == 200
    token = installation.token("owner@example.org", "--owner")
    tournament = new_tournament(installation, token)
    path = f"tournaments/{tournament['id']}/"
    for name in ("Buzz Kings", "Tin Titans"):
        installation.api(token, path + "entries/", name=name)
    installation.api(token, path + "stages/", format="single_elimination", publish=True)
    [match] = installation.api(token, path + "matches/")["results"]
    installation.api(
        token, f"matches/{match['id']}/result/", home_score=7, visitor_score=21
    )
    assert "<strong>Tin Titans</strong>" in HTTP.open(tournament["url"]).read().decode()
    assert installation.stop(signal.SIGINT) == 0
    assert "Traceback" not in installation.output
    assert {
        stat.S_IMODE(file.stat().st_mode) & 0o077
        for file in installation.data.rglob("*")
    } == {0}


@pytest.mark.once_on_sqlite
@pytest.mark.usefixtures("tables_made")
def test_many_writers_all_get_their_turn_and_a_full_disk_stops_only_writing(
    installation,
):
    token = installation.serve().token("owner@example.org", "--owner")
    path = f"tournaments/{new_tournament(installation, token)['id']}/entries/"
    with ThreadPoolExecutor(32) as pool:
        list(pool.map(lambda n: installation.api(token, path, name=f"T{n}"), range(64)))

    resource.prlimit(
        installation.server.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY)
    )
    with pytest.raises(HTTPError, match="507") as refusal:
        installation.api(token, path, name="Late")
    assert "is full, so that was not saved" in refusal.value.read().decode()
    assert len(installation.api(token, path)["results"]) == 64
    resource.prlimit(
        installation.server.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2
    )
    assert installation.api(token, path, name="Late")["name"] == "Late"


@pytest.mark.usefixtures("tables_made_on_either")
def test_every_acknowledged_write_survives_a_kill_in_mid_flight_and_is_then_backed_up(
    installation,
):
    token = installation.serve().token("owner@example.org", "--owner")
    path = f"tournaments/{new_tournament(installation, token)['id']}/entries/"
    acknowledged = []

    def write_until_killed(writer):
        with suppress(OSError, HTTPException):
            for n in count():
                acknowledged.append(
                    installation.api(token, path, name=f"T{writer}-{n}")["id"]
                )

    with ThreadPoolExecutor(4) as pool:
        writers = pool.map(write_until_killed, range(4))
        eventually(lambda: len(acknowledged) >= 20)
        assert installation.stop(signal.SIGKILL) == -signal.SIGKILL
        list(writers)
    installation.serve()
    assert [
        installation.api(token, f"entries/{entry}/")["id"] for entry in acknowledged
    ] == acknowledged
    assert "/setup/" not in installation.output

    def backed_up():
        files = installation.data.glob("backups/rolling-*.zip")
        return any(
            acknowledged[-1] in table(file, "tournaments_entry") for file in files
        )

    eventually(backed_up)


@pytest.mark.usefixtures("tables_made_on_either")
def test_the_data_is_backed_up_before_an_upgrade_and_newer_data_is_left_alone(
    installation,
):
    installation.token("owner@example.org")
    installation.do("migrate", "sessions", "zero")
    assert installation.serve().stop() == 0
    [backup] = installation.data.glob("backups/before-upgrade-*.zip")
    assert str(backup) in installation.output
    assert "owner@example.org" in table(backup, "league_account")
    assert "sessions.0001_initial" not in manifest_of(backup).migrations
    installation.python(
        "from django.db import connection;"
        "from django.db.migrations.recorder import MigrationRecorder;"
        "MigrationRecorder(connection).record_applied('league', '9999_later')"
    )
    assert "newer Boardtime" in installation.run("serve", "--port", "0").stderr


@pytest.mark.once_on_sqlite
@pytest.mark.usefixtures("tables_made")
def test_lan_mode_prints_a_code_and_a_warning_and_a_second_server_is_refused(
    installation,
):
    installation.serve("--lan", "--host", "127.0.0.1")
    assert "█" in installation.output
    assert "unencrypted" in installation.output
    second = installation.run("serve", "--port", "0")
    assert (
        f"already running on the data in {installation.data}, at {installation.url}."
        in second.stderr
    )
    assert (second.returncode, (installation.data / "address").read_text()) == (
        1,
        installation.url,
    )


@pytest.mark.once_on_sqlite
def test_the_demo_keeps_to_its_own_folder_whatever_is_set(installation):
    unused = f"127.0.0.1:{free_port()}"
    installation.env |= {
        "DATABASE_URL": f"postgresql://{unused}/real",
        "REDIS_URL": f"redis://{unused}",
        "EMAIL_URL": f"smtp://{unused}",
    }
    installation.serve("--demo")
    assert (
        "Be Marguerite Doyle" in HTTP.open(f"{installation.url}/demo/").read().decode()
    )
    assert [path.name for path in installation.data.iterdir()] == ["demo"]


@pytest.mark.parametrize(
    "name", ["DATABASE_URL", "EMAIL_URL", "REDIS_URL", "BOARDTIME_PUBLIC_URL"]
)
@pytest.mark.once_on_sqlite
def test_a_bad_setting_is_named(installation, name):
    installation.env[name] = "nonsense"
    done = installation.run("token", "owner@example.org")
    assert (
        done.returncode,
        f"{name} must" in done.stderr,
        "Traceback" in done.stderr,
    ) == (1, True, False)


@pytest.mark.once_on_sqlite
@pytest.mark.usefixtures("tables_made")
def test_an_invitation_is_mailed_by_the_servers_own_thread(installation):
    with MailServer() as mail:
        installation.env["EMAIL_URL"] = f"smtp://127.0.0.1:{mail.port}"
        token = installation.serve().token("owner@example.org", "--owner")
        league = installation.api(token, "leagues/", name="Hum", time_zone="UTC")["id"]
        ann = installation.api(
            token, f"leagues/{league}/people/", name="Ann", email="ann@example.org"
        )["id"]
        link = installation.api(token, f"people/{ann}/invitations/", by_email=True)[
            "url"
        ]
        [message] = eventually(lambda: mail.messages, 120)
    assert link in message.get_body(["plain"]).get_content()
