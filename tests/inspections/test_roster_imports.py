import pytest

from inspections.queries.rosters.clearance import clearances
from inspections.services.rosters.imports import import_rosters
from inspections.services.station.rechecks import recall_figure
from league.errors import Forbidden, Invalid
from league.services.imports import Import

SPREADSHEET = "Team,Number,Uniform,Weight\nT1,12,dark,3.30\nCoach 2,12,white,3.41\n"


@pytest.fixture
def event(club):
    return club.event(2, inspection_required=True)


def load(event, spreadsheet=SPREADSHEET, by=None, **options):
    done = import_rosters(
        (by or event.club.official).actor,
        event.tournament,
        Import(spreadsheet),
        **options,
    )
    return done.created, done.updated, done.unchanged


def statuses(event):
    return [event[seed].figures.get().verdict.status for seed in (1, 2)]


def test_a_stated_weight_warns_and_is_no_inspection(event):
    assert [load(event), load(event)] == [(2, 0, 0), (0, 0, 2)]
    assert statuses(event) == ["unchecked", "unchecked"]
    assert clearances([event[2]])[event[2].id].warnings == [
        "White 12 is said to weigh 3.41 g, and would fail."
    ]
    assert load(event, SPREADSHEET.replace("3.41", "3.35")) == (0, 1, 1)


def test_an_officials_weights_are_inspections_made_once(event):
    assert [load(event, inspected=True), load(event, inspected=True)] == [
        (2, 0, 0),
        (0, 0, 2),
    ]
    assert statuses(event) == ["passed", "failed"]
    recall_figure(event.club.official.actor, event[1].figures.get(), "Spot check")
    assert load(event, inspected=True) == (0, 0, 2)
    assert statuses(event) == ["recheck", "failed"]


def test_a_coach_reaches_only_their_own_roster_and_passes_nothing(event):
    coach = event.coaches[1]
    with pytest.raises(Invalid, match="Row 3, Team: “Coach 2” is not T1"):
        load(event, by=coach, entry=event[1])
    for options in ({}, {"entry": event[1], "inspected": True}):
        with pytest.raises(Forbidden):
            load(event, by=coach, **options)


def test_the_row_that_breaks_a_cap_is_named(event):
    with pytest.raises(Invalid, match="Row 27, Number: “27” is one too many for T1"):
        load(event, "\n".join(map(str, range(1, 28))), entry=event[1])
    assert not event[1].figures.exists()


def test_a_team_named_once_and_a_uniform_chosen_once_cover_the_rows_below(event):
    assert load(
        event, "Team,No,Weight\nT1,5,3.2\n,6,3.1\nT2,5,3.0\n", uniform="white"
    ) == (3, 0, 0)
    assert [str(figure) for figure in event[1].figures.all()] == ["White 5", "White 6"]
