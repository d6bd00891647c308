"""All that is held about one account, in the same form as a league's export."""

from collections import defaultdict
from collections.abc import Iterator
from typing import IO, Any

from django.db.models import Q, QuerySet

from boardtime.exports.league import write_tables
from boardtime.records import links_to_people
from games.models import StrategyGame, StrategyTurn
from inspections.models import Figure, Pin
from league.models import (
    Account,
    Actor,
    ApiToken,
    AuditEntry,
    Claim,
    Email,
    League,
    Mute,
    Notice,
)
from tournaments.models import (
    Answer,
    Entry,
    Match,
    Payment,
    Question,
    Result,
    Tournament,
)


def export_account(actor: Actor) -> IO[bytes]:
    return write_tables(_tables(actor.signed_in()))


def _tables(account: Account) -> Iterator[QuerySet[Any]]:
    actor = Actor(account)
    people = actor.people()
    entries = Entry.objects.filter(coach__in=people)
    matches = Match.objects.visible_to(actor).filter(
        Q(home__in=entries) | Q(visitor__in=entries)
    )
    own: list[QuerySet[Any]] = [
        Account.objects.filter(id=account.id),
        people,
        ApiToken.objects.filter(account=account),
        Claim.objects.filter(account=account),
        Mute.objects.filter(Q(account=account) | Q(person__in=people)),
        Notice.objects.visible_to(actor),
        AuditEntry.objects.filter(account=account),
        League.objects.joined_by(actor),
        Tournament.objects.visible_to(actor).filter(
            id__in=entries.values("tournament")
        ),
        Question.objects.filter(tournament__in=entries.values("tournament")),
        Answer.objects.filter(Q(person__in=people) | Q(person=None, entry__in=entries)),
        Payment.objects.filter(entry__in=entries),
        Figure.objects.filter(entry__in=entries),
        matches,
        Result.objects.filter(Q(match__in=matches) | Q(entered_by__in=people)),
        StrategyGame.objects.visible_to(actor),
        StrategyTurn.objects.filter(game__account=account),
    ]
    yield from own
    # The outbox only repeats the notices, and may hold a link that signs someone in.
    yield from _naming(actor, leaving_out={Email, Pin, *(rows.model for rows in own)})


def _naming(actor: Actor, leaving_out: set[Any]) -> Iterator[QuerySet[Any]]:
    """Every other record that names one of their people, as far as they may see it."""
    named: dict[Any, Q] = defaultdict(Q)
    for model, field in links_to_people():
        if model not in leaving_out:
            named[model] |= Q(**{f"{field}__in": actor.people()})
    for model, condition in named.items():
        rows = model._default_manager.filter(condition)
        if hasattr(rows, "visible_to"):
            rows = rows.visible_to(actor)
        yield rows
