"""An event under way, in which every kind of record grows with the teams."""

import re
from dataclasses import asdict
from datetime import timedelta
from uuid import uuid4

from django.db import connection
from django.urls import URLResolver, get_resolver
from django.utils import timezone

from games.models import Protest, Ruling
from inspections.models import Equipment, Figure, Inspection, Substance, Waiver
from inspections.rules.limits import judge
from inspections.services.rosters.imports import import_rosters
from league.models import CommitteeItem
from league.services.imports import Import
from tournaments.services.scheduling.boards import add_boards
from tournaments.services.scheduling.timetables import plan_schedule

FULL_ROSTER = "\n".join([*map(str, range(20, 46)), "7 triple threat"])
WORDS = {"title": "Tape", "text": "Is tape ballast?"}


def all_routes(patterns=None, prefix=""):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        address = prefix + re.sub(r"<\w+:", "<", str(entry.pattern))
        if isinstance(entry, URLResolver):
            yield from all_routes(entry.url_patterns, address)
        # Signing in and its kin are django-allauth's, and know nothing of roles. See
        # test_accounts.py.
        elif not entry.callback.__module__.startswith("allauth."):
            view = getattr(entry.callback, "cls", None)
            methods = [
                method
                for method in ("post", "put", "patch", "delete")
                if hasattr(view, method)
            ]
            methods += ["get"] * (view is None or hasattr(view, "get"))
            yield from (f"{method.upper()} {address}" for method in methods)


class Crowd:
    """Pools of four feed a bracket.

    Their first round is played, and their second is ready on every board.
    """

    def __init__(self, club, teams):
        self.club, self.event = (
            club,
            club.event(teams, inspection_required=True, starts_on=timezone.localdate()),
        )
        event, self.tournament = self.event, self.event.tournament
        self._weigh_in()
        self._analyse()
        self.pools = event.draw("round_robin", pools=teams // 4)
        self.bracket = event.draw(from_stage=self.pools, advance_per_pool=2)
        add_boards(event.actor, self.tournament, teams // 2)
        start = timezone.now().replace(second=0, microsecond=0) + timedelta(hours=1)
        plan_schedule(event.actor, self.tournament, start, publish=True)
        self._post(
            club.director,
            f"stages/{self.pools.id}/play-by/",
            round=2,
            due_at=start + timedelta(days=1),
        )
        for match in event.matches(stage=self.pools, round=1):
            event.win(match.home.seed, match.visitor.seed, match=match)
            protest = self._post(
                event.coaches[match.visitor.seed],
                f"matches/{match.id}/protests/",
                **WORDS,
            )
            if match.number % 2:
                ruling = {"reason": "It was legal.", "remedy": {"type": "stands"}}
                self._post(
                    club.commissioner, f"protests/{protest['id']}/rulings/", **ruling
                )
        self.ready = event.matches(stage=self.pools, round=2)
        for seed in range(1, teams + 1, 4):
            self._business(seed)
        for match in self.ready[::2]:
            for type in ("start", "field_goal"):
                self._post(
                    club.referee,
                    f"matches/{match.id}/events/",
                    id=uuid4(),
                    type=type,
                    side="home",
                )
        self._analyse()

    def _analyse(self):
        """PostgreSQL plans for empty tables until it is told to count their rows."""
        if connection.vendor == "postgresql":
            connection.cursor().execute("ANALYZE")

    def _post(self, member, path, **fields):
        reply = member.api.post(path, **fields)
        assert reply.status_code < 300, (path, reply.content)
        return reply.content and reply.json()

    def _weigh_in(self):
        for entry in self.tournament.entries.all():
            import_rosters(
                self.event.actor, self.tournament, Import(FULL_ROSTER), entry
            )
        # Thousands of readings, which would take minutes one at a time.
        seen = {
            "edition": self.tournament.edition,
            "inspector": self.club.official.person,
            "attested": True,
        }
        rules = self.tournament.rules
        Inspection.objects.bulk_create(
            Inspection(
                client_id=uuid4(),
                figure=f,
                readings=[asdict(judge("weight_g", 3300, f.sort, rules))],
                **seen,
            )
            for f in Figure.objects.filter(
                entry__tournament=self.tournament
            ).select_related("team_figure")
        )

    def _business(self, seed):
        club, coach, entry = self.club, self.event.coaches[seed], self.event[seed]
        here, figure = f"tournaments/{self.tournament.id}/", entry.figures.first()
        self.event.weigh(figure, "3.40")
        self._post(
            coach,
            f"figures/{figure.id}/waivers/",
            rule="weight_g",
            value="3.40",
            reason="Vintage",
        )
        self._post(
            coach, f"{here}substances/", name=f"Wax {seed}", reason="It is soft."
        )
        self._post(coach, f"{here}equipment/", kind="ball", name="Foam", entry=entry.id)
        self._post(coach, f"entries/{entry.id}/queue/")
        self._post(coach, f"leagues/{club.league.id}/questions/", **WORDS)
        self._post(club.director, f"{here}announcements/", **WORDS)
        self._post(club.director, f"{here}tablets/", name=f"Scale {seed}")

    def addresses(self):
        """Each address that can be read, by its pattern.

        One about a record that is not here is left out.
        """
        tournament, league = self.tournament, self.club.league
        here = {"tournament": tournament}
        records = {
            **here,
            "league": league,
            "stage": self.pools,
            "match": self.ready[0],
            "board": tournament.boards.first(),
            "entry": self.event[1],
            "rival": self.event[2],
            "figure": self.event[1].figures.first(),
            "person": self.event.coaches[1].person,
            "edition": tournament.edition,
            "deadline": tournament.deadlines.first(),
            "equipment": Equipment.objects.filter(**here).first(),
            "protest": Protest.objects.filter(**here).open().first(),
            "ruling": Ruling.objects.filter(league=league).first(),
            "matter": CommitteeItem.objects.filter(league=league).first(),
            "waivers": Waiver.objects.filter(**here).first(),
            "substances": Substance.objects.filter(**here).first(),
        }
        found = {"stages/<bracket>/": f"/stages/{self.bracket.id}/"}
        for pattern in (
            route[4:] for route in all_routes() if route.startswith("GET ")
        ):
            # A website has a page for each game, and is made by reading them all.
            if re.search(r"website\.zip|api/.*/website/", pattern):
                continue
            named = re.sub(r"(\w+)/<id>", r"\1/<\1>", pattern)
            if set(re.findall(r"<(\w+)>", named)) <= records.keys():
                found[pattern] = "/" + re.sub(
                    r"<(\w+)>", lambda name: records[name[1]].id, named
                )
        return found
