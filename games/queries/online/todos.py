from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from games.models import Arrangement, ErrorReport
from games.queries.online.arrangements import ARRANGEABLE
from league.queries.todos import Todo
from league.rules.access import Action, Rights
from tournaments.models import Match, Tournament
from tournaments.queries.deadlines import play_by_dates


def online_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    yield from _error_report_todos(tournaments, rights)
    yield from _arranging_todos(tournaments, rights)


def _error_report_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    staffed = {each.id: each for each in tournaments if rights[each.id].roles}
    if not staffed:
        return
    reports = ErrorReport.objects.filter(match__tournament__in=staffed).unanswered()
    for report in reports.prefetch_related("match__home", "match__visitor"):
        tournament = staffed[report.match.tournament_id]
        if rights[tournament.id].may(Action.ANSWER_ERROR, report.parties):
            yield Todo(
                tournament.name, f"{report}.", "Answer it", report.get_absolute_url()
            )


def _arranging_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    names = {tournament.id: tournament.name for tournament in tournaments}
    people = {person for own in rights.values() for person in own.people}
    free = Match.objects.filter(
        tournament__in=tournaments, published=True, status__in=ARRANGEABLE, board=None
    )
    own = Q(home__coach__in=people) | Q(visitor__coach__in=people)
    games = list(free.filter(own).prefetch_related("home", "visitor"))
    if not games:
        return
    now = timezone.now()
    due = play_by_dates(games)
    proposers: dict[str, set[str | None]] = defaultdict(set)
    # Once a time is agreed, the others that were offered before it need no answer.
    steps = Arrangement.objects.filter(
        match__in=games, attempt=F("match__attempt"), answer=None
    )
    for step in steps.filter(starts_at__gt=now).select_related("entry"):
        if step.kind == Arrangement.Kind.ACCEPTED:
            proposers[step.match_id].clear()
        elif step.kind == Arrangement.Kind.PROPOSED:
            proposers[step.match_id].add(step.entry.coach_id)
    for game in games:
        where, url = names[game.tournament_id], reverse("arrange", args=[game.id])
        if game.id in due and due[game.id] <= now:
            # Only the director can move it on now.
            continue
        if proposers[game.id] - people:
            yield Todo(
                where, f"Your opponent has proposed a time for {game}.", "Answer", url
            )
        elif not (game.starts_at or proposers[game.id]) and game.id in due:
            yield Todo(
                where,
                f"{game} has a play-by date and no time yet.",
                "Propose a time",
                f"{url}#propose",
            )
