"""What a team must meet to be entered, whether it comes alone or in a list."""

from collections import Counter, defaultdict
from functools import cached_property
from typing import Any

from django.urls import reverse

from league.errors import Conflict, Invalid, WayOut
from league.models import Person, Team
from league.queries.people import check_member
from league.rules.access import Action
from league.rules.names import name_key
from league.rules.phrases import Phrase, say
from league.rules.words import name_forms, replacing
from tournaments.models import Ban, Entry, Tournament
from tournaments.rules.brackets.slots import MOST_ENTRANTS
from tournaments.services.edits import Edit


def check_takes_teams(tournament: Tournament) -> None:
    if tournament.closed_at:
        way_out = WayOut(
            "Reopen the event", reverse("event_reopen", args=[tournament.id])
        )
        raise Conflict(
            f"{tournament} is closed, so it takes no new teams.", way_out=way_out
        )
    if tournament.archived:
        way_out = WayOut(
            "Bring it back", reverse("tournament_unarchive", args=[tournament.id])
        )
        raise Conflict(
            f"{tournament} is archived, so it takes no new teams.", way_out=way_out
        )


class Entrants:
    """A tournament's teams during an edit. It reads what its checks need only once."""

    def __init__(self, edit: Edit) -> None:
        self.edit = edit
        self.tournament = edit.tournament
        entries = edit.snapshot.entries
        self.by_name = {name_key(entry.name): entry for entry in entries}
        self.stored_coaches = {entry.id: entry.coach_id for entry in entries}
        self.statuses = Counter(entry.status for entry in entries)

    def enter(self, name: str, coach: Person | None, **details: Any) -> Entry:
        check_takes_teams(self.tournament)
        if self.statuses.total() >= MOST_ENTRANTS:
            raise Conflict(f"A tournament holds at most {MOST_ENTRANTS} teams.")
        entry = Entry(tournament=self.tournament, name=name, coach=coach, **details)
        self.check(entry)
        if self._is_full():
            entry.status = Entry.Status.WAITING
        entry.team_id = self._team_id(entry)
        self.edit.snapshot.add(entry)
        self.by_name[name_key(entry.name)] = entry
        self.statuses[entry.status] += 1
        self._announce(entry)
        return entry

    def check(self, entry: Entry) -> None:
        """For a new entry, or one whose details have been changed."""
        entry.check_fields()
        coach = entry.coach
        # A past entry keeps its coach, even one who has been banned or anonymized.
        if coach and coach.id != self.stored_coaches.get(entry.id):
            check_member(self.tournament.league, coach, "coach")
            if coach.id in self._bans:
                raise Conflict(str(self._bans[coach.id]))
        if coach and coach.child and _has_full_name(entry.name, coach):
            raise Invalid(
                "A team's name is public, so leave out a child's full name. "
                f"“{coach}” will do.",
                "name",
            )
        other = self.by_name.get(name_key(entry.name), entry)
        if other != entry:
            raise Invalid(
                f"A team called {other} is already entered. Choose another name.",
                "name",
            )

    def _is_full(self) -> bool:
        """Nobody passes those already waiting, even while a place is free."""
        cap = self.tournament.cap
        if not cap:
            return False
        anyone_waiting = self.statuses[Entry.Status.WAITING] > 0
        return anyone_waiting or self.statuses[Entry.Status.ENTERED] >= cap

    def _team_id(self, entry: Entry) -> str:
        """A coach who returns with the same team name gets the same team and roster."""
        earlier = self._earlier_teams[name_key(entry.name)]
        same = [team for team in earlier if team.coach_id == entry.coach_id]
        if not same and self.edit.change.rights.may(Action.MANAGE_ENTRIES):
            # A director's list may name no coaches, as a season's results do.
            same = [team for team in earlier if not (team.coach_id and entry.coach_id)]
            same = same if len(same) == 1 else []
        if same:
            earlier.remove(same[0])
            if entry.coach and not same[0].coach_id:
                self.edit.snapshot.hold(same[0]).coach = entry.coach
            return same[0].id
        team = Team(league=self.tournament.league, name=entry.name, coach=entry.coach)
        return self.edit.snapshot.add(team).id

    def _announce(self, entry: Entry) -> None:
        def entered(team: object) -> Phrase:
            if entry.status == Entry.Status.WAITING:
                return say("entry.waiting", team=team, tournament=self.tournament)
            return say("entry.entered", team=team, tournament=self.tournament)

        coach = entry.coach
        described = say("entry.with_coach", team=entry, coach=coach) if coach else entry
        self.edit.audit(entry, entered(described))
        if coach and coach != self.edit.change.person:
            self.edit.notify([coach.id], "entered", entered(entry), entry)

    @cached_property
    def _bans(self) -> dict[str, Ban]:
        bans = Ban.objects.filter(coach__league=self.tournament.league)
        return {ban.coach_id: ban for ban in bans.in_force(self.tournament)}

    @cached_property
    def _earlier_teams(self) -> dict[str, list[Team]]:
        """The league's teams that are not entered, by name."""
        teams = self.tournament.league.teams.exclude(
            entries__tournament=self.tournament
        )
        found = defaultdict(list)
        for team in teams:
            found[name_key(team.name)].append(team)
        return found


def _has_full_name(text: str, child: Person) -> bool:
    forms = name_forms(child.name)
    return any(replacing(form, str(child))(text) != text for form in forms)
