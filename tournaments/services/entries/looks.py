"""A lasting team's colors, abbreviation, logo and photos."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from league.errors import Invalid
from league.models import Actor, Team
from league.rules.access import Action
from league.services.changes import Change, changing, lock, publish, reload
from league.services.photos import change_photos, set_logo
from tournaments.models import Entry
from tournaments.services.whole_league import all_tournaments_locked


@contextmanager
def _styling(actor: Actor, entry: Entry) -> Iterator[tuple[Change, Team]]:
    """The team shows in all of its events, so all of them are published."""
    league = entry.tournament.league
    with (
        all_tournaments_locked(league),
        changing(actor, Action.STYLE_TEAM, entry) as (change, entry),
    ):
        lock(league)
        yield change, reload(entry.team)
        publish(league)


def change_look(
    actor: Actor,
    entry: Entry,
    colors: Sequence[str] | None = None,
    abbreviation: str | None = None,
) -> None:
    """None leaves a thing as it is. Empty gives it back its usual value."""
    values: dict[str, str] = {}
    if colors is not None:
        if len(colors) not in (0, 2):
            raise Invalid("A team has two colors.", "colors")
        first, second = colors or ("", "")
        values |= {"color": first.lower(), "second_color": second.lower()}
    if abbreviation is not None:
        values["abbreviation"] = abbreviation.upper()
    with _styling(actor, entry) as (change, team):
        change.update(team, values)


def set_team_logo(actor: Actor, entry: Entry, prepared: bytes | None) -> None:
    with _styling(actor, entry) as (change, team):
        set_logo(change, team, prepared)


def change_team_photos(
    actor: Actor, entry: Entry, added: Sequence[bytes], removed: Collection[str]
) -> None:
    with _styling(actor, entry) as (change, team):
        change_photos(change, team, added, removed)
