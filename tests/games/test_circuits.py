from datetime import date, timedelta

import pytest

from boardtime.privacy.anonymizing import anonymize
from boardtime.privacy.merging import merge_people
from boardtime.removal.services import delete_tournament
from games.services.honors.circuits import add_circuit, add_stop, update_circuit
from games.services.honors.finals import fill_final
from games.services.honors.seeding import seed_entries
from league.errors import Conflict, Invalid
from tests.support.club import Member
from tests.support.forms import OpenForm
from tournaments.services.entries.attendance import withdraw
from tournaments.services.entries.entries import add_entry
from tournaments.services.tournaments import update_tournament


class Tour:
    def __init__(self, club):
        self.club, self.actor = club, club.commissioner.actor
        self.coaches = {name: club.member(name) for name in ("Ann", "Bo", "Cy", "Di")}
        self.final = club.event(name="Final").tournament
        self.circuit = add_circuit(
            self.actor, club.league, "Tour", [10, 6, 3], final=self.final
        )

    def stop(self, *names, play=True, **details):
        """A bracket in which the coaches finish in the order given."""
        number = self.circuit.stops.count()
        day = date(2020, 1, 1) + timedelta(number)
        event = self.club.event(name=f"Stop {number}", starts_on=day, **details)
        for name in names:
            event.enter(self.coaches[name])
        add_stop(self.actor, self.circuit, event.tournament)
        if play:
            event.draw()
            event.play_out()
        return event

    def points(self, reader=None):
        path = f"circuits/{self.circuit.id}/standings/"
        rows = (reader or Member()).api.get(path)["results"]
        return {row["name"]: row["points"] for row in rows}

    def fill(self):
        fill_final(self.actor, self.circuit)
        return sorted(entry.coach.name for entry in self.final.entries.playing())

    def page(self):
        return self.club.commissioner.pages.get(self.circuit.get_absolute_url())


@pytest.fixture
def tour(club):
    return Tour(club)


def test_shared_places_and_second_teams(tour):
    tour.stop("Ann", "Bo", "Cy", "Di")
    tour.stop("Bo", "Bo", "Ann")
    assert tour.points() == {"Bo": 16, "Ann": 13, "Cy": 3, "Di": 3}
    update_circuit(tour.actor, tour.circuit, stops_counted=1)
    assert tour.points() == {"Ann": 10, "Bo": 10, "Cy": 3, "Di": 3}


def test_a_team_that_withdrew_scores_only_if_it_played(tour):
    update_circuit(tour.actor, tour.circuit, points=[10, 6, 3, 1])
    event = tour.stop("Ann", "Bo", "Cy", "Di", play=False)
    event.draw()
    event.win(2, 3)
    for seed in (3, 4):
        withdraw(tour.actor, event[seed])
    event.play_out()
    assert tour.points() == {"Ann": 10, "Bo": 6, "Cy": 3}


def test_private_archived_and_deleted_stops(club, tour):
    update_tournament(tour.actor, tour.stop("Ann", "Bo").tournament, archived=True)
    tour.stop("Cy", "Bo", public=False)
    delete_tournament(tour.actor, tour.stop("Di", play=False).tournament)
    assert tour.points() == {"Ann": 10, "Bo": 6}
    assert tour.points(club.commissioner) == {"Bo": 12, "Ann": 10, "Cy": 10}
    page = Member().pages.get(tour.circuit.get_absolute_url()).text
    assert ("Stop 0" in page, "Stop 1" in page, "Cy" in page) == (True, False, False)
    assert tour.fill() == ["Ann", "Cy"]


def test_a_private_or_deleted_final_is_not_named(tour):
    path = f"circuits/{tour.circuit.id}/"
    update_tournament(tour.actor, tour.final, public=False)
    assert Member().api.get(path)["final"] is None
    assert tour.final.id not in Member().pages.get(f"/{path}").text
    delete_tournament(tour.actor, tour.final)
    tour.circuit.refresh_from_db()
    with pytest.raises(Conflict, match="has no final"):
        tour.fill()


def test_merged_people_have_one_line(club, tour):
    tour.stop("Ann", "Bo")
    event = tour.stop("Cy", play=False)
    twin = club.league.people.create(name="Annie")
    add_entry(tour.actor, event.tournament, "T2", twin, seed=2)
    event.draw()
    event.play_out()
    merge_people(tour.actor, tour.coaches["Ann"].person, twin)
    assert tour.points() == {"Ann": 16, "Cy": 10, "Bo": 6}


def test_a_second_win_gives_a_place_by_points_once_every_stop_is_decided(tour):
    tour.stop("Ann", "Bo")
    tour.stop("Ann", "Bo")
    last = tour.stop("Cy", "Di", play=False)
    assert tour.fill() == tour.fill() == ["Ann"]
    last.draw()
    last.play_out()
    assert tour.fill() == ["Ann", "Bo", "Cy"]
    # Ann's and Cy's teams were both called T1.
    assert {str(entry) for entry in tour.final.entries.all()} == {"T1", "T2", "T1 (Cy)"}


def test_a_correction_after_the_fill_is_shown_and_takes_nobody_out(tour):
    event = tour.stop("Ann", "Bo")
    assert tour.fill() == ["Ann"]
    event.win(2, 1, reason="Entered backward")
    assert tour.points() == {"Bo": 10, "Ann": 6}
    page = tour.page()
    assert [entry.coach.name for entry in page.context["field"].others] == ["Ann"]
    assert "Enter 1 qualifier" in page.text
    assert tour.fill() == ["Ann", "Bo"]


def test_a_place_passes_on_from_a_coach_who_cannot_use_it(tour):
    tour.stop("Ann", "Bo", "Cy")
    anonymize(tour.actor, tour.coaches["Ann"].person)
    assert tour.fill() == ["Bo"]
    withdraw(tour.actor, tour.final.entries.get())
    assert tour.fill() == ["Cy"]


@pytest.mark.parametrize(
    ("points", "why"),
    [
        ("6, 10", "2nd place would get more than 1st"),
        ("10, six", "“six” is not a whole number"),
        ("0", "first at least 1"),
        (",", "Give the points"),
    ],
)
def test_impossible_points_are_refused_and_stay_typed(club, points, why):
    page = OpenForm(club.director, f"/leagues/{club.league.id}/circuits/new/")
    refused = page.send(name="Tour", points=points)
    assert why in refused.errors
    assert refused.values["points"] == [points]


def test_an_event_has_one_part_in_a_circuit(club, tour):
    stop = tour.stop(play=False).tournament
    elsewhere = club.outsider.person.league
    for change, why in [
        (lambda: add_stop(tour.actor, tour.circuit, stop), "a stop already"),
        (lambda: add_stop(tour.actor, tour.circuit, tour.final), "is the final"),
        (lambda: update_circuit(tour.actor, tour.circuit, final=stop), "is a stop"),
        (
            lambda: add_circuit(club.outsider.actor, elsewhere, "X", [1], final=stop),
            "not an event",
        ),
    ]:
        with pytest.raises((Conflict, Invalid), match=why):
            change()


@pytest.mark.parametrize("by_circuit", [True, False])
@pytest.mark.parametrize(
    ("public", "order"), [(True, "Bo Ann Di Cy"), (False, "Cy Bo Ann Di")]
)
def test_seeding_puts_the_unranked_last_and_gives_nothing_private_away(
    club, tour, by_circuit, public, order
):
    event = club.event(name="Next", public=public)
    for name in ("Di", "Cy", "Ann", "Bo"):
        event.enter(tour.coaches[name])
    circuit = tour.circuit if by_circuit else None
    with pytest.raises(Conflict, match="No coach in Next has a"):
        seed_entries(tour.actor, event.tournament, circuit)
    tour.stop("Bo", "Ann")
    for _ in range(2):
        hidden = tour.stop("Cy", play=False, public=False)
        hidden.enter()
        hidden.draw()
        hidden.play_out()
    seed_entries(tour.actor, event.tournament, circuit)
    seeded = [
        (entry.seed, entry.coach.name) for entry in event.tournament.entries.all()
    ]
    assert seeded == list(enumerate(order.split(), 1))
