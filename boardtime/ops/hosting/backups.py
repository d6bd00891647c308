"""What the operator does with backups, and who is told when they fail."""

import logging
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from typing import IO

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone

from boardtime.ops.backups.kept import STAMP, latest_good_backup
from boardtime.ops.backups.saving import note_backup, reporting_failures, write_backup
from boardtime.ops.backups.schedule import backup_failure, note_outcome, try_rolling
from boardtime.ops.backups.second_folder import choose_second_folder
from boardtime.ops.hosting.operating import check_operator
from league.errors import Conflict, NotFound
from league.models import Actor, League
from league.queries.access import rights_across
from league.rules.access import Action
from tournaments.models import Tournament

log = logging.getLogger(__name__)


def new_backup(actor: Actor) -> tuple[str, IO[bytes]]:
    """A name, and a backup of this moment in a file that vanishes when it is closed."""
    check_operator(actor)
    try:
        with reporting_failures("The backup"), ExitStack() as on_failure:
            file = on_failure.enter_context(
                tempfile.TemporaryFile(dir=settings.DATA_DIR)
            )
            manifest = write_backup(file)
            file.seek(0)
            on_failure.pop_all()
    except CommandError as error:
        raise Conflict(
            f"{error} You can still download the latest automatic backup."
        ) from None
    note_backup(manifest)
    log.warning("Account %s downloaded a backup", actor.signed_in().id)
    return f"boardtime-{timezone.now():{STAMP}}.zip", file


def saved_backup(actor: Actor) -> tuple[str, IO[bytes]]:
    """The latest good automatic one. It needs no free space or sound database."""
    check_operator(actor)
    file = latest_good_backup()
    if file is None:
        raise NotFound("There is no good automatic backup yet.")
    log.warning("Account %s downloaded %s", actor.signed_in().id, file.name)
    return file.name, file.open("rb")


def back_up_now(actor: Actor) -> None:
    """Slow, so call it outside any transaction."""
    check_operator(actor)
    failure = try_rolling()
    note_outcome(failure)
    if failure:
        raise Conflict(failure)


def set_second_folder(actor: Actor, folder: str) -> None:
    """Also makes the first copy, or clears the warning about a missing folder."""
    check_operator(actor)
    if settings.DEMO and folder:
        raise Conflict(
            "Anyone can be the operator of the demo, "
            "so it writes only to its own folder.",
            "folder",
        )
    choose_second_folder(folder)
    log.warning(
        "Account %s set the second backup folder to %r", actor.signed_in().id, folder
    )
    note_outcome(try_rolling())


def backup_warning(actor: Actor, scopes: Sequence[League | Tournament]) -> str:
    """For a home page. Only the operator sees the cause, which names folders."""
    failure = backup_failure()
    if not failure or (actor.account and actor.account.operator):
        return failure
    rights = rights_across(actor, scopes).values()
    if any(held.may(Action.RUN_EVENT) for held in rights):
        return "Tell whoever runs this Boardtime. Their home page says why."
    return ""
