"""A protest or an appeal, from its filing until it reaches whoever will rule on it."""

from collections.abc import Sequence

from django.db import transaction

from games.models import Protest, ScoreSheet
from games.queries.protests.protests import hearers, staff_rights
from games.rules.protests import Level, Subject, bench, level_of
from inspections.models import Inspection, Item, Waiver
from inspections.rules.catalogue import CHECKS, MEASURES
from inspections.services.station.items import check_in_use, open_item
from inspections.services.waivers.appeals import failing_records
from league.errors import Conflict, Forbidden
from league.models import Actor, Comment, Photo
from league.queries.access import rights_in
from league.rules.access import Action
from league.services.changes import Change, begin_change
from league.services.committee.comments import add_comment
from league.services.notices.notices import notify
from league.services.photos import attach_photos
from tournaments.models import DeadlineKind, Duty, Match, Tournament
from tournaments.queries.results.playable import check_playable
from tournaments.services.deadlines import check_in_time, check_protest_window
from tournaments.services.locks import lock_tournament


@transaction.atomic
def file_protest(
    actor: Actor,
    match: Match,
    text: str,
    rule: str = "",
    period: int | None = None,
    moment: str = "",
    call: bool = False,
    photos: Sequence[bytes] = (),
) -> Protest:
    """`call` says that it disputes what the referee called on the field."""
    lock_tournament(match.tournament, match)
    change = begin_change(actor, Action.PROTEST, match.tournament, match.parties)
    check_playable(match)
    check_protest_window(change, match)
    if (
        repeat := match.protests.open()
        .filter(filed_by=change.person, text=text)
        .first()
    ):
        return repeat
    protest = Protest(
        match=match,
        home=match.home,
        visitor=match.visitor,
        period=period,
        moment=moment,
    )
    if call:
        referee = match.duties.filter(post=Duty.Post.REFEREE).first()
        protest.subject, protest.against = (
            Subject.CALL,
            referee.person if referee else None,
        )
    if (
        (game := ScoreSheet.of(match).fold()).started
        and not game.over
        and period in (None, game.period)
    ):
        protest.period = game.period
        protest.moment = moment or f"filed at {game.home_score}–{game.visitor_score}"
    return _lodge(change, match.tournament, protest, rule, text, photos)


@transaction.atomic
def appeal_waiver(
    actor: Actor, waiver: Waiver, text: str, photos: Sequence[bytes] = ()
) -> Protest:
    lock_tournament(waiver.tournament, waiver)
    change = begin_change(actor, Action.APPEAL, waiver.tournament, waiver.parties)
    if waiver.status != Waiver.Status.REFUSED:
        raise Conflict(
            f"Only a refused waiver can be appealed. This one is {waiver.status}."
        )
    _check_first_appeal(waiver)
    check_in_time(change, DeadlineKind.APPEAL, waiver, waiver.parties)
    protest = Protest(
        subject=Subject.WAIVER,
        waiver=waiver,
        home=waiver.item.entry,
        against=waiver.decided_by,
    )
    return _lodge(
        change, waiver.tournament, protest, _rule_name(waiver.rule), text, photos
    )


@transaction.atomic
def appeal_inspection(
    actor: Actor, item: Item, text: str, photos: Sequence[bytes] = ()
) -> Protest:
    change = open_item(actor, Action.APPEAL, item)
    check_in_use(item)
    if barred_by := getattr(item, "barred_by", ""):
        raise Conflict(
            f"{barred_by} disqualified {item}. Any appeal is against that ruling."
        )
    if not (records := failing_records(item)):
        raise Conflict(
            f"{item} has not failed inspection, so there is nothing to appeal."
        )
    record = records[-1]
    _check_first_appeal(record)
    protest = Protest(
        subject=Subject.INSPECTION,
        inspection=record,
        home=item.entry,
        against=record.inspector,
    )
    rule = next(
        (_rule_name(failure.rule) for failure in item.verdict.failures),
        record.get_act_display(),
    )
    return _lodge(change, item.tournament, protest, rule, text, photos)


@transaction.atomic
def reply(
    actor: Actor, protest: Protest, text: str, photos: Sequence[bytes] = ()
) -> Comment:
    """The other side's answer, or anyone's evidence. Everyone who can see the protest reads it."""
    change = _take_up(actor, Action.TESTIFY, protest)
    attach_photos(change, protest, photos)
    return add_comment(change, protest, text, [*concerned(protest), *hearers(protest)])


@transaction.atomic
def add_photos(actor: Actor, protest: Protest, photos: Sequence[bytes]) -> list[Photo]:
    return attach_photos(_take_up(actor, Action.TESTIFY, protest), protest, photos)


@transaction.atomic
def appeal_ruling(actor: Actor, protest: Protest, text: str) -> Protest:
    """The ruling holds until the next one supersedes it."""
    lock_tournament(protest.tournament, protest)
    change = begin_change(actor, Action.APPEAL, protest.tournament, protest.parties)
    ruling = protest.ruling
    if ruling is None or not protest.settled:
        raise Conflict(f"This is still waiting for the {protest.level}'s ruling.")
    if (higher := Level(ruling.level).above) is None:
        raise Conflict(f"{ruling} is final. There is no appeal from it.")
    check_in_time(change, DeadlineKind.APPEAL, protest, protest.parties)
    add_comment(change, protest, f"Appeal against {ruling}: {text}", ())
    return _send_to(
        higher, change, protest, "protest_appealed", f"has appealed against {ruling}"
    )


@transaction.atomic
def refer(actor: Actor, protest: Protest, text: str) -> Protest:
    """Passes it up without a ruling, as when it needs a remedy that the caller cannot give."""
    lock_tournament(protest.tournament, protest)
    change, higher = authorize_referral(actor, protest)
    _check_open(protest)
    add_comment(change, protest, f"Passed up: {text}", ())
    return _send_to(higher, change, protest, "protest_referred", "has passed up a case")


def authorize_decider(actor: Actor, protest: Protest) -> tuple[Change, Level]:
    """Anyone at the protest's level or above may rule, and does so at their own."""
    level = Level(protest.level)
    own = level_of(rights_in(actor, protest.tournament), protest.stakeholders)
    level = own if own and own.rank > level.rank else level
    return begin_change(
        actor, level.action, protest.tournament, protest.stakeholders
    ), level


def authorize_referral(actor: Actor, protest: Protest) -> tuple[Change, Level]:
    change, level = authorize_decider(actor, protest)
    if level.above is None:
        raise Forbidden(
            "Your ruling is the final one, so there is nobody to pass this to."
        )
    return change, level.above


def concerned(protest: Protest) -> set[str]:
    referees = (
        protest.match.duties.filter(post=Duty.Post.REFEREE) if protest.match else ()
    )
    return {
        person
        for person in (*protest.stakeholders, *(duty.person_id for duty in referees))
        if person
    }


def flag_match(protest: Protest) -> None:
    if match := protest.match:
        match.protested = match.protests.open().exists()
        match.save(update_fields=["protested"])


def _lodge(
    change: Change,
    tournament: Tournament,
    protest: Protest,
    rule: str,
    text: str,
    photos: Sequence[bytes],
) -> Protest:
    protest.save_checked(
        tournament=tournament, filed_by=change.person, rule=rule, text=text
    )
    attach_photos(change, protest, photos)
    did = "has filed a protest" if protest.match else "has appealed"
    return _send_to(
        Subject(protest.subject).first_level, change, protest, "protest_filed", did
    )


def _send_to(
    least: Level, change: Change, protest: Protest, notice: str, did: str
) -> Protest:
    protest.level, people = bench(staff_rights(protest), protest.stakeholders, least)
    protest.save_checked(settled=False)
    flag_match(protest)
    text = f"{change.person} {did}. {protest} is with the {protest.level}."
    change.audit(protest, text)
    notify({*concerned(protest), *people} - {change.person.id}, notice, text, protest)
    return protest


def _take_up(actor: Actor, action: Action, protest: Protest) -> Change:
    lock_tournament(protest.tournament, protest)
    change = begin_change(actor, action, protest.tournament, protest.parties)
    _check_open(protest)
    return change


def _check_open(protest: Protest) -> None:
    if protest.settled:
        raise Conflict(f"{protest.ruling} has settled this.")


def _check_first_appeal(decision: Waiver | Inspection) -> None:
    if decision.appeals.exists():
        raise Conflict(
            "This has been appealed already. The appeal is listed under the tournament's protests."
        )


def _rule_name(rule: str) -> str:
    return CHECKS[rule].label if rule in CHECKS else MEASURES[rule].label
