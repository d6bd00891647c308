import pytest

from games.services.protests import file_protest, rule_on
from league.errors import Conflict, Forbidden
from league.services.leagues import update_league
from tournaments.services.brackets import LaterGames


@pytest.fixture
def event(club):
    event = club.event(4)
    event.draw()
    event.protest = file_protest(event.coaches[4].actor, event.win(1, 4), "Metal in a base")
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
    protest = file_protest(event.coaches[3].actor, event.win(2, 3, by=event.coaches[2]), "Wrong board")
    rule_on(event.actor, protest, "Agreed", "replay")
    assert event.win(2, 3, by=event.coaches[3]).status == "reported"


def test_a_ruling_that_reaches_a_played_final_needs_a_choice(event):
    event.play_out()
    with pytest.raises(Conflict, match="keep or void"):
        rule_on(event.actor, event.protest, "Metal", "forfeit", forfeited_by="home")
    ruling = rule_on(event.actor, event.protest, "Metal", "forfeit", LaterGames.VOID, forfeited_by="home")
    assert (ruling.number, event.champion, finalist(event)) == (1, None, "T4")


def test_a_ruling_is_final_until_another_supersedes_it(club, event):
    first = rule_on(event.actor, event.protest, "Metal", "forfeit", forfeited_by="home")
    with pytest.raises(Conflict, match="Ruling 1 settled"):
        event.win(1, 4, by=club.director, reason="I disagree")
    with pytest.raises(Conflict, match="supersedes"):
        rule_on(event.actor, event.protest, "Oops", "replay")
    second = rule_on(
        event.actor, event.protest, "Oops", "forfeit", supersedes=first.id, forfeited_by="visitor"
    )
    assert (second.number, finalist(event)) == (2, "T1")


@pytest.fixture
def own_case(club):
    event = club.event(1)
    event.enter(club.commissioner)
    event.draw()
    return file_protest(event.coaches[1].actor, event.win(2, 1, by=club.referee), "Late snap")


def test_the_deputy_rules_on_the_commissioners_own_game(club, own_case):
    with pytest.raises(Forbidden, match="your own case"):
        rule_on(club.commissioner.actor, own_case, "Mine", "stands")
    assert rule_on(club.deputy.actor, own_case, "Fair", "stands").ruled_by == club.deputy.person


def test_the_small_club_exception_is_public_and_each_use_is_marked(club, own_case, client):
    update_league(club.commissioner.actor, club.league, small_club=True)
    rule_on(club.commissioner.actor, own_case, "Mine", "stands")
    assert "Small-club exception" in client.get(own_case.match.get_absolute_url()).text
    assert [entry.action for entry in club.league.audit.filter(own_case=True)] == ["rule"]
    assert club.league.audit.filter(text__contains="small-club exception from off to on").exists()
