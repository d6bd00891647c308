"""The picture of a page, for a link's preview or to save and post."""

from collections.abc import Callable
from io import BytesIO
from typing import TypeVar

from django.http import HttpResponse, HttpResponseBase

from boardtime.sharing import pictures
from league.downloads import download
from league.errors import Conflict
from league.models import League
from league.models.records import Record
from league.views.pages import Request, page
from tournaments.models import Entry, Match, Stage, Tournament
from tournaments.queries.versions import cached, store

R = TypeVar("R", bound=Record)


@page
def of_league(request: Request, league: League) -> HttpResponseBase:
    return _picture(request, league, league.version, pictures.league_picture)


@page
def of_tournament(request: Request, tournament: Tournament) -> HttpResponseBase:
    version = _version(tournament)
    return _picture(request, tournament, version, pictures.tournament_picture)


@page
def of_team(request: Request, entry: Entry) -> HttpResponseBase:
    return _picture(request, entry, _version(entry.tournament), pictures.team_picture)


@page
def of_stage(request: Request, stage: Stage) -> HttpResponseBase:
    _check_published(stage)
    return _picture(request, stage, _version(stage.tournament), pictures.stage_picture)


@page
def of_game(request: Request, match: Match) -> HttpResponseBase:
    _check_published(match)
    return _picture(request, match, _version(match.tournament), pictures.game_picture)


def _check_published(subject: Stage | Match) -> None:
    if not subject.published:
        raise Conflict(f"{subject} is still a draft, so it has no picture.")


def _version(tournament: Tournament) -> tuple[int, int]:
    return tournament.version, tournament.league.version


def _picture(
    request: Request, subject: R, version: object, draw: Callable[[R], bytes]
) -> HttpResponseBase:
    png = cached(("picture", subject.id), version)
    if png is None:
        png = draw(subject)
        store(("picture", subject.id), version, png)
    if "save" in request.GET:
        # Every event has a stage called Bracket or Season.
        event = f"{subject.tournament} " if isinstance(subject, Stage) else ""
        return download(f"{event}{subject}.png", BytesIO(png), "image/png")
    return HttpResponse(png, "image/png")
