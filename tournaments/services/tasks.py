from collections.abc import Iterator, Mapping, Sequence

from django.db.models import Count, Q
from django.urls import reverse

from league.rules.access import Action, Rights
from league.rules.words import count
from league.services.tasks import Task
from tournaments.models import Entry, Stage, Tournament


def directors_tasks(tournaments: Sequence[Tournament], rights: Mapping[str, Rights]) -> Iterator[Task]:
    directed = [t for t in tournaments if rights[t.id].may(Action.DRAW) and not t.champion_id]
    entered = Entry.objects.filter(tournament__in=directed).playing().order_by()
    sizes = dict(entered.values_list("tournament").annotate(Count("id")))
    stages = Stage.objects.filter(tournament__in=directed)
    stages = stages.annotate(drafts=Count("matches", filter=Q(matches__published=False)))
    for tournament in directed:
        drawn = [stage for stage in stages if stage.tournament_id == tournament.id]
        size = sizes.get(tournament.id, 0)
        if not drawn and size < 2:
            yield Task(
                tournament.name,
                "It needs at least two teams.",
                "Add teams",
                reverse("entries_import", args=[tournament.id]),
            )
        elif not drawn:
            text = f"{count(size, 'team')} entered, and nothing is drawn."
            yield Task(tournament.name, text, "Make the draw", reverse("stage_draw", args=[tournament.id]))
        for stage in drawn:
            if not stage.published or stage.drafts:  # type: ignore[attr-defined]
                yield Task(
                    tournament.name,
                    f"{stage} has a draft that only you can see.",
                    "Check and publish",
                    stage.get_absolute_url(),
                )


SOURCES = (directors_tasks,)
