from datetime import date

import pytest

from games.services.results.results import reset_game, submit_result
from tests.support.club import Member
from tournaments.rules.outcomes import Side, forfeit
from tournaments.services.entries.entries import update_entry
from tournaments.services.tournaments import update_tournament


def ratings(club, reader=None):
    rows = (reader or Member()).api.get(f"leagues/{club.league.id}/ratings/")["results"]
    return {row["name"]: row["rating"] for row in rows}


def rated_games(club, coach):
    path = f"leagues/{club.league.id}/ratings/{coach.person.id}/"
    return [step["match"] for step in Member().api.get(path)["results"]]


@pytest.fixture
def event(club):
    event = club.event(3, starts_on=date(2020, 1, 1))
    event.draw("round_robin")
    return event


def test_a_correction_or_a_reset_keeps_a_games_place_in_the_order(club, event):
    games = [event.win(1, 2).id, event.win(3, 1).id]
    before = ratings(club)
    assert before == {"Coach 3": 1517, "Coach 1": 1499, "Coach 2": 1484}
    event.win(2, 1, reason="Entered backward")
    assert ratings(club) == {"Coach 2": 1516, "Coach 3": 1515, "Coach 1": 1469}
    reset_game(event.actor, event.game(1, 2), "Not sure")
    assert "Coach 2" not in ratings(club)
    event.win(1, 2)
    assert (ratings(club), rated_games(club, event.coaches[1])) == (before, games)


def test_games_count_by_their_dates_across_events(club, event):
    first, last = event.win(1, 2), event.win(1, 3)
    event.tournament.matches.filter(id=first.id).update(day=date(2020, 1, 5))
    event.tournament.matches.filter(id=last.id).update(day=date(2020, 3, 1))
    event.draw(from_stage=event.tournament.stages.get(), advance_per_pool=2)
    event.play_out()
    playoff = event.matches()[-1]

    between = club.event(name="February", starts_on=date(2020, 2, 1))
    between.enter(event.coaches[1])
    between.enter()
    between.draw()
    expected = [first.id, between.win(1, 2).id, last.id, playoff.id]
    assert rated_games(club, event.coaches[1]) == expected


def test_forfeits_and_games_without_two_coaches_do_not_count(club, event):
    submit_result(event.actor, event.game(1, 2), forfeit(Side.HOME, 7))
    event.win(1, 3)
    for coach in (None, event[1].coach):
        update_entry(event.actor, event[3], coach=coach)
        assert ratings(club) == {}


def test_a_private_event_moves_no_public_rating_or_chart(transactional_db, club, event):
    event.win(1, 2)
    hidden = club.event(name="Hidden", starts_on=date(2019, 1, 1))
    for seed in (2, 1):
        hidden.enter(event.coaches[seed])
    hidden.draw()
    hidden.play_out()
    assert ratings(club) == {"Coach 1": 1501, "Coach 2": 1499}
    update_tournament(event.actor, hidden.tournament, public=False)
    assert ratings(club, club.commissioner) == {"Coach 1": 1501, "Coach 2": 1499}
    assert ratings(club) == {"Coach 1": 1516, "Coach 2": 1484}
    page = Member().pages.get(f"/teams/{event[1].id}/history/").text
    assert "each of 1 game, ending at 1516" in page
