"""A tournament's pages that draw on several apps."""

import re
from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from boardtime.dashboard.todos import own_tournaments, todos_for
from inspections.queries.rosters.clearance import clearances
from inspections.queries.rosters.summaries import summaries
from league.queries.access import rights_in
from league.rules.access import Action
from league.views.pages import Request, page
from tournaments.models import DeadlineKind, Entry, Stage, Tournament
from tournaments.models.matches import OVER, TO_PLAY, Status
from tournaments.queries.deadlines import has_passed
from tournaments.queries.draws.pairings import pairing_warnings
from tournaments.queries.results.matches import with_lines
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
    rights, stages = (
        rights_in(actor, tournament),
        list(tournament.stages.visible_to(actor)),
    )
    entries = list(
        tournament.entries.exclude(status=Entry.Status.WITHDRAWN).select_related(
            "coach"
        )
    )
    playing = [entry for entry in entries if entry.status == Entry.Status.ENTERED]
    todos = (
        todos_for(
            actor, own_tournaments(actor).filter(id=tournament.id, archived=False)
        )
        if rights.people
        else []
    )
    stage = stage or next(
        (s for s in stages if not is_complete(s)), stages[-1] if stages else None
    )
    coaches = [entry.coach_id for entry in entries]
    waiting = {entry: place for place, entry in enumerate(_waiting_list(entries), 1)}
    context = {
        "tournament": tournament,
        "may": rights.allowed(),
        "entries": playing,
        "stages": stages,
        "sees_drafts": not all(each.published for each in stages),
        "playoffs_possible": stages
        and stages[-1].has_table
        and not tournament.closed_at,
        "todos": [
            todo
            for todo in todos
            if todo.url not in (request.path, stage and stage.get_absolute_url())
        ],
        "may_register": tournament.registration != Tournament.Registration.CLOSED
        and tournament.takes_teams
        and not tournament.stages.exists()
        and not has_passed(DeadlineKind.REGISTRATION, tournament),
        "own": [
            (entry, waiting.get(entry))
            for entry in entries
            if entry.coach_id in rights.people
        ],
        "full": tournament.cap and len(entries) >= tournament.cap,
        "may_add_game": rights.may(Action.ADD_GAME, coaches),
    }
    if stage:
        asked, directs = request.GET.get("round", ""), rights.may(Action.DRAW)
        number = int(asked) if re.fullmatch("[0-9]{1,4}", asked) else None
        question = ("stage", stage.id, directs, number)
        context |= until_changed(
            [tournament], question, partial(_stage_view, stage, directs, number)
        )
        context["stage"] = stage
    return render(request, "boardtime/overview.html", context)


def _waiting_list(entries: list[Entry]) -> list[Entry]:
    """In order of arrival, whatever the seeds."""
    return sorted(
        (e for e in entries if e.status == Entry.Status.WAITING),
        key=lambda e: e.sequence,
    )


def _stage_view(stage: Stage, directs: bool, round: int | None) -> dict[str, object]:
    drawn = panel(stage, directs, round)
    return {
        "panel": render_to_string("tournaments/stages/panel.html", drawn),
        "games": bool(drawn["games"]),
        "any_lots": drawn.get("any_lots"),
        **(_directors_view(stage) if directs else {}),
    }


def _directors_view(stage: Stage) -> dict[str, object]:
    matches = list(stage.tournament.matches.with_teams())
    own = [match for match in matches if match.stage_id == stage.id]
    latest = max((match.round for match in own), default=0)
    begun = {
        match.round
        for match in own
        if match.status not in (*TO_PLAY, Status.SKIPPED)
        and not (match.result and match.result.automatic)
    }
    swiss = stage.format == Stage.Format.SWISS and not stage.ended
    between_rounds = (
        swiss
        and latest < (stage.rounds or 0)
        and all(match.status in OVER for match in own)
    )
    return {
        "draft": not (stage.published and all(match.published for match in own)),
        "next_round": between_rounds and latest + 1,
        "loose_round": swiss and latest > 1 and latest not in begun and latest,
        "may_end": between_rounds
        or (stage.format == Stage.Format.OPEN and stage.published and not stage.ended),
        "problems": pairing_warnings(stage, own) + schedule_problems(stage.tournament),
    }


@page
def entry_list(request: Request, tournament: Tournament) -> HttpResponse:
    entries = list(tournament.entries.select_related("coach"))
    playing = in_seed_order(
        [e for e in entries if e.status == Entry.Status.ENTERED], lambda e: e.seed
    )
    waiting = _waiting_list(entries)
    entries = (
        playing + waiting + [e for e in entries if e.status == Entry.Status.WITHDRAWN]
    )
    teams = summaries(entries) if tournament.inspection_required else {}
    drawn = set(
        tournament.entries.exclude(participations=None).values_list("id", flat=True)
    )
    context = {
        "tournament": tournament,
        "rows": [(entry, teams.get(entry.id), entry.id in drawn) for entry in entries],
        "playing": len(playing),
        "next_in": waiting
        and not (tournament.cap and len(playing) >= tournament.cap)
        and waiting[0],
        "may": rights_in(request.actor, tournament).allowed(),
        "first_stage": tournament.stages.filter(from_stage=None).last(),
    }
    return render(request, "boardtime/entries.html", context)


@page
def entry_detail(request: Request, entry: Entry) -> HttpResponse:
    tournament = entry.tournament
    may = rights_in(request.actor, tournament).allowed(entry.parties)
    context = {
        "tournament": tournament,
        "entry": entry,
        "may": may,
        "games": with_lines(
            tournament.matches.visible_to(request.actor).of(entry).exclude(number=None)
        ),
        "team": clearances([entry])[entry.id]
        if may["see_records"] and tournament.inspection_required
        else None,
    }
    return render(request, "boardtime/entry.html", context)
