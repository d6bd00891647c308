"""Looks, news, sharing, kinds of league, and a season brought in whole."""

import html
import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from boardtime.exports.tables import table_rows
from boardtime.privacy.anonymizing import anonymize
from boardtime.removal.services import delete_tournament
from games.models import Signature
from games.services.results.results import submit_result
from inspections.rules.roster_spreadsheet import read_rosters
from inspections.services.rosters.imports import import_rosters
from league.errors import Conflict
from league.models import Notice, Person, Photo, Team
from league.rules.spreadsheets.source import Source
from league.rules.spreadsheets.writing import as_csv
from league.services.imports import Import
from league.services.leagues import update_league
from league.services.people.people import add_person
from tests.games.keeping import Keeper
from tests.games.rules.scorer import HOME
from tests.support.club import Member
from tests.support.forms import OpenForm
from tests.support.photos import photo
from tournaments.models import Tournament
from tournaments.rules.outcomes import played
from tournaments.services.announcements import announce
from tournaments.services.tournaments import update_tournament

PUBLIC = Member()
SEASON = (
    "Week,Date,Home,Away,Result\n"
    "1,2019-09-07,Moles,T1,20 - 21\n"
    "2,2019-09-14,Moles,Newts,24 - 10\n"
    "3,2019-09-21,T1,Newts,\n"
)


def upload(member, path, file):
    return member.api.client.post(f"/api/v1/{path}", {"file": file})


def previewed(address):
    page = PUBLIC.pages.get(address).text
    return dict(
        re.findall(r'property="og:(\w+)" content="([^"]*)"', html.unescape(page))
    )


def picture(address):
    return Image.open(BytesIO(PUBLIC.pages.get(address).content))


def test_a_coach_sets_colors_that_show_at_once_in_every_event(transactional_db, club):
    first, second = club.event(2), club.event(name="Second")
    second.enter(first.coaches[1])
    second.enter()
    second.draw()
    address = second.tournament.get_absolute_url()
    assert "#ffb612" not in PUBLIC.pages.get(address).text
    api, path = first.coaches[1].api, f"entries/{first[1].id}/"
    assert api.patch(path, colors=["#FFB612", "#101820"]).status_code == 200
    assert 'fill="#ffb612"' in PUBLIC.pages.get(address).text
    assert api.patch(path, colors=["gold", "#101820"]).status_code == 400
    assert api.patch(path, colors=["#101820"]).status_code == 400
    assert api.patch(path, abbreviation="pit", seed=9).status_code == 403
    assert api.get(path)["abbreviation"] == "T1"


def test_a_logo_is_small_keeps_no_metadata_and_goes_with_its_team(
    club, django_capture_on_commit_callbacks
):
    event = club.event(1)
    path, exif = f"entries/{event[1].id}/", Image.Exif()
    exif[0x010E] = "12 Elm Street"
    upload(event.coaches[1], f"{path}logo/", photo((2000, 1000), exif=exif))
    reply = PUBLIC.pages.get(PUBLIC.api.get(path)["logo"])
    content = b"".join(reply.streaming_content)
    assert (Image.open(BytesIO(content)).size, b"Elm" in content) == ((192, 96), False)
    file = Path(event[1].team.logo.path)
    with django_capture_on_commit_callbacks(execute=True):
        delete_tournament(event.actor, event.tournament)
    assert not file.exists()


def test_anonymizing_takes_a_coachs_pictures_whoever_added_them(club):
    event = club.event(2)
    for kind in ("logo", "photos"):
        upload(club.director, f"entries/{event[1].id}/{kind}/", photo())
    event.draw()
    event.play_out()
    anonymize(event.actor, event.coaches[1].person)
    assert (event[1].look.logo, Photo.objects.count()) == ("", 0)


def test_news_is_edited_but_a_rule_stays_as_posted(club):
    event, boss = club.event(2), club.commissioner
    news = announce(event.actor, event.tournament, "Lunch at one.")
    rule = announce(event.actor, event.tournament, "No magnets.", "clarification")
    form = OpenForm(boss, f"/news/{news.id}/edit/")
    assert form.send(text="Lunch at noon.", photos=photo((3000, 2000))) is None
    assert boss.api.patch(f"announcements/{rule.id}/", text="Some").status_code == 409
    assert boss.api.send("delete", f"announcements/{rule.id}/").status_code == 409
    page = PUBLIC.pages.get(club.league.get_absolute_url()).text
    assert "Lunch at noon." in page
    small = PUBLIC.pages.get(re.search(r'src="([^"]+\?small)" loading="lazy"', page)[1])
    assert Image.open(BytesIO(b"".join(small.streaming_content))).width == 640
    update_tournament(event.actor, event.tournament, public=False)
    assert "Lunch" not in PUBLIC.pages.get(f"/leagues/{club.league.id}/news/").text
    boss.api.send("delete", f"announcements/{news.id}/")
    assert not Photo.objects.exists()
    assert not Notice.objects.filter(subject_id=news.id).exists()


def test_a_recap_stays_with_its_teams_and_takes_only_a_web_address(club):
    event = club.event(4)
    event.draw()
    event.win(1, 4)
    event.win(2, 3)
    api, path = club.director.api, f"matches/{event.game(1, 2).id}/recap/"
    assert api.patch(path, video="javascript:alert(1)").status_code == 400
    api.patch(path, text="T1 is ready.")
    event.win(4, 1, reason="Entered backward")
    assert api.get(path)["text"] == ""


def test_a_childs_full_name_reaches_no_public_words(club):
    event, boss = club.event(2), club.commissioner
    add_person(boss.actor, club.league, "Maya Rivera", guardian=boss.person)
    match = event.draw().matches.get()
    words = "Well played, Maya Rivera"
    boss.api.patch(f"matches/{match.id}/recap/", text=words)
    boss.api.post(f"leagues/{club.league.id}/news/", title=words, text=words)
    boss.api.patch(f"leagues/{club.league.id}/", description=words)
    boss.api.post(f"leagues/{club.league.id}/past-champions/", year=2020, team=words)
    path = f"entries/{event[1].id}/figures/"
    boss.api.post(path, number="1", uniform="dark", name="Maya Rivera")
    for record in (club.league, match, event[1]):
        page = PUBLIC.pages.get(record.get_absolute_url()).text
        assert ("Maya R." in page, "Rivera" in page) == (True, False)


def test_a_link_previews_its_own_subject_and_nothing_private(club, settings):
    event = club.event(2)
    stage = event.draw(publish=False)
    assert club.director.pages.get(f"/stages/{stage.id}/picture.png").status_code == 409
    club.director.api.post(f"stages/{stage.id}/publish/")
    match = event.win(1, 2)
    tags = previewed(match.get_absolute_url())
    assert tags["title"] == "T1 14, T2 7"
    assert tags["image"].startswith(
        f"{settings.PUBLIC_URL}/games/{match.id}/picture.png"
    )
    assert picture(tags["image"]).size == (1200, 630)
    event.win(2, 1, reason="Entered backward")
    assert previewed(match.get_absolute_url())["image"] != tags["image"]
    update_tournament(event.actor, event.tournament, public=False)
    assert "og:" not in club.director.pages.get(match.get_absolute_url()).text


@pytest.mark.parametrize(
    ("format", "options"),
    [("double_elimination", {}), ("round_robin", {"pools": 5}), ("swiss", {})],
)
def test_a_large_stage_has_a_picture_of_bounded_size(club, format, options):
    event = club.event()
    names = "\n".join(f"The Very Long Name of Team {n}" for n in range(70))
    path = f"tournaments/{event.tournament.id}/imports/"
    club.director.api.post(path, kind="entries", text=f"Team\n{names}")
    stage = event.draw(format, **options)
    width, height = picture(f"/stages/{stage.id}/picture.png").size
    assert 1200 <= width <= 7000
    assert 630 < height <= 7000


def test_in_a_club_only_the_commissioners_own_game_is_marked(club):
    event, boss = club.event(3), club.commissioner
    event.enter(boss)
    event.draw()
    update_league(boss.actor, club.league, "club")
    own, other = event.win(4, 1), event.win(2, 3)
    marked = [
        "who coached in this game" in PUBLIC.pages.get(page.get_absolute_url()).text
        for page in (own, other, event.tournament, club.league)
    ]
    assert marked == [True, False, False, False]
    with pytest.raises(Conflict, match="signs in to this league too"):
        update_league(boss.actor, club.league, "solitaire")


def test_a_solitaire_league_has_no_people_signatures_protests_or_notices(club):
    boss = club.commissioner
    update_league(boss.actor, club.league, "solitaire")
    form = OpenForm(boss, f"/leagues/{club.league.id}/tournaments/new/")
    assert form.send(name="1975", teams="Steelers\nBrowns") is None
    match = Tournament.objects.get().matches.get()
    keep = Keeper(boss, match)
    keep("field_goal", HOME)
    keep.finish()
    for _ in range(2):
        assert boss.api.post(f"matches/{match.id}/signatures/").status_code < 300
    assert Tournament.objects.get().champion == match.home
    assert boss.api.post(f"matches/{match.id}/protests/", text="No").status_code == 409
    submit_result(boss.actor, match, played(0, 3), "Wrong side")
    counts = [model.objects.count() for model in (Person, Signature, Notice)]
    assert counts == [1, 0, 0]


@pytest.mark.parametrize(
    ("typed", "limits"),
    [
        ({"weighing": "no"}, None),
        ({"weighing": "3350"}, (3350, 4000)),
        ({"weighing": "4000"}, (4000, 4000)),
        ({"weighing": "other", "weight_limit_g": "4,5 g"}, (4500, 4500)),
    ],
)
def test_a_new_event_asks_whether_figures_are_weighed(club, typed, limits):
    form = OpenForm(club.commissioner, f"/leagues/{club.league.id}/tournaments/new/")
    assert (
        "1 and 20"
        in form.send(name="Cup", weighing="other", weight_limit_g="335").errors
    )
    assert form.send(name="Cup", **typed) is None
    cup = Tournament.objects.get()
    found = tuple(
        cup.rules.number(f"{kind}.weight_g") for kind in ("player", "special")
    )
    assert (found if cup.inspection_required else None) == limits


def test_one_sheet_makes_a_past_seasons_teams_games_and_weeks(club):
    lasting, boss = club.event(1)[1].team, club.commissioner
    form = OpenForm(boss, f"/leagues/{club.league.id}/past-seasons/new/")
    form.send(name="2019", starts_on="2019-09-01")
    season = Tournament.objects.get(name="2019")
    stage = season.stages.get()
    body = {"kind": "results", "stage": stage.id, "text": SEASON, "add_teams": True}
    path = f"tournaments/{season.id}/imports/"
    preview = boss.api.post(f"{path}preview/", **body).json()
    assert preview["rows"][0]["text"].endswith("Adds Moles and T1")
    assert Team.objects.count() == 1
    counts = [boss.api.post(path, **body).json()["created"] for _ in range(2)]
    assert counts == [3, 0]
    assert [(m.round_name, m.status, m.day.day) for m in season.matches.all()] == [
        ("Week 1", "final", 7),
        ("Week 2", "final", 14),
        ("Week 3", "ready", 21),
    ]
    assert season.entries.get(name="T1").team == lasting
    page = PUBLIC.pages.get(f"/stages/{stage.id}/?round=2").text
    assert ("Game 2" in page, "Game 1" in page) == (True, False)


def past_season(club, name="2019"):
    form = OpenForm(club.commissioner, f"/leagues/{club.league.id}/past-seasons/new/")
    return form.send(name=name, starts_on="2019-09-01")


def imported_season(club):
    past_season(club)
    season = Tournament.objects.get(name="2019")
    club.commissioner.api.post(
        f"tournaments/{season.id}/imports/",
        kind="results",
        stage=season.stages.get().id,
        text=SEASON,
        add_teams=True,
    )
    return season


def test_a_past_season_is_not_brought_in_twice(club):
    past_season(club, "2019 Season")
    assert "You already have 2019 Season" in past_season(club, "2019 season").errors
    assert Tournament.objects.count() == 1


def test_a_season_that_was_only_imported_can_be_deleted(club):
    season, pages = imported_season(club), club.commissioner.pages
    address = f"/tournaments/{season.id}/delete/"
    assert address in pages.get(f"/tournaments/{season.id}/settings/").text
    assert "2 imported results and 1 unplayed game" in pages.get(address).text
    pages.post(address)
    assert (Tournament.objects.count(), Team.objects.count()) == (0, 0)


def test_one_score_typed_in_keeps_an_imported_season(club):
    season, actor = imported_season(club), club.commissioner.actor
    submit_result(actor, season.matches.get(status="ready"), played(7, 0))
    with pytest.raises(Conflict, match="there has been play"):
        delete_tournament(actor, season)


def test_a_form_that_comes_back_asks_for_its_picture_again(club):
    form = OpenForm(club.commissioner, f"/leagues/{club.league.id}/settings/")
    errors = form.send(crest=photo(), links="Facebook facebook.com/buzz").errors
    assert "“Facebook” is not a web address" in errors
    assert "choose this again" in errors


def test_an_exported_roster_is_read_back_with_its_players_names(club):
    event = club.event(1)
    roster = "Team,Number,Name,Uniform\nT1,32,Lee Barr,dark\n"
    import_rosters(event.actor, event.tournament, Import(roster))
    exported = as_csv(table_rows(event.actor, event.tournament, "rosters"))
    assert [row.name for row in read_rosters(Source(exported)).rows] == ["Lee Barr"]


def test_a_solitaire_season_can_be_short(club):
    update_league(club.commissioner.actor, club.league, "solitaire")
    form = OpenForm(club.commissioner, f"/leagues/{club.league.id}/tournaments/new/")
    teams = "East:\nA\nB\nC\nD\nWest:\nE\nF\nG\nH"
    assert form.send(name="1975", teams=teams, games_each=4) is None
    season = Tournament.objects.get()
    assert {season.matches.of(team).count() for team in season.entries.all()} == {4}
    assert {team.division for team in season.entries.all()} == {"East", "West"}
