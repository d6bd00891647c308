from typing import TypedDict, Unpack

from django.core.exceptions import ValidationError
from django.db import transaction

from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor, Edition, League, LeagueRole, Person
from league.models.looks import validate_link
from league.queries.people import without_childrens_names
from league.rules.access import Action, Role
from league.rules.phrases import say
from league.rules.rulebook import Base, Rulebook
from league.services.changes import Change, changing
from league.services.photos import set_logo

MOST_LINKS = 6


class LeagueChanges(TypedDict, total=False):
    name: str
    time_zone: str
    small_club: bool
    color: str
    description: str
    links: list[str]


def check_may_create_league(actor: Actor) -> None:
    if not actor.signed_in().may_create_leagues:
        raise Forbidden(
            "Your account may not create leagues. Ask whoever runs this Boardtime."
        )


@transaction.atomic
def create_league(
    actor: Actor, name: str, time_zone: str, kind: str = League.Kind.TOURNAMENT
) -> League:
    check_may_create_league(actor)
    account = actor.signed_in()
    league = League().save_checked(
        name=name, time_zone=time_zone, **_settings_for(kind)
    )
    founder = Person.objects.create(
        league=league, name=account.name, email=account.email, account=account
    )
    LeagueRole.objects.create(league=league, person=founder, role=Role.COMMISSIONER)
    for base in Base:
        Edition.objects.create(
            league=league, base=base, number=1, values=Rulebook.built_in(base).values
        )
    change = Change(actor, league, "edit_league", founder)
    change.audit(league, say("league.founded", league=league))
    return league


def _settings_for(kind: str) -> dict[str, bool]:
    return {
        "small_club": kind != League.Kind.TOURNAMENT,
        "solitaire": kind == League.Kind.SOLITAIRE,
    }


def update_league(
    actor: Actor, league: League, kind: str = "", **changes: Unpack[LeagueChanges]
) -> League:
    with changing(actor, Action.EDIT_LEAGUE, league) as (change, league):
        values: dict[str, object] = {**changes}
        if kind:
            values |= _settings_for(kind)
        if values.get("solitaire") and not league.solitaire:
            _check_alone(change)
        if "description" in changes:
            values["description"] = without_childrens_names(
                league, changes["description"]
            )
        _check_links(changes.get("links", []))
        change.update(league, values)
    return league


def _check_alone(change: Change) -> None:
    """Anyone else would silently lose their notices and their right to protest."""
    others = change.scope.league.people.exclude(account=None)
    other = others.exclude(account=change.actor.account).first()
    if other:
        raise Conflict(
            f"{other} signs in to this league too, so it cannot be a solitaire league.",
            "kind",
        )


def _check_links(links: list[str]) -> None:
    if len(links) > MOST_LINKS:
        raise Invalid(f"There is room for {MOST_LINKS} links.", "links")
    for link in links:
        try:
            validate_link(link)
        except ValidationError:
            raise Invalid(f"“{link}” is not a web address.", "links") from None


def set_crest(actor: Actor, league: League, prepared: bytes | None) -> League:
    with changing(actor, Action.EDIT_LEAGUE, league) as (change, league):
        set_logo(change, league, prepared)
    return league
