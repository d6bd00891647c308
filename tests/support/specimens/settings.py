"""Boardtime with one more app, whose tables hold whatever a backup could get wrong."""

from boardtime.settings import *  # noqa: F403
from boardtime.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.support.specimens"]
