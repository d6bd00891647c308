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
    running = []
    won = []
    for tournament in tournaments:
        may = rights[tournament.id].may
        if not tournament.champion_id and may(Action.SET_DEADLINE):
            running.append(tournament)
        if (
            tournament.champion_id
            and not tournament.closed_at
            and may(Action.RUN_EVENT)
        ):
            won.append(tournament)
    if running:
        yield from _games_to_arrange(running)
    if won:
        yield from _seasons_to_close(won)


def _seasons_to_close(won: Sequence[Tournament]) -> Iterator[Todo]:
    weekly = Stage.objects.filter(tournament__in=won, weekly=True)
    seasons = set(weekly.values_list("tournament", flat=True))
    for season in won:
        if season.id in seasons:
            text = f"The season is played out, and {season.champion} came first."
            url = reverse("event_close", args=[season.id])
            yield Todo(season.name, text, "Close it", url)


def _games_to_arrange(tournaments: Sequence[Tournament]) -> Iterator[Todo]:
    ready = Match.objects.filter(
        ARRANGED_BY_COACHES,
        tournament__in=tournaments,
        published=True,
        status=Status.READY,
    )
    if not ready.exists():
        return
    dates = Deadline.objects.filter(
        tournament__in=tournaments, kind=DeadlineKind.PLAY_BY
    )
    has_play_by = Q(id__in=dates.values("subject_id"))
    has_date = has_play_by | Q(starts_at__isnull=False) | Q(day__isnull=False)
    # A missed play-by date has a to-do of its own.
    late = Q(id__in=overdue_games(tournaments).values("id")) & ~has_play_by
    by_tournament = ready.order_by().values_list("tournament")
    counts = by_tournament.annotate(
        overdue=Count("id", filter=late),
        dated=Count("id", filter=has_date),
        weekly=Count("id", filter=Q(stage__weekly=True)),
    )

    by_id = {tournament.id: tournament for tournament in tournaments}
    for id, overdue, dated, weekly in counts:
        name = by_id[id].name
        if overdue:
            text = f"{count(overdue, 'game is', 'games are')} overdue."
            url = reverse("message_write", args=[id], query={"group": "overdue"})
            yield Todo(name, text, "Chase the coaches", url)
            if weekly:
                text = "Overdue games can all be played on one day."
                url = reverse("make_up_day", args=[id])
                yield Todo(name, text, "Hold a make-up day", url)
        elif not dated and by_id[id].edition.base == Base.FOOTBALL_STRATEGY:
            url = reverse("round_play_by", args=[id])
            yield Todo(name, "This round has no play-by date.", "Set the date", url)
        elif not dated and weekly and not by_id[id].league.solitaire:
            url = reverse("schedule_season", args=[id])
            yield Todo(
                name, "The season's games have no dates.", "Plan the season", url
            )
