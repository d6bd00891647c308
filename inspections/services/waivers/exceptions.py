"""A director's exception to the rulebook, for one tournament or one of its stages."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict

from inspections.models import Equipment, Figure, Item
from inspections.queries.waivers.exceptions import impact_of
from inspections.rules.limits import Reading
from inspections.rules.verdicts import Act
from inspections.services.station.items import update_board
from inspections.services.station.rechecks import put_on_record
from league.models import Actor
from league.queries.access import deciders
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import count
from league.services.changes import Change, changing, reload
from league.services.notices.notices import notify
from tournaments.models import Announcement, Stage, Tournament
from tournaments.services.announcements import post


def make_exception(
    actor: Actor,
    tournament: Tournament,
    changes: Mapping[str, str],
    text: str,
    stage: Stage | None = None,
) -> Announcement:
    """Games that have begun keep their rules.

    Giving a rule its usual value again ends its exception.
    """
    with changing(actor, Action.ANNOUNCE, tournament) as (change, tournament):
        stage = reload(stage) if stage else None
        impact = impact_of(actor, tournament, changes, stage)
        holder = stage or tournament
        usual = tournament.rules if stage else tournament.edition_in_force.rules
        exceptions = dict(holder.exceptions)
        for amendment in impact.changes:
            if amendment.new == usual.values[amendment.key]:
                exceptions.pop(amendment.key, None)
            else:
                exceptions[amendment.key] = amendment.new
        holder.exceptions = exceptions
        holder.save(update_fields=["exceptions"])
        _recall_figures(change, impact.figures)
        _recall_equipment(change, impact.equipment)
        listing = [asdict(amendment) for amendment in impact.changes]
        kind = Announcement.Kind.EXCEPTION
        return post(change, tournament, kind, text, stage=stage, changes=listing)


def _recall(change: Change, item: Item, reading: Reading) -> None:
    now = str(reading) if reading.failed else f"{reading} is now allowed"
    put_on_record(
        change, item, Act.RECALLED, f"An exception has changed a limit. {now}."
    )


def _recall_equipment(change: Change, equipment: Mapping[Equipment, Reading]) -> None:
    for item, reading in equipment.items():
        _recall(change, item, reading)
        officials = deciders(item.tournament, Action.INSPECT, item.parties)
        phrase = say("recheck.equipment_limit", item=item)
        notify([*officials, *item.parties], "recheck_needed", phrase, item)
        update_board(change, item)


def _recall_figures(change: Change, figures: Mapping[Figure, Reading]) -> None:
    teams = defaultdict(list)
    for figure, reading in figures.items():
        _recall(change, figure, reading)
        teams[figure.entry].append(figure)
    for team, own in teams.items():
        phrase = say(
            "recheck.figure_limit",
            team=team,
            how_many=count(len(own), "figure needs", "figures need"),
            figures=[str(figure) for figure in own],
        )
        notify(team.parties, "recheck_needed", phrase, team)
