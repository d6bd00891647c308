"""What the child process that makes a rolling backup runs."""

import os
from importlib import import_module

import django


def make_backup(settings_module: str) -> str:
    """Why it failed, or nothing."""
    os.environ["DJANGO_SETTINGS_MODULE"] = settings_module
    django.setup()
    # This module needs the models, which cannot be imported until now.
    schedule = import_module("boardtime.ops.backups.schedule")
    return str(schedule.try_rolling())
