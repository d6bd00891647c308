"""A protest or an appeal, from its filing until it reaches whoever will rule on it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from games.models import Protest, ScoreSheet
from games.queries.protests.protests import (
    check_protest_window,
    deciding_level,
    hearers,
    level_above,
    staff_rights,
)
from games.rules.protests import Level, Subject, bench
from inspections.models import Inspection, Item, Waiver
from inspections.rules.catalogue import CHECKS, MEASURES
from inspections.services.station.items import check_in_use
from inspections.services.waivers.appeals import failing_records
from league.errors import Conflict
from league.models import Actor, Comment, Photo
from league.rules.access import Action, Rights
from league.rules.phrases import say
from league.services.changes import Change, changing, locked
from league.services.committee.comments import add_comment
from league.services.notices.notices import notify
from league.services.photos import attach_photos
from tournaments.models import DeadlineKind, Duty, Match
from tournaments.queries.results.playable import check_playable
from tournaments.services.deadlines import check_in_time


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
    with changing(actor, Action.PROTEST, match) as (change, match):
        if match.tournament.league.solitaire:
            raise Conflict("A solitaire league has no protests. Correct the result.")
        check_playable(match)
        check_protest_window(change.rights, match)
        repeat = match.protests.open().filter(filed_by=change.person, text=text).first()
        if repeat:
            return repeat
        protest = Protest(
            tournament=match.tournament,
            match=match,
            home=match.home,
            visitor=match.visitor,
            period=period,
            moment=moment,
            rule=rule,
            text=text,
        )
        if call:
            referee = match.duties.filter(post=Duty.Post.REFEREE).first()
            protest.subject = Subject.CALL
            protest.against = referee.person if referee else None
        game = ScoreSheet.of(match).fold()
        if game.started and not game.over and period in (None, game.period):
            score = f"{game.home_score}–{game.visitor_score}"
            protest.period = game.period
            protest.moment = moment or f"filed at {score}"
        return _file(change, protest, photos)


def appeal_waiver(
    actor: Actor, waiver: Waiver, text: str, photos: Sequence[bytes] = ()
) -> Protest:
    with changing(actor, Action.APPEAL, waiver) as (change, waiver):
        if waiver.status != Waiver.Status.REFUSED:
            raise Conflict(
                f"Only a refused waiver can be appealed. This one is {waiver.status}."
            )
        _check_first_appeal(waiver)
        check_in_time(change, DeadlineKind.APPEAL, waiver, waiver.parties)
        protest = Protest(
            tournament=waiver.tournament,
            subject=Subject.WAIVER,
            waiver=waiver,
            home=waiver.item.entry,
            against=waiver.decided_by,
            rule=_rule_name(waiver.rule),
            text=text,
        )
        return _file(change, protest, photos)


def appeal_inspection(
    actor: Actor, item: Item, text: str, photos: Sequence[bytes] = ()
) -> Protest:
    with changing(actor, Action.APPEAL, item) as (change, item):
        check_in_use(item)
        if barred_by := getattr(item, "barred_by", ""):
            raise Conflict(
                f"{barred_by} disqualified {item}. Any appeal is against that ruling."
            )
        records = failing_records(item)
        if not records:
            raise Conflict(
                f"{item} has not failed inspection, so there is nothing to appeal."
            )
        record = records[-1]
        _check_first_appeal(record)
        failures = item.verdict.failures
        protest = Protest(
            tournament=item.tournament,
            subject=Subject.INSPECTION,
            inspection=record,
            home=item.entry,
            against=record.inspector,
            rule=_rule_name(failures[0].rule) if failures else record.get_act_display(),
            text=text,
        )
        return _file(change, protest, photos)


def reply(
    actor: Actor, protest: Protest, text: str, photos: Sequence[bytes] = ()
) -> Comment:
    """The other side's answer, or anyone's evidence, for all who see the protest."""
    with changing(actor, Action.TESTIFY, protest) as (change, protest):
        _check_open(protest)
        attach_photos(change, protest, photos)
        readers = [*concerned(protest), *hearers(protest)]
        return add_comment(change, protest, text, readers)


def add_photos(actor: Actor, protest: Protest, photos: Sequence[bytes]) -> list[Photo]:
    with changing(actor, Action.TESTIFY, protest) as (change, protest):
        _check_open(protest)
        return attach_photos(change, protest, photos)


def appeal_ruling(actor: Actor, protest: Protest, text: str) -> Protest:
    """The ruling holds until the next one supersedes it."""
    with changing(actor, Action.APPEAL, protest) as (change, protest):
        ruling = protest.ruling
        if ruling is None or not protest.settled:
            raise Conflict(f"This is still waiting for the {protest.level}'s ruling.")
        higher = Level(ruling.level).above
        if higher is None:
            raise Conflict(f"{ruling} is final. There is no appeal from it.")
        check_in_time(change, DeadlineKind.APPEAL, protest, protest.parties)
        add_comment(change, protest, f"Appeal against {ruling}: {text}", ())
        _send_to(higher, change, protest, "protest_appealed", "protest.ruling_appealed")
        return protest


def refer(actor: Actor, protest: Protest, text: str) -> Protest:
    """Passes it up with no ruling, as when the caller cannot give the right remedy."""
    with deciding(actor, protest) as (change, protest):
        higher = level_above(deciding_level(change.rights, protest))
        _check_open(protest)
        add_comment(change, protest, f"Passed up: {text}", ())
        _send_to(higher, change, protest, "protest_referred", "protest.referred")
        return protest


@contextmanager
def deciding(actor: Actor, protest: Protest) -> Iterator[tuple[Change, Protest]]:
    """`changing`, for someone who may rule on the protest."""

    def action(rights: Rights, protest: Protest) -> Action:
        return deciding_level(rights, protest).action

    # Locked first, so that those with a stake in it are read as they stand.
    with (
        locked(protest) as protest,
        changing(actor, action, protest, protest.stakeholders) as (change, protest),
    ):
        yield change, protest


def concerned(protest: Protest) -> set[str]:
    people = list(protest.stakeholders)
    if protest.match:
        referees = protest.match.duties.filter(post=Duty.Post.REFEREE)
        people += referees.values_list("person", flat=True)
    return {person for person in people if person}


def flag_match(protest: Protest) -> None:
    if match := protest.match:
        match.protested = match.protests.open().exists()
        match.save(update_fields=["protested"])


def _file(change: Change, protest: Protest, photos: Sequence[bytes]) -> Protest:
    protest.save_checked(filed_by=change.person)
    attach_photos(change, protest, photos)
    level = Subject(protest.subject).first_level
    sentence = "protest.filed" if protest.match else "protest.appealed"
    _send_to(level, change, protest, "protest_filed", sentence)
    return protest


def _send_to(
    lowest: Level, change: Change, protest: Protest, notice: str, sentence: str
) -> None:
    """To the first level, from `lowest` up, that has someone with no stake in it."""
    level, people = bench(staff_rights(protest), protest.stakeholders, lowest)
    protest.save_checked(level=level, settled=False)
    flag_match(protest)
    phrase = say(
        sentence,
        person=change.person,
        protest=protest,
        level=level,
        ruling=str(protest.ruling or ""),
    )
    change.audit(protest, phrase)
    notify({*concerned(protest), *people} - {change.person.id}, notice, phrase, protest)


def _check_open(protest: Protest) -> None:
    if protest.settled:
        raise Conflict(f"{protest.ruling} has settled this.")


def _check_first_appeal(decision: Waiver | Inspection) -> None:
    if decision.appeals.exists():
        raise Conflict(
            "This has been appealed already. The appeal is listed under the "
            "tournament's protests."
        )


def _rule_name(rule: str) -> str:
    return CHECKS[rule].label if rule in CHECKS else MEASURES[rule].label
