"""From one real installation to another.

Given a PostgreSQL, these also cross between the databases.
"""

import stat
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from django.core.management import call_command
from django.db import connection

from league.models import League
from tests.boardtime.backups.zips import altered, table

WITH_SPECIMENS = (
    "--settings",
    "tests.support.specimens.settings",
    "--pythonpath",
    Path(__file__).parents[3],
)
EXAMINE = "from tests.support.specimens.examine import fill, show; "


def files_in(installation):
    paths = (
        path for path in installation.data.rglob("*") if "sqlite3" not in path.name
    )
    return {
        path.relative_to(installation.data): path.is_file() and path.read_bytes()
        for path in paths
    }


# There it saves and loads both databases.
@pytest.mark.once_on_postgresql
def test_every_value_survives_a_move_and_the_move_back(install, make_tables):
    laptop = make_tables(install())
    server, next_laptop = install().prefer_postgres(), install()
    laptop.do("migrate", *WITH_SPECIMENS)
    laptop.python(EXAMINE + "fill()", *WITH_SPECIMENS)
    for old, new in ((laptop, server), (server, next_laptop)):
        old.do("backup", "league.zip", *WITH_SPECIMENS)
        new.do("restore", old.folder / "league.zip", *WITH_SPECIMENS)
    first, *moved = (
        each.python(EXAMINE + "show()", *WITH_SPECIMENS)
        for each in (laptop, server, next_laptop)
    )
    assert "Marguerite Doyle" in first
    assert first.endswith("SQL NULL: 1\nnext id: 6\n")
    for copy in moved:
        assert copy.splitlines() == first.splitlines()


@pytest.mark.installed
def test_tokens_signed_links_and_uploads_work_after_a_backup_made_while_serving(
    install, make_tables
):
    old = make_tables(install(), prefer_postgres=True).serve()
    new = make_tables(install())
    token = old.token("owner@example.org", "--owner")
    league = old.api(token, "leagues/", name="Hum", time_zone="UTC")
    link = old.do("reset_link", "owner@example.org").strip()
    photo = Path("uploads/photos/Zoë 1.jpg")
    (old.data / photo).parent.mkdir(parents=True)
    (old.data / photo).write_bytes(bytes(range(256)) * 5000)
    old.do("backup", "league.zip")

    # A first start leaves tables and a setup link, but the installation is still empty.
    new.serve().stop()
    new.do("restore", old.folder / "league.zip")
    assert new.serve().api(token, f"leagues/{league['id']}/")["name"] == "Hum"
    assert 'type="password"' in visit(link.replace(old.url, new.url))
    assert (new.data / photo).read_bytes() == (old.data / photo).read_bytes()
    assert {
        stat.S_IMODE(file.stat().st_mode) & 0o077
        for file in new.data.glob("uploads/**/*")
    } == {0}


def visit(url):
    return (
        build_opener(ProxyHandler({}), HTTPCookieProcessor()).open(url).read().decode()
    )


def test_an_earlier_releases_backup_is_migrated_forward(install):
    old, new = install(), install().prefer_postgres()
    old.do("migrate", "league")
    # The next migration of this app puts every address in lower case.
    old.do("migrate", "account", "0005")
    old.python(
        "from league.services.accounts.accounts import create_account;"
        "from allauth.account.models import EmailAddress;"
        "ann = create_account('Ann', 'a@example.org', 'hum');"
        "EmailAddress.objects.create(user=ann, email='A@Example.org')"
    )
    old.do("backup", "league.zip")
    new.do("restore", old.folder / "league.zip")
    new.do("migrate", "--check")
    found = new.python(
        "from allauth.account.models import EmailAddress;"
        "address = EmailAddress.objects.get();"
        "print(address.email, address.user.check_password('hum'))"
    )
    assert found.split() == ["a@example.org", "True"]


def test_a_restore_that_fails_late_leaves_nothing_and_can_be_run_again(
    club, data, install
):
    (data / "uploads/photos").mkdir(parents=True)
    for name in ("a.jpg", "photos/b.jpg"):
        (data / "uploads" / name).write_text(name)
    call_command("backup", backup := data / "league.zip")
    orphans = altered(
        backup,
        lambda files, _: files.update({"tables/league_league.jsonl": b""}),
        reseal=True,
    )

    new = install().prefer_postgres()
    (new.data / "uploads").mkdir(parents=True)
    (new.data / "uploads/a.jpg").write_text("another picture")
    assert "a.jpg differs from the backup's" in new.run("restore", backup).stderr
    (new.data / "uploads/a.jpg").write_text("a.jpg")
    before = files_in(new)
    assert new.run("restore", orphans).stderr.startswith(
        "CommandError: Nothing was restored"
    )
    assert files_in(new) == before
    assert (
        new.python(
            "from django.db import connection as c; "
            "print(c.introspection.table_names())"
        )
        == "[]\n"
    )
    new.do("restore", backup)
    assert (new.data / "uploads/photos/b.jpg").read_text() == "photos/b.jpg"


@pytest.mark.skipif(
    connection.vendor != "postgresql", reason="test_starting.py replaces SQLite's file"
)
def test_replacing_postgresqls_data_first_backs_it_up(club, data, monkeypatch):
    # Building the tables is the slow part, and the other tests do it.
    monkeypatch.setattr("boardtime.ops.backups.restoring._restore", lambda *_: None)
    call_command("backup", backup := data / "league.zip")
    League.objects.update(name="Renamed since")
    call_command("restore", backup, "--replace")
    [before] = data.glob("set-aside-*/before-restore.zip")
    assert "Renamed since" in table(before, "league_league")
