"""A form whose change is shown first, and made only when what was shown is still what would happen."""

from collections.abc import Callable
from typing import Any

from django.db.models import Model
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
    subject: Model,
    *,
    tournament: Tournament,
    back: str,
    template: str = "tournaments/changes/form.html",
    **page: Any,
) -> HttpResponse:
    """`act` takes the form's arguments and `later_games`. A form with no fields shows its preview at once."""

    def change(later_games: LaterGames | None) -> None:
        act(**(form.arguments() if form.is_bound else {}), later_games=later_games)

    def perform(later_games: LaterGames | None, **_: object) -> None:
        if refusal:
            form.dead_end = not form.own_fields()
            raise refusal
        try:
            change(later_games)
        except Refusal:
            reread()
            raise

    def reread() -> None:
        """A trial or a refused change is rolled back in the database, but not in these objects."""
        subject.refresh_from_db()
        tournament.refresh_from_db()

    shown: Preview | None = None
    refusal: Refusal | None = None
    if form.is_valid() or not form.own_fields():
        try:
            shown = preview(tournament, change)
        except (Invalid, Conflict) as error:
            refusal = error
        reread()
    page |= {"tournament": tournament, "back": back, "preview": shown}
    if shown and request.POST.get("previewed") != shown.digest:
        return render(request, template, {"form": form, **page})
    return form_page(request, form, perform, then=back, template=template, **page)
