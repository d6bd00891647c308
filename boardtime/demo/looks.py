"""The demo league's colors, players and box scores, all invented."""

from collections import Counter
from io import BytesIO
from random import Random

from django.core.files.base import ContentFile
from PIL import Image, ImageDraw

from boardtime.demo.cast import TEAMS, Club
from games.queries.statistics.box_scores import players_on
from games.services.results.write_ups import type_box_score
from inspections.services.rosters.imports import import_rosters
from inspections.services.rosters.rosters import reuse_roster
from league.rules.access import Role
from league.services.champions import add_past_champion
from league.services.imports import Import
from league.services.leagues import set_crest, update_league
from league.services.photos import prepare_logo
from tournaments.models import Entry, Match, Tournament
from tournaments.services.entries.looks import change_look

# In the order of `TEAMS`. The last four keep the colors that they were given.
LOOKS = (
    ("#101820", "#ffb612", "BUZ"),
    ("#a71930", "#ffffff", "FLT"),
    ("#a5acaf", "#0b2265", "TIN"),
    ("#4b2e12", "#ff8a3d", "PRO"),
    ("#0076b6", "#ffffff", "MCH"),
    ("#004c54", "#c9d1d6", "HBR"),
    ("#ffc20e", "#00338d", "FBF"),
    ("#4f2683", "#ffc62f", "60C"),
)
FIRST_NAMES = [
    "Buck",
    "Dutch",
    "Lefty",
    "Moose",
    "Red",
    "Skip",
    "Tank",
    "Ace",
    "Bud",
    "Chip",
    "Duke",
    "Rocky",
    "Slim",
]
LAST_NAMES = [
    "Ampere",
    "Basehart",
    "Coyle",
    "Dial",
    "Fenske",
    "Gridley",
    "Hummel",
    "Jitters",
    "Kickapoo",
    "Lintz",
    "Magnuson",
    "Prongay",
    "Rattler",
    "Shimm",
    "Tweak",
    "Voltz",
    "Whirley",
]
POSITIONS = {"12": "QB", "22": "RB", "33": "FB", "80": "WR", "84": "TE", "55": "LB"}


def league_identity(club: Club) -> None:
    update_league(
        club.commissioner,
        club.league,
        color="#0b2d5c",
        description="Twelve coaches, four boards and one very patient fire hall. "
        "We play on Thursday nights from November to March, and visitors are welcome.",
        links=["https://example.org/great-lakes"],
    )
    set_crest(club.commissioner, club.league, prepare_logo(_crest()))
    for back, team in ((5, "Copper Coils"), (4, "Sixty Cycles")):
        year = club.league.created_at.year - back
        add_past_champion(club.commissioner, club.league, year, team, coach=TEAMS[team])


def _crest() -> "ContentFile[bytes]":
    """A shield with a lightning bolt."""
    image = Image.new("RGBA", (400, 400))
    draw = ImageDraw.Draw(image)
    shield = [(40, 20), (360, 20), (360, 250), (200, 390), (40, 250)]
    draw.polygon(shield, "#c8102e", "#ffffff", 18)
    bolt = [(235, 60), (115, 210), (188, 210), (160, 325), (290, 165), (212, 165)]
    draw.polygon(bolt, "#ffd23f")
    png = BytesIO()
    image.save(png, "PNG")
    return ContentFile(png.getvalue(), "crest.png")


def dress_teams(club: Club, season: Tournament) -> None:
    """Gives each team its colors and its players."""
    rng, rows = Random(7), ["Team,Number,Name,Position"]
    names = [f"{first} {last}" for first in FIRST_NAMES for last in LAST_NAMES]
    rng.shuffle(names)
    for entry, (*colors, letters) in zip(season.entries.all(), LOOKS, strict=True):
        change_look(club.coach(entry), entry, colors, letters)
        for number, position in POSITIONS.items():
            rows.append(f"{entry},{number},{names.pop()},{position}")
    import_rosters(club.staff(Role.DIRECTOR), season, Import("\n".join(rows)))


def bring_rosters(club: Club, season: Tournament) -> None:
    for entry in season.entries.all():
        reuse_roster(club.coach(entry), entry)


def type_box_scores(club: Club, season: Tournament, rng: Random) -> None:
    for match in season.matches.filter(status="final").with_teams():
        type_box_score(club.staff(Role.REFEREE), match, box_lines(match, rng))


def box_lines(match: Match, rng: Random) -> dict[str, dict[str, int]]:
    result = match.result
    assert result
    home = _lines(_by_position(result.home), result.home_score, rng)
    visitor = _lines(_by_position(result.visitor), result.visitor_score, rng)
    return home | visitor


def _by_position(entry: Entry) -> dict[str, str]:
    players = players_on(entry).items()
    return {POSITIONS[player.number]: figure.id for player, figure in players}


def _lines(ids: dict[str, str], points: int, rng: Random) -> dict[str, dict[str, int]]:
    """Numbers that add up to the score, which is made of sevens and threes."""
    touchdowns = next(
        n for n in range(points // 7, -1, -1) if (points - 7 * n) % 3 == 0
    )
    field_goals = (points - 7 * touchdowns) // 3
    scored = Counter(rng.choices(["RB", "RB", "FB", "WR", "WR", "TE"], k=touchdowns))
    lines = {}
    for back, usual in (("RB", 9), ("FB", 3)):
        carries = usual + scored[back] + rng.randrange(5)
        lines[back] = {
            "carries": carries,
            "rushing_yards": round(carries * rng.uniform(2, 8)),
            "rushing_touchdowns": scored[back],
        }
    for receiver, usual in (("WR", 3), ("TE", 1)):
        catches = usual + scored[receiver] + rng.randrange(3)
        lines[receiver] = {
            "catches": catches,
            "receiving_yards": round(catches * rng.uniform(8, 20)),
            "receiving_touchdowns": scored[receiver],
        }
    caught = Counter(lines["WR"]) + Counter(lines["TE"])
    punts = rng.randint(1, 4)
    lines["QB"] = {
        "completions": caught["catches"],
        "passes": caught["catches"] + rng.randint(2, 8),
        "passing_yards": caught["receiving_yards"],
        "passing_touchdowns": caught["receiving_touchdowns"],
        "interceptions_thrown": rng.choice((0, 0, 1, 2)),
        "field_goals": field_goals,
        "field_goal_tries": field_goals + rng.randrange(2),
        "extra_points": touchdowns,
        "punts": punts,
        "punt_yards": punts * rng.randint(32, 46),
    }
    lines["RB"] |= {"returns": 3, "return_yards": rng.randint(30, 90)}
    lines["LB"] = {"tackles": rng.randint(3, 11), "sacks": rng.randrange(3)}
    return {ids[position]: numbers for position, numbers in lines.items()}
