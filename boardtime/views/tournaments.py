"""A tournament's pages that draw on several apps."""

import re
from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from boardtime.dashboard.teams import team_page
from boardtime.dashboard.todos import todos_in
from games.queries.results.results import ON_SHEET
from inspections.queries.rosters.clearance import clearances
from inspections.queries.rosters.summaries import summaries
from league.queries.access import rights_in
from league.queries.todos import Todo
from league.rules.access import Action, Rights
from league.views.pages import Request, page
from tournaments.models import DeadlineKind, Entry, Match, Stage, Tournament
from tournaments.models.matches import OVER, TO_PLAY, Status
from tournaments.queries.deadlines import has_passed
from tournaments.queries.draws.by_round import rounds_to_pair
from tournaments.queries.draws.pairings import pairing_warnings
from tournaments.queries.entries.desk import registration_of
from tournaments.queries.entries.entries import places_left
from tournaments.queries.results.match_lists import stages_shown
from tournaments.queries.results.matches import in_playing_order
from tournaments.queries.results.panels import panel
from tournaments.queries.results.tables import is_complete
from tournaments.queries.scheduling.schedules import schedule_problems
from tournaments.queries.versions import until_changed
from tournaments.rules.formats.seeding import in_seed_order


@page
def overview(request: Request, tournament: Tournament) -> HttpResponse:
    return _overview(request, tournament, None)


@page
def stage_detail(request: Request, stage: Stage) -> HttpResponse:
    return _overview(request, stage.tournament, stage)


def _overview(
    request: Request, tournament: Tournament, stage: Stage | None
) -> HttpResponse:
    actor = request.actor
    rights = rights_in(actor, tournament)
    stages = stages_shown(actor, tournament)
    stage = stage or _current_stage(stages)
    remaining = tournament.entries.exclude(status=Entry.Status.WITHDRAWN)
    if stage is None:
        # Until the draw, the page lists the teams.
        remaining = remaining.select_related("coach", "team")
    entries = list(remaining)
    places = {entry: place for place, entry in enumerate(_waiting_list(entries), 1)}
    own = [entry for entry in entries if entry.coach_id in rights.people]
    coaches = [entry.coach_id for entry in entries]
    ends_in_table = bool(stages) and stages[-1].has_table
    context = {
        "tournament": tournament,
        "may": rights.allowed(),
        "entries": _with_status(entries, Entry.Status.ENTERED),
        "stages": stages,
        "sees_drafts": not all(each.published for each in stages),
        "playoffs_possible": ends_in_table and not tournament.closed_at,
        "todos": _todos(request, tournament, stage, rights),
        "may_register": not stages and _is_open_to_register(tournament),
        "own": [(entry, places.get(entry)) for entry in own],
        "places_left": places_left(tournament, entries),
        "section": "Standings" if tournament.has_standings else "Bracket",
        "next_game": _next_game(tournament, rights),
        "may_add_game": rights.may(Action.ADD_GAME, coaches),
    }
    if stage:
        asked = request.GET.get("round", "")
        number = int(asked) if re.fullmatch("[0-9]{1,4}", asked) else None
        directs = rights.may(Action.DRAW)
        question = ("stage", stage.id, directs, number)
        context |= until_changed(
            [tournament], question, partial(_stage_view, stage, directs, number)
        )
        context["stage"] = stage
    return render(request, "boardtime/overview.html", context)


def _next_game(tournament: Tournament, rights: Rights) -> Match | None:
    """A solitaire player comes to this page to play it."""
    if not (tournament.league.solitaire and rights.may(Action.ENTER_RESULT)):
        return None
    games = tournament.matches.filter(
        published=True, status__in=(Status.READY, *ON_SHEET)
    )
    return in_playing_order(games.with_teams()).first()


def _current_stage(stages: list[Stage]) -> Stage | None:
    """The first that is unfinished, or else the last."""
    for stage in stages[:-1]:
        if not is_complete(stage):
            return stage
    return stages[-1] if stages else None


def _todos(
    request: Request, tournament: Tournament, stage: Stage | None, rights: Rights
) -> list[Todo]:
    """Leaves out those that would lead to this very page."""
    here = {request.path}
    if stage:
        here.add(stage.get_absolute_url())
    todos = todos_in(request.actor, tournament, rights)
    return [todo for todo in todos if todo.url not in here]


def _is_open_to_register(tournament: Tournament) -> bool:
    return (
        tournament.registration != Tournament.Registration.CLOSED
        and tournament.takes_teams
        and not tournament.stages.exists()
        and not has_passed(DeadlineKind.REGISTRATION, tournament)
    )


def _is_full(tournament: Tournament, entries: list[Entry]) -> bool:
    return bool(tournament.cap and len(entries) >= tournament.cap)


def _with_status(entries: list[Entry], status: str) -> list[Entry]:
    return [entry for entry in entries if entry.status == status]


def _waiting_list(entries: list[Entry]) -> list[Entry]:
    """In order of arrival, whatever the seeds."""
    waiting = _with_status(entries, Entry.Status.WAITING)
    return sorted(waiting, key=lambda entry: entry.sequence)


def _stage_view(stage: Stage, directs: bool, round: int | None) -> dict[str, object]:
    drawn = panel(stage, directs, round)
    context = {
        "panel": render_to_string("tournaments/stages/panel.html", drawn),
        "games": bool(drawn["games"]),
        "any_lots": drawn.get("any_lots"),
    }
    if directs:
        games = drawn["games"]
        # A long stage's panel holds only some of its games.
        if drawn.get("round_pages") or drawn.get("more_games"):
            games = list(stage.matches.with_teams())
        context |= _directors_view(stage, games)
    return context


def _directors_view(stage: Stage, own: list[Match]) -> dict[str, object]:
    latest = max((match.round for match in own), default=0)
    begun = {
        match.round
        for match in own
        if match.status not in (*TO_PLAY, Status.SKIPPED)
        and not (match.result and match.result.automatic)
    }
    swiss = stage.format == Stage.Format.SWISS and not stage.ended
    more_to_pair = (swiss and latest < (stage.rounds or 0)) or rounds_to_pair(
        stage, own
    )
    between_rounds = more_to_pair and all(match.status in OVER for match in own)
    being_paired = stage.paired_by_round and not stage.ended
    may_pair_again = being_paired and latest > 1 and latest not in begun
    open_play = stage.format == Stage.Format.OPEN and stage.published
    return {
        "draft": not (stage.published and all(match.published for match in own)),
        "next_round": latest + 1 if between_rounds else None,
        "loose_round": latest if may_pair_again else None,
        "may_end": (swiss and between_rounds) or (open_play and not stage.ended),
        "problems": pairing_warnings(stage, own) + schedule_problems(stage.tournament),
    }


@page
def entry_list(request: Request, tournament: Tournament) -> HttpResponse:
    entries = list(tournament.entries.select_related("coach", "team"))
    entered = _with_status(entries, Entry.Status.ENTERED)
    playing = in_seed_order(entered, lambda entry: entry.seed)
    waiting = _waiting_list(entries)
    entries = playing + waiting + _with_status(entries, Entry.Status.WITHDRAWN)
    next_in = None
    if waiting and not _is_full(tournament, playing):
        next_in = waiting[0]
    teams = summaries(entries) if tournament.inspection_required else {}
    drawn = set(
        tournament.entries.exclude(participations=None).values_list("id", flat=True)
    )
    context = {
        "tournament": tournament,
        "rows": [(entry, teams.get(entry.id), entry.id in drawn) for entry in entries],
        "playing": len(playing),
        "next_in": next_in,
        "may": rights_in(request.actor, tournament).allowed(),
        "first_stage": tournament.stages.filter(from_stage=None).last(),
    }
    return render(request, "boardtime/entries.html", context)


@page
def entry_detail(request: Request, entry: Entry) -> HttpResponse:
    tournament = entry.tournament
    rights = rights_in(request.actor, tournament)
    may = rights.allowed(entry.parties)
    clearance = None
    if may["see_records"] and tournament.inspection_required:
        clearance = clearances([entry])[entry.id]
    context = {
        "tournament": tournament,
        "entry": entry,
        "may": may,
        "section": "Teams",
        "team": clearance,
        "registration": registration_of(entry, rights),
        **team_page(request.actor, entry),
    }
    return render(request, "boardtime/entry.html", context)
