"""Writing results briefly, for the tests of tables and playoffs."""

import re

from tournaments.rules.standings import Game, Settings, Team, table


def results(text):
    """Reads scores such as A 21-7 B. AB is short for A 7-0 B."""
    games = []
    for home, ours, theirs, visitor in re.findall(
        r"([A-Z])(?: (\d+)-(\d+) )?([A-Z])", text
    ):
        ours, theirs = int(ours or 7), int(theirs or 0)
        winner = None if ours == theirs else home if ours > theirs else visitor
        games.append(Game(home, visitor, ours, theirs, winner))
    return games


def standings(groups, games, byes=(), **settings):
    """Rows by team. `groups` is "ABC DEF", or "AB CD / EF GH" for two conferences.

    Lots favour Z over A.
    """
    teams = [
        Team(
            entry, group if " " in groups else None, conference.strip(), lot=-ord(entry)
        )
        for conference in groups.split("/")
        for group in conference.split()
        for entry in group
    ]
    games = results(games) if isinstance(games, str) else games
    return {row.entry: row for row in table(teams, games, byes, Settings(**settings))}
