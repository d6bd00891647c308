from django.http import FileResponse
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body
from boardtime.api.topics.accounts import InstallationReply
from boardtime.ops.hosting import backups, operating
from boardtime.views.backups import backup_file
from league.models import Actor

route = Routes("Accounts and the installation")


class BackupQuery(Body):
    automatic = serializers.BooleanField(
        default=False,
        help_text="The latest good automatic backup, instead of a new one.",
    )


class SecondFolderBody(Body):
    folder = serializers.CharField(
        allow_blank=True,
        max_length=500,
        help_text="A whole path on the server, or empty for none.",
    )


@route("GET installation/backup/", file="application/zip", query=BackupQuery)
def download_backup(actor: Actor, automatic: bool) -> FileResponse:
    """For the operator. It holds every league's data and the secret key."""
    return backup_file(actor, automatic)


@route("POST installation/backups/", reply=InstallationReply, status=200)
def back_up_now(actor: Actor) -> operating.Status:
    """Makes the next rolling backup at once."""
    backups.back_up_now(actor)
    return operating.status(actor)


@route("POST installation/second-folder/", SecondFolderBody, InstallationReply, 200)
def set_second_folder(actor: Actor, folder: str) -> operating.Status:
    """Names a folder that each rolling backup is copied to."""
    backups.set_second_folder(actor, folder)
    return operating.status(actor)
