from dataclasses import replace
from functools import partial
from typing import Any

from django.http import FileResponse, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games.forms.play_charts import PlayChartForm
from games.models import UploadedChart
from games.queries.online.online import check_strategy
from games.queries.strategy.charts import described, readable_uploads
from games.rules.strategy import built_in
from games.services.strategy.charts import import_chart, preview_chart, retire_chart
from league.downloads import csv_download
from league.errors import Invalid, TooLarge
from league.models import PendingSpreadsheet
from league.queries.access import authorize, rights_in
from league.rules.access import Action
from league.views.forms import confirm_page, posted, show_refusal, submit
from league.views.pages import Request, page
from tournaments.models import Tournament


@page
def chart_list(request: Request, tournament: Tournament) -> HttpResponse:
    uploads = readable_uploads(request.actor, tournament)
    context = {
        "tournament": tournament,
        "uploads": [(upload, described(upload.chart)) for upload in uploads],
        "built_in": [described(chart) for chart in built_in.CHARTS.values()],
        "may": rights_in(request.actor, tournament).allowed(),
    }
    return render(request, "games/strategy/charts.html", context)


@page
def built_in_charts(request: Request) -> HttpResponse:
    context = {
        "built_in": [described(chart) for chart in built_in.CHARTS.values()],
        "kicks": {
            name.replace("_", " "): text for name, text in built_in.KICK_TEXTS.items()
        },
    }
    return render(request, "games/strategy/built_in.html", context)


@page
def template(request: Request) -> FileResponse:
    rows = built_in.CHARTS["chart_ground"].as_rows()
    return csv_download("play chart template", rows)


@page
def upload(request: Request, tournament: Tournament) -> HttpResponse:
    actor = request.actor
    authorize(actor, Action.ENTER_CHARTS, tournament)
    check_strategy(tournament)
    account, form = actor.signed_in(), PlayChartForm(**posted(request))

    def save(name: str, **_: object) -> UploadedChart:
        previewed = request.POST["save"] or "none"
        wanted = replace(form.wanted(account, ()), previewed=previewed)
        chart = import_chart(actor, tournament, wanted, name)
        PendingSpreadsheet.objects.filter(account=account).delete()
        return chart

    valid = form.is_valid()
    if valid and "save" in request.POST:
        saved = submit(request, form, save, "The chart is ready to play on.")
        if saved:
            return saved
    context: dict[str, Any] = {
        "tournament": tournament,
        "form": form,
        "back": reverse("play_charts", args=[tournament.id]),
    }
    try:
        if valid:
            wanted = form.wanted(account, ())
            shown = preview_chart(actor, tournament, wanted, **form.options())
            context |= {"shown": shown, "chart": shown.chart and described(shown.chart)}
    except (Invalid, TooLarge) as refusal:
        if not form.errors:
            show_refusal(form, refusal)
    return render(request, "games/strategy/upload.html", context)


@page
def remove(request: Request, play_chart: UploadedChart) -> HttpResponse:
    authorize(request.actor, Action.ENTER_CHARTS, play_chart.tournament)
    return confirm_page(
        request,
        partial(retire_chart, request.actor, play_chart),
        title=f"Remove {play_chart}?",
        intro="A game that has begun on it keeps it.",
        button="Remove the chart",
        back=play_chart.get_absolute_url(),
        danger=True,
        tournament=play_chart.tournament,
    )
