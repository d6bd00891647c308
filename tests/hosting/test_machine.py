"""What differs from one computer to the next. macOS's part is simulated."""

import errno
import os
import resource
import subprocess
import sys
import tomllib
from datetime import datetime, timedelta
from pathlib import Path
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
from django.core.management import CommandError
from django.db import connection
from django.test import Client
from packaging.specifiers import SpecifierSet

from boardtime.disk import files
from boardtime.disk import space as disk
from boardtime.middleware.sign_ins import RENEWED
from boardtime.ops.sqlite.base import WRITERS
from boardtime.server import allow_many_connections, listen

ROOT = Path(__file__).parents[2]


def test_time_zones_come_from_the_locked_package_here_and_in_child_processes():
    assert datetime(
        2027, 1, 15, tzinfo=ZoneInfo("America/Vancouver")
    ).utcoffset() == timedelta(hours=-7)
    child = [sys.executable, "-c", "import zoneinfo; print(zoneinfo.TZPATH)"]
    assert subprocess.check_output(child, text=True) == "()\n"


def test_every_python_that_uv_may_choose_has_a_wheel_of_the_solver():
    lock = tomllib.loads((ROOT / "uv.lock").read_text())
    [solver] = (package for package in lock["package"] if package["name"] == "ortools")
    wheels = " ".join(wheel["url"] for wheel in solver["wheels"])
    allowed = [
        minor
        for minor in range(30)
        if f"3.{minor}.0" in SpecifierSet(lock["requires-python"])
    ]
    assert allowed == [minor for minor in range(30) if f"-cp3{minor}-" in wheels]


def test_a_busy_port_is_named():
    with (
        listen("127.0.0.1", 0) as first,
        pytest.raises(CommandError, match="Try another --port"),
    ):
        listen(*first.getsockname())


def test_the_limit_on_open_files_rises_where_unlimited_is_refused(monkeypatch):
    def set_as_macos_does(_, limits):
        if limits[0] == resource.RLIM_INFINITY:
            raise ValueError("current limit exceeds maximum limit")
        granted.append(limits[0])

    granted = []
    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", set_as_macos_does)
    allow_many_connections()
    assert granted == [10_240]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL syncs for itself")
def test_macos_is_asked_to_empty_the_drives_cache(db, monkeypatch, tmp_path):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
    synced = []
    fcntl = SimpleNamespace(
        F_FULLFSYNC=51, fcntl=lambda handle, _: synced.append(os.fstat(handle).st_ino)
    )
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(files, "fcntl", fcntl, raising=False)
    with files.replacing(tmp_path / "backup.zip") as draft:
        draft.write(b"x")
    assert synced == [(tmp_path / "backup.zip").stat().st_ino, tmp_path.stat().st_ino]


def no_room(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize(
    "obstacle", [(disk, "try_writing", no_room), (WRITERS, "has_queue", lambda: True)]
)
def test_a_reader_puts_off_renewing_a_sign_in_while_it_cannot_be_saved_at_once(
    club, monkeypatch, obstacle
):
    pages = Client()
    pages.force_login(club.commissioner.account)
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(*obstacle)
        assert (pages.get("/").status_code, RENEWED in pages.session) == (200, False)
    assert (pages.get("/").status_code, RENEWED in pages.session) == (200, True)
