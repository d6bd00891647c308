"""What each kind of deadline is about, whom it reminds, and who must act when it passes."""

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
class Watch:
    # Of the subjects with these ids, those for which the deadline still matters.
    pending: Callable[[Ids], Iterable[Any]]
    owed_by: Callable[[Any], People]
    # Sentences in which {0} is the subject and {1} the time.
    reminder: str
    missed: str
    # Whoever may do this gets the task, which leads to this button and route. With none, to the subject.
    keeper: Action
    step: str
    route: str = ""
    # Anyone who can see the tournament can see it, and a director may extend it even in their own case.
    public: bool = False
    # Whether those who were reminded also hear that it has passed.
    tells_them: bool = True
    # Carries an extension over to the subject, and gives the time that results.
    extend: Callable[[Change, Any, datetime], datetime] | None = None

    def step_url(self, subject: Any) -> str:
        return (
            reverse(self.route, args=[subject.id])
            if self.route
            else str(subject.get_absolute_url())
        )


def _running(ids: Ids) -> QuerySet[Tournament]:
    return Tournament.objects.filter(id__in=ids, champion=None)


def _coaches(tournament: Tournament) -> People:
    return tournament.entries.playing().values_list("coach", flat=True)


def _not_entered(tournament: Tournament) -> People:
    if (
        tournament.registration == Tournament.Registration.CLOSED
        or not tournament.public
    ):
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
        w for w in Waiver.objects.filter(pending).with_items() if not w.item.withdrawn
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


WATCHES: dict[str, Watch] = {
    Kind.REGISTRATION: Watch(
        lambda ids: _running(ids).filter(stages=None),
        _not_entered,
        "Registration for {0} closes on {1}.",
        "Registration for {0} closed on {1}.",
        Action.SET_DEADLINE,
        "Make the draw",
        "stage_draw",
        public=True,
        tells_them=False,
    ),
    Kind.ROSTER_LOCK: Watch(
        _running,
        _coaches,
        "Rosters for {0} lock on {1}.",
        "Rosters for {0} locked on {1}.",
        Action.SET_DEADLINE,
        "Check the teams",
        "entries",
        public=True,
    ),
    Kind.WAIVER_REQUESTS: Watch(
        _running,
        _coaches,
        "Waiver requests for {0} close on {1}.",
        "Waiver requests for {0} closed on {1}.",
        Action.SET_DEADLINE,
        "See the requests",
        "waivers",
        public=True,
        tells_them=False,
    ),
    Kind.WAIVER_DECISION: Watch(
        _undecided,
        lambda petition: deciders(
            petition.tournament, Action.DECIDE_WAIVER, petition.parties
        ),
        "A request needs a decision by {1}: {0}.",
        "A request was not decided by {1}: {0}.",
        Action.CHASE_COMMITTEE,
        "Decide it",
    ),
    Kind.WAIVER_EXPIRY: Watch(
        lambda ids: Waiver.objects.filter(
            id__in=ids, status=Petition.Status.GRANTED
        ).with_items(),
        lambda waiver: waiver.parties,
        "A season waiver runs out on {1}: {0}.",
        "A season waiver ran out on {1}: {0}.",
        Action.DECIDE_WAIVER,
        "See the waiver",
        extend=renew,
    ),
    Kind.PLAY_BY: Watch(
        lambda ids: _games(ids, *TO_PLAY, Status.LIVE, Status.SUSPENDED).exclude(
            id__in=_unconfirmed(ids)
        ),
        lambda match: match.parties,
        "{0} must be played by {1}.",
        "{0} was not played by {1}.",
        Action.CORRECT_RESULT,
        "Enter a forfeit or a score",
        "result_enter",
        public=True,
    ),
    Kind.CONFIRMATION: Watch(
        _unconfirmed,
        _yet_to_confirm,
        "The score of {0} must be confirmed by {1}.",
        "The score of {0} was not confirmed by {1}.",
        Action.CORRECT_RESULT,
        "Settle the score",
    ),
    Kind.PROTEST: Watch(
        lambda ids: _games(ids, Status.FINAL),
        _not_the_winner,
        "Any protest of {0} must be filed by {1}.",
        "The time to protest {0} ended on {1}.",
        Action.CORRECT_RESULT,
        "See the game and any protests",
        tells_them=False,
    ),
    Kind.APPEAL: Watch(
        _appealable,
        lambda decided: decided.parties,
        "Any appeal must be filed by {1}: {0}.",
        "The time to appeal ended on {1}: {0}.",
        Action.CORRECT_RESULT,
        "See the decision",
        tells_them=False,
    ),
    Kind.ERROR_REPORT: Watch(
        lambda ids: ErrorReport.objects.filter(id__in=ids).unanswered().with_details(),
        lambda report: deciders(
            report.match.tournament, Action.ANSWER_ERROR, report.parties
        ),
        "{0} needs an answer by {1}.",
        "{0} was not answered by {1}.",
        Action.ANSWER_ERROR,
        "Answer it",
    ),
}
