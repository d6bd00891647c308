"""What must hold for every bracket, whatever happens in it."""

from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.tournaments.rules.events import field_of, play_out
from tournaments.rules.brackets.placings import champion, placings
from tournaments.rules.brackets.resolver import resolve
from tournaments.rules.formats.double_elimination import double_elimination
from tournaments.rules.formats.knockout import drawn_seeds, single_elimination

seeded = settings(derandomize=True, deadline=None, max_examples=80)
fields = st.integers(2, 64).map(field_of)
brackets = st.builds(
    single_elimination,
    fields,
    third_place=st.booleans(),
    consolation=st.booleans(),
    reseed=st.booleans(),
) | st.builds(double_elimination, fields, reset=st.booleans())
seeds = st.integers(0, 10**6)
quitters = st.sets(st.integers(1, 64).map(str), max_size=6)


def fate(seed, key, home, visitor, double_forfeits=1):
    """The same teams in the same match always get the same result."""
    return Random(f"{seed} {key} {home} {visitor}").choice(
        [home, visitor] * 10 + [None] * double_forfeits
    )


def corrected(slots, seed, withdrawn=()):
    """A played-out event, and one of its matches with the winner changed."""
    plays, _ = play_out(slots, partial(fate, seed), withdrawn=withdrawn)
    if not plays:
        return {}, {}
    key, play = Random(seed).choice(list(plays.items()))
    return plays, {
        key: replace(
            play, winner=play.visitor if play.winner == play.home else play.home
        )
    }


@seeded
@given(brackets, seeds, quitters)
def test_every_event_finishes_and_places_everyone(slots, seed, withdrawn):
    plays, _ = play_out(slots, partial(fate, seed))
    before_they_left = dict(list(plays.items())[: seed % len(plays)])
    _, resolution = play_out(slots, partial(fate, seed), before_they_left, withdrawn)
    assert {match.state for match in resolution.matches.values()} <= {
        "finished",
        "forfeited",
        "skipped",
    }
    assert resolution.displaced == []
    assert set(placings(slots, resolution)) == {
        seed.entry for seed in drawn_seeds(slots)
    }


@seeded
@given(
    fields, seeds, st.sampled_from([(single_elimination, 1), (double_elimination, 2)])
)
def test_everyone_but_the_champion_uses_up_their_lives(field, seed, format):
    draw, lives = format
    _, resolution = play_out(
        slots := draw(field), partial(fate, seed, double_forfeits=0)
    )
    losses = Counter(
        match.loser
        for match in resolution.matches.values()
        if match.state == "finished"
    )
    assert [team.entry for team in field if losses[team.entry] != lives] == [
        champion(slots, resolution)
    ]


@seeded
@given(brackets, seeds, quitters)
def test_a_correction_with_displaced_games_voided_equals_the_right_result_at_first(
    slots, seed, withdrawn
):
    plays, correction = corrected(slots, seed, withdrawn)
    displaced = resolve(slots, plays | correction, withdrawn).displaced
    standing = {
        key: play for key, play in (plays | correction).items() if key not in displaced
    }
    assert resolve(slots, standing, withdrawn).displaced == []

    def right_first_time(key, home, visitor):
        return (
            correction[key].winner
            if key in correction
            else fate(seed, key, home, visitor)
        )

    replayed = play_out(slots, partial(fate, seed), standing, withdrawn)
    assert replayed == play_out(slots, right_first_time, withdrawn=withdrawn)


@seeded
@given(brackets, seeds)
def test_keeping_the_displaced_games_never_puts_a_team_in_two_places(slots, seed):
    plays, correction = corrected(slots, seed)
    # Undoing a double forfeit reopens a bye, whose team may by now be held in a later
    # game.
    assume(correction and all(plays[key].winner for key in correction))
    played = list(plays)[
        : Random(seed).randint(list(plays).index(*correction), len(plays)) + 1
    ]
    plays = {key: (plays | correction)[key] for key in played}
    plays |= {
        key: replace(plays[key], kept=True) for key in resolve(slots, plays).displaced
    }
    resolution = resolve(slots, plays)
    due = [m for m in resolution.matches.values() if m.state in ("ready", "waiting")]
    teams = [
        team
        for match in due
        for team in (match.home, match.visitor)
        if isinstance(team, str)
    ]
    assert (len(teams), resolution.displaced) == (len(set(teams)), [])
    assert all(
        match.state != "waiting"
        for match in play_out(slots, plays=plays)[1].matches.values()
    )
