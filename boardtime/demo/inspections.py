"""The demo's weigh-in, with two teams back in the queue and some waivers."""

from random import Random
from uuid import uuid4

from boardtime.demo.cast import CAST, Club
from inspections.models import Figure, MetalCheck
from inspections.rules.catalogue import Gear
from inspections.services.rosters.imports import import_rosters
from inspections.services.rosters.rosters import add_figure, fill_roster, reuse_roster
from inspections.services.station.equipment import add_equipment, withdraw_equipment
from inspections.services.station.inspections import inspect_figure
from inspections.services.station.metal import record_metal
from inspections.services.station.queue import join_queue
from inspections.services.station.tablets import set_pin
from inspections.services.waivers import petitions
from inspections.services.waivers.substances import request_substance
from inspections.services.waivers.waivers import request_waiver
from league.rules.access import Role
from league.services.imports import Import
from tournaments.models import Entry, Tournament
from tournaments.services.tournaments import update_tournament

PIN = "1234"


def inspect_everything(club: Club, tournament: Tournament) -> None:
    entries = list(tournament.entries.all())
    rng = Random(1)
    official = club.staff(Role.OFFICIAL)
    update_tournament(club.staff(Role.DIRECTOR), tournament, metal_check=True)
    for entry in entries:
        figures = reuse_roster(club.coach(entry), entry)
        figures += fill_roster(club.coach(entry), entry)
        passer = [figures[-1].id]
        record_metal(
            official,
            entry,
            uuid4(),
            MetalCheck.Step.DECLARED,
            passer,
            "A spring in the arm.",
        )
        record_metal(official, entry, uuid4(), MetalCheck.Step.DETECTED, passer)
        for figure in figures:
            _weigh(club, figure, f"3.{rng.randint(12, 35)}")
    _cases(club, tournament, entries)
    _equipment(club, tournament)
    for entry in (entries[4], entries[3]):
        import_rosters(
            club.coach(entry),
            tournament,
            Import("44 RB\n58 LB\n81 WR\n95 DE\n3 kicker"),
            entry,
        )
        join_queue(club.coach(entry), entry)
    set_pin(official, tournament, club.person(CAST[Role.OFFICIAL].name), PIN)


def _cases(club: Club, tournament: Tournament, entries: list[Entry]) -> None:
    chair = club.staff(Role.COMMITTEE_CHAIR)
    old = _heavy_figure(
        club,
        entries[2],
        "3.40",
        "A 1971 figure of my father's, with its original paint.",
    )
    petitions.decide(
        chair,
        old.waivers.get(),
        True,
        "Original paint, and no advantage.",
        "No added ballast.",
    )
    mended = _heavy_figure(
        club, entries[1], "3.41", "The glue from a repaired arm has put him over."
    )
    petitions.comment(
        club.staff(Role.COMMITTEE),
        mended.waivers.get(),
        "I saw the repair. It is honest.",
    )
    putty = request_substance(
        club.coach(entries[0]), tournament, "Tungsten putty", "It leaves no residue."
    )
    petitions.decide(
        chair, putty, True, "Tried on a spare field.", "Under the base only."
    )
    request_substance(
        club.coach(entries[5]), tournament, "Dental wax", "To seat a loose platform."
    )


def _equipment(club: Club, tournament: Tournament) -> None:
    official = club.staff(Role.OFFICIAL)
    for kind, name, readings in (
        (Gear.BOARD, "Practice board", {"crossing_s": "11"}),
        (Gear.BALL, "House foam balls", {"length_mm": "11.5", "width_mm": "6"}),
        (
            Gear.GOAL_POST,
            "House goal posts",
            {"crossbar_in": "1.875", "upright_in": "4.5"},
        ),
    ):
        inspect_figure(
            official,
            add_equipment(official, tournament, kind, name),
            uuid4(),
            readings,
            True,
        )
    motor = add_equipment(official, tournament, Gear.MOTOR, "Spare motor")
    inspect_figure(official, motor, uuid4(), {}, faults=["wiring"])
    withdraw_equipment(official, motor)


def _weigh(club: Club, figure: Figure, grams: str) -> None:
    inspect_figure(
        club.staff(Role.OFFICIAL), figure, uuid4(), {"weight_g": grams}, attested=True
    )


def _heavy_figure(club: Club, entry: Entry, grams: str, reason: str) -> Figure:
    figure = add_figure(club.coach(entry), entry, "74", uniform="dark")
    for step in MetalCheck.Step:
        record_metal(
            club.staff(Role.OFFICIAL), entry, uuid4(), step, [], covers=[figure.id]
        )
    _weigh(club, figure, grams)
    request_waiver(club.coach(entry), figure, "weight_g", grams, reason)
    return figure
