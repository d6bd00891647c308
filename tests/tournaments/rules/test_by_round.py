import pytest

from tests.tournaments.rules.events import field_of
from tournaments.rules.brackets.resolver import Play, resolve
from tournaments.rules.brackets.slots import CannotDraw
from tournaments.rules.formats import by_round
from tournaments.rules.formats.round_names import by_round_names


def better_seed(*teams):
    return min(teams, key=int)


def run(teams, winner_of=better_seed):
    slots, plays = by_round.first_round(field_of(teams)), {}
    ranking = [str(seed) for seed in range(1, teams + 1)]
    while True:
        assert by_round.placings(slots, resolve(slots, plays)) == {}
        for key, game in resolve(slots, plays).matches.items():
            if game.state == "ready":
                winner = winner_of(game.home, game.visitor)
                plays[key] = Play(game.home, game.visitor, True, winner)
        resolution = resolve(slots, plays)
        if by_round.placings(slots, resolution):
            return slots, resolution
        slots = slots + by_round.next_round(slots, resolution, ranking)


@pytest.mark.parametrize("teams", [2, 4, *range(7, 40)])
def test_one_bye_at_most_in_round_one_and_none_from_the_semifinals_on(teams):
    slots, _ = run(teams)
    byes = [slot.round for slot in slots if slot.visitor is None]
    assert byes.count(1) == teams % 2
    assert all(number < slots[-1].round - 1 for number in byes)
    assert len(slots) - len(byes) == teams - 1
    assert len(by_round.games_by_round(teams)) == slots[-1].round


def test_byes_go_to_the_best_seeds_that_have_had_none():
    slots, resolution = run(21)
    byes = [resolution.matches[s.key].home for s in slots if s.visitor is None]
    assert byes == ["1", "2", "3", "4"]
    names = list(dict.fromkeys(by_round_names(slots).values()))
    assert names == ["Round 1", "Round 2", "Round 3", "Semifinal", "Final"]


def test_the_losers_of_a_round_share_a_place():
    places = by_round.placings(*run(7))
    assert places == {"1": 1, "2": 2, "3": 3, "4": 3, "5": 5, "6": 5, "7": 5}


def test_a_double_forfeit_can_leave_one_team_or_none():
    lone = run(4, lambda *teams: None if "1" in teams else better_seed(*teams))
    assert by_round.placings(*lone) == {"2": 1, "1": 2, "3": 2, "4": 2}
    assert by_round.placings(*run(2, lambda *_: None)) == {"1": 2, "2": 2}
    with pytest.raises(CannotDraw, match="No two teams"):
        by_round.next_round(*lone, ["1", "2", "3", "4"])


@pytest.mark.parametrize("teams", [3, 5, 6])
def test_a_field_that_cannot_keep_the_rule_is_refused(teams):
    with pytest.raises(CannotDraw, match="2, 4, or 7 or more"):
        by_round.first_round(field_of(teams))
