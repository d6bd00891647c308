"""Checks a scale, and calls back what it weighed while it was wrong."""

from collections import Counter
from collections.abc import Iterable
from uuid import UUID, uuid4

from inspections.models import Inspection, ScaleCheck, Tablet
from inspections.queries.station.scales import doubted_figures
from inspections.rules.scales import MAIN_SCALE, reads_true
from inspections.rules.verdicts import Act
from inspections.services.station.items import inspecting
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor
from league.queries.access import deciders
from league.rules.access import Action
from league.rules.measures import GRAMS, BadMeasure
from league.rules.phrases import say
from league.rules.words import count
from league.services.changes import Change
from league.services.notices.notices import Message, notify, notify_all, retract
from tournaments.models import Tournament


def check_scale(
    actor: Actor,
    tournament: Tournament,
    client_id: UUID,
    test_g: str,
    shown_g: str,
    scale: str = MAIN_SCALE,
    tablet: str = "",
) -> ScaleCheck:
    """`tablet` names the one that it was entered on. A repeat counts once."""
    test_mg = _milligrams(test_g, "test_g")
    shown_mg = _milligrams(shown_g, "shown_g")
    with inspecting(actor, tournament) as (change, tournament):
        if sent := ScaleCheck.objects.filter(client_id=client_id).first():
            stored = (sent.tournament_id, sent.test_mg, sent.shown_mg)
            if stored != (tournament.id, test_mg, shown_mg):
                raise Conflict("Another check was already recorded with this id.", "id")
            return sent
        if tournament.tablets.filter(name=tablet, status=Tablet.Status.REVOKED):
            raise Forbidden("A check from a revoked tablet does not count.")
        check = ScaleCheck(
            client_id=client_id,
            tournament=tournament,
            scale=scale,
            test_mg=test_mg,
            shown_mg=shown_mg,
            passed=reads_true(test_mg, shown_mg),
            checked_by=change.person,
        ).save_checked()
        if check.passed:
            change.audit(check, say("scale.passed", check=check))
        else:
            phrase = say("scale.failed", check=check)
            change.audit(check, phrase)
            directors = set(deciders(tournament, Action.RUN_EVENT, ()))
            readers = directors - {change.person.id}
            notify_all([Message(readers, "scale_failed", phrase, check, cause=check)])
    return check


def _milligrams(text: str, field: str) -> int:
    try:
        return GRAMS.parse(text)
    except BadMeasure as error:
        raise Invalid(str(error), field) from None


def take_back_check(actor: Actor, check: ScaleCheck) -> ScaleCheck:
    """For one that was mistyped. It then counts as neither good nor failed."""
    with inspecting(actor, check) as (change, check):
        if check.recalls.exists():
            raise Conflict("Figures were called back for this check. Undo that first.")
        if not check.taken_back:
            check.save_checked(taken_back=True)
            change.audit(check, say("scale.taken_back", check=check))
            retract([check])
    return check


def call_back(actor: Actor, check: ScaleCheck) -> int:
    """Returns how many figures. An official's own team is left to someone else."""
    with inspecting(actor, check) as (change, check):
        edition = check.tournament.edition_in_force
        recalls = [
            Inspection(
                client_id=uuid4(),
                figure=each.figure,
                edition=edition,
                inspector=change.person,
                act=Act.RECALLED,
                note=f"Called back, because a scale failed its check: {check}.",
            )
            for each in doubted_figures(check)
            if change.rights.may(Action.INSPECT, each.figure.parties)
        ]
        if not recalls:
            raise Conflict("There are no figures left for you to call back.")
        check.recalls.add(*Inspection.objects.bulk_create(recalls))
        _tell_teams(change, recalls, "scale.recalled", "recheck_needed")
    return len(recalls)


def undo_call_back(actor: Actor, check: ScaleCheck) -> int:
    """Each figure stands as if it had not been called. A newer weight still counts."""
    with inspecting(actor, check) as (change, check):
        recalls = [
            recall
            for recall in check.recalls.select_related("figure__entry")
            if recall.figure
            and change.rights.may(Action.INSPECT, recall.figure.parties)
        ]
        if not recalls:
            raise Conflict("There is no call-back left for you to undo.")
        Inspection.objects.bulk_create(
            Inspection(
                client_id=uuid4(),
                figure=recall.figure,
                edition_id=recall.edition_id,
                inspector=change.person,
                undoes=recall.client_id,
            )
            for recall in recalls
        )
        check.recalls.remove(*recalls)
        _tell_teams(change, recalls, "scale.recall_undone", "inspection_corrected")
    return len(recalls)


def _tell_teams(
    change: Change, recalls: Iterable[Inspection], sentence: str, kind: str
) -> None:
    """One audit line and one notice for each team."""
    teams = Counter(recall.figure.entry for recall in recalls if recall.figure)
    for entry, how_many in teams.items():
        phrase = say(sentence, team=entry, figures=count(how_many, "figure"))
        change.require(Action.INSPECT, entry.parties).audit(entry, phrase)
        notify(entry.parties, kind, phrase, entry)
