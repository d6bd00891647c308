"""The real command, as an operator runs it."""

import signal
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.installation import HTTP, PROGRAMS, eventually, free_port
from tests.support.smtp import MailServer


def new_tournament(installation, token):
    league = installation.api(token, "leagues/", name="Hum", time_zone="UTC")["id"]
    return installation.api(token, f"leagues/{league}/tournaments/", name="Open", inspection_required=False)


@pytest.mark.installed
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
    installation.api(token, f"matches/{match['id']}/result/", home_score=7, visitor_score=21)
    assert "<strong>Tin Titans</strong>" in HTTP.open(tournament["url"]).read().decode()
    assert installation.stop(signal.SIGINT) == 0
    assert "Traceback" not in installation.output
    assert {stat.S_IMODE(file.stat().st_mode) & 0o077 for file in installation.data.rglob("*")} == {0}


def test_many_writers_at_once_all_get_their_turn_and_survive_a_kill(installation):
    token = installation.serve().token("owner@example.org", "--owner")
    path = f"tournaments/{new_tournament(installation, token)['id']}/entries/"
    with ThreadPoolExecutor(32) as pool:
        list(pool.map(lambda n: installation.api(token, path, name=f"T{n}"), range(64)))
    installation.stop(signal.SIGKILL)
    assert len(installation.serve().api(token, path)["results"]) == 64
    assert "/setup/" not in installation.output


def test_the_database_is_copied_before_an_upgrade_and_a_newer_one_is_left_alone(installation):
    installation.token("owner@example.org")
    installation.run("migrate", "sessions", "zero")
    assert installation.serve().stop() == 0
    [copy] = (installation.data / "backups").glob("before-upgrade-*")
    with closing(sqlite3.connect(copy)) as old:
        assert old.execute("SELECT email FROM league_account").fetchall() == [("owner@example.org",)]
    with closing(sqlite3.connect(installation.data / "boardtime.sqlite3")) as data, data:
        data.execute(
            "INSERT INTO django_migrations (app, name, applied) VALUES ('league', '9999_later', '2030-01-01')"
        )
    assert "newer Boardtime" in installation.run("serve", "--port", "0").stderr


def test_lan_mode_prints_a_code_and_a_warning_and_a_busy_port_is_named(installation):
    port = free_port()
    installation.serve("--lan", "--host", "127.0.0.1", port=port)
    assert "█" in installation.output
    assert "unencrypted" in installation.output
    assert "Try another --port" in installation.run("serve", "--port", str(port)).stderr


def test_the_demo_keeps_to_its_own_folder_whatever_is_set(installation):
    unused = f"127.0.0.1:{free_port()}"
    installation.env |= {
        "DATABASE_URL": f"postgresql://{unused}/real",
        "REDIS_URL": f"redis://{unused}",
        "EMAIL_URL": f"smtp://{unused}",
    }
    installation.serve("--demo")
    assert "Be Marguerite Doyle" in HTTP.open(f"{installation.url}/demo/").read().decode()
    assert [path.name for path in installation.data.iterdir()] == ["demo"]


@pytest.mark.parametrize("name", ["DATABASE_URL", "EMAIL_URL", "BOARDTIME_PUBLIC_URL"])
def test_a_bad_setting_is_named(installation, name):
    installation.env[name] = "nonsense"
    done = installation.run("token", "owner@example.org")
    assert (done.returncode, f"{name} must" in done.stderr, "Traceback" in done.stderr) == (1, True, False)


@pytest.mark.parametrize("runner", ["thread", "celery"])
def test_an_invitation_is_mailed_by_the_thread_or_by_celery(installation, runner, request):
    with MailServer() as mail:
        installation.env["EMAIL_URL"] = f"smtp://127.0.0.1:{mail.port}"
        if runner == "celery":
            installation.env["REDIS_URL"] = request.getfixturevalue("redis_url")
        token = installation.serve().token("owner@example.org", "--owner")
        league = installation.api(token, "leagues/", name="Hum", time_zone="UTC")["id"]
        ann = installation.api(token, f"leagues/{league}/people/", name="Ann", email="ann@example.org")["id"]
        link = installation.api(token, f"people/{ann}/invitations/", by_email=True)["url"]
        if runner == "celery":
            installation.spawn(PROGRAMS / "celery", "-A", "boardtime.celery", "worker", "--concurrency", "1")
            installation.spawn(PROGRAMS / "celery", "-A", "boardtime.celery", "beat")
        [message] = eventually(lambda: mail.messages, 120)
    assert link in message.get_content()
