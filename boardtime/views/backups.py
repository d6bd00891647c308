from functools import partial

from django import forms
from django.http import FileResponse, HttpResponse
from django.urls import reverse

from boardtime.ops.hosting import backups, operating
from boardtime.ops.hosting.downloads import backup_file
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page


class SecondFolderForm(forms.Form):
    folder = forms.CharField(
        label="Also copy them to this folder",
        required=False,
        max_length=500,
        help_text="A USB stick or another drive on the computer that runs Boardtime, "
        "such as E:\\ on Windows, /Volumes/STICK on a Mac or /media/you/STICK on "
        "Linux. Leave it empty for none.",
    )


@page
def overview(request: Request) -> HttpResponse:
    status = operating.status(request.actor)
    return form_page(
        request,
        SecondFolderForm(**posted(request), initial={"folder": status.second_folder}),
        partial(backups.set_second_folder, request.actor),
        title="Backups",
        button="Save",
        back=reverse("installation"),
        then=request.path,
        done="Saved.",
        template="boardtime/backups.html",
        slow=True,
        status=status,
    )


@page
def back_up_now(request: Request) -> HttpResponse:
    operating.check_operator(request.actor)
    return confirm_page(
        request,
        partial(backups.back_up_now, request.actor),
        title="Back up now",
        button="Back up now",
        back=reverse("backups"),
        done="Everything is backed up.",
        slow=True,
    )


@page
def download_backup(request: Request) -> FileResponse:
    return backup_file(request.actor, "automatic" in request.GET)
