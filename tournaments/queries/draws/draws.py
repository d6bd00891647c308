from tournaments.models import Entry, Tournament
from tournaments.rules.formats.seeding import in_seed_order


def seed_order(tournament: Tournament) -> list[Entry]:
    entries = tournament.entries.playing().select_related("coach")
    return in_seed_order(list(entries), lambda entry: entry.seed)
