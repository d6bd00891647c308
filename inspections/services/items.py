"""What the services for figures and for equipment have in common."""

from django.utils.text import Truncator

from inspections.models import Equipment, Figure, Item
from inspections.rules.catalogue import MEASURES
from inspections.rules.limits import judge
from league.errors import Conflict, Invalid
from league.models import Actor, Person
from league.rules.access import Action
from league.rules.rulebook import Rulebook
from league.services.access import Authority, authorize, rights_in
from tournaments.models import Entry
from tournaments.services.boards import mark_board
from tournaments.services.locks import lock_tournament

FAILED = "Failed inspection: "


def open_item(actor: Actor, action: Action, item: Item) -> Authority:
    """Takes the lock, rereads the item and authorizes."""
    tournament = item.tournament
    weighing = action is Action.INSPECT and isinstance(item, Figure)
    lock_tournament(tournament, item, counts="weighings" if weighing else "version")
    if item.entry:
        item.entry.tournament = tournament
    return authorize(actor, action, tournament, item.parties)


def credited(authority: Authority, subject: Item | Entry, inspector: Person | None) -> Person:
    """Who did the work: the person acting, or the `inspector` whose paper they are typing in."""
    if inspector and not rights_in(Actor(guest=inspector), subject.tournament).may(
        Action.INSPECT, subject.parties
    ):
        raise Invalid(f"{inspector} may not inspect {subject}.", "inspector")
    return inspector or authority.person


def check_in_use(item: Item) -> None:
    if item.withdrawn:
        raise Conflict(
            f"{item} has been taken {'out of use' if isinstance(item, Equipment) else 'off the roster'}."
        )


def update_board(authority: Authority, item: Item) -> None:
    """Keeps a board out of service while any of its equipment fails."""
    board = item.board if isinstance(item, Equipment) else None
    # A fault that the director gave is not the inspector's to lift.
    if board is None or (board.fault and not board.fault.startswith(FAILED)):
        return
    problems = [problem for each in board.equipment.with_history() for problem in each.verdict.problems]
    mark_board(authority, board, Truncator(FAILED + problems[0]).chars(200) if problems else "")


def problems_now(item: Item, rules: Rulebook | None = None) -> list[str]:
    """Its verdict's problems, each with today's limit if that is no longer the one that judged it.

    Whoever lists many items passes their tournament's `rules`, to read them once.
    """
    verdict, rules = item.verdict, rules or item.tournament.rules
    problems = [verdict.reason] * bool(verdict.reason)
    for failure in verdict.failures:
        now = judge(failure.rule, failure.value, item.sort, rules) if failure.rule in MEASURES else failure
        problems.append(f"{now}." if now.failed else f"{failure} of the time. It would pass a recheck now.")
    return problems
