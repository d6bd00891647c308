"""The people of the story, each on their own kind of screen, and the acts that it
repeats.
"""

from datetime import datetime, time, timedelta
from uuid import uuid4

from django.core.cache import caches
from django.utils import timezone

from games.services.results.results import submit_result
from inspections.services.rosters.rosters import fill_roster
from inspections.services.station.paper import Metal, record_sheet
from league.rules.access import Role
from tests.support.browsing import home, press
from tests.support.club import Member
from tournaments.models import Tournament
from tournaments.rules.outcomes import played

EVENT = "Lakeshore Open"
STAFF = {
    "Walt Brennan": (Role.DIRECTOR, "laptop"),
    "Imani Cole": (Role.OFFICIAL, "tablet"),
    "Gus Ferreira": (Role.REFEREE, "tablet"),
    "Tess Lindqvist": (Role.TIMEKEEPER, "phone"),
    "Ruth Adler": (Role.COMMITTEE_CHAIR, "phone"),
}
DIRECTOR, OFFICIAL, REFEREE, TIMEKEEPER, CHAIR = STAFF
# In order of entry, which is also their strength. The last is one too many.
TEAMS = {
    "Buzz Kings": "Zoë Marsh",
    "Tin Titans": "Ann Vale",
    "Felt Rockets": "Dan O'Neil",
    "Gear Grinders": "Hal Pruitt",
    "Copper Coils": "Ida Novak",
    "Turf Shakers": "Joe Banda",
    "Prong Horns": "Kit Sorensen",
    "Dial Turners": "Lou Amato",
    "Foam Flingers": "Meg Dunphy",
    "Rumble Strips": "Ned Okafor",
    "Junior Titans": "Pip Vale",
    "Wobble Works": "Ray Castillo",
    "Ore Boats": "Greta Lund",
    "Magnet Mashers": "Tomás Reyes",
    "Dune Rattlers": "Bea Kowal",
    "Humming Birds": "Sam Achter",
    "Rookie Bases": "Lena Okoye",
    "Tweak Squad": "Vic Marchetti",
    "Iron Cleats": "Dot Halloran",
    "Static Cling": "Jamal Prewitt",
    "Corner Huddle": "Mae Tanaka",
    "Low Voltage": "Abe Rosen",
    "Pier Pressure": "Nell Duquette",
    "Slow Burners": "Cy Whitlock",
    "Spin Cycles": "Otis Meer",
}
ZOE = TEAMS["Buzz Kings"]
# It leaves three teams of one pool with two wins each.
UPSET = ("Dune Rattlers", "Felt Rockets")
DAYS = {"Fri": -1, "Sat": 0, "Sun": 1}


def rival_in(game, team):
    return next(entry for entry in game.entries if entry.name != team)


class Weekend:
    def __init__(self, site, club, screens, clock):
        self.site, self.league, self.screens, self.clock = (
            site,
            club.league,
            screens,
            clock,
        )
        self.commissioner, self.pages = club.commissioner.person.name, {}
        clock.stamp_records()
        today = timezone.localdate(timezone=self.league.zone)
        self.saturday = today + timedelta(days=12 - today.weekday())

    def member(self, name):
        person = self.league.people.get(name=name)
        return Member(person.account, person)

    def home(self, name):
        """Their browser, at their home page."""
        if name not in self.pages:
            size = STAFF[name][1] if name in STAFF else "phone"
            self.pages[name] = self.screens.open(self.site, size, self.member(name))
        elif self.pages[name].url.rstrip("/") == self.site:
            self.pages[name].reload()
        else:
            home(self.pages[name])
        return self.pages[name]

    def goes(self, name, *steps):
        """From their home page, they press each of these in turn."""
        page = self.home(name)
        for words in steps:
            press(page, words, exact=words == EVENT)
        return page

    def opens(self, name, tab, *steps):
        """A tab of the event's own pages, and on from there."""
        page = self.home(name)
        page.locator(f"a[href='{self.event.get_absolute_url()}']").first.click()
        tabs = page.get_by_role("navigation", name="Tournament")
        tabs.locator("summary").click()
        tabs.get_by_role("link", name=tab).click()
        for words in steps:
            press(page, words)
        return page

    def moment(self, when):
        day, hour = when.split()
        date = self.saturday + timedelta(days=DAYS[day])
        return datetime.combine(date, time.fromisoformat(hour), self.league.zone)

    def it_is(self, when):
        self.clock.skip(seconds=(self.moment(when) - timezone.now()).total_seconds())
        # What is remembered ages by the real clock.
        caches["pages"].clear()

    @property
    def event(self):
        return Tournament.objects.get(name=EVENT)

    def team(self, name):
        return self.event.entries.get(name=name)

    def games(self, team):
        return list(self.event.matches.of(self.team(team)))

    def weighs(self, *teams):
        official = self.member(OFFICIAL).actor
        for entry in map(self.team, teams):
            figures = list(entry.figures.filter(withdrawn=False)) or fill_roster(
                official, entry
            )
            readings = {figure: {"weight_g": "3.30"} for figure in figures}
            record_sheet(
                official, entry, uuid4(), readings, {}, True, None, Metal([], [], "")
            )

    def wins(self, match, winner, by=7):
        scores = (7 + by, 7) if match.home.name == winner else (7, 7 + by)
        submit_result(self.member(REFEREE).actor, match, played(*scores))

    def plays(self, games):
        """The stronger team wins each of them that is ready, but for one upset."""
        strength = [*TEAMS, "Pocket Rockets"]
        for match in games.filter(status="ready"):
            better, worse = sorted(
                strength.index(entry.name) for entry in match.entries
            )
            upset = (strength[worse], strength[better]) == UPSET
            self.wins(
                match, strength[worse if upset else better], by=worse - better + 2
            )
