"""Who is in a stage. The caller holds the tournament's lock and has authorized."""

from collections import Counter
from collections.abc import Sequence
from random import SystemRandom

from league.errors import Invalid
from league.rules.names import name_key
from tournaments.models import Entry, Participant, Stage
from tournaments.rules.brackets.slots import Entrant, Field
from tournaments.rules.brackets.sources import to_json
from tournaments.rules.formats.advancement import conference_field, playoff_field
from tournaments.rules.formats.pools import divisions, snake_pools

# Lots are spread widely, so that a late entry's falls anywhere among them.
LOTS = range(1, 1_000_000)
rng = SystemRandom()


def field_from_table(stage: Stage) -> Field:
    earlier = stage.from_stage
    assert earlier
    if earlier.tournament_id != stage.tournament_id:
        raise Invalid(f"{earlier} belongs to another tournament.", "from_stage")
    if not earlier.has_table:
        raise Invalid(
            f"{earlier} is a knockout, so it has no table to advance from.",
            "from_stage",
        )
    teams = earlier.participants.filter(withdrawn=False)
    if not stage.takes_playoff_seeds:
        groups = Counter(sorted(team.group for team in teams))
        sizes = {group or None: size for group, size in groups.items()}
        return playoff_field(
            earlier.id, sizes, stage.advance_per_pool, stage.wild_cards
        )
    if not earlier.playoff_seeds:
        raise Invalid(f"Say how many teams advance from {earlier}.", "advance_per_pool")
    conferences = Counter(sorted(team.conference for team in teams))
    sizes = {conference or None: size for conference, size in conferences.items()}
    return conference_field(earlier.id, sizes, earlier.playoff_seeds)


def seat(stage: Stage, field: Field) -> list[Participant]:
    """Saves the field in seed order, each in its pool or division and with its lot."""
    participants = [
        Participant(
            stage=stage,
            seed=seed,
            source=to_json(source, {}),
            entry_id=source.entry if isinstance(source, Entrant) else None,
            lot=lot,
        )
        for seed, (source, lot) in enumerate(
            zip(field, rng.sample(LOTS, len(field)), strict=True), 1
        )
    ]
    if stage.pools > 1:
        apart = [
            (Entrant(one), Entrant(other))
            for one, other in stage.tournament.kept_apart.pairs()
        ]
        pools = snake_pools(field, stage.pools, apart)
        pool_of = {
            source: name for name, members in pools.items() for source in members
        }
        for participant in participants:
            participant.group = pool_of[participant.origin]
    elif stage.by_division:
        _put_in_divisions(stage, participants)
    return Participant.objects.bulk_create(participants)


def join(stage: Stage, entry: Entry, group: str = "") -> Participant:
    """Adds a team after the draw, as the last seed."""
    return stage.participants.create(
        seed=stage.participants.count() + 1,
        source=to_json(Entrant(entry.id), {}),
        entry=entry,
        group=group,
        conference=entry.conference if stage.by_division else "",
        lot=rng.choice(LOTS),
    )


def follow_entries(stage: Stage) -> None:
    """Open play has no fixtures to disturb, so it takes in new teams and follows their divisions."""
    for entry in stage.tournament.entries.playing().exclude(
        participations__stage=stage
    ):
        join(stage, entry)
    # A playoff drawn in advance names the groups, which must then stay as they are.
    participants = list(stage.participants.all())
    before = {p.id: (p.group, p.conference) for p in participants}
    if stage.by_division:
        _put_in_divisions(stage, participants)
    fixed = stage.later.exists()
    moved = [p for p in participants if before[p.id] != (p.group, p.conference)]
    moved = [p for p in moved if not (fixed and before[p.id][0])]
    Participant.objects.bulk_update(moved, ["group", "conference"])


def _put_in_divisions(stage: Stage, participants: Sequence[Participant]) -> None:
    entries = stage.tournament.entries.in_bulk()
    teams = {p.id: entries[p.entry_id] for p in participants if p.entry_id}
    spellings: dict[str, str] = {}

    def spelled(name: str) -> str:
        """As it was first typed, so that "East" and "east" are one division."""
        return spellings.setdefault(name_key(name), name)

    homes = {
        id: (spelled(entry.conference), spelled(entry.division))
        for id, entry in teams.items()
    }
    groups = divisions(homes)
    for participant in participants:
        participant.group, participant.conference = (
            groups[participant.id],
            homes[participant.id][0],
        )
