import pytest

from league.errors import Conflict, Invalid
from tests.support.club import Member
from tournaments.services.draws.stages import discard_stage, publish_stage
from tournaments.services.entries.attendance import withdraw
from tournaments.services.entries.late_entries import enter_late


@pytest.mark.parametrize("size", [2, 3, 5, 8, 13])
def test_a_bracket_of_any_size_gives_a_champion_in_one_game_fewer_than_its_teams(
    club, size
):
    event = club.event(size)
    event.draw()
    event.play_out()
    assert (event.champion, len(event.matches(status="final"))) == ("T1", size - 1)
    assert [match.number for match in event.matches(status="final")] == list(
        range(1, size)
    )


def test_the_best_seeds_get_the_byes(club):
    event = club.event(6)
    event.draw()
    assert sorted(match.home.name for match in event.matches(status="skipped")) == [
        "T1",
        "T2",
    ]
    assert [(m.home.name, m.visitor.name) for m in event.matches(status="ready")] == [
        ("T4", "T5"),
        ("T3", "T6"),
    ]


def test_one_team_is_no_bracket(club):
    with pytest.raises(Invalid, match="from 2 to 512 teams"):
        club.event(1).draw()


def test_a_draft_is_hidden_silent_and_unplayable_until_it_is_published(club):
    event = club.event(2)
    stage, path, coach = (
        event.draw(publish=False),
        f"tournaments/{event.tournament.id}/matches/",
        event.coaches[1],
    )
    assert (coach.api.get(path)["results"], coach.notices("next_game")) == ([], [])
    with pytest.raises(Conflict, match="still a draft"):
        event.win(1, 2)
    publish_stage(event.actor, stage)
    publish_stage(event.actor, stage)
    assert (
        len(Member().api.get(path)["results"]) == len(coach.notices("next_game")) == 1
    )


def test_a_draw_can_be_discarded_until_a_game_is_played(club):
    event = club.event(4)
    discard_stage(event.actor, event.draw())
    stage = event.draw()
    event.win(1, 4, by=event.coaches[1])
    with pytest.raises(Conflict, match="has been played"):
        discard_stage(event.actor, stage)


def test_a_withdrawn_team_forfeits_once_its_opponent_is_known(club):
    event = club.event(3)
    event.draw()
    withdraw(event.coaches[1].actor, event[1])
    assert event.champion is None
    event.win(3, 2)
    assert (event.champion, str(event.game(1, 3).result)) == (
        "T3",
        "T1 0, T3 7 by forfeit",
    )


def test_names_stay_text_in_the_picture(club, client):
    event = club.event(2)
    club.commissioner.api.patch(f"entries/{event[1].id}/", name="<b>&</svg>")
    event.draw()
    page = client.get(event.tournament.get_absolute_url())
    assert "&lt;b&gt;&amp;&lt;/svg&gt;" in page.text
    assert "<b>" not in page.text


def test_a_losers_bracket_counts_only_the_rounds_that_are_played(club):
    def rounds():
        return [
            game.round_name
            for game in event.matches(bracket="losers", number__isnull=False)
        ]

    event = club.event(5)
    stage = event.draw("double_elimination")
    assert rounds() == ["Losers' round 1", "Losers' round 2", "Losers' final"]
    for _ in range(2):
        enter_late(event.actor, stage, event.enter())
    assert rounds() == [
        f"Losers' {name}"
        for name in ("round 1", "round 2", "round 2", "round 3", "final")
    ]


def test_a_scoreboard_says_final_only_of_a_game_that_is_over(club):
    event = club.event(2)
    event.draw()
    assert event.game(1, 2).heading == "Game 1 · The final"


def test_games_are_found_by_team_round_or_number(club):
    event = club.event(4)
    event.draw()
    found = {
        "t3": [2],
        "semi": [1, 2],
        "Game 3": [3],
        "nobody": [],
        "t4 vs. T1": [1],
        "t1 t2": [],
        "v": [],
    }
    for sought, numbers in found.items():
        page = Member().pages.get(
            f"{event.tournament.get_absolute_url()}games/", {"q": sought}
        )
        assert [game.number for game in page.context["games"]] == numbers
