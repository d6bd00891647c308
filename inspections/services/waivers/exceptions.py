"""A director's exception to the rulebook, for one tournament or one of its stages."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict

from django.db import transaction

from inspections.models import Equipment, Figure, Item
from inspections.queries.exceptions import (
    impact_of,
)
from inspections.rules.limits import Reading
from inspections.rules.verdicts import Act
from inspections.services.station.items import update_board
from inspections.services.station.rechecks import put_on_record
from league.models import Actor
from league.queries.access import deciders
from league.rules.access import Action
from league.rules.words import count, listed
from league.services.changes import Change, begin_change
from league.services.notices.notices import notify
from tournaments.models import Announcement, Stage, Tournament
from tournaments.services.announcements import post
from tournaments.services.locks import lock_tournament


@transaction.atomic
def make_exception(
    actor: Actor,
    tournament: Tournament,
    changes: Mapping[str, str],
    text: str,
    stage: Stage | None = None,
) -> Announcement:
    """Games that have begun keep their rules. Giving a rule its usual value again ends its exception."""
    lock_tournament(tournament, *[stage] if stage else [])
    change = begin_change(actor, Action.ANNOUNCE, tournament)
    impact, holder = impact_of(actor, tournament, changes, stage), stage or tournament
    usual = tournament.rules if stage else tournament.edition_in_force.rules
    made = {change.key: change.new for change in impact.changes}
    holder.exceptions = {
        k: v
        for k, v in (holder.exceptions | made).items()
        if k not in made or v != usual.values[k]
    }
    holder.save(update_fields=["exceptions"])
    _recall_figures(change, impact.figures)
    _recall_equipment(change, impact.equipment)
    listing = [asdict(change) for change in impact.changes]
    return post(
        change,
        tournament,
        Announcement.Kind.EXCEPTION,
        text,
        stage=stage,
        changes=listing,
    )


def _recall(change: Change, item: Item, reading: Reading) -> None:
    now = str(reading) if reading.failed else f"{reading} is now allowed"
    put_on_record(
        change, item, Act.RECALLED, f"An exception has changed a limit. {now}."
    )


def _recall_equipment(change: Change, equipment: Mapping[Equipment, Reading]) -> None:
    for item, reading in equipment.items():
        _recall(change, item, reading)
        officials = deciders(item.tournament, Action.INSPECT, item.parties)
        text = (
            f"{item.title} needs a recheck, because an exception has changed a limit."
        )
        notify([*officials, *item.parties], "recheck_needed", text, item)
        update_board(change, item)


def _recall_figures(change: Change, figures: Mapping[Figure, Reading]) -> None:
    teams = defaultdict(list)
    for figure, reading in figures.items():
        _recall(change, figure, reading)
        teams[figure.entry].append(figure)
    for team, own in teams.items():
        needs = count(len(own), "figure needs", "figures need")
        text = f"{team}: {needs} a recheck, because an exception has changed a limit: {listed(own)}."
        notify(team.parties, "recheck_needed", text, team)
