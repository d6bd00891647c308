from collections.abc import Collection
from datetime import date
from functools import partial

from django.db.models import Max

from games.models import Protest, Ruling, ScoreSheet
from games.queries.protests.protests import deciding_level
from games.queries.protests.rulings import remedies_for
from games.rules.protests import Level, Remedy, Subject, at_a_break
from games.services.protests.protests import concerned, flag_match
from games.services.protests.remedies import REPLACED, Order, carry_out
from inspections.models import Figure
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor
from league.rules.access import Action, Rights
from league.rules.phrases import say
from league.services.changes import Change, lock, publish
from league.services.notices.notices import notify
from tournaments.models import DeadlineKind
from tournaments.models.matches import Status
from tournaments.queries.snapshot import Snapshot
from tournaments.services.deadlines import start_window
from tournaments.services.edits import editing
from tournaments.services.results.later_games import LaterGames

# What a ruling takes from the one that it upholds.
TERMS = ("remedy", "changed_game", *REPLACED, "figure", "team", "until", "ban")


def rule_on(
    actor: Actor,
    protest: Protest,
    reason: str,
    remedy: str,
    later_games: LaterGames | None = None,
    supersedes: str | None = None,
    cites: Collection[int] = (),
    home_score: int | None = None,
    visitor_score: int | None = None,
    forfeited_by: str | None = None,
    figure: Figure | None = None,
    side: str | None = None,
    until: date | None = None,
    trial: Snapshot | None = None,
) -> Ruling:
    """Gives a ruling and carries it out. `cites` are the numbers of other rulings."""
    order = Order(
        later_games, home_score, visitor_score, forfeited_by, figure, side, until
    )
    parties = protest.stakeholders
    with editing(actor, _right_to_rule, protest, parties, trial) as (edit, protest):
        # Rulings are numbered across the league, and a suspension holds throughout it.
        league = protest.tournament.league
        if not trial:
            lock(league)
        level = deciding_level(edit.change.rights, protest)
        # A team's coach may have changed before the lock was taken.
        edit = edit.require(level.action, protest.stakeholders)
        if protest.match:
            protest.match = edit.snapshot.get(protest.match)
        _check_unsettled(protest, level, supersedes)
        _check_remedy(protest, level, remedy)
        _check_break(protest)
        precedents = _precedents(actor, protest, cites)
        last = league.rulings.aggregate(number=Max("number", default=0))["number"]
        ruling = Ruling(
            league=league,
            number=last + 1,
            protest=protest,
            supersedes=protest.ruling,
            level=level,
            ruled_by=edit.change.person,
            reason=reason,
            remedy=remedy,
        )
        ruling.check_fields()
        if remedy == Remedy.UPHOLD:
            ruling.upholds = True
            for term in TERMS:
                setattr(ruling, term, getattr(ruling.supersedes, term))
        else:
            carry_out(edit, ruling, order)
        match = protest.match
        if match and level is not Level.OFFICIAL:
            ruling.result = match.result if match.entries == protest.teams else None
        edit.on_save(partial(_save, edit.change, ruling, precedents))
    return ruling


def _right_to_rule(rights: Rights, protest: Protest) -> Action:
    return deciding_level(rights, protest).action


def _save(change: Change, ruling: Ruling, precedents: list[Ruling]) -> None:
    protest = ruling.protest
    ruling.save()
    ruling.cites.set(precedents)
    protest.save_checked(level=ruling.level, settled=True)
    flag_match(protest)
    if not ruling.final:
        start_window(protest.tournament, DeadlineKind.APPEAL, protest)
    _announce(change, ruling)
    publish(ruling.league)


def _announce(change: Change, ruling: Ruling) -> None:
    protest = ruling.protest
    phrase = say(
        "ruling.given",
        ruling=str(ruling),
        subject=protest.match.label if protest.match else protest.item,
        summary=ruling.summary_phrase,
        reason=ruling.reason,
    )
    change.audit(ruling, phrase)
    people = concerned(protest)
    if ruling.supersedes:
        people.add(ruling.supersedes.ruled_by_id)
    notify(people - {change.person.id}, "ruling", phrase, protest)


def _check_unsettled(protest: Protest, level: Level, supersedes: str | None) -> None:
    """Someone at the same level may rule again only by naming the standing ruling."""
    standing = protest.ruling
    if standing is None or not protest.settled:
        return
    if standing.level == level and supersedes != standing.id:
        raise Conflict(
            f"{standing} has settled this protest. "
            "A further ruling must say that it supersedes that one."
        )


def _check_remedy(protest: Protest, level: Level, remedy: str) -> None:
    if remedy not in remedies_for(protest, Level.COMMISSIONER):
        raise Invalid(f"“{remedy}” is not a remedy for this case.", "remedy")
    if remedy not in remedies_for(protest, level):
        raise Forbidden(
            f"That remedy is for the {Remedy(remedy).least_level}. Pass the protest up."
        )


def _check_break(protest: Protest) -> None:
    match = protest.match
    if protest.subject == Subject.CALL and match and match.status == Status.LIVE:
        game = ScoreSheet.of(match).fold()
        if not at_a_break(game):
            raise Conflict(
                "A referee's call is reviewed only at a break. The "
                f"{game.period_name} is being played."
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
