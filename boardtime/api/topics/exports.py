from django.http import FileResponse
from django.urls import reverse
from rest_framework import serializers

from boardtime.api.routing import CSV, Routes
from boardtime.api.serializers import Body
from boardtime.exports.forum import forum_text
from boardtime.exports.tables import audit_rows
from boardtime.views.exports import league_file, table_file
from league.downloads import csv_download
from league.errors import Conflict
from league.models import Actor, League
from league.queries.mail import public_link
from tournaments.models import Stage, Tournament

route = Routes("Imports and exports")


class SharingReply(Body):
    text = serializers.CharField(help_text="For a forum post.")
    embed_url = serializers.CharField(
        allow_null=True, help_text="For an iframe, if the tournament is public."
    )


@route("GET tournaments/<tournament>/exports/<table>/", file=CSV)
def export_table(actor: Actor, tournament: Tournament, table: str) -> FileResponse:
    """`table` is entries, schedule, results, standings, rosters, readings, waivers, rulings or audit."""
    return table_file(actor, tournament, table)


@route("GET stages/<stage>/exports/<table>/", file=CSV)
def export_stage_table(actor: Actor, stage: Stage, table: str) -> FileResponse:
    """`table` is schedule, results or standings."""
    return table_file(actor, stage.tournament, table, stage)


@route("GET stages/<stage>/sharing/", reply=SharingReply)
def share_stage(actor: Actor, stage: Stage) -> dict[str, str | None]:
    if not stage.published:
        raise Conflict(f"{stage} is still a draft.")
    frame = public_link(reverse("stage_embed", args=[stage.id]))
    return {
        "text": forum_text(stage),
        "embed_url": frame if stage.tournament.public else None,
    }


@route("GET leagues/<league>/exports/audit/", file=CSV)
def export_league_audit(actor: Actor, league: League) -> FileResponse:
    return csv_download(f"{league} audit", audit_rows(actor, league))


@route("GET leagues/<league>/export/", file="application/json")
def export_whole_league(actor: Actor, league: League) -> FileResponse:
    """Every record of the league's, in a file that describes its own tables."""
    return league_file(actor, league)
