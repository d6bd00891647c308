"""Chooses which rolling backups to let go."""

from pathlib import Path

from boardtime.ops.backups.kept import backups_in, ids_in, whole_manifest

# How many to keep: the latest, and the last one of each of the latest hours and days
# that have any.
KEPT = {
    "rolling-YYYYMMDD-hhmmss": 12,
    "rolling-YYYYMMDD-hh": 12,
    "rolling-YYYYMMDD": 14,
}
MOST_BYTES = 2 * 10**9
# These stay whatever their size, so that one damaged file is not the end.
FEWEST = 2


def thin_out(current: Path) -> None:
    """`current` has been read back and found whole."""
    files = backups_in(current.parent, "rolling")
    kept = {current}
    size = current.stat().st_size
    for file in sorted(_spread_over_time(files) - kept, reverse=True):
        size += file.stat().st_size
        if size <= MOST_BYTES or len(kept) < FEWEST:
            kept.add(file)
    if set(files) == kept:
        return
    kept |= _last_of_lost_leagues(files, current)
    for file in set(files) - kept:
        file.unlink()


def _spread_over_time(files: list[Path]) -> set[Path]:
    wanted: set[Path] = set()
    for period, count in KEPT.items():
        last_of_each = {file.name[: len(period)]: file for file in reversed(files)}
        wanted.update(list(last_of_each.values())[-count:])
    return wanted


def _last_of_lost_leagues(files: list[Path], current: Path) -> set[Path]:
    """The last good backup of each league that is missing from `current`.

    Nobody can delete a league, so a missing one means that the database was swapped.
    """
    safe = ids_in(current, "league_league")
    last = set()
    for file in files:
        leagues = ids_in(file, "league_league")
        if leagues - safe and whole_manifest(file):
            last.add(file)
            safe |= leagues
    return last
