"""Seeing a person, team, board or stage gives no right to use it elsewhere."""

import pytest

from games.services.sheets.sheets import move_game
from inspections.services.station.equipment import add_equipment
from inspections.services.waivers.exceptions import make_exception
from league.errors import Invalid
from league.rules.access import Role
from league.services.leagues import create_league
from league.services.people.people import add_person
from league.services.people.roles import grant_role
from tests.support.clock import from_now
from tests.support.club import Club
from tournaments.models import Duty, Window
from tournaments.services.entries.entries import add_entry
from tournaments.services.roles import appoint
from tournaments.services.scheduling.boards import add_board
from tournaments.services.scheduling.duties import assign_duty
from tournaments.services.scheduling.windows import add_window


@pytest.fixture
def event(club):
    event = club.event(3)
    event.stage = event.draw()
    return event


@pytest.fixture
def theirs(db):
    """Another league's tournament, which anyone can see."""
    return Club("Other League").event(3, public=True)


def test_a_person_from_another_league_is_given_no_team_role_or_duty(club, event):
    actor, tournament = event.actor, event.tournament
    stranger = add_person(
        actor, create_league(actor, "Second League", "UTC"), "Sam Stone"
    )
    for attempt in (
        lambda: add_entry(actor, tournament, "Strays", stranger),
        lambda: grant_role(actor, club.league, stranger, Role.DIRECTOR),
        lambda: appoint(actor, tournament, stranger, Role.OFFICIAL),
        lambda: assign_duty(
            actor, event.game(2, 3), Duty.Post.REPLAY_OFFICIAL, stranger
        ),
    ):
        with pytest.raises(Invalid, match="Sam Stone is not in Hum League"):
            attempt()


def test_another_tournaments_board_is_not_played_on_inspected_or_taken_out(club, event):
    actor, tournament = event.actor, event.tournament
    board = add_board(actor, club.event().tournament, "Theirs")
    for attempt in (
        lambda: move_game(actor, event.game(2, 3), board),
        lambda: add_equipment(actor, tournament, "board", "Spare", board=board),
        lambda: add_window(
            actor, tournament, Window.Kind.BOARD_OUT, from_now(hours=1), board=board
        ),
    ):
        with pytest.raises(Invalid, match="Theirs belongs to another tournament"):
            attempt()


@pytest.mark.parametrize(
    ("path", "field", "why"),
    [
        ("stages/{stage}/participants/", "entry", "is not playing in"),
        ("entries/{entry}/substitute/", "replacement", "Choose another team"),
    ],
)
def test_another_leagues_team_cannot_be_drawn_in(club, event, theirs, path, field, why):
    team = theirs[1].save_checked(name="Owls")
    reply = club.commissioner.api.post(
        path.format(stage=event.stage.id, entry=event[3].id), **{field: team.id}
    )
    team.refresh_from_db()
    assert team.tournament == theirs.tournament
    assert why in reply.json()["detail"]


def test_another_leagues_stage_takes_no_exception(event, theirs):
    with pytest.raises(Invalid, match="belongs to another tournament"):
        make_exception(
            event.actor,
            event.tournament,
            {"clock.quarter_minutes": "8"},
            "Short",
            theirs.draw(),
        )


def test_another_leagues_table_feeds_no_playoff(club, theirs):
    with pytest.raises(Invalid, match="belongs to another tournament"):
        club.event(2).draw(from_stage=theirs.draw("round_robin"), advance_per_pool=2)
