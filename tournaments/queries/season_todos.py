"""What a director must see to when coaches play in their own time."""

from collections.abc import Iterator, Mapping, Sequence

from django.db.models import Count, Q
from django.urls import reverse

from league.queries.todos import Todo
from league.rules.access import Action, Rights
from league.rules.rulebook import Base
from league.rules.words import count
from tournaments.models import Deadline, DeadlineKind, Match, Stage, Tournament
from tournaments.models.matches import Status
from tournaments.queries.scheduling.overdue import ARRANGED_BY_COACHES, overdue_games


def season_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    yield from _keeping_up(tournaments, rights)
    won = [
        t
        for t in tournaments
        if t.champion_id and not t.closed_at and rights[t.id].may(Action.RUN_EVENT)
    ]
    seasons = set(
        Stage.objects.filter(tournament__in=won, weekly=True).values_list(
            "tournament", flat=True
        )
    )
    for season in won:
        if season.id in seasons:
            text = f"The season is played out, and {season.champion} came first."
            yield Todo(
                season.name, text, "Close it", reverse("event_close", args=[season.id])
            )


def _keeping_up(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    directed = {
        t.id: t
        for t in tournaments
        if rights[t.id].may(Action.SET_DEADLINE) and not t.champion_id
    }
    if not directed:
        return
    dates = Deadline.objects.filter(tournament__in=directed, kind=DeadlineKind.PLAY_BY)
    due = Q(id__in=dates.values("subject_id"))
    ready = Match.objects.filter(
        ARRANGED_BY_COACHES,
        tournament__in=directed,
        published=True,
        status=Status.READY,
    )
    # A missed play-by date is a task of its own.
    late = Q(id__in=overdue_games(list(directed.values())).values("id")) & ~due
    for id, overdue, dated, weekly in (
        ready.order_by()
        .values_list("tournament")
        .annotate(
            overdue=Count("id", filter=late),
            dated=Count(
                "id", filter=due | Q(starts_at__isnull=False) | Q(day__isnull=False)
            ),
            weekly=Count("id", filter=Q(stage__weekly=True)),
        )
    ):
        name = directed[id].name
        if overdue:
            text = f"{count(overdue, 'game is', 'games are')} overdue."
            yield Todo(
                name,
                text,
                "Chase the coaches",
                reverse("message_write", args=[id], query={"group": "overdue"}),
            )
        elif not dated and directed[id].edition.base == Base.FOOTBALL_STRATEGY:
            yield Todo(
                name,
                "This round has no play-by date.",
                "Set the date",
                reverse("round_play_by", args=[id]),
            )
        elif not dated and weekly:
            yield Todo(
                name,
                "The season's games have no dates.",
                "Plan the season",
                reverse("schedule_season", args=[id]),
            )
