from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games.forms.paper_results import PaperResultsForm
from games.services.results.paper_results import MOST_LINES, enter_paper_results
from league.errors import Invalid
from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.models import Tournament
from tournaments.models.matches import Status

TEMPLATE = "games/paper_results/enter.html"


@page
def enter(request: Request, tournament: Tournament) -> HttpResponse:
    """Reads the results back with the teams' names, and saves only what was read."""
    authorize(request.actor, Action.ENTER_RESULT, tournament)
    form = PaperResultsForm(**posted(request))
    read_back = []
    if form.is_valid():
        try:
            read_back = enter_paper_results(
                request.actor, tournament, form.cleaned_data["text"], preview=True
            )
        except Invalid as refusal:
            form.add_error("text", refusal.message.splitlines())
    seen = request.POST.getlist("seen")
    here = reverse("paper_results", args=[tournament.id])

    def save(text: str) -> None:
        enter_paper_results(request.actor, tournament, text, seen=seen)

    awaited = tournament.matches.filter(
        published=True,
        status__in=(Status.READY, Status.POSTPONED, Status.REPORTED, Status.DISPUTED),
    )
    context: dict[str, Any] = {
        "title": "Enter paper results",
        "button": "Save as final" if read_back else "Check the results",
        "back": reverse("matches", args=[tournament.id]),
        "tournament": tournament,
        "read_back": read_back,
        "games": awaited.with_teams()[:MOST_LINES],
    }
    if read_back and read_back != seen:
        form.fields["text"].widget.attrs["autofocus"] = False
        return render(request, TEMPLATE, context | {"form": form})
    return form_page(
        request,
        form,
        save,
        then=here,
        done="The results are final.",
        template=TEMPLATE,
        **context,
    )
