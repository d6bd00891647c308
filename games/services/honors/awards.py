"""Naming a league's awards, and giving them at its events."""

from typing import TypedDict, Unpack

from games.models import Award, AwardWinner
from games.queries.honors.awards import award_scope
from games.queries.honors.honors import award_honor
from games.services.honors.names import check_name_is_free
from inspections.models import Figure
from league.errors import Conflict, Invalid
from league.models import Actor, League, Notice
from league.models.attachments import naming
from league.queries.people import without_childrens_names
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import (
    authorize_in,
    changing,
    lock,
    locked,
    publish,
    reload,
)
from league.services.notices.notices import notify
from tournaments.models import Entry, Tournament
from tournaments.models.tournaments import AnyTournament


class AwardChanges(TypedDict, total=False):
    name: str
    goes_to: str


def add_award(actor: Actor, league: League, name: str, goes_to: str) -> Award:
    """Open to the director of any one event, who may need it at the closing."""
    with locked(league) as league:
        change = authorize_in(actor, Action.GIVE_AWARDS, AnyTournament(league))
        name = without_childrens_names(league, name)
        award = Award(league=league, name=name, goes_to=goes_to)
        _check(award)
        award.save()
        change.audit(award, say("award.named", award=award))
        publish(league)
    return award


def update_award(actor: Actor, award: Award, **changes: Unpack[AwardChanges]) -> Award:
    with locked(award) as award:
        change = authorize_in(actor, Action.GIVE_AWARDS, award_scope(award))
        new_recipient = changes.get("goes_to", award.goes_to) != award.goes_to
        if new_recipient and award.winners.exists():
            raise Conflict(
                f"{award} has been given, so who it goes to cannot change. "
                "Name another award instead.",
                "goes_to",
            )
        if "name" in changes:
            changes["name"] = without_childrens_names(award.league, changes["name"])
        change.update(award, changes, _check)
        publish(award.league)
    return award


def remove_award(actor: Actor, award: Award) -> None:
    with locked(award) as award:
        change = authorize_in(actor, Action.GIVE_AWARDS, award_scope(award))
        if given := award.winners.first():
            raise Conflict(
                f"{award} was given at {given.tournament}. Take it back there first."
            )
        change.audit(award, say("award.removed", award=award))
        award.delete()
        publish(award.league)


def _check(award: Award) -> None:
    award.check_fields()
    check_name_is_free(award, award.league.awards.all())


def give_award(
    actor: Actor,
    tournament: Tournament,
    award: Award,
    entry: Entry | None = None,
    figure: Figure | None = None,
    note: str = "",
) -> AwardWinner:
    """A coach is named by their team's `entry`. A closed event can still give one."""
    with changing(actor, Action.GIVE_AWARDS, tournament) as (change, tournament):
        league = tournament.league
        lock(league)
        award = reload(award)
        if award.league_id != league.id:
            raise Invalid(f"{award} is not an award of {league}.", "award")
        winner = _new_winner(tournament, award, entry, figure)
        _check_not_given(winner)
        winner.save_checked(note=without_childrens_names(league, note))

        phrase = say("award.given", award=award, to=_named(winner), event=tournament)
        change.audit(winner, phrase)
        readers = set(winner.entry.parties) - {change.person.id}
        notify(readers, "award", phrase, winner)
    return winner


def take_back_award(actor: Actor, winner: AwardWinner) -> None:
    with changing(actor, Action.GIVE_AWARDS, winner) as (change, winner):
        phrase = say("award.taken_back", award=winner.award, to=_named(winner))
        change.audit(winner, phrase)
        Notice.objects.filter(**naming(winner)).delete()
        winner.delete()


def _new_winner(
    tournament: Tournament, award: Award, entry: Entry | None, figure: Figure | None
) -> AwardWinner:
    field = "entry"
    if award.goes_to == Award.Recipient.FIGURE:
        field = "figure"
        if figure is None or (entry and figure.entry_id != entry.id):
            raise Invalid(f"{award} goes to a player. Choose one of a team's.", field)
        entry = figure.entry
    elif entry is None or figure:
        raise Invalid(f"{award} goes to a {award.goes_to}. Choose the team.", field)

    entry = reload(entry)
    if entry.tournament_id != tournament.id:
        raise Invalid(f"{entry} is not a team in {tournament}.", field)
    winner = AwardWinner(award=award, tournament=tournament, entry=entry, figure=figure)
    if award.goes_to == Award.Recipient.COACH:
        if entry.coach is None:
            raise Invalid(f"{award} goes to a coach, and {entry} has none.", field)
        winner.coach = entry.coach
    return winner


def _check_not_given(winner: AwardWinner) -> None:
    for earlier in winner.tournament.award_winners.filter(award=winner.award):
        if _identity(earlier) == _identity(winner):
            name = award_honor(winner).winner
            raise Conflict(f"{name} already has {winner.award} at this event.")


def _identity(winner: AwardWinner) -> object:
    """One coach may have two teams, and one player two figures."""
    player = award_honor(winner).player
    return winner.coach_id or (winner.entry_id, player and player.key)


def _named(winner: AwardWinner) -> object:
    if player := award_honor(winner).player:
        return say("item.of_team", item=player.name, team=winner.entry)
    return winner.coach or winner.entry
