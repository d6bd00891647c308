"""Works out, with no lock, all that drafting or publishing new places will write."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from datetime import timedelta

from league.errors import Conflict
from league.models import AuditEntry, Email, Notice, Person
from league.models.records import Record
from league.rules.phrases import Phrase, say
from league.rules.words import count
from league.services.changes import Change
from league.services.notices.notices import Message, notices_and_emails
from tournaments.models import Duty, Match, Move
from tournaments.queries.scheduling.places import Place, place_of
from tournaments.queries.scheduling.rows import ScheduleRows, key_of
from tournaments.queries.scheduling.snapshots import ScheduleSnapshot, snapshot_of
from tournaments.rules.scheduling.problem import Schedule
from tournaments.rules.scheduling.replanning import with_officials
from tournaments.services.bulk import (
    BulkWrite,
    prepare_delete,
    prepare_insert,
    prepare_update,
)
from tournaments.services.scheduling.notices import move_messages
from tournaments.services.scheduling.places import PLACE_FIELDS

# A replan may start a game at once, and its director needs a while to look it over.
TIME_TO_CHECK = timedelta(minutes=10)

# By game key.
Places = Mapping[str, Place]


@dataclass
class ScheduleUpdate:
    writes: list[BulkWrite] = field(default_factory=list)
    audit_lines: list[tuple[Record, Phrase]] = field(default_factory=list)

    def add_notices(self, messages: Iterable[Message]) -> None:
        notices, emails = notices_and_emails(messages)
        self.writes += [prepare_insert(Notice, notices), prepare_insert(Email, emails)]

    def write(self) -> None:
        for write in self.writes:
            write.run()

    def save(self, change: Change) -> None:
        self.write()
        AuditEntry.objects.bulk_create(
            change.audit_entry(subject, phrase) for subject, phrase in self.audit_lines
        )


def places_in(snapshot: ScheduleSnapshot, bookings: Schedule) -> dict[str, Place]:
    """A plan's place for each game to come, or an empty place where it has none."""
    boards = {board.id: board for board in snapshot.rows.boards}
    places = {}
    for key, match in snapshot.to_come().items():
        booking = bookings.get(key)
        if booking:
            board = boards.get(booking.board or "")
            places[key] = Place(board, booking.starts_at, match.venue)
        else:
            places[key] = Place()
    return places


def prepare_places(
    snapshot: ScheduleSnapshot, places: Places, publish: bool
) -> ScheduleUpdate:
    if publish:
        return prepare_publication(snapshot, places)
    return prepare_draft(snapshot, places)


def prepare_draft(snapshot: ScheduleSnapshot, places: Places) -> ScheduleUpdate:
    rows = snapshot.rows
    old_moves = []
    new_moves = []
    unpublished = []
    for key, place in places.items():
        match = rows.matches[key]
        if match.id in rows.moves:
            old_moves.append(rows.moves[match.id])
        if place == place_of(match):
            continue
        if match.published:
            new_moves.append(
                Move(
                    match=match,
                    created_at=rows.read_at,
                    not_begun=match.id in rows.at_boards,
                    **place._asdict(),
                )
            )
        else:
            # Its draw is still private, so it can move at once.
            unpublished.append(copy(match).put(*place))
    return ScheduleUpdate(
        [
            prepare_delete(Move, old_moves),
            prepare_insert(Move, new_moves),
            prepare_update(Match, unpublished, PLACE_FIELDS),
        ]
    )


def prepare_publication(snapshot: ScheduleSnapshot, places: Places) -> ScheduleUpdate:
    """Publishes the draft, with these places laid over it."""
    rows = snapshot.rows
    _check_draft_is_fresh(snapshot, places)
    changed = []
    moved = []
    for key, drafted in snapshot.to_come().items():
        stored = rows.matches[key]
        game = copy(stored).put(*places.get(key, place_of(drafted)))
        has_moved = place_of(game) != place_of(stored)
        # A game that stays where it is may still have a new length.
        if has_moved or game.ends_at != stored.ends_at:
            changed.append(game)
        if has_moved and game.published:
            moved.append(game)

    update = ScheduleUpdate()
    update.writes.append(
        prepare_update(Match, changed, _fields_to_write(rows, changed))
    )
    update.writes.append(prepare_delete(Move, list(rows.moves.values())))
    if moved:
        released = _clashing_duties(rows, changed)
        _release_officials(update, rows, released)
        phrase = say("schedule.published", games=count(len(moved), "game"))
        update.audit_lines.append((rows.timetable.tournament, phrase))
        update.add_notices(move_messages(moved, released=released))
    return update


def _fields_to_write(rows: ScheduleRows, games: Sequence[Match]) -> list[str]:
    """Rewriting an indexed column is slow, even with the value that it has."""
    pairs = [(game, rows.matches[key_of(game)]) for game in games]
    return [
        name
        for name in PLACE_FIELDS
        if any(getattr(new, name) != getattr(old, name) for new, old in pairs)
    ]


def _check_draft_is_fresh(snapshot: ScheduleSnapshot, places: Places) -> None:
    """Refuses a drafted time that has gone by since it was given.

    One that was already past when it was given is only a record, and may stand.
    """
    rows = snapshot.rows
    stale = 0
    for key in snapshot.drafted - places.keys():
        move = rows.moves[rows.matches[key].id]
        if (
            move.starts_at
            and move.created_at < move.starts_at + TIME_TO_CHECK < rows.read_at
        ):
            stale += 1
    if stale:
        raise Conflict(
            f"This draft has waited too long: the new time of {count(stale, 'game')} "
            "has passed. Replan from now, or discard it."
        )


def _clashing_duties(rows: ScheduleRows, changed: Sequence[Match]) -> list[Duty]:
    """The duties that cannot be done once these games are in their new places."""
    if not rows.duties:
        return []
    before = snapshot_of(rows, draft=False)
    after = snapshot_of(rows.after_saving(changed))
    staffed = with_officials(after.problem, after.bookings, before.bookings)
    clashing = set()
    for key in before.bookings.keys() & after.bookings.keys():
        for person in after.bookings[key].officials:
            if person not in staffed[key].officials:
                clashing.add((after.matches[key].id, person))
    return [duty for duty in rows.duties if (duty.match_id, duty.person_id) in clashing]


def _release_officials(
    update: ScheduleUpdate, rows: ScheduleRows, duties: Sequence[Duty]
) -> None:
    update.writes.append(prepare_delete(Duty, duties))
    matches = {match.id: match for match in rows.matches.values()}
    games_by_person: defaultdict[Person, list[Match]] = defaultdict(list)
    for duty in duties:
        games = games_by_person[rows.officials[duty.person_id]]
        if matches[duty.match_id] not in games:
            games.append(matches[duty.match_id])
    messages = []
    for person, games in games_by_person.items():
        for game in games:
            phrase = say("duty.released", person=person, game=game)
            update.audit_lines.append((game, phrase))
        phrase = say("duty.no_longer_needed", games=games)
        messages.append(Message([person.id], "duty", phrase, games[0]))
    update.add_notices(messages)
