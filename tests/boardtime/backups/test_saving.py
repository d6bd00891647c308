import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from boardtime.ops.backups import rows
from boardtime.ops.backups.saving import last_backup_at
from league.models import League, Person
from tests.boardtime.backups.zips import table
from tests.support.club import Club


def test_a_backup_is_private_replaces_the_one_before_and_is_remembered(
    club, data, tmp_path
):
    file = tmp_path / "league.zip"
    assert last_backup_at() is None
    call_command("backup", file)
    Club("Second League")
    before = timezone.now()
    call_command("backup", file)
    assert "Second League" in table(file, "league_league")
    assert before <= last_backup_at() <= timezone.now()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert set(tmp_path.iterdir()) == {data, file}


def test_a_table_is_the_same_whatever_the_size_of_the_batches(club, monkeypatch):
    club.event(4)
    whole = b"".join(rows.dump(Person))
    monkeypatch.setattr(rows, "BATCH", 2)
    assert (b"".join(rows.dump(Person)), whole.count(b"\n")) == (whole, 5)


def test_writers_carry_on_during_a_backup_which_sees_none_of_their_work(
    club, tmp_path, monkeypatch
):
    dump = rows.dump

    def found_a_league():
        Club("Late League")
        connection.close()

    def dump_after_a_write(model):
        if model._meta.db_table == "league_league":
            with ThreadPoolExecutor(1) as pool:
                pool.submit(found_a_league).result()
        return dump(model)

    with monkeypatch.context() as patch:
        patch.setattr(rows, "dump", dump_after_a_write)
        call_command("backup", tmp_path / "during.zip")
    call_command("backup", tmp_path / "after.zip")
    assert "Late League" not in table(tmp_path / "during.zip", "league_league")
    assert "Late League" in table(tmp_path / "after.zip", "league_league")


def test_a_backup_begins_again_if_an_upload_is_deleted_under_it(
    club, data, tmp_path, monkeypatch
):
    (data / "uploads").mkdir()
    (photo := data / "uploads/a.jpg").touch()
    last_id = rows.last_id

    def delete_photo_and_its_row():
        League.objects.update(name="Without the photo")
        photo.unlink()
        connection.close()

    def last_id_after_a_deletion(model):
        if photo.exists():
            with ThreadPoolExecutor(1) as pool:
                pool.submit(delete_photo_and_its_row).result()
        return last_id(model)

    monkeypatch.setattr(rows, "last_id", last_id_after_a_deletion)
    call_command("backup", tmp_path / "league.zip")
    assert "Without the photo" in table(tmp_path / "league.zip", "league_league")


def test_a_full_disk_is_named_and_leaves_the_earlier_backup(
    club, data, tmp_path, monkeypatch
):
    def no_space(_):
        raise OSError(28, "No space left on device")

    file = tmp_path / "league.zip"
    call_command("backup", file)
    earlier = file.read_bytes(), last_backup_at()
    monkeypatch.setattr("os.fsync", no_space)
    with pytest.raises(CommandError, match="the disk is full"):
        call_command("backup", file)
    assert (file.read_bytes(), last_backup_at()) == earlier
    assert set(tmp_path.iterdir()) == {data, file}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (".", "is a folder"),
        ("nowhere/league.zip", "No such file or directory"),
        ("notes.txt", "exists and is not a Boardtime backup"),
        ("uploads/league.zip", "among the uploads"),
    ],
)
def test_a_bad_destination_is_named(data, name, cause):
    (data / "notes.txt").write_text("keep")
    with pytest.raises(CommandError, match=cause):
        call_command("backup", data / name)
    assert (data / "notes.txt").read_text() == "keep"


@pytest.mark.once_on_sqlite
def test_a_mistyped_data_folder_gives_no_empty_backup(installation):
    assert "nothing to back up" in installation.run("backup", "league.zip").stderr
    assert not (installation.folder / "league.zip").exists()
