"""The `boardtime` command: Django's management commands, with our settings."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

USAGE = """\
Usage: boardtime COMMAND [options]

  serve        Start Boardtime (--lan for tablets, --demo to look around)
  backup       Save all data and uploads in one file
  restore      Bring back the data in a backup
  upgrade      Bring the database up to date, as serve does
  token        Print a new API token for an email address
  reset_link   Print a link that lets someone choose a new password
  tick         Send due mail and do other timed work, once

Add --help to a command for its options.
`boardtime help` also lists Django's commands."""


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in ([], ["-h"], ["--help"]):
        print(USAGE)
        return
    # The data holds contact details and password hashes.
    os.umask(0o077)
    os.environ["DJANGO_SETTINGS_MODULE"] = "boardtime.settings"
    if arguments[0] == "serve" and "--demo" in arguments:
        os.environ["DJANGO_SETTINGS_MODULE"] = "boardtime.demo.settings"
    try:
        execute_from_command_line(["boardtime", *arguments])
    except ImproperlyConfigured as error:
        sys.exit(f"Boardtime cannot start: {error}")
