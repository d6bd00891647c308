import pytest

from league.errors import Conflict, Forbidden, Invalid
from tournaments.services.results.later_games import LaterGames


@pytest.fixture
def event(club):
    event = club.event(4)
    event.draw()
    return event


def post(member, match, **fields):
    return member.api.post(f"matches/{match.id}/result/", **fields)


def test_quarters_are_added_up(club, event):
    result = post(
        club.referee,
        event.game(1, 4),
        quarters=[[7, 0], [0, 7], [0, 0], [3, 3], [0, 6]],
    ).json()["result"]
    assert (result["home_score"], result["visitor_score"], result["winner"]) == (
        10,
        16,
        event[4].id,
    )


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"home_score": 14, "visitor_score": 14}, "cannot end tied"),
        ({"home_score": 14}, "visitor team's score"),
        ({"home_score": -1, "visitor_score": 0}, "home_score"),
        ({"home_score": 9, "quarters": [[7, 0]] * 4}, "add up to 28, not 9"),
        ({"quarters": [[7, 0]] * 3}, "four quarters"),
        ({"quarters": [[7, 0]] * 5}, "no overtime"),
        ({"kind": "forfeit"}, "which team forfeited"),
    ],
)
def test_a_bad_score_names_its_cause_and_changes_nothing(club, event, fields, cause):
    reply = post(club.referee, event.game(1, 4), **fields)
    assert (reply.status_code, event.game(1, 4).status) == (400, "ready")
    assert cause in reply.json()["detail"]


def test_a_forfeit_is_seven_nil(club, event):
    post(club.referee, event.game(1, 4), kind="forfeit", forfeited_by="home")
    assert str(event.game(1, 4).result) == "T1 0, T4 7 by forfeit"


def test_a_double_forfeit_gives_the_next_opponent_a_bye(club, event):
    post(club.referee, event.game(1, 4), kind="double_forfeit")
    event.win(3, 2)
    assert event.champion == "T3"


def test_a_report_is_final_only_when_the_opponent_agrees(event):
    one, four = event.coaches[1], event.coaches[4]
    assert [event.win(1, 4, by=coach).status for coach in (one, one, four)] == [
        "reported",
        "reported",
        "final",
    ]


def test_differing_reports_go_to_the_director_until_one_coach_gives_way(club, event):
    director = club.director
    event.win(1, 4, by=event.coaches[1])
    assert event.win(4, 1, by=event.coaches[4]).status == "disputed"
    assert len(director.notices("result_disputed")) == 1
    assert event.win(4, 1, by=event.coaches[1]).result.winner_id == event[4].id


def test_a_director_who_plays_can_only_report_and_cannot_correct(club):
    event = club.event(1)
    event.enter(club.director)
    event.draw()
    assert event.win(2, 1, by=club.director).status == "reported"
    event.win(1, 2)
    with pytest.raises(Forbidden, match="your own case"):
        event.win(2, 1, by=club.director, reason="Mine")


def test_a_team_short_of_the_minimum_cannot_play_but_can_forfeit(club):
    event = club.event(2, inspection_required=True)
    event.draw()
    event.clear(1)
    with pytest.raises(Conflict, match="T2 is not cleared"):
        event.win(1, 2)
    assert (
        post(
            club.referee, event.game(1, 2), kind="forfeit", forfeited_by="visitor"
        ).json()["status"]
        == "final"
    )


def test_the_same_result_again_changes_nothing(event):
    assert [event.win(1, 4).revisions.count() for _ in range(2)] == [1, 1]


def test_only_a_director_with_a_reason_changes_a_final_result(club, event):
    event.win(1, 4)
    for member in (club.referee, event.coaches[4]):
        with pytest.raises(Conflict, match="is final"):
            event.win(4, 1, by=member, reason="Please")
    with pytest.raises(Invalid, match="needs a reason"):
        event.win(4, 1, by=club.director)
    assert event.win(4, 1, by=club.director, reason="Backwards").revisions.count() == 2
    assert event.matches(round=2)[0].home == event[4]


def test_a_correction_with_the_same_winner_leaves_the_final_alone(event):
    event.play_out()
    event.win(1, 4, 21, 14, reason="Missed a touchdown")
    assert event.champion == "T1"


@pytest.mark.parametrize(
    ("choice", "champion", "finalist"),
    [(LaterGames.KEEP, "T1", "T1"), (LaterGames.VOID, None, "T4")],
)
def test_a_person_chooses_what_becomes_of_games_already_played(
    event, choice, champion, finalist
):
    event.play_out()
    with pytest.raises(Conflict, match=r"Game 3 \(T1 vs. T2\)"):
        event.win(4, 1, reason="Backwards")
    assert event.game(1, 4).result.winner_id == event[1].id
    event.win(4, 1, reason="Backwards", later_games=choice)
    final = event.matches(round=2)[0]
    assert (event.champion, final.home.name, final.revisions.count()) == (
        champion,
        finalist,
        1,
    )


def test_a_score_typed_for_teams_that_have_since_changed_is_not_saved(event):
    event.win(1, 4)
    event.win(2, 3)
    seen = (event[1].id, event[2].id)
    event.win(4, 1, reason="Backwards")
    with pytest.raises(Conflict, match="teams have changed"):
        event.win(4, 2, teams=seen)
