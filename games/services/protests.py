from typing import Any

from django.db import transaction
from django.db.models import Max

from games.models import Protest, Ruling
from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.services.access import Authority, authorize, deciders
from league.services.leagues import lock_league
from league.services.notices import notify
from tournaments.models import Match
from tournaments.rules.outcomes import Kind
from tournaments.services.brackets import LaterGames
from tournaments.services.locks import lock_tournament
from tournaments.services.results import check_playable, outcome_for, record_result, reset_match


@transaction.atomic
def file_protest(actor: Actor, match: Match, text: str) -> Protest:
    lock_tournament(match.tournament, match)
    authority = authorize(actor, Action.PROTEST, match.tournament, match.parties)
    check_playable(match)
    if repeat := match.protests.open().filter(filed_by=authority.person, text=text).first():
        return repeat
    protest = Protest(match=match, home=match.home, visitor=match.visitor, filed_by=authority.person)
    protest.save_checked(text=text)
    authority.audit(protest, f"Protested {match}: {text}")
    told = {*match.parties, *deciders(match.tournament, Action.RULE, match.parties)} - {authority.person.id}
    notify(told, "protest_filed", f"{authority.person} has protested {match}.", protest)
    return protest


@transaction.atomic
def rule_on(
    actor: Actor,
    protest: Protest,
    reason: str,
    remedy: str,
    later_games: LaterGames | None = None,
    supersedes: str | None = None,
    **terms: Any,
) -> Ruling:
    """Gives a final ruling and carries it out. `terms` are the amended score, or who forfeits."""
    match, tournament = protest.match, protest.match.tournament
    lock_tournament(tournament, match)
    lock_league(tournament.league)
    authority = authorize(actor, Action.RULE, tournament, protest.parties)
    standing = Ruling.objects.filter(protest=protest).last()
    if standing and supersedes != standing.id:
        raise Conflict(
            f"{standing} has settled this protest. A further ruling must say that it supersedes that one."
        )
    number = tournament.league.rulings.aggregate(last=Max("number", default=0))["last"] + 1
    same_teams = (match.home_id, match.visitor_id) == (protest.home_id, protest.visitor_id)
    if remedy != Ruling.Remedy.STANDS:
        if not same_teams:
            raise Conflict(f"A correction has since made this {match}, so there is no result left to change.")
        _carry_out(authority, match, remedy, f"Ruling {number}. {reason}", later_games, terms)
    ruling = Ruling(
        league=tournament.league,
        protest=protest,
        supersedes=standing,
        ruled_by=authority.person,
        result=match.result if same_teams else None,
    ).save_checked(number=number, reason=reason, remedy=remedy)
    text = f"{ruling} on {match.label}. {ruling.summary}. Reason: {reason}"
    authority.audit(ruling, text)
    notify([*protest.parties, protest.filed_by_id], "ruling", text, ruling)
    return ruling


def _carry_out(
    authority: Authority,
    match: Match,
    remedy: str,
    why: str,
    later_games: LaterGames | None,
    terms: dict[str, Any],
) -> None:
    if remedy == Ruling.Remedy.REPLAY:
        return reset_match(authority, match, why, later_games)
    if remedy == Ruling.Remedy.FORFEIT:
        outcome = outcome_for(match.tournament, Kind.FORFEIT, forfeited_by=terms.get("forfeited_by"))
    elif remedy == Ruling.Remedy.AMEND_SCORE:
        outcome = outcome_for(
            match.tournament, Kind.PLAYED, terms.get("home_score"), terms.get("visitor_score")
        )
    else:
        raise Invalid(f"There is no remedy called “{remedy}”.", "remedy")
    return record_result(authority, match, outcome, why, later_games)
