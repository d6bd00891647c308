"""The committee's business that reaches tournaments: adopting an amendment, and asking for feedback."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from league.errors import Conflict, Invalid, WayOut
from league.models import Actor, CommitteeItem, Edition
from league.queries.access import authorize, deciders
from league.rules.access import Action
from league.rules.rulebook import BadRulebook
from league.rules.rulebook.amendments import check_changes
from league.rules.words import day
from league.services.changes import begin_change
from league.services.committee.committee import check_open, close, raise_item
from league.services.leagues import lock_league
from league.services.notices.notices import notify
from tournaments.models import Announcement, Tournament
from tournaments.queries.committee import earliest_start, usually_change_over
from tournaments.services.announcements import post
from tournaments.services.locks import lock_tournament, lock_whole_league


@transaction.atomic
def adopt(
    actor: Actor,
    proposal: CommitteeItem,
    starts_on: date,
    tournaments: Collection[Tournament] | None = None,
    answer: str = "",
) -> Edition:
    """Makes a new edition. New tournaments take it, and these `tournaments` change over on the day."""
    league = proposal.league
    authorize(actor, Action.ADOPT, league)
    following = sorted(
        usually_change_over(proposal) if tournaments is None else tournaments,
        key=lambda t: t.id,
    )
    for tournament in following:
        lock_tournament(tournament)
    lock_league(league)
    proposal.refresh_from_db()
    change = begin_change(actor, Action.ADOPT, league)
    check_open(proposal)
    if proposal.kind != CommitteeItem.Kind.PROPOSAL:
        raise Conflict(f"Only a proposal can be adopted. This is a {proposal.kind}.")
    previous = league.editions.newest(proposal.base)
    if strays := [t for t in following if t.edition_id != previous.id or t.champion_id]:
        raise Invalid(
            f"{strays[0]} is over, or is not played under {previous}.", "tournaments"
        )
    try:
        if proposal.changes:
            check_changes(previous.rules, proposal.changes)
    except BadRulebook as error:
        raise Conflict(
            f"The rulebook has been amended since this was proposed. {error}"
        ) from None
    now = timezone.now()
    proposal.edition = edition = Edition.objects.create(
        created_at=now,
        league=league,
        base=previous.base,
        number=league.editions.filter(base=previous.base).latest("number").number + 1,
        previous=previous,
        starts_at=_start(previous, starts_on, now),
        values=previous.rules.amended(proposal.changes).values,
    )
    close(change, proposal, CommitteeItem.Status.ADOPTED, answer, announced=True)
    said = "; ".join(map(str, edition.amendments)) or proposal.title
    text = f"{edition} applies from {day(starts_on)}. {said}."
    for tournament in following:
        check_exceptions_fit(tournament, edition, "tournaments")
        tournament.save_checked(edition=edition)
        post(
            begin_change(actor, Action.ADOPT, tournament),
            tournament,
            Announcement.Kind.EDITION,
            text,
            tell=False,
        )
    members = league.people.exclude(id=change.person.id).values_list("id", flat=True)
    notify(members, "rules_amended", text, edition)
    return edition


@transaction.atomic
def cancel_edition(actor: Actor, edition: Edition) -> Edition:
    """Calls off an edition that has not begun. Its proposal is open again, to adopt or to decline."""
    league = edition.league
    authorize(actor, Action.ADOPT, league)
    lock_whole_league(league, edition)
    change = begin_change(actor, Action.ADOPT, league)
    _check_cancelable(edition)
    # An edition refuses to be saved again, so that its rules can never change.
    league.editions.filter(id=edition.id).update(canceled_at=timezone.now())
    edition.refresh_from_db()
    league.matters.filter(edition=edition).update(
        edition=None,
        status=CommitteeItem.Status.OPEN,
        answer="",
        closed_by=None,
        closed_at=None,
    )
    text = f"{edition} has been canceled, and will not come into force."
    change.audit(edition, text)
    for tournament in league.tournaments.filter(edition=edition):
        tournament.save_checked(edition=edition.previous)
        post(
            begin_change(actor, Action.ADOPT, tournament),
            tournament,
            Announcement.Kind.NEWS,
            text,
            tell=False,
        )
    members = league.people.exclude(id=change.person.id).values_list("id", flat=True)
    notify(members, "rules_amended", text, edition)
    return edition


def _check_cancelable(edition: Edition) -> None:
    if edition.canceled_at:
        raise Conflict(f"{edition} was canceled already.")
    if not edition.is_to_come:
        raise Conflict(
            f"{edition} has already begun. To change it back, propose another amendment."
        )
    newest = edition.league.editions.newest(edition.base)
    if newest != edition:
        raise Conflict(
            f"{newest} builds on this one. Cancel it first.",
            way_out=_way_to_cancel(newest),
        )


def _way_to_cancel(edition: Edition) -> WayOut:
    return WayOut(
        f"Cancel edition {edition.number}", reverse("edition_cancel", args=[edition.id])
    )


def _start(previous: Edition, starts_on: date, now: datetime) -> datetime:
    """Never before this moment, so that what was played this morning keeps its edition."""
    zone = previous.league.zone
    earliest = earliest_start(previous, now)
    if starts_on < (first := earliest.date()):
        if previous.begun_by(now):
            raise Invalid(
                f"Choose {day(first)} or later. Rules cannot change in the past.",
                "starts_on",
            )
        raise Invalid(
            f"Choose {day(first)} or later. {previous} begins then. To go ahead of it, cancel that edition, "
            "adopt this proposal, and then adopt the other again.",
            "starts_on",
            _way_to_cancel(previous),
        )
    # A slip in the year would hold up every later amendment.
    if starts_on > first + timedelta(days=366):
        raise Invalid(f"Choose a day within a year of {day(first)}.", "starts_on")
    return max(earliest, datetime.combine(starts_on, time(), zone))


def check_exceptions_fit(tournament: Tournament, edition: Edition, field: str) -> None:
    for own in (
        tournament.exceptions,
        *tournament.stages.values_list("exceptions", flat=True),
    ):
        exceptions = tournament.exceptions | own
        try:
            if edition.rules.amended(exceptions) != edition.rules:
                check_changes(edition.rules, exceptions)
        except BadRulebook as error:
            raise Invalid(
                f"This clashes with an exception in {tournament}. {error}", field
            ) from None


@transaction.atomic
def ask_for_feedback(actor: Actor, tournament: Tournament, text: str) -> CommitteeItem:
    league = tournament.league
    lock_league(league)
    change = begin_change(actor, Action.PROPOSE, league)
    if not tournament.matches.begun().exists():
        raise Conflict(
            f"No game of {tournament} has been played yet, so there is nothing to ask about."
        )
    if league.matters.filter(
        kind=CommitteeItem.Kind.FEEDBACK,
        scope_id=tournament.id,
        status=CommitteeItem.Status.OPEN,
    ):
        raise Conflict(
            f"The directors of {tournament} have been asked already. See the Committee page."
        )
    directors = deciders(tournament, Action.EDIT_TOURNAMENT, ())
    title = f"How did {tournament} go?"
    return raise_item(
        change,
        CommitteeItem.Kind.FEEDBACK,
        title,
        text,
        directors,
        scope_id=tournament.id,
    )
