"""Playing a bracket out, for the tests of several formats."""

from tournaments.rules.brackets.resolver import Play, resolve
from tournaments.rules.brackets.slots import Entrant


def field_of(size):
    """Teams named for their seeds."""
    return [Entrant(str(seed)) for seed in range(1, size + 1)]


def won(home, visitor, winner, kept=False):
    return Play(home, visitor, finished=True, winner=winner, kept=kept)


def sides(resolution, key):
    return resolution.matches[key].home, resolution.matches[key].visitor


def favourite(key, home, visitor):
    return min(home, visitor, key=int)


def upsets(winners):
    """The favourite wins, except in the matches named."""
    return lambda key, home, visitor: winners.get(key, favourite(key, home, visitor))


def play_out(slots, pick=favourite, plays=(), withdrawn=(), places=None):
    """Plays every match that comes ready, and returns the plays and the last
    resolution.
    """
    plays = dict(plays)
    while True:
        resolution = resolve(slots, plays, withdrawn, places)
        ready = {
            key: match
            for key, match in resolution.matches.items()
            if match.state == "ready"
        }
        if not ready:
            return plays, resolution
        plays |= {
            key: won(m.home, m.visitor, pick(key, m.home, m.visitor))
            for key, m in ready.items()
        }
