"""What `restore` refuses before it touches anything."""

from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command

from boardtime.ops.backups.archive import open_checked
from league.models import League
from tests.boardtime.backups.zips import altered

LEAGUES = "tables/league_league.jsonl"


@pytest.fixture
def backup(club, tmp_path):
    call_command("backup", tmp_path / "league.zip")
    return tmp_path / "league.zip"


@pytest.fixture
def refusal(data, django_assert_num_queries):
    def refusal(file):
        before = set(data.rglob("*"))
        with django_assert_num_queries(0), pytest.raises(CommandError) as error:
            call_command("restore", file)
        assert set(data.rglob("*")) == before
        return str(error.value)

    return refusal


def test_an_altered_or_newer_backup_is_refused(backup, refusal):
    changes = [
        (lambda files, _: files.update({LEAGUES: b""}), f"damaged: {LEAGUES}"),
        (lambda files, _: files.pop("secret_key"), "damaged: secret_key"),
        (lambda _, manifest: manifest["checksums"].pop(LEAGUES), f"damaged: {LEAGUES}"),
        (
            lambda _, manifest: manifest.update(columns=7),
            "damaged: boardtime-backup.json",
        ),
        (lambda _, manifest: manifest.update(format=2, novelty=1), "newer Boardtime"),
        (
            lambda _, manifest: manifest["migrations"].append("league.9999_later"),
            "newer Boardtime",
        ),
        (
            lambda _, manifest: manifest["columns"]["league_league"].remove("name"),
            "at league_league.name",
        ),
    ]
    for change, cause in changes:
        assert cause in refusal(altered(backup, change))


def test_an_upload_may_not_leave_its_folder(backup, refusal):
    file = altered(
        backup, lambda files, _: files.update({"uploads/../address": b""}), reseal=True
    )
    assert "outside the uploads folder" in refusal(file)


def test_other_files_are_refused(backup, refusal, tmp_path):
    other = tmp_path / "other.zip"
    assert "No such file" in refusal(other)
    assert "Is a directory" in refusal(tmp_path)
    for content in (b"", b"team,coach\n", backup.read_bytes()[:-100]):
        other.write_bytes(content)
        assert "damaged or is not a Boardtime backup" in refusal(other)
    with ZipFile(other, "w") as archive:
        archive.writestr("manifest.json", "{}")
    assert "not a Boardtime backup" in refusal(other)


def test_a_changed_byte_is_either_refused_or_harmless(backup):
    def read(file):
        with open_checked(file) as (archive, manifest):
            return manifest, [archive.read(name) for name in manifest.checksums]

    whole, good, causes = backup.read_bytes(), read(backup), []
    for place in range(0, len(whole), len(whole) // 150):
        backup.write_bytes(
            whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :]
        )
        try:
            assert read(backup) == good
        except CommandError as error:
            causes.append(str(error))
    assert causes
    assert all(
        "damaged" in cause or "not a Boardtime backup" in cause for cause in causes
    )


def test_an_installation_with_data_is_never_overwritten(backup):
    League.objects.update(name="Renamed since")
    with pytest.raises(CommandError, match="already has accounts or leagues"):
        call_command("restore", backup)
    assert League.objects.get().name == "Renamed since"
