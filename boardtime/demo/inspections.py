"""The demo's weigh-in: every team passed, one waiver granted and one waiting."""

from random import Random
from uuid import uuid4

from boardtime.demo.cast import Club
from inspections.models import Figure
from inspections.services.inspections import inspect_figure
from inspections.services.rosters import add_figure, fill_roster
from inspections.services.waivers import decide_waiver, request_waiver
from league.rules.access import Role
from tournaments.models import Entry, Tournament


def inspect_everything(club: Club, tournament: Tournament) -> None:
    entries, luck = list(tournament.entries.all()), Random(1)
    for entry in entries:
        for figure in fill_roster(club.coach(entry), entry):
            _weigh(club, figure, f"3.{luck.randint(12, 35)}")
    granted = _heavy_figure(
        club, entries[2], "3.40", "A 1971 figure of my father's, with its original paint."
    )
    decide_waiver(
        club.staff(Role.COMMITTEE_CHAIR), granted.waivers.get(), True, "Original paint, and no advantage."
    )
    _heavy_figure(club, entries[1], "3.41", "The glue from a repaired arm has put him over.")


def _weigh(club: Club, figure: Figure, grams: str) -> None:
    inspect_figure(club.staff(Role.OFFICIAL), figure, uuid4(), {"weight_g": grams}, attested=True)


def _heavy_figure(club: Club, entry: Entry, grams: str, reason: str) -> Figure:
    figure = add_figure(club.coach(entry), entry, "74", uniform="dark")
    _weigh(club, figure, grams)
    request_waiver(club.coach(entry), figure, "weight_g", grams, reason)
    return figure
