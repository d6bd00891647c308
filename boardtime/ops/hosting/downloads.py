from django.http import FileResponse

from boardtime.ops.hosting import backups
from league.downloads import download
from league.models import Actor
from league.rules.spreadsheets.limits import MEGABYTE


def backup_file(actor: Actor, automatic: bool) -> FileResponse:
    if automatic:
        name, file = backups.saved_backup(actor)
    else:
        name, file = backups.new_backup(actor)
    response = download(name, file, "application/zip")
    response.block_size = MEGABYTE
    return response
