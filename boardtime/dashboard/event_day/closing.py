"""Closes an event, which settles its placings and holds its results still."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils import timezone

from boardtime.dashboard.event_day.game_alerts import protest_alerts
from league.errors import Conflict
from league.models import Actor
from league.queries.access import authorize
from league.queries.todos import Todo
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import count
from league.services.changes import changing
from tournaments.models import Stage, Tournament
from tournaments.models.matches import OVER
from tournaments.queries.results.tables import is_complete, placed_by_table, table_of
from tournaments.services.edits import edit_within
from tournaments.services.results.brackets import refill
from tournaments.services.results.placings import set_placings


def obstacles(actor: Actor, tournament: Tournament) -> list[Todo]:
    """Whatever stands in the way of closing, each with the way to clear it."""
    authorize(actor, Action.RUN_EVENT, tournament)
    stages = list(tournament.stages.all())
    todos = [todo for stage in stages for todo in _left_to_do(stage)]
    if not stages:
        url = reverse("stage_draw", args=[tournament.id])
        todos.append(
            Todo(tournament.name, "Nothing has been drawn.", "Make the draw", url)
        )
    for protest in protest_alerts(tournament):
        text = f"{protest.subject} waits for a ruling."
        todos.append(Todo(tournament.name, text, protest.verb, protest.url))
    return todos


def _left_to_do(stage: Stage) -> Iterator[Todo]:
    where = stage.tournament.name
    unfinished = stage.matches.exclude(status__in=OVER).count()
    if not stage.published or stage.matches.filter(published=False).exists():
        url = stage.get_absolute_url()
        yield Todo(where, f"{stage} has a draft.", "Publish or discard it", url)
    elif unfinished:
        text = f"{stage} has {count(unfinished, 'game')} with no final result."
        url = reverse("matches", args=[stage.tournament_id])
        yield Todo(where, text, "See the games", url)
    elif not (stage.has_table or is_complete(stage)):
        url = reverse("round_pair", args=[stage.id])
        yield Todo(where, f"{stage} has rounds to come.", "Pair the next", url)
    elif not is_complete(stage):
        url = reverse("stage_end", args=[stage.id])
        yield Todo(where, f"{stage} is still open for more games.", "End it", url)


def close_event(actor: Actor, tournament: Tournament) -> Tournament:
    with changing(actor, Action.RUN_EVENT, tournament) as (change, tournament):
        reasons = [todo.text for todo in obstacles(actor, tournament)]
        if reasons:
            raise Conflict("\n".join(["It cannot be closed yet.", *reasons]))
        if tournament.closed_at:
            return tournament
        last = list(tournament.stages.all())[-1]
        if last.has_table and not tournament.champion_id:
            # No playoff is coming, so the pools are compared with each other.
            with edit_within(change, tournament) as edit:
                set_placings(edit, last, placed_by_table(table_of(last)))
        tournament.save_checked(closed_at=timezone.now())
        change.audit(tournament, say("tournament.closed", tournament=tournament))
    return tournament


def reopen_event(actor: Actor, tournament: Tournament) -> Tournament:
    with changing(actor, Action.RUN_EVENT, tournament) as (change, tournament):
        if tournament.closed_at:
            tournament.save_checked(closed_at=None)
            change.audit(tournament, say("tournament.reopened", tournament=tournament))
            refill(change, tournament)
    return tournament
