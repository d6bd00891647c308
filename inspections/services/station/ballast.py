"""Ballast that falls off in a game. The caller holds the lock and has authorized."""

from uuid import NAMESPACE_OID, UUID, uuid4, uuid5

from inspections.models import Figure, Inspection
from inspections.rules.verdicts import Act
from league.queries.access import deciders
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import Change
from league.services.notices.notices import Message, notify, notify_all, retract
from tournaments.models import Match


def report_fallen_ballast(
    change: Change, figure: Figure, match: Match, event_id: str
) -> None:
    """Queues a recheck. `event_id` names the entry on the score sheet."""
    if figure.tournament.rules.flag("ballast.disqualifies"):
        act, sentence = Act.DISQUALIFIED, "recheck.ballast_disqualifies"
    else:
        act, sentence = Act.RECALLED, "recheck.ballast_recalls"
    report = _record(change, figure, _report_id(figure, event_id))
    report.save_checked(act=act, note=f"It fell in {match}.")
    phrase = say(sentence, figure=figure, game=match)
    change.audit(figure, phrase)
    notify_all(
        [Message(_concerned(figure), "recheck_needed", phrase, figure, cause=report)]
    )


def take_back_fallen_ballast(
    change: Change, figure: Figure, match: Match, event_id: str
) -> None:
    """Leaves the figure as it would stand if that entry had never been made."""
    report = figure.inspections.filter(client_id=_report_id(figure, event_id)).first()
    if report is None:
        return
    _record(change, figure, uuid4()).save_checked(undoes=report.client_id)
    phrase = say("recheck.ballast_taken_back", figure=figure, game=match)
    change.audit(figure, phrase)
    if retract([report]):
        notify(_concerned(figure), "inspection_corrected", phrase, figure)


def _report_id(figure: Figure, event_id: str) -> UUID:
    """Derived from the entry, so that undoing the entry finds its report.

    An entry that is undone and then restored gets a second report, with the next id.
    """
    undone = set(figure.inspections.values_list("undoes", flat=True))
    id = uuid5(NAMESPACE_OID, f"{figure.id}/{event_id}")
    while id in undone:
        id = uuid5(id, "again")
    return id


def _record(change: Change, figure: Figure, id: UUID) -> Inspection:
    edition = figure.tournament.edition_in_force
    return Inspection(
        client_id=id, figure=figure, edition=edition, inspector=change.person
    )


def _concerned(figure: Figure) -> list[str | None]:
    officials = deciders(figure.tournament, Action.INSPECT, figure.parties)
    return [*officials, *figure.parties]
