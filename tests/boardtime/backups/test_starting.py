"""A start that would do harm stops, and says what to do."""

import errno
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from boardtime import environment
from boardtime.ops.backups.automatic import roll
from boardtime.ops.backups.kept import latest_good_backup
from boardtime.ops.backups.second_folder import choose_second_folder, second_folder
from boardtime.ops.hosting import starting
from boardtime.ops.upgrades import prepare_database

only_sqlite = pytest.mark.skipif(
    connection.vendor != "sqlite", reason="is about SQLite's file"
)


def query(database, sql):
    with closing(sqlite3.connect(database)) as opened:
        return opened.execute(sql).fetchall()


def refusal():
    with pytest.raises(ImproperlyConfigured) as stopped:
        prepare_database()
    return str(stopped.value)


@only_sqlite
def test_a_damaged_database_stops_the_start_and_the_command_given_puts_it_right(
    club, data, install
):
    (data / "uploads").mkdir()
    (data / "uploads/a.jpg").write_text("a picture")
    roll(timezone.now())
    laptop = install()
    shutil.copytree(data, laptop.data)
    (laptop.data / "uploads/a.jpg").write_text("a damaged picture")
    database = laptop.data / "boardtime.sqlite3"
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(database)])
    query(database, "PRAGMA journal_mode=WAL")
    # A page of the last table, which nothing reads at the start.
    damaged = database.read_bytes()[:-4096] + bytes(4096)
    database.write_bytes(damaged)

    stopped = laptop.run("serve", "--port", "0")
    paragraph, command = stopped.stderr.splitlines()
    assert stopped.returncode == 1
    assert (
        f"{database} is damaged. The latest good backup is {latest_good_backup().name}"
        in paragraph
    )
    subprocess.run(command, shell=True, env={}, check=True)
    [aside] = laptop.data.glob("set-aside-*")
    assert (aside / "boardtime.sqlite3").read_bytes() == damaged
    assert (aside / "a.jpg").read_text() == "a damaged picture"
    assert (laptop.data / "uploads/a.jpg").read_text() == "a picture"
    assert query(database, "SELECT id FROM league_league") == [(club.league.id,)]


@only_sqlite
def test_damage_of_any_kind_is_found_and_never_backed_up(club, data, monkeypatch):
    file = data / "copy.sqlite3"
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(file)])
    good = file.read_bytes()
    bad_header = good[:47] + b"\x09" + good[48:]
    bad_schema = good.replace(
        b'CREATE TABLE "league_p', b'CRE\xffTE TABLE "league\xfep'
    )
    with monkeypatch.context() as elsewhere:
        elsewhere.setitem(connection.settings_dict, "NAME", file)
        for content in (b"junk" * 999, good[: len(good) // 2], bad_header, bad_schema):
            connection.close()
            file.write_bytes(content)
            assert "is damaged, and no good automatic backup was found" in refusal()
            with pytest.raises(CommandError, match="database is damaged"):
                roll(timezone.now())
        connection.close()


def test_an_emptied_database_names_a_backup_even_if_only_the_second_folder_has_one(
    club, data, tmp_path
):
    choose_second_folder(str(tmp_path))
    roll(timezone.now())
    call_command("flush", interactive=False)
    shutil.rmtree(data / "backups")
    [copy] = tmp_path.glob("boardtime-backups-*/rolling-*.zip")
    assert "is empty or missing" in refusal()
    assert refusal().endswith(f"boardtime restore {copy} --replace")


@pytest.mark.once_on_sqlite
def test_a_damaged_key_is_restored_by_itself(club, data, settings):
    key = data / "secret_key"
    for content in (bytes(67), b"\xff\xfe", b""):
        key.write_bytes(content)
        assert "save 50 random letters" in refusal()
    roll(timezone.now())
    assert refusal().endswith(f"restore {latest_good_backup()} --key-only")
    call_command("restore", latest_good_backup(), "--key-only")
    assert (key.read_text(), prepare_database()) == (settings.SECRET_KEY, None)
    assert [file.read_bytes() for file in data.glob("set-aside-*/secret_key")] == [b""]


@pytest.mark.once_on_sqlite
def test_a_key_that_is_missing_beside_data_is_not_replaced(club, data, settings):
    roll(timezone.now())
    (data / "secret_key").unlink()
    assert refusal().endswith(f"restore {latest_good_backup()} --key-only")
    assert "is missing" in refusal()
    assert not (data / "secret_key").exists()
    said = call_command("restore", latest_good_backup(), "--key-only")
    assert "old one" not in said
    assert (data / "secret_key").read_text() == settings.SECRET_KEY


@pytest.mark.once_on_sqlite
def test_an_emptied_database_is_refused_even_with_no_backup(data):
    call_command("token", "ann@example.org")
    call_command("flush", interactive=False)
    assert "has had data, and no good automatic backup was found" in refusal()


@pytest.mark.once_on_sqlite
def test_the_second_folder_may_be_pasted_in_quotes(data, tmp_path):
    choose_second_folder(f'"{tmp_path}"')
    assert second_folder().parent == tmp_path


@pytest.mark.parametrize(
    ("number", "cause"), [(errno.EROFS, "is read-only"), (errno.ENOSPC, "is full")]
)
@pytest.mark.once_on_sqlite
def test_a_folder_that_takes_nothing_is_named(club, data, monkeypatch, number, cause):
    def refuse(*_, **__):
        raise OSError(number, "No")

    roll(timezone.now())
    # Permissions would not stop root, which CI may be.
    monkeypatch.setattr("tempfile.TemporaryFile", refuse)
    monkeypatch.setattr("tempfile.NamedTemporaryFile", refuse)
    assert cause in refusal()
    assert latest_good_backup().name in refusal()
    with pytest.raises(ImproperlyConfigured, match=cause):
        environment.secret_key(data / "backups")


@only_sqlite
def test_nothing_is_replaced_under_a_running_server(data):
    with starting.only_server(), pytest.raises(CommandError, match="Stop it first"):
        call_command("restore", Path("league.zip"), "--replace")
