"""A form that previews its change, and makes it only if the preview still holds."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from league.errors import Conflict, Invalid, Refusal
from league.views.forms import form_page
from league.views.pages import Request
from tournaments.forms.changes import ChangeForm
from tournaments.models import Tournament
from tournaments.services.results.later_games import LaterGames
from tournaments.services.results.previews import Preview, preview


def change_page(
    request: Request,
    form: ChangeForm,
    act: Callable[..., object],
    *,
    tournament: Tournament,
    back: str,
    template: str = "tournaments/changes/form.html",
    rests_on: str = "",
    **page: Any,
) -> HttpResponse:
    """`act` takes the form's arguments, `later_games` and `trial`.

    A form with no fields shows its preview at once.
    """
    shown: Preview | None = None
    refusal: Refusal | None = None
    if form.is_valid() or not form.own_fields():
        try:
            if form.is_bound:
                act = partial(act, **form.arguments())
            shown = replace(preview(tournament, act), rests_on=rests_on)
        except (Invalid, Conflict) as error:
            refusal = error

    def perform(later_games: LaterGames | None, **_: object) -> None:
        if refusal:
            form.dead_end = not form.own_fields()
            raise refusal
        act(later_games=later_games)

    page |= {"tournament": tournament, "back": back, "preview": shown}
    if shown and request.POST.get("previewed") != shown.digest:
        page["previewed_again"] = "previewed" in request.POST
        return render(request, template, {"form": form, **page})
    return form_page(request, form, perform, then=back, template=template, **page)
