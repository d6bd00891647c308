"""The demo's people and teams, all invented."""

from dataclasses import dataclass

from django.db import transaction
from django.utils.text import slugify

from league.models import Actor, League, Person
from league.rules.access import Role
from league.services.accounts.accounts import vouch_for
from league.services.leagues import create_league
from league.services.notices.notices import mark_read
from league.services.people.people import add_person
from league.services.people.roles import grant_role


@dataclass(frozen=True)
class Part:
    name: str
    title: str
    hint: str


CAST = {
    "coach": Part(
        "Zoë Marsh",
        "Coach",
        "See your next game, and agree on a time for an online one.",
    ),
    "director": Part(
        "Walt Okafor",
        "Tournament director",
        "Deal with a late coach at a 24-coach event, and draw the next.",
    ),
    "official": Part("Imani Brandt", "Official", "Weigh a team's figures."),
    "referee": Part("Gus Lindqvist", "Referee", "Keep the score of a live game."),
    "timekeeper": Part(
        "Theo Nakamura", "Timekeeper", "Work the clocks of a live game."
    ),
    "committee_chair": Part("Ruth Castellano", "Committee chair", "Decide a waiver."),
    "committee": Part(
        "Omar Whitfield",
        "Committee member",
        "Vote on a proposal, and read the waivers.",
    ),
    "commissioner": Part(
        "Marguerite Doyle", "Commissioner", "Rule on a protest, and adopt an amendment."
    ),
    "deputy": Part(
        "Lou Abernathy", "Deputy", "Rule on a protest of the commissioner's own game."
    ),
}

TEAMS = {
    "Buzz Kings": "Zoë Marsh",
    "Felt Rockets": "Dan O'Neil",
    "Tin Titans": "Ann Vale",
    "Prong Horns": "Curtis Bell",
    "Motor City Hum": "Priya Raman",
    "Harbor Shakers": "Hank Dombrowski",
    "Foam Ball Flyers": "Celia Fontaine",
    "Sixty Cycles": "Ray Tillman",
    "Backfield Drifters": "Noor Haddad",
    "Copper Coils": "Eddie Sokolov",
    "Lakeside Rumble": "June Whitlock",
    "Basement Bombers": "Marcus Oyelaran",
}


def address_of(name: str) -> str:
    return f"{slugify(name)}@example.org"


class Club:
    """The demo league, with everyone in it signed up."""

    @transaction.atomic
    def __init__(self) -> None:
        founder = CAST["commissioner"].name
        account = vouch_for(address_of(founder), operator=True)
        self.commissioner = Actor(account.save_checked(name=founder))
        self.league: League = create_league(
            self.commissioner, "Great Lakes Electric Football", "America/Detroit"
        )
        self.people: dict[str, Person] = {founder: self.league.people.get()}
        self.actors = {founder: self.commissioner}
        for role in Role:
            grant_role(
                self.commissioner, self.league, self.person(CAST[role].name), role
            )

    def person(self, name: str) -> Person:
        if name not in self.people:
            self.people[name] = add_person(
                self.commissioner, self.league, name, address_of(name)
            )
            self.actors[name] = Actor(vouch_for(address_of(name)))
        return self.people[name]

    def read_inboxes(self) -> None:
        for actor in self.actors.values():
            mark_read(actor)

    def staff(self, role: Role) -> Actor:
        return self.actors[CAST[role].name]

    def coach(self, team: object) -> Actor:
        return self.actors[TEAMS[str(team)]]
