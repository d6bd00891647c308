"""Named players, box scores, and the pages that add them up."""

import csv
from datetime import date

import pytest

from games.services.results.results import reset_game
from games.services.sheets.signatures import certify_sheet
from inspections.services.rosters.imports import import_rosters
from inspections.services.rosters.rosters import add_figure, change_figure, reuse_roster
from league.services.imports import Import
from tests.games.keeping import Keeper
from tests.games.rules.scorer import HOME
from tests.support.club import Member
from tests.support.forms import OpenForm
from tournaments.services.copying import copy_tournament
from tournaments.services.draws.draws import draw_stage
from tournaments.services.tournaments import update_tournament

PUBLIC = Member()


@pytest.fixture
def event(club):
    event = club.event(2, starts_on=date(2025, 9, 1))
    roster = Import("32 Lee Barr RB\n12 Cy Young QB")
    import_rosters(event.actor, event.tournament, roster, event[1])
    event.draw("round_robin", legs=2)
    return event


def figure(entry, number, uniform="dark"):
    return entry.figures.get(team_figure__number=number, team_figure__uniform=uniform)


def type_in(member, match, *lines):
    lines = [{"figure": who.id, **numbers} for who, numbers in lines]
    return member.api.post(f"matches/{match.id}/box-score/", lines=lines)


def rows(path, key, member=PUBLIC):
    tables = {
        table["key"]: table for table in member.api.get(f"{path}stats/")["results"]
    }
    return tables[key]["rows"] if key in tables else []


def rushers(league, member=PUBLIC):
    found = rows(f"leagues/{league.id}/", "rushing", member)
    return [(row["name"], row["values"]["rushing_yards"]) for row in found]


def test_a_player_is_one_in_either_jersey_and_from_season_to_season(club, event):
    boss = club.commissioner
    for match, uniform in zip(event.matches(), ("dark", "white"), strict=True):
        event.win(1, 2, match=match)
        type_in(boss, match, (figure(event[1], "32", uniform), {"rushing_yards": 50}))
    later = copy_tournament(event.actor, event.tournament, "Next", date(2026, 9, 1))
    entry = later.entries.get(name="T1")
    reuse_roster(event.actor, entry)
    match = draw_stage(event.actor, later, "round_robin", True).matches.get()
    event.win(1, 2, match=match)
    type_in(boss, match, (figure(entry, "32"), {"rushing_yards": 25}))
    assert rushers(club.league) == [("Lee Barr", 125)]

    address = f"/teams/{entry.id}/players/{figure(entry, '32').team_figure_id}/"
    [rushing] = PUBLIC.pages.get(address).context["career"].seasons
    assert [(row.player.name, row.values["rushing_yards"]) for row in rushing.rows] == [
        ("Open", 100),
        ("Next", 25),
        ("Career", 125),
    ]

    update_tournament(event.actor, event.tournament, public=False)
    assert rushers(club.league) == [("Lee Barr", 25)]
    assert rushers(club.league, boss) == [("Lee Barr", 125)]


def test_remembered_totals_follow_a_new_name_a_correction_and_a_reset(
    transactional_db, club, event
):
    match, back = event.matches()[0], figure(event[1], "32")
    event.win(1, 2, match=match)
    type_in(club.commissioner, match, (back, {"rushing_yards": 80}))
    assert rushers(club.league) == [("Lee Barr", 80)]
    change_figure(event.actor, back, name="Leo Barr")
    assert figure(event[1], "32", "white").team_figure.name == "Leo Barr"
    type_in(club.commissioner, match, (back, {"rushing_yards": 45}))
    assert rushers(club.league) == [("Leo Barr", 45)]
    reset_game(event.actor, match, "The wrong game")
    event.win(2, 1, match=match)
    assert rushers(club.league) == []


def test_a_coach_types_only_their_own_teams_lines(club, event):
    match = event.matches()[0]
    ours, theirs = (
        figure(event[1], "32"),
        add_figure(event.actor, event[2], "1", uniform="dark"),
    )
    assert type_in(event.coaches[1], match, (ours, {"carries": 1})).status_code == 409
    event.win(1, 2, match=match)
    type_in(event.coaches[2], match, (theirs, {"rushing_yards": 9}))
    refused = type_in(event.coaches[1], match, (theirs, {"rushing_yards": 0}))
    assert "not on T1" in refused.json()["detail"]
    type_in(event.coaches[1], match, (ours, {"rushing_yards": 20}))
    assert rushers(club.league) == [("Lee Barr", 20), ("Dark 1", 9)]


def test_the_form_starts_from_the_play_log_and_emptying_it_brings_that_back(
    club, event
):
    match = event.matches(home=event[1])[0]
    add_figure(event.actor, event[1], "3", "kicker", name="Toe Blake")
    keep = Keeper(club.referee, match)
    keep("run", HOME, yards=12, figure="32")
    keep("field_goal", HOME)
    keep.finish()
    certify_sheet(club.director.actor, match, "They left")
    [kicker] = rows(f"tournaments/{event.tournament.id}/", "kicking")
    assert (kicker["name"], kicker["values"]["field_goals"]) == ("Toe Blake", 1)

    address = f"/games/{match.id}/box-score/{event[1].id}/"
    form = OpenForm(event.coaches[1], address)
    assert form.values["rushing_yards_0_number"] == ["12"]
    assert "Choose whose" in form.send(catches_0_number="2").errors
    assert "cannot be more" in form.send(rushing_touchdowns_0_number="2").errors
    assert form.send(rushing_yards_0_number="15") is None
    assert rushers(club.league) == [("Lee Barr", 15)]
    form = OpenForm(event.coaches[1], address)
    assert form.send(**{n: "" for n in form.values if n.endswith("_number")}) is None
    assert rushers(club.league) == [("Lee Barr", 12)]


def test_final_scores_alone_fill_the_stats_page_and_its_spreadsheet(club, event):
    for match, high in zip(event.matches(), (35, 14), strict=True):
        event.win(1, 2, high, match=match)
    page = PUBLIC.pages.get(f"/tournaments/{event.tournament.id}/leaders/").text
    for words in ("Best offense", "24.5", "Longest winning streaks", "35–7 vs. T2"):
        assert words in page
    assert "Rushing" not in page
    reply = PUBLIC.pages.get(f"/leagues/{club.league.id}/stats.csv?sort=points_against")
    lines = b"".join(reply.streaming_content).decode("utf-8-sig").splitlines()
    best = next(csv.DictReader(lines))
    assert (best["Team"], best["Wins"], best["Points allowed a game"]) == (
        "T1",
        "2",
        "7.0",
    )
    [standing, _] = event.table(event.tournament.stages.get()).values()
    assert (standing["streak"], standing["group_record"]) == ("W2", "2–0")


def test_champions_are_those_who_won_here_and_those_typed_in(club, event):
    event.play_out()
    api, path = club.commissioner.api, f"leagues/{club.league.id}/"
    past = api.post(f"{path}past-champions/", year=1999, team="Elders").json()
    assert (
        api.post(f"{path}past-champions/", year=1999, team="elders").status_code == 409
    )

    def titles():
        return [
            (t["year"], t["team"])
            for t in PUBLIC.api.get(f"{path}champions/")["results"]
        ]

    assert titles() == [(2025, "T1"), (1999, "Elders")]
    api.send("delete", f"past-champions/{past['id']}/")
    assert titles() == [(2025, "T1")]
