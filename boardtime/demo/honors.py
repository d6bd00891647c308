"""The demo's awards, contests and circuit."""

from random import Random

from boardtime.demo.cast import Club
from boardtime.demo.knockouts import open_event
from games.models import Award
from games.services.honors.awards import add_award, give_award
from games.services.honors.circuits import add_circuit, add_stop
from games.services.honors.contests import add_contest, record_attempts, update_contest
from games.services.honors.finals import fill_final
from league.rules.access import Role
from tournaments.models import Tournament

Recipient = Award.Recipient
# What an attempt may come to, in each kind of contest.
MARKS = {
    "kicking": ["0", "35", "40", "45", "50", "55"],
    "passing": ["0", "1", "2", "3", "5"],
    "speed": ["6.8", "7.15", "7.4", "7.9", "8.25", "9.1"],
    "strength": ["18", "22", "25", "28", "31"],
}


def awards_and_contests(club: Club) -> None:
    director = club.staff(Role.DIRECTOR)
    coach = add_award(director, club.league, "Coach of the Year", Recipient.COACH)
    player = add_award(director, club.league, "Most Valuable Player", Recipient.FIGURE)
    painted = add_award(director, club.league, "Best Painted Team", Recipient.TEAM)
    events = club.league.tournaments
    for season in events.filter(stages__weekly=True).exclude(champion=None):
        first, second = season.entries.order_by("placing", "name")[:2]
        give_award(director, season, coach, second)
        # One season keeps no rosters.
        if quarterback := first.figures.filter(team_figure__number="12").first():
            give_award(director, season, player, figure=quarterback)

    shootout = events.get(name="Summer Shootout")
    flyers = shootout.entries.get(name="Foam Ball Flyers")
    note = "For hand-lettered helmets, down to the last lineman."
    give_award(director, shootout, painted, flyers, note=note)
    for kind in ("kicking", "speed", "strength"):
        _hold_contest(club, shootout, kind, teams=6, finished=True)
    classic = events.get(name="Lakeshore Classic")
    _hold_contest(club, classic, "passing", teams=7, finished=False)


def _hold_contest(
    club: Club, event: Tournament, kind: str, teams: int, finished: bool
) -> None:
    official = club.staff(Role.OFFICIAL)
    contest = add_contest(official, event, kind)
    rng = Random(kind)
    for entry in event.entries.all()[:teams]:
        record_attempts(official, contest, entry, rng.choices(MARKS[kind], k=3))
    update_contest(official, contest, finished=finished)


def circuit(club: Club) -> None:
    director = club.staff(Role.DIRECTOR)
    final = open_event(club, "Tour Championship", 0, 90, inspection_required=False)
    tour = add_circuit(
        director,
        club.league,
        "Great Lakes Tour",
        [25, 18, 15, 12, 10, 8, 6, 4, 2],
        stops_counted=2,
        final=final,
        places_by_points=3,
    )
    for name in (
        "Winter League",
        "Summer Shootout",
        "Thursday Swiss",
        "Frostbite Open",
    ):
        add_stop(director, tour, club.league.tournaments.get(name=name))
    fill_final(director, tour)
