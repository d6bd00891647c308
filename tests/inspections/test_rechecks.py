"""Metal, alterations, fallen ballast, paper sheets and the queue."""

from uuid import uuid4

import pytest

from inspections.services.rosters.rosters import add_figure
from inspections.services.station import queue, rechecks
from inspections.services.station.inspections import inspect_figure
from inspections.services.station.metal import record_metal
from league.errors import Conflict, Invalid


@pytest.fixture
def event(club):
    return club.event(3, inspection_required=True)


@pytest.fixture
def figure(event):
    event.weigh(
        figure := add_figure(event.actor, event[1], "22", uniform="dark"), "3.30"
    )
    return figure


def metal(event, step, *figures):
    note = "Tape under the base" if step == "declared" else ""
    record_metal(
        event.club.official.actor,
        event[1],
        uuid4(),
        step,
        [f.id for f in figures],
        note,
    )


def test_the_declaration_comes_before_the_detector(club, event, figure):
    with pytest.raises(Conflict, match="before using the detector"):
        metal(event, "detected", figure)
    metal(event, "declared", figure)
    metal(event, "detected", figure)
    assert (figure.verdict.status, club.commissioner.notices("metal_mismatch")) == (
        "passed",
        [],
    )


def test_undeclared_metal_is_out_until_the_director_says(club, event, figure):
    director = club.director
    metal(event, "declared")
    metal(event, "detected", figure)
    assert "Found but not declared: Dark 22" in director.notices("metal_mismatch")[0]
    assert "has undeclared metal" in director.pages.get("/").text
    metal(event, "declared", figure)
    assert event.weigh(figure, "3.30") == "failed"
    assert (
        rechecks.reinstate_figure(
            director.actor, figure, "An honest slip"
        ).verdict.status
        == "recheck"
    )
    assert event.weigh(figure, "3.30") == "passed"


def test_altering_a_figure_cancels_its_pass(event, figure):
    assert (
        rechecks.report_alteration(
            event.coaches[1].actor, figure, "New base"
        ).verdict.status
        == "recheck"
    )
    assert event.weigh(figure, "3.31") == "passed"
    assert figure.inspections.count() == 3


def test_a_paper_sheet_says_who_inspected_and_who_typed(club, event, figure):
    other = add_figure(event.actor, event[1], "23", uniform="dark")
    sheet = {
        f"weight_g_{other.id}": "3,2",
        "attested": "on",
        "inspector": club.official.person.id,
    }
    club.director.pages.post(f"/teams/{event[1].id}/inspect/", sheet)
    record = other.inspections.get()
    assert (record.inspector, record.typed_by) == (
        club.official.person,
        club.director.person,
    )
    assert ([r["rule"] for r in record.readings], other.verdict.status) == (
        ["weight_g"],
        "passed",
    )
    assert figure.inspections.count() == 1


def test_paper_cannot_be_credited_to_the_teams_own_coach(event, figure):
    with pytest.raises(Invalid, match="may not inspect"):
        inspect_figure(event.actor, figure, uuid4(), {}, True, event.coaches[1].person)


def test_a_slip_on_paper_is_queried_before_it_is_taken(club, event, figure):
    address, sheet = f"/teams/{event[1].id}/inspect/", {f"weight_g_{figure.id}": "33.5"}
    assert "33.50 g is unusual" in club.official.pages.post(address, sheet).text
    assert figure.verdict.status == "passed"
    club.official.pages.post(address, sheet | {"sure": "on"})
    assert figure.verdict.status == "failed"


def test_the_queue_keeps_its_order_and_empties_as_teams_are_done(club, event, figure):
    def board():
        rows = club.outsider.api.get(f"tournaments/{event.tournament.id}/inspection/")[
            "results"
        ]
        return [(row["name"], row["place"], row["called"]) for row in rows]

    for seed in (3, 1, 2, 3):
        queue.join_queue(event.coaches[seed].actor, event[seed])
    queue.call_team(club.official.actor, event[1])
    assert board() == [("T1", None, True), ("T3", 1, False), ("T2", 2, False)]
    event.weigh(figure, "3.30")
    assert board() == [("T3", 1, False), ("T2", 2, False), ("T1", None, False)]


def test_a_paper_sheet_takes_metal_faults_and_weights_as_the_station_does(club, event):
    taped, hidden, showing = (
        add_figure(event.actor, event[1], n, uniform="dark") for n in "123"
    )
    address, pages = f"/teams/{event[1].id}/inspect/", club.director.pages
    assert "No metal check is recorded" in pages.get(taped.get_absolute_url()).text
    sheet = {f"weight_g_{figure.id}": "328" for figure in (taped, hidden, showing)}
    sheet |= dict.fromkeys(
        [f"declared_{taped.id}", f"detected_{taped.id}", f"detected_{hidden.id}"], "on"
    )
    sheet |= {
        f"fault_{showing.id}": "ballast_showing",
        "where": "Lead tape",
        "attested": "on",
    }
    assert "Confirm the check" in pages.post(address, sheet).text
    pages.post(address, sheet | {"metal": "on", "inspector": club.official.person.id})
    assert (taped.verdict.status, taped.verdict.readings[0].value) == ("passed", 3280)
    assert (hidden.verdict.barred, showing.verdict.faults) == (
        True,
        ["ballast_showing"],
    )
    assert [check.inspector for check in event[1].metal_checks.all()] == [
        club.official.person
    ] * 2
    page = pages.get(taped.get_absolute_url()).text
    assert "The coach declared metal in this figure: Lead tape" in page
    assert "The detector found metal in this figure." in page


@pytest.mark.parametrize("by_api", [False, True])
def test_teams_with_a_game_left_are_called_back_with_one_notice_each(club, by_api):
    event = club.event(3)
    figures = [
        add_figure(event.actor, event[int(n[0])], n, uniform="dark")
        for n in ("10", "11", "12", "30")
    ]
    for figure, grams in zip(figures, ("3.30", "3.30", "3.90", "3.30"), strict=True):
        event.weigh(figure, grams)
    event.draw()
    event.win(2, 3)
    path, note = (
        f"tournaments/{event.tournament.id}/inspection/recall/",
        "It is Sunday.",
    )
    if by_api:
        assert [
            row["name"]
            for row in club.official.api.post(path, note=note).json()["results"]
        ] == ["T1"]
    else:
        ticked = club.official.pages.get(f"/{path}").context["form"]["entries"].value()
        assert set(ticked) == {event[1].id, event[2].id}
        club.official.pages.post(f"/{path}", {"note": note, "entries": ticked})
    assert [figure.verdict.status for figure in figures] == [
        "recheck",
        "recheck",
        "failed",
        "passed",
    ]
    assert event.coaches[1].notices("recheck_needed") == [
        "T1 is called back, with 2 figures to be weighed again: It is Sunday."
    ]
    with pytest.raises(Conflict, match="Nobody was called back"):
        rechecks.recall_teams(event.actor, event.tournament, note)
    with pytest.raises(Invalid, match="not playing in this tournament"):
        rechecks.recall_teams(event.actor, event.tournament, note, [club.event(1)[1]])
    assert event.weigh(figures[0], "3.30") == "passed"
