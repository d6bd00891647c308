"""Seeds and divisions for the whole field at once."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.names import name_key
from league.rules.phrases import say
from tournaments.models import Entry, Tournament
from tournaments.services.edits import Edit, editing
from tournaments.services.results.brackets import fill_stages


@dataclass(frozen=True)
class Division:
    name: str
    conference: str
    # Their ids.
    entries: Sequence[str]


def arrange(
    actor: Actor,
    tournament: Tournament,
    seeds: Sequence[str] | None = None,
    divisions: Sequence[Division] | None = None,
) -> None:
    """Each names every team that is playing, once. Draws already made stay."""
    with editing(actor, Action.MANAGE_ENTRIES, tournament) as (edit, tournament):
        if seeds is not None:
            for seed, entry in enumerate(_whole_field(edit, seeds), 1):
                entry.seed = seed
            edit.audit(tournament, say("entry.all_seeded"))
        if divisions is not None:
            _check_names(divisions)
            homes = {id: each for each in divisions for id in each.entries}
            ids = [id for each in divisions for id in each.entries]
            for entry in _whole_field(edit, ids):
                entry.division = homes[entry.id].name
                entry.conference = homes[entry.id].conference
            edit.audit(tournament, say("entry.all_in_divisions"))
        # Open play follows its teams' divisions.
        fill_stages(edit)


def _whole_field(edit: Edit, ids: Sequence[str]) -> list[Entry]:
    entered = Entry.Status.ENTERED
    playing = {e.id: e for e in edit.snapshot.entries if e.status == entered}
    if sorted(ids) != sorted(playing):
        raise Conflict(
            "That is not every team that is playing, once each. "
            "If the teams have changed, load the page again."
        )
    return [playing[id] for id in ids]


def _check_names(divisions: Sequence[Division]) -> None:
    seen = set()
    for division in divisions:
        key = (name_key(division.conference), name_key(division.name))
        if key in seen:
            raise Invalid("Give each division a name of its own.", "divisions")
        seen.add(key)
