"""A league to test in, built through the same services that the pages use."""

from functools import cached_property
from itertools import count
from uuid import uuid4

from django.test import Client
from django.utils import timezone

from boardtime.middleware.sign_ins import RENEWED
from games.services.results.results import submit_result
from inspections.services.rosters.rosters import fill_roster
from inspections.services.station.inspections import inspect_figure
from league.models import Actor
from league.rules.access import Role
from league.services.accounts.accounts import vouch_for
from league.services.accounts.tokens import issue_api_token
from league.services.leagues import create_league
from league.services.people.people import add_person
from league.services.people.roles import grant_role
from tournaments.models import Entry, Match
from tournaments.rules.outcomes import played
from tournaments.services.draws.draws import draw_stage
from tournaments.services.entries.entries import add_entry
from tournaments.services.tournaments import create_tournament

serial = count(1)


class Member:
    """An account: `actor` for services, `api` for the API and `pages` for the site."""

    def __init__(self, account=None, person=None):
        self.account, self.person, self.actor = account, person, Actor(account)

    @cached_property
    def api(self):
        return Api(self.account)

    @cached_property
    def pages(self):
        client = Client()
        if self.account:
            client.force_login(self.account)
            # As the reply to a real sign-in does, so that the first page makes no extra
            # write.
            session = client.session
            session[RENEWED] = timezone.now().timestamp()
            session.save()
        return client

    def notices(self, kind):
        return [notice.text for notice in self.person.notices.filter(kind=kind)]


class Api:
    def __init__(self, account):
        self.client = Client(
            headers={"Authorization": f"Bearer {issue_api_token(account)}"}
            if account
            else {}
        )

    def send(self, method, path, fields=None):
        return getattr(self.client, method)(
            f"/api/v1/{path}", fields, content_type="application/json"
        )

    def get(self, path):
        reply = self.send("get", path)
        assert reply.status_code == 200, reply.content
        return reply.json()

    def post(self, path, **fields):
        return self.send("post", path, fields)

    def patch(self, path, **fields):
        return self.send("patch", path, fields)


class Club:
    """A league.

    Each of `club.director`, `club.official` and the rest is appointed when first used.
    """

    def __init__(self, name="Hum League"):
        account = vouch_for(f"founder{next(serial)}@example.org", owner=True)
        self.league = create_league(Actor(account), name, "America/New_York")
        self.commissioner = Member(account, self.league.people.get())

    def __getattr__(self, name):
        if name not in set(Role):
            raise AttributeError(name)
        setattr(self, name, self.member(Role(name).label.title(), Role(name)))
        return getattr(self, name)

    @cached_property
    def outsider(self):
        """The commissioner of another league."""
        return Club("Other League").commissioner

    def member(self, name, *roles):
        email = f"member{next(serial)}@example.org"
        person = add_person(self.commissioner.actor, self.league, name, email)
        for role in roles:
            grant_role(self.commissioner.actor, self.league, person, role)
        account = vouch_for(email)
        person.refresh_from_db()
        return Member(account, person)

    def event(self, teams=0, **details):
        return Event(self, teams, **{"inspection_required": False, **details})


class Event:
    """A tournament whose teams T1, T2 and so on are in seed order. `event[2]` is T2."""

    def __init__(self, club, teams, name="Open", **details):
        self.club, self.actor, self.coaches = club, club.commissioner.actor, {}
        self.tournament = create_tournament(self.actor, club.league, name, **details)
        for _ in range(teams):
            self.enter()

    def __getitem__(self, seed):
        return Entry.objects.get(tournament=self.tournament, name=f"T{seed}")

    def enter(self, coach=None, **details):
        seed = len(self.coaches) + 1
        self.coaches[seed] = coach or self.club.member(f"Coach {seed}")
        return add_entry(
            self.actor,
            self.tournament,
            f"T{seed}",
            self.coaches[seed].person,
            seed=seed,
            **details,
        )

    def draw(self, format="single_elimination", publish=True, **options):
        return draw_stage(self.actor, self.tournament, format, publish, **options)

    def matches(self, **filters):
        return list(Match.objects.filter(tournament=self.tournament, **filters))

    def game(self, one, other, **filters):
        """The latest match between two seeds."""
        names = [f"T{one}", f"T{other}"]
        found = self.matches(home__name__in=names, visitor__name__in=names, **filters)
        assert found, f"T{one} and T{other} have no match"
        return found[-1]

    def win(self, winner, loser, high=14, low=7, by=None, match=None, **options):
        match = match or self.game(winner, loser)
        scores = (high, low) if match.home.name == f"T{winner}" else (low, high)
        return submit_result(
            by.actor if by else self.actor, match, played(*scores), **options
        )

    def play_out(self):
        """The better seed wins every game."""
        while ready := self.matches(status="ready", published=True):
            for match in ready:
                self.win(*sorted((match.home.seed, match.visitor.seed)), match=match)

    def weigh(self, figure, grams, attested=True, **more):
        inspection = inspect_figure(
            self.club.official.actor,
            figure,
            uuid4(),
            {"weight_g": grams, **more},
            attested,
        )
        return inspection.figure.verdict.status

    def clear(self, seed):
        """Gives a team the smallest roster and passes it."""
        figures = fill_roster(self.actor, self[seed])
        for figure in figures:
            self.weigh(figure, "3.30")
        return figures

    @property
    def champion(self):
        self.tournament.refresh_from_db()
        return self.tournament.champion and self.tournament.champion.name

    def table(self, stage):
        """Each team's row by its name, in the table's order."""
        rows = self.club.commissioner.api.get(f"stages/{stage.id}/standings/")[
            "results"
        ]
        return {row["name"]: row for row in rows}

    def pairs(self, **filters):
        return [
            (str(match.home), str(match.visitor)) for match in self.matches(**filters)
        ]
