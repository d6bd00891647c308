"""A tournament under way with one of everything, and the routes to try on it."""

import re
from importlib import import_module
from pathlib import Path

from league.rules.access import TOURNAMENT_ROLES, Role
from tests.support.club import Member
from tournaments.services.roles import appoint

LISTS = {
    f"{file.parent.name}.{file.stem}": import_module(
        f"tests.{file.parent.name}.{file.stem}"
    )
    for file in sorted(Path(__file__).parents[1].glob("*/routes*.py"))
}


class Scene:
    """T1, whose coach is `coach`, plays T4 in `match`.

    Directors and crew serve these tournaments only.
    """

    def __init__(self, club, routes):
        self.club, self.league = club, club.league
        self.crew = {role: club.member(role.label.title()) for role in TOURNAMENT_ROLES}
        self.event = self.new_event(4)
        self.tournament, self.stage = self.event.tournament, self.event.draw()
        self.entry, self.match = self.event[1], self.event.game(1, 4)
        self.callers = {
            role.value: self.crew.get(role) or getattr(club, role) for role in Role
        }
        coaches = self.event.coaches
        self.callers |= {
            "coach": coaches[1],
            "rival": coaches[2],
            "outsider": club.outsider,
            "nobody": Member(),
        }
        for module in dict.fromkeys((LISTS["league.routes"], routes)):
            module.set_scene(self)

    def new_event(self, teams, **details):
        event = self.club.event(teams, **details)
        for role, member in self.crew.items():
            appoint(event.actor, event.tournament, member.person, role)
        return event

    def address(self, pattern, call):
        def id_of(found):
            value = getattr(self, call.ids.get(found[1], found[1]))
            return getattr(value, "id", value)

        return "/" + re.sub(r"<(\w+)>", id_of, pattern)
