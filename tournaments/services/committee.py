"""The committee's business that reaches tournaments: amendments, and feedback."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from league.errors import Conflict, Invalid, WayOut
from league.models import Actor, CommitteeItem, Edition, League
from league.models.wording import in_words
from league.queries.access import authorize, deciders
from league.rules.access import Action
from league.rules.phrases import Phrase, say
from league.rules.rulebook import BadRulebook
from league.rules.rulebook.amendments import check_changes
from league.rules.words import day
from league.services.changes import Change, changing, lock, publish, reload
from league.services.committee.committee import check_open, close, raise_item
from league.services.notices.notices import notify
from tournaments.models import Announcement, Tournament
from tournaments.queries.committee import earliest_start, usually_change_over
from tournaments.services.announcements import post


@transaction.atomic
def adopt(
    actor: Actor,
    proposal: CommitteeItem,
    starts_on: date,
    tournaments: Collection[Tournament] | None = None,
    answer: str = "",
) -> Edition:
    """Makes a new edition, which new tournaments take and these change over to."""
    authorize(actor, Action.ADOPT, proposal.league)
    if tournaments is None:
        tournaments = list(usually_change_over(proposal))
    following = _lock_all(tournaments)
    with changing(actor, Action.ADOPT, proposal) as (change, proposal):
        previous = proposal.league.editions.newest(proposal.base)
        _check_adoptable(proposal, previous, following)
        edition = _create_edition(proposal, previous, starts_on)
        proposal.edition = edition
        close(change, proposal, CommitteeItem.Status.ADOPTED, answer, announced=True)

        changes = "; ".join(map(str, edition.amendments)) or proposal.title
        phrase = say(
            "amendment.adopted", edition=edition, day=day(starts_on), changes=changes
        )
        for tournament in following:
            check_exceptions_fit(tournament, edition, "tournaments")
            tournament.save_checked(edition=edition)
            _announce(change, tournament, Announcement.Kind.EDITION, phrase)
        _tell_members(change, proposal.league, phrase, edition)
    return edition


def _lock_all(tournaments: Iterable[Tournament]) -> list[Tournament]:
    """Tournaments are locked in order of id, and before their league."""
    in_order = sorted(tournaments, key=lambda tournament: tournament.id)
    for tournament in in_order:
        lock(tournament)
    return [reload(tournament) for tournament in in_order]


def _check_adoptable(
    proposal: CommitteeItem, previous: Edition, following: Iterable[Tournament]
) -> None:
    check_open(proposal)
    if proposal.kind != CommitteeItem.Kind.PROPOSAL:
        raise Conflict(f"Only a proposal can be adopted. This is a {proposal.kind}.")
    for tournament in following:
        if tournament.edition_id != previous.id or tournament.champion_id:
            raise Invalid(
                f"{tournament} is over, or is not played under {previous}.",
                "tournaments",
            )
    try:
        if proposal.changes:
            check_changes(previous.rules, proposal.changes)
    except BadRulebook as error:
        raise Conflict(
            f"The rulebook has been amended since this was proposed. {error}"
        ) from None


def _create_edition(
    proposal: CommitteeItem, previous: Edition, starts_on: date
) -> Edition:
    now = timezone.now()
    # A canceled edition keeps its number, so this may be later than `previous`.
    last = proposal.league.editions.filter(base=previous.base).latest("number")
    return Edition.objects.create(
        created_at=now,
        league=proposal.league,
        base=previous.base,
        number=last.number + 1,
        previous=previous,
        starts_at=_start(previous, starts_on, now),
        values=previous.rules.amended(proposal.changes).values,
    )


def _announce(
    change: Change, tournament: Tournament, kind: str, phrase: Phrase
) -> None:
    in_tournament = replace(change, scope=tournament)
    post(in_tournament, tournament, kind, in_words(phrase), tell=False)
    publish(tournament)


def _tell_members(
    change: Change, league: League, phrase: Phrase, edition: Edition
) -> None:
    members = league.people.exclude(id=change.person.id).values_list("id", flat=True)
    notify(members, "rules_amended", phrase, edition)


@transaction.atomic
def cancel_edition(actor: Actor, edition: Edition) -> Edition:
    """Calls off an edition that has not begun. Its proposal is open again."""
    authorize(actor, Action.ADOPT, edition.league)
    # All of them, since any could take this edition while the change is being made.
    _lock_all(edition.league.tournaments.all())
    with changing(actor, Action.ADOPT, edition) as (change, edition):
        _check_cancelable(edition)
        league = edition.league
        # An edition refuses to be saved again, so that its rules can never change.
        league.editions.filter(id=edition.id).update(canceled_at=timezone.now())
        edition = reload(edition)
        CommitteeItem.objects.filter(edition=edition).update(
            edition=None,
            status=CommitteeItem.Status.OPEN,
            answer="",
            closed_by=None,
            closed_at=None,
        )
        phrase = say("amendment.canceled", edition=edition)
        change.audit(edition, phrase)
        for tournament in league.tournaments.filter(edition=edition):
            tournament.save_checked(edition=edition.previous)
            _announce(change, tournament, Announcement.Kind.NEWS, phrase)
        _tell_members(change, league, phrase, edition)
    return edition


def _check_cancelable(edition: Edition) -> None:
    if edition.canceled_at:
        raise Conflict(f"{edition} was canceled already.")
    if not edition.is_to_come:
        raise Conflict(
            f"{edition} has already begun. "
            "To change it back, propose another amendment."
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
    """Never before now, so that what was played this morning keeps its edition."""
    zone = previous.league.zone
    earliest = earliest_start(previous, now)
    first = earliest.date()
    if starts_on < first:
        if previous.begun_by(now):
            raise Invalid(
                f"Choose {day(first)} or later. Rules cannot change in the past.",
                "starts_on",
            )
        raise Invalid(
            f"Choose {day(first)} or later. {previous} begins then. "
            "To go ahead of it, cancel that edition, adopt this proposal, "
            "and then adopt the other again.",
            "starts_on",
            _way_to_cancel(previous),
        )
    # A slip in the year would hold up every later amendment.
    if starts_on > first + timedelta(days=366):
        raise Invalid(f"Choose a day within a year of {day(first)}.", "starts_on")
    return max(earliest, datetime.combine(starts_on, time(), zone))


def check_exceptions_fit(tournament: Tournament, edition: Edition, field: str) -> None:
    of_stages = tournament.stages.values_list("exceptions", flat=True)
    for own in (tournament.exceptions, *of_stages):
        exceptions = tournament.exceptions | own
        try:
            if edition.rules.amended(exceptions) != edition.rules:
                check_changes(edition.rules, exceptions)
        except BadRulebook as error:
            raise Invalid(
                f"This clashes with an exception in {tournament}. {error}", field
            ) from None


def ask_for_feedback(actor: Actor, tournament: Tournament, text: str) -> CommitteeItem:
    with changing(actor, Action.PROPOSE, tournament.league) as (change, league):
        if not tournament.matches.begun().exists():
            raise Conflict(
                f"No game of {tournament} has been played yet, "
                "so there is nothing to ask about."
            )
        asked = CommitteeItem.objects.filter(
            league=league,
            kind=CommitteeItem.Kind.FEEDBACK,
            scope_id=tournament.id,
            status=CommitteeItem.Status.OPEN,
        )
        if asked.exists():
            raise Conflict(
                f"The directors of {tournament} have been asked already. "
                "See the Committee page."
            )
        return raise_item(
            change,
            CommitteeItem.Kind.FEEDBACK,
            f"How did {tournament} go?",
            text,
            deciders(tournament, Action.EDIT_TOURNAMENT, ()),
            scope_id=tournament.id,
        )
