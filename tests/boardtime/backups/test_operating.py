"""Backups in the browser."""

import errno
from io import BytesIO

import pytest
from django.urls import reverse

from boardtime.ops.backups.kept import whole_manifest
from boardtime.ops.backups.second_folder import second_folder
from league.models import League
from tests.boardtime.backups.zips import table

pytestmark = pytest.mark.once_on_sqlite

WARNING = "Backups are failing."


@pytest.fixture
def operator(club):
    club.commissioner.account.save_checked(operator=True)
    return club.commissioner


def downloaded(operator, query=""):
    return b"".join(
        operator.pages.get(reverse("backup_download") + query).streaming_content
    )


def test_a_download_is_a_whole_backup_of_this_moment_and_leaves_nothing_behind(
    operator, data, tmp_path
):
    League.objects.update(name="Just Renamed")
    (file := tmp_path / "downloaded.zip").write_bytes(downloaded(operator))
    assert whole_manifest(file)
    assert "Just Renamed" in table(file, "league_league")
    assert {path.name for path in data.iterdir()} == {"last_backup", "secret_key"}


def test_on_a_full_disk_those_in_charge_are_told_and_the_latest_can_be_downloaded(
    club, operator, monkeypatch
):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    coach = club.event(2).coaches[1]
    operator.pages.post(reverse("back_up_now"))
    with monkeypatch.context() as full:
        full.setattr("boardtime.ops.backups.saving.add_file", no_room)
        assert "the disk is full" in operator.pages.post(reverse("back_up_now")).text
        homes = [
            member.pages.get("/").text for member in (operator, club.director, coach)
        ]
        assert [WARNING in home for home in homes] == [True, True, False]
        assert ["the disk is full" in home for home in homes] == [True, False, False]
        assert (
            "download the latest automatic"
            in operator.pages.get(reverse("backup_download")).text
        )
        assert club.league.id in table(
            BytesIO(downloaded(operator, "?automatic")), "league_league"
        )
    assert operator.api.post("installation/backups/").json()["backup_failure"] == ""
    assert WARNING not in club.director.pages.get("/").text


def test_a_stick_gets_copies_is_missed_when_unplugged_and_can_be_given_up(
    operator, tmp_path
):
    (stick := tmp_path / "stick").mkdir()
    operator.pages.post(reverse("backups"), {"folder": stick})
    League.objects.update(name="Renamed")
    operator.pages.post(reverse("back_up_now"))
    first, second = sorted(stick.glob("*/rolling-*.zip"))
    assert ["Renamed" in table(file, "league_league") for file in (first, second)] == [
        False,
        True,
    ]

    # What is left of an unplugged drive is the empty folder that it was mounted on.
    stick.rename(tmp_path / "pocket")
    stick.mkdir()
    operator.pages.post(reverse("back_up_now"))
    assert "Plug its drive in" in operator.pages.get("/").text
    assert list(stick.iterdir()) == []
    operator.pages.post(reverse("backups"), {"folder": ""})
    assert (second_folder(), WARNING in operator.pages.get("/").text) == (None, False)


def test_a_folder_that_will_not_do_is_refused(operator, data, tmp_path, settings):
    def refusal(folder):
        return operator.api.post(
            "installation/second-folder/", folder=str(folder)
        ).json()["errors"]["folder"]

    assert "whole path" in refusal("stick")
    assert "There is no folder" in refusal(tmp_path / "nowhere")
    assert "inside Boardtime's data folder" in refusal(data)
    settings.DEMO = True
    assert "only to its own folder" in refusal(tmp_path)
    assert second_folder() is None
