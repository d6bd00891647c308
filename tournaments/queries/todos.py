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

# What waits, the verb for its button, and where that leads.
Step = tuple[str, str, str]


def directors_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    directed = [
        t for t in tournaments if rights[t.id].may(Action.DRAW) and not t.champion_id
    ]
    if not directed:
        return
    entries = Entry.objects.filter(tournament__in=directed).order_by()
    sizes = Counter(entries.values_list("tournament", "status"))
    undrawn = Counter(
        entries.playing()
        .filter(participations=None)
        .values_list("tournament", flat=True)
    )
    stages = defaultdict(list)
    for stage in (
        Stage.objects.filter(tournament__in=directed)
        .annotate(
            drafts=Count("matches", filter=Q(matches__published=False)),
            unplayed=Count("matches", filter=~Q(matches__status__in=OVER)),
            latest=Max("matches__round", default=0),
        )
        .order_by("number")
    ):
        stages[stage.tournament_id].append(stage)
    for tournament in directed:
        id, drawn = tournament.id, stages[tournament.id]
        size, waiting = sizes[id, Entry.Status.ENTERED], sizes[id, Entry.Status.WAITING]
        steps = [
            step for stage in drawn for step in _stage_steps(stage, stage is drawn[-1])
        ]
        if not drawn and size < 2:
            steps.append(
                (
                    "It needs at least two teams.",
                    "Add teams",
                    reverse("entries_import", args=[id]),
                )
            )
        elif not drawn:
            text = f"{count(size, 'team')} entered, and nothing is drawn."
            steps.append((text, "Make the draw", reverse("stage_draw", args=[id])))
        elif undrawn[id]:
            text = f"{count(undrawn[id], 'team is', 'teams are')} entered but not in the draw."
            steps.append((text, "See the teams", reverse("entries", args=[id])))
        if waiting and size < (tournament.cap or size + 1):
            text = f"A place is free, and {count(waiting, 'team is', 'teams are')} waiting."
            steps.append((text, "See the waiting list", reverse("entries", args=[id])))
        yield from (Todo(tournament.name, *step) for step in steps)


def _stage_steps(stage: Any, last: bool) -> Iterator[Step]:
    if not stage.published or stage.drafts:
        yield (
            f"{stage} has a draft that only you can see.",
            "Check and publish",
            stage.get_absolute_url(),
        )
    elif stage.unplayed:
        return
    elif (
        stage.format == Stage.Format.SWISS
        and not stage.ended
        and stage.latest < stage.rounds
    ):
        yield (
            f"Round {stage.latest} of {stage} is over.",
            "Pair the next round",
            reverse("round_pair", args=[stage.id]),
        )
    elif (
        last and stage.has_table and (stage.ended or stage.format != Stage.Format.OPEN)
    ):
        yield (
            f"{stage} is complete.",
            "Draw the playoffs",
            reverse("stage_draw", args=[stage.tournament_id]),
        )


SOURCES = (directors_todos,)
