from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.db.models import Count, Max, Q
from django.urls import reverse

from league.queries.todos import Todo
from league.rules.access import Action, Rights
from league.rules.words import count
from tournaments.models import Entry, Stage, Tournament
from tournaments.models.matches import OVER
from tournaments.queries.draws.by_round import rounds_to_pair

# What waits, the verb for its button, and where that leads.
Step = tuple[str, str, str]


def directors_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    directed = [
        tournament
        for tournament in tournaments
        if rights[tournament.id].may(Action.DRAW) and not tournament.champion_id
    ]
    if not directed:
        return
    entries = Entry.objects.filter(tournament__in=directed).order_by()
    sizes = Counter(entries.values_list("tournament", "status"))
    not_drawn = entries.playing().filter(participations=None)
    undrawn = Counter(not_drawn.values_list("tournament", flat=True))
    stages = _stages_with_progress(directed)

    for tournament in directed:
        drawn = stages[tournament.id]
        entered = sizes[tournament.id, Entry.Status.ENTERED]
        waiting = sizes[tournament.id, Entry.Status.WAITING]
        steps: list[Step] = []
        for stage in drawn:
            steps += _stage_steps(stage, is_last=stage is drawn[-1])
        if not drawn:
            steps.append(_first_step(tournament, entered))
        steps += _entry_steps(
            tournament, entered, waiting, undrawn[tournament.id] if drawn else 0
        )
        for step in steps:
            yield Todo(tournament.name, *step)


def _stages_with_progress(tournaments: Sequence[Tournament]) -> dict[str, list[Any]]:
    stages = Stage.objects.filter(tournament__in=tournaments).annotate(
        drafts=Count("matches", filter=Q(matches__published=False)),
        unplayed=Count("matches", filter=~Q(matches__status__in=OVER)),
        latest_round=Max("matches__round", default=0),
    )
    by_tournament = defaultdict(list)
    for stage in stages.order_by("number"):
        by_tournament[stage.tournament_id].append(stage)
    return by_tournament


def _first_step(tournament: Tournament, entered: int) -> Step:
    if entered < 2:
        url = reverse("entries_import", args=[tournament.id])
        return "It needs at least two teams.", "Add teams", url
    text = f"{count(entered, 'team')} entered, and nothing is drawn."
    return text, "Make the draw", reverse("stage_draw", args=[tournament.id])


def _entry_steps(
    tournament: Tournament, entered: int, waiting: int, left_out: int
) -> Iterator[Step]:
    url = reverse("entries", args=[tournament.id])
    if left_out:
        teams = count(left_out, "team is", "teams are")
        yield f"{teams} entered but not in the draw.", "See the teams", url
    has_room = not tournament.cap or entered < tournament.cap
    if waiting and has_room:
        teams = count(waiting, "team is", "teams are")
        yield f"A place is free, and {teams} waiting.", "See the waiting list", url


def _stage_steps(stage: Any, is_last: bool) -> Iterator[Step]:
    if not stage.published or stage.drafts:
        text = f"{stage} has a draft that only you can see."
        yield text, "Check and publish", stage.get_absolute_url()
        return
    if stage.unplayed:
        return
    swiss_goes_on = stage.format == Stage.Format.SWISS and not stage.ended
    open_play_goes_on = stage.format == Stage.Format.OPEN and not stage.ended
    more_swiss = swiss_goes_on and stage.latest_round < stage.rounds
    if more_swiss or rounds_to_pair(stage, stage.matches.select_related("result")):
        text = f"{stage}: round {stage.latest_round} is over."
        yield text, "Pair the next round", reverse("round_pair", args=[stage.id])
    elif is_last and stage.has_table and not open_play_goes_on:
        url = reverse("stage_draw", args=[stage.tournament_id])
        yield f"{stage} is complete.", "Draw the playoffs", url
