import signal
from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import CommandError, call_command

from boardtime.ops.backups import thinning
from boardtime.ops.backups.automatic import roll
from boardtime.ops.backups.kept import latest_good_backup
from league.models import League
from tests.boardtime.backups.zips import table
from tests.support.club import Club
from tests.support.installation import eventually

NOON = datetime(2027, 3, 31, 12, tzinfo=UTC)


def kept(data):
    return sorted(file.name for file in data.glob("backups/*"))


def pretend(data, names):
    (data / "backups").mkdir()
    for name in names:
        (data / "backups" / name).write_bytes(b"x" * 100)


def name_at(time):
    return f"rolling-{time:%Y%m%d-%H%M%S}.zip"


def test_a_rolling_backup_is_made_only_when_the_data_has_changed(club, data):
    roll(NOON)
    roll(NOON + timedelta(minutes=5))
    League.objects.update(name="Renamed")
    roll(NOON + timedelta(minutes=10))
    assert kept(data) == ["rolling-20270331-120000.zip", "rolling-20270331-121000.zip"]
    assert "Renamed" in table(data / "backups" / kept(data)[-1], "league_league")


def test_an_empty_installation_pushes_out_no_backup(data):
    pretend(
        data, names := sorted(name_at(NOON - timedelta(days=n)) for n in range(1, 30))
    )
    roll(NOON)
    assert kept(data) == names


def test_older_backups_thin_out_to_hours_and_days_and_other_files_stay(club, data):
    times = [NOON - timedelta(minutes=5 * n) for n in range(1, 12 * 24)]
    times += [NOON - timedelta(days=n) for n in range(2, 30)]
    others = ["before-upgrade-20200101-000000.zip", "mine.zip"]
    pretend(
        data, [*map(name_at, times), *others, ".rolling-20270331-115900.zip.x.draft"]
    )
    roll(NOON)
    latest = [NOON - timedelta(minutes=5 * n) for n in range(12)]
    hours = [NOON - timedelta(hours=n, minutes=5) for n in range(1, 11)]
    days = [
        NOON - timedelta(hours=12, minutes=5),
        *(NOON - timedelta(days=n) for n in range(2, 14)),
    ]
    assert kept(data) == sorted([*map(name_at, latest + hours + days), *others])


def test_over_the_size_limit_two_backups_stay(club, data, monkeypatch):
    monkeypatch.setattr(thinning, "MOST_BYTES", 1000)
    pretend(data, [name_at(NOON - timedelta(minutes=n)) for n in (5, 10, 15)])
    roll(NOON)
    assert kept(data) == ["rolling-20270331-115500.zip", "rolling-20270331-120000.zip"]


def test_the_newest_backup_stays_the_newest_when_the_clock_is_set_back(club, data):
    roll(NOON)
    for name in ("Second", "Third"):
        League.objects.update(name=name)
        roll(NOON - timedelta(days=400))
    assert len(kept(data)) == 3
    assert "Third" in table(latest_good_backup(), "league_league")


def test_a_damaged_backup_is_passed_over_and_made_again(club, data):
    roll(NOON)
    League.objects.update(name="Renamed")
    roll(NOON + timedelta(minutes=5))
    newest = latest_good_backup()
    newest.write_bytes(newest.read_bytes().replace(b"secret_key", b"secret_kez", 1))
    assert latest_good_backup().name == name_at(NOON)
    roll(NOON + timedelta(minutes=10))
    assert latest_good_backup().name == name_at(NOON + timedelta(minutes=10))


def test_the_last_backup_of_a_league_that_has_vanished_is_never_thinned_out(
    club, data, monkeypatch
):
    monkeypatch.setattr(thinning, "KEPT", {"rolling-YYYYMMDD-hhmmss": 1})
    roll(NOON)
    call_command("flush", interactive=False)
    with pytest.raises(CommandError, match="database is empty"):
        roll(NOON + timedelta(minutes=5))
    Club("Begun Again")
    for minutes in (10, 15):
        League.objects.update(name=f"Begun Again {minutes}")
        roll(NOON + timedelta(minutes=minutes))
    assert kept(data) == [name_at(NOON), name_at(NOON + timedelta(minutes=15))]


@pytest.mark.once_on_sqlite
def test_a_server_backs_up_after_setup_and_when_it_stops(installation, tables_made):
    token = installation.token("ann@example.org", "--owner")
    installation.serve()

    def backed_up(name):
        files = installation.data.glob("backups/rolling-*.zip")
        return any(name in table(file, "league_league") for file in files)

    league = installation.api(token, "leagues/", name="First", time_zone="UTC")
    eventually(lambda: backed_up("First"))
    installation.api(token, f"leagues/{league['id']}/", "PATCH", name="Last")
    assert installation.stop(signal.SIGINT) == 0
    assert backed_up("Last")
