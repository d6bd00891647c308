from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.services.protests.protests import appeal_ruling, file_protest, refer
from games.services.protests.rulings import rule_on
from inspections.services.rosters.rosters import add_figure
from inspections.services.station.rechecks import reinstate_figure
from league.errors import Conflict, Forbidden, Invalid
from league.services.leagues import update_league
from tests.games.keeping import HOME, final_of
from tests.support.forms import OpenForm
from tests.support.trail import audit_says
from tournaments.queries.results.matches import with_lines
from tournaments.services.entries.attendance import admit
from tournaments.services.entries.entries import register
from tournaments.services.results.later_games import LaterGames


@pytest.fixture
def event(club):
    event = club.event(4)
    event.director = club.director.actor
    event.draw()
    event.protest = file_protest(
        event.coaches[4].actor, event.win(1, 4), "Metal in a base"
    )
    return event


def finalist(event):
    entry = event.matches(round=2)[0].home
    return entry and entry.name


@pytest.mark.parametrize(
    ("remedy", "terms", "result", "through"),
    [
        ("stands", {}, "T1 14, T4 7", "T1"),
        ("amend_score", {"home_score": 14, "visitor_score": 17}, "T1 14, T4 17", "T4"),
        ("forfeit", {"forfeited_by": "home"}, "T1 0, T4 7 by forfeit", "T4"),
        ("replay", {}, "None", None),
    ],
)
def test_the_bracket_follows_the_remedy(event, remedy, terms, result, through):
    rule_on(event.actor, event.protest, "Because", remedy, **terms)
    assert (str(event.game(1, 4).result), finalist(event)) == (result, through)
    assert "Because" in event.coaches[1].notices("ruling")[0]


def test_reports_from_before_a_replay_do_not_count_towards_it(event):
    protest = file_protest(
        event.coaches[3].actor, event.win(2, 3, by=event.coaches[2]), "Wrong board"
    )
    rule_on(event.actor, protest, "Agreed", "replay")
    assert event.win(2, 3, by=event.coaches[3]).status == "reported"


def test_a_ruling_that_reaches_a_played_final_needs_a_choice(event):
    event.play_out()
    with pytest.raises(Conflict, match="keep or void"):
        rule_on(event.actor, event.protest, "Metal", "forfeit", forfeited_by="home")
    ruling = rule_on(
        event.actor,
        event.protest,
        "Metal",
        "forfeit",
        LaterGames.VOID,
        forfeited_by="home",
    )
    assert (ruling.number, event.champion, finalist(event)) == (1, None, "T4")


def test_a_ruling_is_final_until_another_supersedes_it(club, event):
    first = rule_on(event.actor, event.protest, "Metal", "forfeit", forfeited_by="home")
    with pytest.raises(Conflict, match="Ruling 1 settled"):
        event.win(1, 4, by=club.director, reason="I disagree")
    with pytest.raises(Conflict, match="supersedes"):
        rule_on(event.actor, event.protest, "Oops", "replay")
    second = rule_on(
        event.actor,
        event.protest,
        "Oops",
        "forfeit",
        supersedes=first.id,
        forfeited_by="visitor",
    )
    assert (second.number, finalist(event)) == (2, "T1")


@pytest.fixture
def own_case(club):
    event = club.event(1)
    event.enter(club.commissioner)
    event.draw()
    return file_protest(
        event.coaches[1].actor, event.win(2, 1, by=club.referee), "Late snap"
    )


def test_the_deputy_rules_on_the_commissioners_own_game(club, own_case):
    with pytest.raises(Forbidden, match="your own case"):
        rule_on(club.commissioner.actor, own_case, "Mine", "stands")
    assert (
        rule_on(club.deputy.actor, own_case, "Fair", "stands").ruled_by
        == club.deputy.person
    )


def test_a_ruling_in_ones_own_case_is_marked(club, own_case):
    update_league(club.commissioner.actor, club.league, small_club=True)
    rule_on(club.commissioner.actor, own_case, "Mine", "stands")
    page = club.commissioner.pages.get(own_case.get_absolute_url())
    assert "in their own case" in page.text
    assert [entry.action for entry in club.league.audit.filter(own_case=True)] == [
        "rule"
    ]
    assert audit_says(club.league, "staff decide their own cases from off to on")


def test_each_level_has_its_own_remedies_and_the_last_has_no_appeal(club):
    official, director, event = club.official.actor, club.director.actor, club.event(2)
    event.draw()
    coach = event.coaches[2].actor
    protest = file_protest(coach, event.win(1, 2), "Metal")
    assert "Give a ruling" in club.official.pages.get("/").text
    assert "Give a ruling" not in club.commissioner.pages.get("/").text
    with pytest.raises(Forbidden, match="for the director"):
        rule_on(official, protest, "Metal", "forfeit", forfeited_by="home")
    assert refer(official, protest, "It needs a forfeit").level == "director"
    with pytest.raises(Forbidden):
        rule_on(official, protest, "On second thoughts", "stands")
    rule_on(director, protest, "Metal", "forfeit", forfeited_by="home")
    assert (
        event.champion,
        appeal_ruling(event.coaches[1].actor, protest, "Glue").level,
    ) == (
        "T2",
        "commissioner",
    )
    rule_on(event.actor, protest, "It is glue", "stands")
    assert (event.champion, str(event.game(1, 2).result)) == ("T1", "T1 14, T2 7")
    with pytest.raises(Conflict, match="is final"):
        appeal_ruling(coach, protest, "But")
    with pytest.raises(Conflict, match="Ruling 2 settled this result"):
        rule_on(
            director,
            file_protest(coach, event.game(1, 2), "Once more"),
            "Metal",
            "replay",
        )


def test_upholding_a_replay_does_not_wipe_out_the_replayed_game(event):
    rule_on(event.director, event.protest, "Wrong board", "replay")
    appeal_ruling(event.coaches[1].actor, event.protest, "It was fine")
    event.win(4, 1)
    ruling = rule_on(event.actor, event.protest, "It was not", "uphold")
    assert (ruling.remedy, finalist(event)) == ("replay", "T4")


def test_a_referees_call_is_reviewed_only_at_a_break(club):
    (event, keep), official = final_of(club), club.official.actor
    keep("start", HOME)
    keep("touchdown", HOME)
    keep("try", HOME, points=1)
    protest = file_protest(
        event.coaches[2].actor, keep.match, "He was held", "Holding", call=True
    )
    assert protest.when == "1st quarter, filed at 7–0"
    with pytest.raises(Conflict, match="only at a break"):
        rule_on(event.actor, protest, "Held", "overturn")
    keep("end_period")
    start = keep("clock_start")
    with pytest.raises(Conflict, match="2nd quarter is being played"):
        rule_on(event.actor, protest, "Held", "overturn")
    keep("void", target=start)
    assert (
        rule_on(official, protest, "Held", "overturn").summary
        == "The call is overturned"
    )


def test_only_a_further_ruling_lets_a_disqualified_figure_back(club, event):
    figure, stranger = (
        add_figure(event.actor, event[seed], "12", uniform="dark") for seed in (1, 2)
    )
    with pytest.raises(Invalid, match="one of the two teams"):
        rule_on(
            event.actor, event.protest, "Metal", "disqualify_figure", figure=stranger
        )
    first = rule_on(
        event.actor, event.protest, "Metal", "disqualify_figure", figure=figure
    )
    assert (figure.verdict.status, finalist(event)) == ("disqualified", "T1")
    with pytest.raises(Conflict, match="Ruling 1 disqualified"):
        reinstate_figure(club.director.actor, figure, "I disagree")
    rule_on(event.actor, event.protest, "Wrong figure", "stands", supersedes=first.id)
    assert figure.verdict.status == "recheck"


def test_a_disqualified_coach_is_out_until_the_ruling_is_superseded(club, event):
    event.win(2, 3)
    first = rule_on(
        event.actor, event.protest, "Cheating", "disqualify_coach", side="home"
    )
    assert event.champion == "T2"
    with pytest.raises(
        Conflict, match="disqualified from this tournament, by Ruling 1"
    ):
        admit(club.director.actor, event[1])
    rule_on(event.actor, event.protest, "Mistaken", "stands", supersedes=first.id)
    assert (event.champion, event[1].status) == (None, "entered")


def test_a_suspended_coach_neither_plays_nor_enters_until_it_ends(club, event):
    until, coach = (
        timezone.localdate(timezone=club.league.zone) + timedelta(days=7),
        event.coaches[1],
    )
    event.win(2, 3)
    rule_on(event.actor, event.protest, "Abuse", "suspend", side="home", until=until)
    with pytest.raises(Conflict, match="Coach 1 is suspended through"):
        event.win(1, 2)
    with pytest.raises(Conflict, match="suspended"):
        club.event(starts_on=until).enter(coach)
    assert (
        club.event(starts_on=until + timedelta(days=1)).enter(coach).status == "entered"
    )


def flags(event):
    return {
        match.number: match.flag for match in with_lines(event.matches()) if match.flag
    }


def test_an_open_protest_flags_only_the_games_that_depend_on_it(club):
    event = club.event(8)
    event.draw()
    protest = file_protest(event.coaches[8].actor, event.win(1, 8), "Metal")
    assert flags(event) == {
        1: "Under protest",
        5: "Waiting on a protest",
        7: "Waiting on a protest",
    }
    rule_on(event.actor, protest, "None", "stands")
    assert flags(event) == {}


def test_a_protest_in_one_pool_flags_only_the_playoff_games_fed_by_that_pool(club):
    event = club.event(8)
    pools = event.draw("round_robin", pools=4)
    game = pools.matches.filter(group="A").get()
    file_protest(event.coaches[1].actor, game, "Metal")
    first, _, final = event.draw(from_stage=pools, advance_per_pool=1).matches.all()
    assert set(flags(event)) == {game.number, first.number, final.number}


def test_rulings_are_searched_and_cited_by_number(club, event):
    first = rule_on(event.actor, event.protest, "A paper clip is metal", "stands")
    protest = file_protest(event.coaches[3].actor, event.win(2, 3), "A staple", "Metal")
    assert (
        "A paper clip is metal"
        in club.director.pages.get(protest.get_absolute_url()).text
    )
    with pytest.raises(Invalid, match="no Ruling 9"):
        rule_on(event.actor, protest, "Likewise", "stands", cites=[9])
    address, member = f"/leagues/{club.league.id}/rulings/", event.coaches[2].pages
    member.get(address)
    with CaptureQueriesContext(connection) as queries:
        member.get(address)
    for_one = len(queries)
    rule_on(event.actor, protest, "Likewise", "stands", cites=[1])
    with CaptureQueriesContext(connection) as queries:
        member.get(address)
    assert len(queries) == for_one
    for words, found in {
        "PAPER clip": [1],
        "metal": [2, 1],
        "Ruling 2": [2],
        "T3": [2],
        "wax": [],
    }.items():
        assert [
            r.number for r in member.get(address, {"q": words}).context["rulings"]
        ] == found
    assert "Likewise" in member.get(first.get_absolute_url()).text
    assert club.outsider.api.get(f"leagues/{club.league.id}/rulings/")["results"] == []


def test_the_host_league_rules_on_a_guests_protest(club):
    event, guest = club.event(1, registration="anyone"), club.outsider
    assert (
        register(guest.actor, event.tournament, "T2").coach.guest_from == "Other League"
    )
    event.draw()
    protest = file_protest(guest.actor, event.win(1, 2), "We do it differently")
    assert "is from Other League" in guest.pages.get(protest.get_absolute_url()).text
    with pytest.raises(Forbidden):
        rule_on(guest.actor, protest, "I am a commissioner at home", "replay")
    assert rule_on(event.actor, protest, "Our rules apply", "stands").final
    with pytest.raises(Forbidden, match="Only members"):
        register(guest.actor, club.event().tournament, "T2")


def test_a_coach_whom_a_ruling_knocks_out_is_told(club, event):
    rule_on(
        event.director,
        event.protest,
        "Miscounted.",
        "amend_score",
        home_score=14,
        visitor_score=17,
    )
    assert event.coaches[1].notices("next_game")[0] == (
        "Open. Change: T1 no longer plays in Game 3 (Final)."
    )


def test_a_ruling_is_previewed_again_if_the_result_has_changed(club, event):
    form = OpenForm(club.director, event.protest.get_absolute_url())
    preview = form.send(remedy="stands", reason="No metal.")
    event.win(1, 4, 35, 0, reason="A slip.")
    again = preview.send()
    assert "The result now is T1 35, T4 0." in again.reply.text
    assert again.send() is None
