"""A game with play on its sheet, and everything else that could decide it."""

import pytest
from django.urls import reverse

from tests.games.keeping import HOME, VISITOR, Keeper, final_of
from tournaments.services.entries.attendance import withdraw
from tournaments.services.results.later_games import LaterGames
from tournaments.services.results.previews import preview
from tournaments.services.scheduling.duties import assign_crew


def report(keep, coach):
    return coach.api.post(f"{keep.path}result/", home_score=21, visitor_score=3)


@pytest.mark.parametrize(
    ("last", "status"), [("snap", "live"), ("suspend", "suspended")]
)
def test_a_coach_cannot_report_over_a_sheet(club, last, status):
    event, keep = final_of(club)
    keep("touchdown", VISITOR)
    keep(last)
    reply = report(keep, event.coaches[1])
    assert (reply.status_code, keep.match.status) == (409, status)
    assert "score sheet" in reply.json()["detail"]
    assert (
        "Report the score"
        not in event.coaches[1].pages.get(keep.match.get_absolute_url()).text
    )


def test_play_on_the_sheet_ends_an_earlier_report_for_good(club):
    event, keep = final_of(club)
    url = keep.match.get_absolute_url()
    report(keep, event.coaches[1])
    keep("toss", HOME, choice="receive")
    page = event.coaches[2].pages.get(url).text
    assert page.index("Confirm this score") < page.index("Keep score live")
    start = keep("start", HOME)
    assert keep.match.status == "live"
    assert "Confirm this score" not in club.director.pages.get(url).text
    assert "no longer stands" in event.coaches[1].notices("result_set_aside")[0]
    keep("void", target=start)
    report(keep, event.coaches[2])
    assert keep.match.status == "reported"


def test_a_typed_result_ends_a_live_game_only_on_purpose(club):
    event, keep = final_of(club)
    keep("field_goal", VISITOR)
    pages = club.director.pages
    assert (
        "suspend it on its score sheet" in pages.get(keep.match.get_absolute_url()).text
    )
    url = reverse("result_enter", args=[keep.id])
    assert "T1 0, T2 3" in pages.post(url, {"forfeit": VISITOR}).text
    assert keep.match.status == "live"
    pages.post(url, {"forfeit": VISITOR, "ends_play": "on"})
    assert event.champion == "T1"


def test_staff_are_told_to_settle_a_live_game_that_a_team_has_left(club):
    event, keep = final_of(club)
    keep("field_goal", HOME)
    words = "T1 withdrew after Game 1 began"
    assert (
        words
        in preview(
            event.tournament,
            lambda trial, **_: withdraw(event.actor, event[1], trial=trial),
        ).changes[0]
    )
    withdraw(event.actor, event[1])
    assert words in keep.game["withdrawal"]
    for url in ("/", keep.match.get_absolute_url()):
        assert all(
            words in member.pages.get(url).text
            for member in (club.director, club.referee)
        )
    event.win(2, 1)
    assert keep.game["withdrawal"] == ""


def test_entries_for_a_voided_pairing_stay_off_the_new_one_and_keep_their_teams(club):
    event = club.event(4)
    event.draw()
    feeder = event.win(1, 4)
    event.win(2, 3)
    keep = Keeper(club.referee, event.game(1, 2))
    assign_crew(event.actor, keep.match, referee=club.referee.person)
    old = keep.post("start", HOME).json()["sheet"]
    event.win(4, 1, match=feeder, reason="Backwards", later_games=LaterGames.VOID)
    assert "no longer counts" in club.referee.notices("result_set_aside")[0]
    assert keep.post("touchdown", HOME, sheet=old).status_code == 409
    assert (keep.score, keep.match.status) == ((0, 0), "ready")
    assert [late.text for late in keep.match.late_events.all()] == ["Touchdown, T1"]


def test_the_sheet_quotes_a_result_that_overruled_it(club):
    _, keep = final_of(club)
    keep("field_goal", HOME)
    club.director.api.post(f"{keep.path}result/", kind="double_forfeit")
    assert (
        "this sheet: T1 and T2 both forfeited."
        in club.director.pages.get(f"/games/{keep.id}/sheet/").text
    )
