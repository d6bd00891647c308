from collections.abc import Iterator, Mapping, Sequence

from django.urls import reverse

from inspections.models import Waiver
from inspections.rules.verdicts import Status
from inspections.services.clearance import Clearance, clearances
from league.rules.access import Action, Rights
from league.rules.words import count, listed
from league.services.tasks import Task
from tournaments.models import Entry, Tournament


def inspection_tasks(tournaments: Sequence[Tournament], rights: Mapping[str, Rights]) -> Iterator[Task]:
    running = {t.id: t for t in tournaments if t.inspection_required and not t.champion_id}
    entries = [
        entry
        for entry in Entry.objects.filter(tournament__in=running).playing()
        if rights[entry.tournament_id].may(Action.EDIT_ROSTER, entry.parties)
    ]
    for entry in entries:
        entry.tournament = running[entry.tournament_id]
    teams = clearances(entries).values()
    for id, tournament in running.items():
        here = [team for team in teams if team.entry.tournament_id == id]
        for team in here:
            if rights[id].has_stake(team.entry.parties):
                yield from _coachs_tasks(team)
        waiting = [
            t for t in here if t.having(Status.UNCHECKED) and rights[id].may(Action.INSPECT, t.entry.parties)
        ]
        if waiting:
            text = f"{count(len(waiting), 'team has', 'teams have')} figures to weigh."
            yield Task(tournament.name, text, "Inspect", reverse("inspection_progress", args=[id]))


def _coachs_tasks(team: Clearance) -> Iterator[Task]:
    where = team.entry.tournament.name
    if team.roster_lacks:
        text = f"{team.entry} needs {listed(team.roster_lacks)}."
        yield Task(where, text, "Build the roster", team.entry.get_absolute_url())
    for figure, verdict in team.having(Status.FAILED):
        text = f"{figure} failed. {verdict.failures[0]}."
        yield Task(where, text, "Ask for a waiver", reverse("waiver_request", args=[figure.id]))


def waiver_tasks(tournaments: Sequence[Tournament], rights: Mapping[str, Rights]) -> Iterator[Task]:
    pending = Waiver.objects.filter(
        figure__entry__tournament__in=tournaments, figure__withdrawn=False, status=Waiver.Status.PENDING
    )
    for waiver in pending.select_related("figure__entry__tournament", "figure__team_figure"):
        entry = waiver.figure.entry
        if rights[entry.tournament_id].may(Action.DECIDE_WAIVER, entry.parties):
            yield Task(
                entry.tournament.name, f"Waiver request: {waiver}.", "Decide", waiver.get_absolute_url()
            )


SOURCES = (waiver_tasks, inspection_tasks)
