import pytest

from tests.games.keeping import HOME, SCRIBBLE, VISITOR, Keeper, final_of
from tests.support.club import Member
from tournaments.services.scheduling.duties import assign_crew


def signed(keep):
    return [signature["post"] for signature in keep.game["signatures"]]


def test_the_game_is_final_once_coaches_and_crew_have_signed(club):
    event, keep = final_of(club)
    reviewer = club.member("Reviewer")
    crew = {
        "referee": club.referee,
        "timekeeper": club.timekeeper,
        "replay_official": reviewer,
    }
    assign_crew(
        event.actor,
        keep.match,
        **{post: member.person for post, member in crew.items()},
    )
    assert keep.sign(club.referee).status_code == 409
    keep.finish()
    assert "Sign the sheet" in reviewer.pages.get("/").text
    assert len(reviewer.notices("sign_sheet")) == 1
    for member in (*event.coaches.values(), *crew.values()):
        assert keep.match.status == "live"
        assert keep.sign(member).status_code == 201
    assert (
        event.champion,
        keep.sign(reviewer).status_code,
        keep.match.revisions.count(),
    ) == ("T1", 201, 1)


def test_a_change_voids_the_signatures_even_if_it_is_taken_back(club):
    event, keep = final_of(club)
    kick = keep("field_goal", VISITOR)
    keep.finish()
    reading = keep.game["reading"]
    keep.sign(event.coaches[1], reading=reading)
    assert signed(keep) == [HOME]
    keep("void", target=keep("void", target=kick))
    assert (signed(keep), keep.score) == ([], (14, 7))
    assert "sign it again" in " ".join(event.coaches[1].notices("sign_sheet"))
    assert keep.sign(event.coaches[2], reading=reading).status_code == 409


def test_the_signing_page_shows_a_changed_sheet_before_it_takes_a_signature(club):
    event, keep = final_of(club)
    kick = keep("field_goal", VISITOR)
    keep.finish()
    old, url, pages = (
        keep.game["reading"],
        f"/games/{keep.id}/sign/",
        event.coaches[1].pages,
    )
    keep("void", target=kick)
    page = pages.post(url, {"refused": "no", "note": "Fine game", "reading": old}).text
    assert all(
        text in page
        for text in ("The sheet has changed", "Fine game", keep.game["reading"])
    )
    pages.post(url, {"refused": "no", "reading": keep.game["reading"]})
    assert signed(keep) == [HOME]


def test_only_an_impartial_referee_takes_a_signature_by_finger(club):
    event, keep = final_of(club)
    keep.finish()
    assert (
        keep.sign(event.coaches[1], post=VISITOR, drawing=SCRIBBLE).status_code == 403
    )
    assert keep.sign(club.timekeeper, post=VISITOR, drawing=SCRIBBLE).status_code == 403
    for drawing in ("", '"/><script>'):
        assert keep.sign(club.referee, post=VISITOR, drawing=drawing).status_code == 400
    for post in (HOME, VISITOR):
        keep.sign(club.referee, post=post, drawing=SCRIBBLE)
    paper = club.referee.pages.get(f"/games/{keep.id}/sheet/").text
    assert (
        event.champion,
        paper.count(SCRIBBLE),
        paper.count("on the device of Referee"),
    ) == ("T1", 2, 2)


def test_a_director_certifies_over_a_refusal_which_stays_on_record(club):
    event, keep = final_of(club)
    director = club.director
    keep.finish()
    keep.sign(event.coaches[1])
    keep.sign(event.coaches[2], refused=True, note="The last kick was wide")
    assert (signed(keep), event.champion) == ([HOME], None)
    assert "The last kick was wide" in director.notices("sheet_refused")[0]
    assert (
        director.api.post(
            f"{keep.path}certification/", reason="It was good"
        ).status_code
        == 201
    )
    assert keep.match.result.reason == "Certified though Coach 2 refused: It was good"
    paper = director.pages.get(f"/games/{keep.id}/sheet/").text
    assert all(
        text in paper
        for text in ("Refused to sign", "The last kick was wide", "It was good")
    )


@pytest.mark.parametrize(
    ("type", "kind"), [("ejection", "forfeit"), ("concede", "concession")]
)
def test_giving_up_is_seven_nil_and_the_played_score_is_kept(club, type, kind):
    event, keep = final_of(club)
    keep("period_score", home=3, visitor=28)
    keep(type, HOME)
    for coach in event.coaches.values():
        keep.sign(coach)
    result = keep.match.result
    assert (result.kind, result.home_score, result.visitor_score, keep.score) == (
        kind,
        0,
        7,
        (3, 28),
    )


def test_statistics_reach_the_result_and_the_leaders_only_where_kept(club):
    event = club.event(4, public=False)
    event.draw()
    logged, lump = (Keeper(club.referee, match) for match in event.matches(round=1))
    logged("run", HOME, yards=12, figure="22")
    logged("touchdown", HOME, figure="22")
    logged.finish(6, 3)
    lump.finish()
    for keep in (logged, lump):
        club.director.api.post(f"{keep.path}certification/", reason="From paper")
    assert logged.match.result.stats == {
        HOME: {"yards": 12, "touchdowns": 1},
        VISITOR: {},
    }
    assert lump.match.result.stats == {HOME: {}, VISITOR: {}}

    def tables(member):
        rows = member.api.get(f"leagues/{club.league.id}/leaders/")["results"]
        return {table["stat"]: table["rows"] for table in rows}

    best = {
        "rank": 1,
        "team": "T1",
        "figure": "22",
        "figure_name": "#22",
        "total": 12,
        "games": 1,
    }
    kept = tables(club.director)
    assert (kept["rushing_yards"], kept["yards"], kept["tackles"]) == (
        [best],
        [best | {"figure": None, "figure_name": None}],
        [],
    )
    assert not any(tables(Member()).values())


@pytest.mark.parametrize("referee_first", [True, False])
def test_an_unassigned_referee_who_kept_the_sheet_is_asked_but_not_waited_for(
    club, referee_first
):
    event, keep = final_of(club)
    keep.finish()
    assert "Sign the sheet" in club.referee.pages.get("/").text
    assert len(club.referee.notices("sign_sheet")) == 1
    if referee_first:
        keep.sign(club.referee)
    for coach in event.coaches.values():
        keep.sign(coach)
    assert event.champion == "T1"
    keep.sign(club.referee)
    assert (signed(keep), keep.match.revisions.count()) == (
        [HOME, VISITOR, "referee"],
        1,
    )
