from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.models.reports import standing_reports
from games.queries.protests.protests import protest_todos
from games.queries.sheets.endings import disagreement
from games.queries.sheets.todos import correction_todos, sheet_todos
from league.queries.todos import Todo
from league.rules.access import Action, Rights
from league.rules.words import count
from tournaments.models import Deadline, DeadlineKind, Entry, Match, Tournament
from tournaments.models.matches import UNSETTLED, Status
from tournaments.queries.entries.attendance import withdrawal_note
from tournaments.queries.scheduling.overdue import ARRANGED_BY_COACHES
from tournaments.rules.outcomes import Side


def score_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    names = {tournament.id: tournament.name for tournament in tournaments}
    games = Match.objects.filter(tournament__in=tournaments, published=True)
    unconfirmed = games.filter(status__in=(Status.REPORTED, Status.DISPUTED))
    reported = list(
        unconfirmed.prefetch_related("home", "visitor", "reports", "sheets")
    )
    if not reported:
        return
    # The director sees these once their deadline passes, and in a season no sooner.
    limits = Deadline.objects.filter(
        tournament__in=tournaments, kind=DeadlineKind.CONFIRMATION, settled=False
    )
    unhurried = Q(subject_id__in=games.filter(ARRANGED_BY_COACHES).values("id"))
    watched = set(
        limits.filter(unhurried | Q(due_at__lte=timezone.now())).values_list(
            "subject_id", flat=True
        )
    )
    for match in reported:
        mine, reports = rights[match.tournament_id], standing_reports(match)
        coaches = dict(zip(Side, match.parties, strict=True))
        where, url = names[match.tournament_id], match.get_absolute_url()
        if match.status == Status.DISPUTED:
            if mine.has_stake(match.parties) or mine.may(
                Action.CORRECT_RESULT, match.parties
            ):
                yield Todo(where, disagreement(match), "Look at it", url)
        elif any(coaches[side] in mine.people and side not in reports for side in Side):
            report = next(iter(reports.values()))
            said = report.outcome.describe(match.home, match.visitor)
            confirm = reverse(
                "result_confirm", args=[match.id], query={"report": report.id}
            )
            yield Todo(
                where,
                f"Your opponent reports {said}.",
                "Check or dispute",
                url,
                ("Confirm", confirm),
            )
        elif mine.may(Action.CORRECT_RESULT, match.parties) and match.id not in watched:
            yield Todo(
                where, f"{match} is reported and not yet confirmed.", "Look at it", url
            )


def ready_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    refereed = [
        each for each in tournaments if rights[each.id].may(Action.ENTER_RESULT)
    ]
    names = {tournament.id: tournament.name for tournament in refereed}
    if not names:
        return
    games = Match.objects.filter(
        tournament__in=names, published=True, status=Status.READY
    )
    ready = games.exclude(ARRANGED_BY_COACHES).values_list("tournament", flat=True)
    for id, number in Counter(ready).items():
        yield Todo(
            names[id],
            f"{count(number, 'game is', 'games are')} ready to play.",
            "Enter scores",
            reverse("matches", args=[id]),
        )


def withdrawal_todos(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights]
) -> Iterator[Todo]:
    names = {each.id: each.name for each in tournaments if rights[each.id].roles}
    if not names:
        return
    left = Q(home__status=Entry.Status.WITHDRAWN) | Q(
        visitor__status=Entry.Status.WITHDRAWN
    )
    games = Match.objects.filter(left, tournament__in=names, status__in=UNSETTLED)
    for match in games.prefetch_related("home", "visitor"):
        where = match.tournament_id
        if rights[where].may(Action.ENTER_RESULT, match.parties):
            yield Todo(
                names[where],
                withdrawal_note(match),
                "Settle the game",
                match.get_absolute_url(),
            )


SOURCES = (
    protest_todos,
    correction_todos,
    withdrawal_todos,
    sheet_todos,
    score_todos,
    ready_todos,
)
