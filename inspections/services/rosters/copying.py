"""Runs a tournament again with the same figures."""

from collections import defaultdict
from contextlib import suppress
from datetime import date

from inspections.models import Figure
from inspections.services.rosters.rosters import Roster
from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import count
from league.services.changes import changing
from tournaments.models import Tournament
from tournaments.services.copying import copy_tournament


def copy_with_rosters(
    actor: Actor,
    source: Tournament,
    name: str,
    starts_on: date | None = None,
    teams: bool = True,
    rosters: bool = False,
) -> Tournament:
    """The figures come with their names, notes and season waivers, but no passes."""
    copy = copy_tournament(actor, source, name, starts_on, teams)
    figures = _figures_for(copy, source) if rosters else []
    if figures:
        with changing(actor, Action.EDIT_ROSTER, copy) as (change, copy):
            # A coach may have been quicker.
            begun = copy.entries.filter(figures__isnull=False)
            taken = set(begun.values_list("id", flat=True))
            added = Figure.objects.bulk_create(
                figure for figure in figures if figure.entry_id not in taken
            )
            how_many = count(len(added), "figure")
            change.audit(copy, say("roster.copied", figures=how_many, source=source))
    return copy


def _figures_for(copy: Tournament, source: Tournament) -> list[Figure]:
    by_team = defaultdict(list)
    playing = Figure.objects.filter(entry__tournament=source, withdrawn=False)
    for figure in playing.select_related("team_figure"):
        by_team[figure.team_figure.team_id].append(figure.team_figure)
    figures = []
    for entry in copy.entries.all():
        # If today's rules refuse a roster, "Bring the last roster" tells its coach why.
        with suppress(Invalid, Conflict):
            figures += Roster(entry, []).add(by_team[entry.team_id])
    return figures
