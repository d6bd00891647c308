"""For each kind of deadline: when it matters, whom it binds and who follows it up."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from typing import Any

from django.db.models import Q, QuerySet
from django.urls import reverse

from games.models import ErrorReport, Protest, ScoreSheet
from games.models.reports import standing_reports
from games.models.signatures import signers
from games.rules.protests import Level
from inspections.models import Petition, Substance, Waiver
from inspections.services.waivers.expiry import renew
from league.queries.access import deciders
from league.rules.access import Action
from league.services.changes import Change
from tournaments.models import DeadlineKind as Kind
from tournaments.models import Match, Tournament
from tournaments.models.matches import TO_PLAY, Status
from tournaments.rules.outcomes import Side

Ids = Collection[str]
People = Iterable[str | None]


@dataclass(frozen=True)
class DeadlinePolicy:
    """Its wording is in `tournaments/sentences/deadlines.toml`."""

    # Of the subjects with these ids, those for which the deadline still matters.
    pending: Callable[[Ids], Iterable[Any]]
    # The people who have something to do by then, and so are reminded.
    owed_by: Callable[[Any], People]
    # Whoever has this right gets a to-do when the deadline passes.
    followed_up_by: Action
    # The button for their next step, and its route. With none it leads to the subject.
    step: str
    route: str = ""
    # Anyone who can see the tournament can see it, and a director may extend it even
    # in their own case.
    public: bool = False
    # Whether those who were reminded also hear that it has passed.
    announces_expiry: bool = True
    # Carries an extension over to the subject, and gives the time that results.
    extend: Callable[[Change, Any, datetime], datetime] | None = None

    def step_url(self, subject: Any) -> str:
        if self.route:
            return reverse(self.route, args=[subject.id])
        return str(subject.get_absolute_url())


def _running(ids: Ids) -> QuerySet[Tournament]:
    return Tournament.objects.filter(id__in=ids, champion=None)


def _coaches(tournament: Tournament) -> People:
    return tournament.entries.playing().values_list("coach", flat=True)


def _not_entered(tournament: Tournament) -> People:
    is_closed = tournament.registration == Tournament.Registration.CLOSED
    if is_closed or not tournament.public:
        return ()
    coaches = tournament.league.people.exclude(teams=None).exclude(
        entries__tournament=tournament
    )
    return coaches.values_list("id", flat=True)


def _games(ids: Ids, *statuses: str) -> QuerySet[Match]:
    return Match.objects.filter(id__in=ids, status__in=statuses).with_teams()


def _unconfirmed(ids: Ids) -> QuerySet[Match]:
    finished = (
        ScoreSheet.objects.current()
        .filter(match__in=ids, state__over=True)
        .values("match")
    )
    games = _games(ids, Status.REPORTED, Status.DISPUTED, Status.LIVE)
    return games.filter(~Q(status=Status.LIVE) | Q(id__in=finished))


def _yet_to_confirm(match: Match) -> People:
    if match.status == Status.LIVE:
        return [
            each.person_id
            for each in signers(ScoreSheet.of(match))
            if each.required and not each.signature
        ]
    reports = standing_reports(match) if match.status == Status.REPORTED else {}
    return [
        coach
        for side, coach in zip(Side, match.parties, strict=True)
        if side not in reports
    ]


def _not_the_winner(match: Match) -> People:
    return [
        entry.coach_id
        for entry in match.entries
        if match.result and entry.id != match.result.winner_id
    ]


def _undecided(ids: Ids) -> Iterable[Petition]:
    pending = Q(id__in=ids, status=Petition.Status.PENDING)
    waivers = [
        w for w in Waiver.objects.filter(pending).with_items() if w.awaits_decision
    ]
    return chain(waivers, Substance.objects.filter(pending))


def _appealable(ids: Ids) -> Iterable[Protest | Waiver]:
    ruled = Protest.objects.filter(id__in=ids, settled=True).exclude(
        level=Level.COMMISSIONER
    )
    refused = Waiver.objects.filter(
        id__in=ids, status=Petition.Status.REFUSED, appeals=None
    )
    return chain(ruled.with_details(), refused.with_items())


def _undrawn(ids: Ids) -> QuerySet[Tournament]:
    return _running(ids).filter(stages=None)


def _granted(ids: Ids) -> QuerySet[Waiver]:
    granted = Waiver.objects.filter(id__in=ids, status=Petition.Status.GRANTED)
    return granted.with_items()


def _unplayed(ids: Ids) -> QuerySet[Match]:
    games = _games(ids, *TO_PLAY, Status.LIVE, Status.SUSPENDED)
    return games.exclude(id__in=_unconfirmed(ids))


def _final(ids: Ids) -> QuerySet[Match]:
    return _games(ids, Status.FINAL)


def _unanswered(ids: Ids) -> QuerySet[ErrorReport]:
    return ErrorReport.objects.filter(id__in=ids).unanswered().with_details()


def _parties(subject: Any) -> People:
    return list(subject.parties)


def _committee(petition: Petition) -> People:
    return deciders(petition.tournament, Action.DECIDE_WAIVER, petition.parties)


def _answerers(report: ErrorReport) -> People:
    return deciders(report.match.tournament, Action.ANSWER_ERROR, report.parties)


POLICIES: dict[str, DeadlinePolicy] = {
    Kind.REGISTRATION: DeadlinePolicy(
        pending=_undrawn,
        owed_by=_not_entered,
        followed_up_by=Action.SET_DEADLINE,
        step="Make the draw",
        route="stage_draw",
        public=True,
        announces_expiry=False,
    ),
    Kind.ROSTER_LOCK: DeadlinePolicy(
        pending=_running,
        owed_by=_coaches,
        followed_up_by=Action.SET_DEADLINE,
        step="Check the teams",
        route="entries",
        public=True,
    ),
    Kind.WAIVER_REQUESTS: DeadlinePolicy(
        pending=_running,
        owed_by=_coaches,
        followed_up_by=Action.SET_DEADLINE,
        step="See the requests",
        route="waivers",
        public=True,
        announces_expiry=False,
    ),
    Kind.WAIVER_DECISION: DeadlinePolicy(
        pending=_undecided,
        owed_by=_committee,
        followed_up_by=Action.CHASE_COMMITTEE,
        step="Decide it",
    ),
    Kind.WAIVER_EXPIRY: DeadlinePolicy(
        pending=_granted,
        owed_by=_parties,
        followed_up_by=Action.DECIDE_WAIVER,
        step="See the waiver",
        extend=renew,
    ),
    Kind.PLAY_BY: DeadlinePolicy(
        pending=_unplayed,
        owed_by=_parties,
        followed_up_by=Action.CORRECT_RESULT,
        step="Enter a forfeit or a score",
        route="result_enter",
        public=True,
    ),
    Kind.CONFIRMATION: DeadlinePolicy(
        pending=_unconfirmed,
        owed_by=_yet_to_confirm,
        followed_up_by=Action.CORRECT_RESULT,
        step="Settle the score",
    ),
    Kind.PROTEST: DeadlinePolicy(
        pending=_final,
        owed_by=_not_the_winner,
        followed_up_by=Action.CORRECT_RESULT,
        step="See the game and any protests",
        announces_expiry=False,
    ),
    Kind.APPEAL: DeadlinePolicy(
        pending=_appealable,
        owed_by=_parties,
        followed_up_by=Action.CORRECT_RESULT,
        step="See the decision",
        announces_expiry=False,
    ),
    Kind.ERROR_REPORT: DeadlinePolicy(
        pending=_unanswered,
        owed_by=_answerers,
        followed_up_by=Action.ANSWER_ERROR,
        step="Answer it",
    ),
}
