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
    """`run` takes an `Import`, and then the form's own fields.

    `kind` in `page` names the sample spreadsheet to offer.
    """
    request.actor.check_known()
    account = request.actor.account

    def save(**_: object) -> None:
        wanted = form.wanted(account, columns)
        # An empty digest would save without a preview, which only the API may do.
        wanted = replace(wanted, previewed=request.POST["save"] or "none")
        imported = run(wanted, **form.options())
        messages.success(request, str(imported))
        PendingSpreadsheet.objects.filter(account=account).delete()

    def preview() -> dict[str, Any]:
        wanted = replace(form.wanted(account, columns), preview=True)
        shown = run(wanted, **form.options())
        return {
            "shown": shown,
            "left_out": wanted.leave_out,
            "choosers": choosers(columns, shown.spreadsheet),
            "groups": [
                (state, title, shown.having(state)) for state, title in GROUPS.items()
            ],
        }

    context = {"form": form, "back": back, **page}
    if form.is_valid():
        if "save" in request.POST:
            saved = submit(request, form, save, then=back, slow=True)
            if saved:
                return saved
        try:
            context |= preview()
        except (Invalid, Conflict, TooLarge) as refusal:
            # If saving was refused, the form says why already.
            if not form.errors:
                show_refusal(form, refusal)
    return render(request, "league/imports/import.html", context)
