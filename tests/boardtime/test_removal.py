"""What was never used can be deleted, and what was played can be archived."""

from datetime import date
from pathlib import Path
from uuid import uuid4

import pytest
from django.utils import timezone

from boardtime.dashboard.deadlines.reminders import send_reminders
from boardtime.records import records_of
from boardtime.removal.services import delete_entry, delete_tournament
from games.services.protests.protests import file_protest
from games.services.results.results import reset_game
from inspections.models import TeamFigure
from inspections.services.rosters.rosters import add_figure, reuse_roster
from inspections.services.station.equipment import add_equipment
from inspections.services.station.metal import record_metal
from inspections.services.waivers import petitions
from inspections.services.waivers.waivers import request_waiver
from league.errors import Conflict
from league.models import Comment, Photo
from tests.support.clock import from_now
from tournaments.models import Deadline
from tournaments.services.copying import copy_tournament
from tournaments.services.draws.pairings import add_game, remove_game
from tournaments.services.entries.attendance import withdraw
from tournaments.services.play_by import set_play_by
from tournaments.services.scheduling.boards import add_boards
from tournaments.services.tournaments import update_tournament


def row_counts(club):
    counts = {rows.model.__name__: rows.count() for rows in records_of(club.league)}
    return {
        name: number
        for name, number in counts.items()
        if name not in ("AuditEntry", "Notice", "Person")
    }


def bring_everything(event, seed):
    """Gives a team a reading, a metal check, equipment and a waiver request."""
    entry = event[seed]
    figure = add_figure(event.actor, entry, "12", uniform="dark")
    event.weigh(figure, "3.41")
    record_metal(event.actor, entry, uuid4(), "declared", [figure.id], note="Lead tape")
    add_equipment(event.actor, event.tournament, "ball", "Foam balls", entry)
    waiver = request_waiver(
        event.coaches[seed].actor, figure, "weight_g", "3.45", "Vintage"
    )
    petitions.add_photos(event.coaches[seed].actor, waiver, [b"a picture"])
    petitions.comment(event.actor, waiver, "It is heavy.")
    return waiver


def refusal(delete, event, record):
    with pytest.raises(Conflict) as refused:
        delete(event.actor, record)
    return refused.value.message, refused.value.way_out and refused.value.way_out.label


def test_a_deleted_tournament_leaves_only_its_people_and_its_audit_trail(
    club, django_capture_on_commit_callbacks
):
    assert club.official
    before = row_counts(club)
    event = club.event(4, inspection_required=True)
    bring_everything(event, 1)
    table = event.draw("round_robin")
    event.draw(from_stage=table, advance_per_pool=2)
    add_boards(event.actor, event.tournament, 2)
    set_play_by(event.actor, event.game(1, 2), from_now(days=3))
    withdraw(event.actor, event[4])
    picture, path = (
        Path(Photo.objects.get().file.path),
        f"tournaments/{event.tournament.id}/",
    )

    with django_capture_on_commit_callbacks(execute=True):
        assert club.commissioner.api.send("delete", path).status_code == 204

    assert row_counts(club) == before
    assert not picture.exists()
    assert [notice.text for notice in event.coaches[1].person.notices.all()] == [
        "Open has been deleted, and will not be played."
    ]
    assert (
        "Deleted Open."
        in club.commissioner.pages.get(f"/leagues/{club.league.id}/audit/").text
    )


def test_deleting_a_copy_keeps_the_teams_and_figures_of_the_original(club):
    event = club.event(2, inspection_required=True)
    bring_everything(event, 1)
    before = row_counts(club)
    copy = copy_tournament(event.actor, event.tournament, "Again")
    twin = copy.entries.get(name="T1")
    reuse_roster(event.actor, twin)
    add_figure(event.actor, twin, "13", uniform="dark")
    delete_tournament(event.actor, copy)
    assert row_counts(club) == before


def test_a_played_tournament_is_kept_until_its_result_is_reset(club):
    event = club.event(4)
    event.draw()
    event.win(1, 4)
    message, way_out = refusal(delete_tournament, event, event.tournament)
    assert ("play in Game 1" in message, way_out) == (True, "Archive it instead")
    page = club.commissioner.pages.get(
        f"/tournaments/{event.tournament.id}/delete/"
    ).text
    assert ("Archive it instead" in page, "Delete this tournament" in page) == (
        True,
        False,
    )

    reset_game(event.actor, event.game(1, 4), "It was only a test")
    delete_tournament(event.actor, event.tournament)
    assert not club.league.tournaments.exists()


def test_a_protest_keeps_its_tournament_and_its_teams(club):
    event = club.event(2)
    event.draw()
    event.win(1, 2)
    file_protest(event.coaches[2].actor, event.game(1, 2), "The motor was turned up.")
    reset_game(event.actor, event.game(1, 2), "Replay it")
    assert (
        "a protest is on record"
        in refusal(delete_tournament, event, event.tournament)[0]
    )
    assert "a protest is on record" in refusal(delete_entry, event, event[1])[0]


def test_a_waiver_for_the_season_must_be_revoked_first(club):
    event = club.event(2, inspection_required=True)
    waiver = bring_everything(event, 1)
    petitions.decide(event.actor, waiver, True, "Agreed").save_checked(
        season_ends=date(2199, 1, 1)
    )
    assert refusal(delete_tournament, event, event.tournament)[1] == "See the waiver"
    assert refusal(delete_entry, event, event[1])[1] == "See the waiver"
    petitions.revoke(event.actor, waiver, "Entered by mistake")
    delete_entry(event.actor, event[1])


def test_a_deleted_team_takes_only_what_was_its_own(club):
    event = club.event(1, inspection_required=True)
    bring_everything(event, 1)
    before = row_counts(club)
    event.enter()
    bring_everything(event, 2)
    assert (
        club.commissioner.api.send("delete", f"entries/{event[2].id}/").status_code
        == 204
    )
    assert row_counts(club) == before
    assert [
        model.objects.count() for model in (TeamFigure, Photo, Comment, Deadline)
    ] == [1, 1, 1, 1]
    assert event.coaches[2].notices("entry_deleted") == [
        "T2 has been taken off the list for Open."
    ]


def test_a_team_in_a_draw_is_refused_with_the_way_out(club):
    event = club.event(4)
    event.draw()
    assert refusal(delete_entry, event, event[2])[1] == "Discard the draw"
    event.win(1, 4)
    assert [refusal(delete_entry, event, event[seed])[1] for seed in (1, 2)] == [
        "Withdraw it instead"
    ] * 2
    delete_entry(event.actor, event.enter())


def test_a_team_leaves_open_play_once_it_has_no_games(club):
    event = club.event(3)
    stage = event.draw("open")
    game = add_game(event.actor, stage, event[1], event[2])
    assert refusal(delete_entry, event, event[2])[1] == "Open Game 1"
    remove_game(event.actor, game)
    delete_entry(event.actor, event[2])
    event.enter()
    assert [(each.seed, each.entry.name) for each in stage.participants.all()] == [
        (1, "T1"),
        (2, "T3"),
        (3, "T4"),
    ]


def test_an_archived_event_leaves_lists_and_reminders_and_can_be_brought_back(
    club, client, clock
):
    event = club.event(2, name="Old Bowl")
    event.draw()
    set_play_by(event.actor, event.game(1, 2), from_now(hours=1))
    coach, league = event.coaches[1], club.league.get_absolute_url()

    def listed():
        pages = (
            client.get("/"),
            client.get(league),
            coach.pages.get("/"),
            club.commissioner.pages.get("/"),
        )
        return ["Old Bowl" in page.text for page in pages]

    assert club.commissioner.api.patch(
        f"tournaments/{event.tournament.id}/", archived=True
    ).json()["archived"]
    clock.skip(hours=2)
    send_reminders(timezone.now())
    assert (listed(), coach.notices("deadline_missed")) == ([False] * 4, [])
    assert "Old Bowl" in client.get(f"{league}?archived=yes").text
    assert (
        "This tournament is archived"
        in client.get(event.tournament.get_absolute_url()).text
    )

    update_tournament(event.actor, event.tournament, archived=False)
    send_reminders(timezone.now())
    assert (listed(), len(coach.notices("deadline_missed"))) == ([True] * 4, 1)
