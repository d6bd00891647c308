"""What a league's home page leads with."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from games.queries.sheets.live import live_scores
from games.queries.statistics.history import Title, champions
from games.queries.statistics.totals import Statistics
from league.models import Actor, League
from league.queries.access import rights_in
from league.queries.photos import read_galleries
from league.rules.access import Action
from league.views.pages import Request, paged
from tournaments.models import Announcement, Match, Stage, Tournament
from tournaments.models.matches import Status
from tournaments.models.tournaments import AnyTournament
from tournaments.queries.entries.teams import seasons_of
from tournaments.queries.results.matches import in_playing_order, with_lines
from tournaments.queries.results.panels import current_round
from tournaments.queries.results.standings import groups_of, standings_of, with_form
from tournaments.queries.versions import until_changed

SCORES_SHOWN = 8
GAMES_TO_COME = 8
LEADERS_SHOWN = 3
NEWS_SHOWN = 3
EVENTS_A_PAGE = 8
# More would crowd out the rest of the page.
STANDINGS_ROWS = 32


def featured(seasons: Sequence[Tournament]) -> Tournament | None:
    """The one that visitors most likely want: a running season, before all else."""
    stages = Stage.objects.filter(tournament__in=seasons, published=True)
    drawn = set(stages.values_list("tournament", flat=True))
    weekly = set(stages.filter(weekly=True).values_list("tournament", flat=True))

    def interest(season: Tournament) -> tuple[bool, ...]:
        running = season.id in drawn and not season.is_over
        return running, running and season.id in weekly, season.id in drawn

    # Of equals, `max` gives the first, which is here the latest.
    shown = [season for season in reversed(seasons) if not season.archived]
    return max(shown, key=interest, default=None)


def home_context(request: Request, league: League) -> dict[str, Any]:
    visible = Tournament.objects.visible_to(request.actor).filter(league=league)
    archive = "archived" in request.GET
    listed = visible.filter(archived=archive).select_related("champion")
    creating = rights_in(request.actor, AnyTournament(league))
    return {
        **_front_page(request.actor, league),
        "league": league,
        "tournaments": paged(request, listed, EVENTS_A_PAGE),
        "archive": archive,
        "archived": visible.filter(archived=True).count(),
        "may_create": creating.may(Action.CREATE_TOURNAMENT),
    }


def _front_page(actor: Actor, league: League) -> dict[str, Any]:
    seasons = seasons_of(actor, league)
    season = featured(seasons)
    news = league.announcements.visible_to(actor).filter(kind=Announcement.Kind.NEWS)
    posts = list(news[:NEWS_SHOWN])
    read_galleries(posts)
    context: dict[str, Any] = {
        "season": season,
        "scores": _scores(seasons, season),
        "posts": posts,
        "champion": _reigning(league, seasons),
    }
    if season:
        context |= until_changed([season], "front page", lambda: _of_season(season))
        statistics = Statistics([season])
        context["statistics"] = statistics
        context["leaders"] = statistics.headlines()[:LEADERS_SHOWN]
    return context


def _reigning(league: League, seasons: Sequence[Tournament]) -> Title | None:
    """Winning a season outranks winning a later one-day event."""
    won = [season for season in seasons if season.champion_id]
    stages = Stage.objects.filter(tournament__in=won, weekly=True)
    weekly = set(stages.values_list("tournament", flat=True))
    candidates = [season for season in won if season.id in weekly] or won
    return next(iter(champions(league, candidates[-1:])), None)


def _scores(seasons: Sequence[Tournament], season: Tournament | None) -> list[Match]:
    """Games under way, and then the latest finals."""
    running = {each.id: each for each in seasons if not each.is_over or each == season}
    matches = Match.objects.filter(tournament__in=running, published=True)
    games = matches.with_teams()
    live = list(games.filter(status=Status.LIVE)[:SCORES_SHOWN])
    final = games.filter(status=Status.FINAL, result__automatic=False).exclude(
        number=None
    )
    latest = final.order_by("-result__sequence")[: SCORES_SHOWN - len(live)]
    shown = with_lines([*live, *latest])
    scores = live_scores(matches)
    for match in shown:
        match.tournament = running[match.tournament_id]
        if match.id in scores:
            lines = zip(match.lines, scores[match.id], strict=True)  # type: ignore[attr-defined]
            match.lines = [replace(line, score=score) for line, score in lines]  # type: ignore[attr-defined]
    return shown


def _of_season(season: Tournament) -> dict[str, Any]:
    stages = list(season.stages.filter(published=True))
    table = next((stage for stage in stages if stage.has_table), None)
    to_play = season.matches.filter(published=True).exclude(number=None).to_play()
    week = None
    if table and table.weekly and (week := current_round(table.matches.all())):
        to_play = table.matches.filter(published=True, round=week).exclude(number=None)
    games = with_lines(in_playing_order(to_play.with_teams())[:GAMES_TO_COME])
    context: dict[str, Any] = {"week": week, "coming": games}
    if table and 0 < table.participants.count() <= STANDINGS_ROWS:
        standings = with_form(table, standings_of(table))
        context |= {"table_stage": table, "groups": groups_of(table, standings)}
    return context
