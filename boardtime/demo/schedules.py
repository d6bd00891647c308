"""The demo's big day: 24 coaches in six pools and a bracket of 16, under way."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from boardtime.demo.cast import Club
from boardtime.demo.knockouts import last_quarter_hour, open_event, some_score
from boardtime.demo.sheets import live_game
from games.services.results.results import submit_result
from league.rules.access import Role
from tournaments.models import Stage, Window
from tournaments.services.draws.draws import draw_stage
from tournaments.services.entries.entries import add_entry
from tournaments.services.scheduling.boards import add_boards
from tournaments.services.scheduling.duties import share_duties
from tournaments.services.scheduling.timetables import plan_schedule
from tournaments.services.scheduling.windows import add_window

# None of them is at the Harvest Bowl, which is on the same day.
VISITORS = {
    "Sault Surge": "Wes Pelletier",
    "Gridiron Gnats": "Ida Brennan",
    "Tin Whistlers": "Kofi Mensah",
    "Brush Backs": "Rosa Quintero",
    "Shoreline Shimmy": "Ned Farrow",
    "Dial Turners": "Yuki Sorensen",
    "Base Runners": "Pearl Adeyemi",
    "Rattle Cats": "Milo Vance",
    "Ferry Flankers": "Tess Gallagher",
    "Plastic Wall": "Arun Desai",
    "Slow Drifters": "Cora Bianchi",
    "Wobble Works": "Leon Fitch",
    "Ore Boat Blitz": "Greta Lund",
    "Magnet Mashers": "Tomás Reyes",
    "Dune Rattlers": "Bea Kowalczyk",
    "Humming Birds": "Sam Achterberg",
    "Rookie Bases": "Lena Okoye",
    "Tweak Squad": "Vic Marchetti",
    "Iron Cleats": "Dot Halloran",
    "Static Chargers": "Jamal Prewitt",
    "Corner Huddlers": "Mae Tanaka",
    "Low Voltage": "Abe Rosenthal",
    "Pier Pressure": "Nell Duquette",
    "Spin Cycles": "Otis Vandermeer",
}
HOUR = timedelta(hours=1)


def scheduled_event(club: Club) -> None:
    event = open_event(
        club,
        "Great Lakes Open",
        0,
        0,
        venue="Port Ellery Armory",
        inspection_required=False,
    )
    director = club.staff(Role.DIRECTOR)
    rng = Random(7)
    for seed, (team, coach) in enumerate(VISITORS.items(), 1):
        add_entry(director, event, team, club.person(coach), seed=seed)
    pools = draw_stage(director, event, Stage.Format.ROUND_ROBIN, publish=True, pools=6)
    bracket = draw_stage(
        director,
        event,
        Stage.Format.SINGLE_ELIMINATION,
        publish=True,
        from_stage=pools,
        advance_per_pool=2,
        wild_cards=4,
        third_place=True,
    )
    add_boards(director, event, 8)

    # The third wave of games is just starting, whenever the demo is built.
    now = timezone.now()
    start = last_quarter_hour() - 2 * HOUR
    for kind, begins, ends in (("hours", 0, 8.5), ("break", 3, 3.5), ("hours", 24, 32)):
        add_window(director, event, kind, start + begins * HOUR, start + ends * HOUR)
    late = event.entries.get(name="Spin Cycles")
    add_window(director, event, Window.Kind.AWAY, start, start + HOUR, entry=late)
    plan_schedule(director, event, start, 60, 0, {bracket.id: 90}, publish=True)
    helpers = [club.person(name) for name in VISITORS.values()]
    share_duties(club.staff(Role.OFFICIAL), event, helpers, [])

    for match in event.matches.filter(ends_at__lte=now):
        submit_result(director, match, some_score(rng))
    due = event.matches.to_play().filter(starts_at__lte=now)
    for match in due.exclude(home=late).exclude(visitor=late)[:3]:
        live_game(club, match, Role.DIRECTOR)
