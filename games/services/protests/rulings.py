from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import Max

from games.models import Protest, Ruling, ScoreSheet
from games.queries.protests.rulings import remedies_for
from games.rules.protests import Level, Remedy, Subject, at_a_break
from games.services.protests.protests import authorize_decider, concerned, flag_match
from games.services.protests.remedies import REPLACED, Order, carry_out
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor
from league.services.leagues import lock_league
from league.services.notices.notices import notify
from tournaments.models import DeadlineKind
from tournaments.models.matches import Status
from tournaments.services.deadlines import start_window
from tournaments.services.locks import lock_tournament
from tournaments.services.results.later_games import LaterGames

# What a ruling takes from the one that it upholds.
TERMS = ("remedy", "changed_game", *REPLACED, "figure", "team", "until", "ban")


@transaction.atomic
def rule_on(
    actor: Actor,
    protest: Protest,
    reason: str,
    remedy: str,
    later_games: LaterGames | None = None,
    supersedes: str | None = None,
    cites: Collection[int] = (),
    **terms: Any,
) -> Ruling:
    """Gives a ruling and carries it out. `cites` are numbers of rulings, and `terms` are those of `Order`."""
    tournament = protest.tournament
    lock_tournament(tournament, protest)
    lock_league(tournament.league)
    change, level = authorize_decider(actor, protest)
    standing = protest.ruling
    if (
        standing
        and protest.settled
        and standing.level == level
        and supersedes != standing.id
    ):
        raise Conflict(
            f"{standing} has settled this protest. A further ruling must say that it supersedes that one."
        )
    if remedy not in remedies_for(protest, Level.COMMISSIONER):
        raise Invalid(f"“{remedy}” is not a remedy for this case.", "remedy")
    if remedy not in remedies_for(protest, level):
        raise Forbidden(
            f"That remedy is for the {Remedy(remedy).least_level}. Pass the protest up."
        )
    _check_break(protest)
    precedents = _precedents(actor, protest, cites)
    ruling = Ruling(
        league=tournament.league,
        number=tournament.league.rulings.aggregate(last=Max("number", default=0))[
            "last"
        ]
        + 1,
        protest=protest,
        supersedes=standing,
        level=level,
        ruled_by=change.person,
        reason=reason,
        remedy=remedy,
    )
    ruling.check_fields()
    if remedy == Remedy.UPHOLD:
        ruling.upholds = True
        for term in TERMS:
            setattr(ruling, term, getattr(standing, term))
    else:
        carry_out(change, ruling, Order(later_games, **terms))
    if (match := protest.match) and level is not Level.OFFICIAL:
        match.refresh_from_db()
        ruling.result = match.result if match.entries == protest.teams else None
    ruling.save()
    ruling.cites.set(precedents)
    flag_match(protest.save_checked(level=level, settled=True))
    if not ruling.final:
        start_window(tournament, DeadlineKind.APPEAL, protest)
    text = f"{ruling} on {match.label if match else protest.item.title}. {ruling.summary}. Reason: {reason}"
    change.audit(ruling, text)
    notify(
        {*concerned(protest), standing.ruled_by_id if standing else None}
        - {change.person.id},
        "ruling",
        text,
        protest,
    )
    return ruling


def _check_break(protest: Protest) -> None:
    match = protest.match
    if protest.subject == Subject.CALL and match and match.status == Status.LIVE:
        game = ScoreSheet.of(match).fold()
        if not at_a_break(game):
            raise Conflict(
                f"A referee's call is reviewed only at a break. The {game.period_name} is being played."
            )


def _precedents(
    actor: Actor, protest: Protest, numbers: Collection[int]
) -> list[Ruling]:
    found = list(
        Ruling.objects.visible_to(actor).filter(
            league=protest.tournament.league, number__in=numbers
        )
    )
    if missing := sorted(set(numbers) - {ruling.number for ruling in found}):
        raise Invalid(
            f"There is no Ruling {missing[0]}, or it is not yours to see.", "cites"
        )
    for ruling in found:
        if later := getattr(ruling, "superseded_by", None):
            raise Invalid(
                f"{ruling} was superseded by {later}, so it is no precedent.", "cites"
            )
    return found
