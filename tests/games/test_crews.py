from tests.games.keeping import HOME, final_of


def test_an_idle_coach_can_be_made_referee_and_finds_the_game(club):
    event, keep = final_of(club)
    idle = club.member("Idle Coach")
    club.official.pages.post(f"/games/{keep.id}/crew/", {"referee": idle.person.id})
    assert idle.notices("duty") == ["You are referee of Game 1 (T1 v T2)."]
    assert f"/games/{keep.id}/console/" in idle.pages.get("/").text
    assert keep.post("start", HOME, by=idle).status_code == 201
    assert club.official.api.patch(f"{keep.path}crew/", referee=None).json()["results"] == []
    assert keep.post("touchdown", HOME, by=event.coaches[1]).status_code == 201


def test_a_coach_cannot_work_their_own_game_and_nothing_is_half_saved(club):
    event, keep = final_of(club)
    crew = {"referee": club.referee.person.id, "timekeeper": event.coaches[1].person.id}
    reply = club.official.api.patch(f"{keep.path}crew/", **crew)
    assert (reply.status_code, reply.json()["detail"]) == (400, "Coach 1 is playing in this game.")
    assert not keep.match.duties.exists()


def test_the_crew_of_a_final_game_is_fixed(club):
    event, keep = final_of(club)
    event.win(1, 2)
    assert club.official.api.patch(f"{keep.path}crew/", referee=club.referee.person.id).status_code == 409
