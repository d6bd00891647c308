from uuid import uuid4

import pytest

from boardtime.removal.services import delete_tournament
from inspections.models import Figure, Inspection, ScaleCheck, Tablet
from inspections.queries.station.scales import doubted_figures
from inspections.services.station import scales
from inspections.services.station.inspections import inspect_figure
from league.errors import Conflict, Forbidden, Invalid
from tests.support.rosters import paste_roster


@pytest.fixture
def event(club):
    event = club.event(1, inspection_required=True)
    event.figures = paste_roster(event.actor, event[1], "20 dark\n21 dark\n22 dark")
    return event


def check(event, shown, scale="Main scale", **more):
    official = event.club.official.actor
    return scales.check_scale(
        official, event.tournament, uuid4(), "5", shown, scale, **more
    )


def doubted(check):
    check.refresh_from_db()
    return [each.figure.number for each in doubted_figures(check)]


def statuses():
    return [figure.verdict.status for figure in Figure.objects.all()]


def test_weights_since_the_last_good_check_are_called_back_and_put_back(club, event):
    early, passed, heavy = event.figures
    event.weigh(early, "3.30")
    assert check(event, "5.02").passed
    event.weigh(passed, "3.30")
    event.weigh(heavy, "3.40")
    failed = check(event, "5.10")
    assert doubted(failed) == ["21", "22"]
    assert len(club.commissioner.notices("scale_failed")) == 1
    progress = club.official.pages.get(
        f"/tournaments/{event.tournament.id}/inspection/"
    )
    assert "Main scale read 5.10 g for a 5.00 g weight" in progress.text

    assert scales.call_back(club.official.actor, failed) == 2
    assert statuses() == ["passed", "recheck", "recheck"]
    assert "2 figures" in event.coaches[1].notices("recheck_needed")[0]
    with pytest.raises(Conflict, match="no figures left"):
        scales.call_back(club.official.actor, failed)

    assert scales.undo_call_back(club.official.actor, failed) == 2
    assert statuses() == ["passed", "passed", "failed"]
    assert doubted(failed) == ["21", "22"]


def test_a_weight_taken_after_the_repair_stands_through_an_undo(club, event):
    event.weigh(event.figures[0], "3.40")
    failed = check(event, "5.10")
    scales.call_back(club.official.actor, failed)
    check(event, "5.00")
    assert event.weigh(event.figures[0], "3.30") == "passed"
    scales.undo_call_back(club.official.actor, failed)
    assert (statuses()[0], doubted(failed)) == ("passed", [])


def test_only_that_scales_weights_are_in_doubt(event):
    main, blue, moved = event.figures
    event.weigh(main, "3.30")
    for figure in (blue, moved):
        inspect_figure(event.actor, figure, uuid4(), {"weight_g": "3.3"}, scale="Blue")
    event.weigh(moved, "3.31")
    check(event, "5.00")
    assert doubted(check(event, "4.90", "blue")) == ["21"]


def test_a_queue_that_names_no_scale_counts_for_its_tablets(club, event):
    """As tablets of the first release stored them. This one arrives after the check."""
    failed = check(event, "5.10", "Door")
    reply = club.official.api.post(
        f"entries/{event[1].id}/station/inspections/",
        id=str(uuid4()),
        figure=event.figures[0].id,
        supersedes=[],
        readings={"weight_g": "3.28"},
        tablet="Door",
    )
    assert (reply.status_code, doubted(failed)) == (201, ["20"])


def test_a_mistyped_check_is_taken_back(club, event):
    event.weigh(event.figures[0], "3.30")
    good, failed = check(event, "5.00"), check(event, "5.10")
    assert doubted(failed) == []
    scales.take_back_check(club.official.actor, good)
    scales.call_back(club.official.actor, failed)
    with pytest.raises(Conflict, match="Undo that first"):
        scales.take_back_check(club.official.actor, failed)
    scales.undo_call_back(club.official.actor, failed)
    scales.take_back_check(club.official.actor, failed)
    assert (doubted(failed), club.commissioner.notices("scale_failed")) == ([], [])


def test_an_official_leaves_their_own_team_to_another(club, event):
    [own] = paste_roster(event.actor, event.enter(club.official), "30 dark")
    for figure in (event.figures[0], own):
        inspect_figure(event.actor, figure, uuid4(), {"weight_g": "3.3"}, True)
    failed = check(event, "5.10")
    assert scales.call_back(club.official.actor, failed) == 1
    assert doubted(failed) == ["30"]


def test_a_check_counts_once_and_must_be_sound(club, event):
    address = f"tournaments/{event.tournament.id}/scale-checks/"
    body = {"id": str(uuid4()), "test_g": "5"}
    replies = [club.official.api.post(address, **body, shown_g=g) for g in "556"]
    assert [reply.status_code for reply in replies] == [201, 201, 409]
    with pytest.raises(Invalid, match="is in oz"):
        check(event, "0.18 oz")
    Tablet.issue(tournament=event.tournament, name="Lost", status="revoked")
    with pytest.raises(Forbidden, match="revoked"):
        check(event, "5", tablet="Lost")
    assert ScaleCheck.objects.count() == 1


def test_checks_go_with_their_tournament(club, event):
    event.weigh(event.figures[0], "3.30")
    scales.call_back(club.official.actor, check(event, "5.10"))
    delete_tournament(event.actor, event.tournament)
    assert (ScaleCheck.objects.count(), Inspection.objects.count()) == (0, 0)
