"""Retakes the manual's pictures, or only those named: screenshots.py desk grid"""

import sys
import tempfile
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.support.browsing import (  # noqa: E402
    PASSWORD,
    fill,
    found_league,
    press,
    press_more,
)
from tests.support.chromium import find_chromium  # noqa: E402
from tests.support.installation import Installation  # noqa: E402

WANTED = set(sys.argv[1:])
PHONE, NARROW, TABLET = (360, 740), (760, 900), (1024, 768)
DIRECTOR, COACH, OFFICIAL = "Walt Okafor", "Zoë Marsh", "Imani Brandt"
COMMISSIONER, CHAIR = "Marguerite Doyle", "Ruth Castellano"
TEAMS = {
    "Buzz Kings": COACH,
    "Felt Rockets": "Dan O'Neil",
    "Tin Titans": "Ann Vale",
    "Prong Horns": "Curtis Bell",
}


class Crop(NamedTuple):
    """From the top of one element to the foot of another, or so many pixels down."""

    top: str
    bottom: str | int
    above: int = 0


class Picture(NamedTuple):
    name: str
    window: tuple[int, int]
    who: str
    presses: list[str]  # From the front page. One that starts with > is under Manage.
    crop: Crop | None = None


FROM_THE_DEMO = [
    Picture("league", (1200, 900), "", []),
    Picture(
        "bracket",
        (1100, 860),
        "",
        ["Harvest Bowl", "Bracket"],
        Crop("main .headline", "main .bracket", above=16),
    ),
    Picture(
        "pools",
        (1200, 900),
        "",
        ["Lakeshore Classic"],
        Crop("main .headline", 845, above=16),
    ),
    Picture(
        "season",
        (1100, 900),
        "",
        ["Standings"],
        Crop("main .headline", "main table", above=16),
    ),
    Picture("coach", PHONE, COACH, []),
    Picture("report", PHONE, COACH, ["Report the score"], Crop("main", "main form")),
    Picture("event-day", (1200, 900), DIRECTOR, [], Crop("main", 680)),
    Picture(
        "desk",
        NARROW,
        DIRECTOR,
        ["Frostbite Open", ">Check-in and fees"],
        Crop("main", 520),
    ),
    Picture(
        "cards",
        NARROW,
        DIRECTOR,
        ["Great Lakes Open", ">Sign-in cards", "Print the cards"],
        Crop("main .invitation-cards", "main .invitation-cards li", above=16),
    ),
    Picture(
        "grid",
        (1100, 900),
        DIRECTOR,
        ["Great Lakes Open", ">Schedule"],
        Crop("main", 800),
    ),
    Picture(
        "line",
        NARROW,
        DIRECTOR,
        ["Harvest Bowl", ">Inspection"],
        Crop("main", 540),
    ),
    Picture("waiver", NARROW, CHAIR, ["Decide"], Crop("main", "main form")),
    Picture("ruling", NARROW, COMMISSIONER, ["Give a ruling"], Crop("main", 495)),
    Picture("people", NARROW, COMMISSIONER, ["People"], Crop("main", 382)),
    Picture("station", TABLET, OFFICIAL, ["Inspect", "Resume", "2 Weigh"]),
    Picture("console", TABLET, "", ["Referee it"]),
    Picture("score-only", TABLET, "", ["Referee it", "Set up", "Score only", "Game"]),
    Picture("clocks", TABLET, "", ["Referee it", "Clocks"], Crop("body", 682)),
]


def save(page: Page, name: str, crop: Crop | None = None) -> None:
    if WANTED and name not in WANTED:
        return
    page.mouse.move(0, 0)
    options = {}
    if crop:
        page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
        top = page.locator(crop.top).first.bounding_box()["y"] - crop.above
        height = crop.bottom
        if isinstance(height, str):
            last = page.locator(height).first.bounding_box()
            height = last["y"] + last["height"] + 16 - top
        clip = {"x": 0, "y": top, "width": page.viewport_size["width"]}
        options = {"full_page": True, "clip": clip | {"height": height}}
    image = Image.open(BytesIO(page.screenshot(**options))).convert("RGB")
    # A palette makes the file a third of the size.
    image = image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    image.save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)


def window(browser: Browser, size: tuple[int, int]) -> Page:
    return browser.new_page(
        viewport={"width": size[0], "height": size[1]}, timezone_id="America/Detroit"
    )


def tour_the_demo(browser: Browser, address: str) -> None:
    for name, size, who, presses, crop in FROM_THE_DEMO:
        if WANTED and name not in WANTED:
            continue
        with window(browser, size) as page:
            page.goto(f"{address}/demo/" if who else address)
            for words in [f"Be {who}"] * bool(who) + presses:
                (press_more if words[0] == ">" else press)(page, words.lstrip(">"))
            save(page, name, crop)


def follow_the_quick_start(browser: Browser, link: str) -> None:
    page = window(browser, NARROW)
    page.goto(link)
    page.get_by_label("A club").check()
    fill(
        page,
        your_name="Marguerite Doyle",
        email="marguerite@example.org",
        password=PASSWORD,
        league_name="Hum League",
    )
    save(page, "first-league", Crop("main", "main form"))
    found_league(page)
    press(page, "This installation")
    save(page, "installation", Crop("main", "main .list"))
    page.go_back()
    press(page, "Create the first")
    lines = [f"{team}, {coach}" for team, coach in TEAMS.items()]
    fill(page, name="Kitchen Table Bowl", teams="\n".join(lines))
    save(page, "first-teams", Crop("main", "main fieldset"))
    press(page, "Create it")
    save(page, "first-draw", Crop("main", "main fieldset"))
    press(page, "Draw and publish")
    press(page, "Game 1")
    press(page, "Enter the score")
    page.locator("[name=home_score]").fill("21")
    page.locator("[name=visitor_score]").fill("14")
    save(page, "first-score", Crop("main", "main form"))


def play_alone(browser: Browser, link: str) -> None:
    page = window(browser, NARROW)
    page.goto(link)
    page.get_by_label("Just me").check()
    found_league(page)
    fill(page, name="1975 season", teams="\n".join(TEAMS))
    press(page, "Start the season")
    press(page, "Enter the score")
    page.locator("[name=home_score]").fill("21")
    page.locator("[name=visitor_score]").fill("14")
    press(page, "Save as final")
    press(page, "On to the next game")
    save(page, "solitaire", Crop(".tabs", "main table"))


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        for walk, names in [
            (tour_the_demo, {picture.name for picture in FROM_THE_DEMO}),
            (
                follow_the_quick_start,
                {
                    "first-league",
                    "first-teams",
                    "first-draw",
                    "first-score",
                    "installation",
                },
            ),
            (play_alone, {"solitaire"}),
        ]:
            if WANTED and not WANTED & names:
                continue
            with (
                tempfile.TemporaryDirectory() as folder,
                Installation(Path(folder)) as site,
            ):
                if walk is tour_the_demo:
                    walk(browser, site.serve("--demo").url)
                else:
                    walk(browser, site.serve().setup_link)


main()
