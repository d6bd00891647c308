"""The page of every import: give the rows, check the preview, save."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render

from league.errors import Conflict, Invalid, TooLarge
from league.forms.imports import ImportForm, choosers
from league.models import PendingSpreadsheet
from league.rules.spreadsheets.columns import Column
from league.services.imports import Imported, State
from league.views.forms import show_refusal, submit
from league.views.pages import Request

GROUPS = {
    State.ERROR: "In error",
    State.CHANGED: "Changed",
    State.NEW: "New",
    State.UNCHANGED: "Unchanged",
    State.LEFT_OUT: "Left out",
}


def import_page(
    request: Request,
    form: ImportForm,
    run: Callable[..., Imported],
    columns: Sequence[Column],
    *,
    back: str,
    **page: Any,
) -> HttpResponse:
    """`run` takes an `Import` and the form's own fields. `kind` in `page` names the template to offer."""

    def save(**_: object) -> None:
        wanted = replace(
            form.wanted(account, columns), previewed=request.POST["save"] or "none"
        )
        messages.success(request, str(run(wanted, **form.options())))
        PendingSpreadsheet.objects.filter(account=account).delete()

    account, valid = request.actor.signed_in(), form.is_valid()
    if (
        valid
        and "save" in request.POST
        and (saved := submit(request, form, save, then=back))
    ):
        return saved
    try:
        if valid:
            wanted = replace(form.wanted(account, columns), preview=True)
            shown = run(wanted, **form.options())
            page |= {
                "shown": shown,
                "left_out": wanted.leave_out,
                "choosers": choosers(columns, shown.spreadsheet),
                "groups": [
                    (state, title, shown.having(state))
                    for state, title in GROUPS.items()
                ],
            }
    except (Invalid, Conflict, TooLarge) as refusal:
        if not form.errors:
            show_refusal(form, refusal)
    return render(
        request, "league/imports/import.html", {"form": form, "back": back, **page}
    )
