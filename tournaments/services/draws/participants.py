"""Who is in a stage, and in which pool or division."""

from collections import Counter
from collections.abc import Sequence
from random import SystemRandom

from league.errors import Invalid
from league.rules.names import name_key
from tournaments.models import Entry, Participant, Stage
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.brackets.slots import Entrant, Field
from tournaments.rules.brackets.sources import to_json
from tournaments.rules.formats.advancement import conference_field, playoff_field
from tournaments.rules.formats.pools import divisions, snake_pools

# Lots are spread widely, so that a late entry's falls anywhere among them.
LOTS = range(1, 1_000_000)
rng = SystemRandom()


def field_from_table(snapshot: Snapshot, stage: Stage) -> Field:
    earlier = stage.from_stage
    assert earlier
    if earlier.tournament_id != stage.tournament_id:
        raise Invalid(f"{earlier} belongs to another tournament.", "from_stage")
    if not earlier.has_table:
        raise Invalid(
            f"{earlier} is a bracket, so it has no standings to advance from.",
            "from_stage",
        )
    teams = [p for p in snapshot.participants(earlier) if not p.withdrawn]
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


def seat(snapshot: Snapshot, stage: Stage, field: Field) -> list[Participant]:
    """Adds the field in seed order, each in its pool or division and with its lot."""
    participants = []
    lots = rng.sample(LOTS, len(field))
    for seed, source in enumerate(field, 1):
        participant = Participant(
            stage=stage, seed=seed, source=to_json(source, {}), lot=lots.pop()
        )
        if isinstance(source, Entrant):
            participant.entry = snapshot.entry(source.entry)
        participants.append(snapshot.add(participant))
    if stage.pools > 1:
        pairs = stage.tournament.kept_apart.pairs()
        apart = [(Entrant(one), Entrant(other)) for one, other in pairs]
        pools = snake_pools(field, stage.pools, apart)
        pool_of = {
            source: name for name, members in pools.items() for source in members
        }
        for participant in participants:
            participant.group = pool_of[participant.origin]
    elif stage.by_division:
        _put_in_divisions(snapshot, participants)
    return participants


def join(
    snapshot: Snapshot, stage: Stage, entry: Entry, group: str = ""
) -> Participant:
    """Adds a team after the draw, as the last seed."""
    participant = Participant(
        stage=stage,
        seed=len(snapshot.participants(stage)) + 1,
        source=to_json(Entrant(entry.id), {}),
        entry=entry,
        group=group,
        conference=entry.conference if stage.by_division else "",
        lot=rng.choice(LOTS),
    )
    return snapshot.add(participant)


def follow_entries(snapshot: Snapshot, stage: Stage) -> None:
    """Open play takes in new teams by itself, and follows changes of division."""
    drawn = {participant.entry_id for participant in snapshot.participants(stage)}
    for entry in snapshot.entries:
        if entry.status == Entry.Status.ENTERED and entry.id not in drawn:
            join(snapshot, stage, entry)
    if stage.by_division:
        # Playoffs drawn in advance name the groups, which must then stay as they are.
        only_new = bool(snapshot.fed_by(stage))
        _put_in_divisions(snapshot, snapshot.participants(stage), only_new)


def _put_in_divisions(
    snapshot: Snapshot, participants: Sequence[Participant], only_new: bool = False
) -> None:
    spellings: dict[str, str] = {}

    def spelled(name: str) -> str:
        """As it was first typed, so that "East" and "east" are one division."""
        return spellings.setdefault(name_key(name), name)

    homes = {}
    for participant in participants:
        if entry := snapshot.entry(participant.entry_id):
            homes[participant.id] = (spelled(entry.conference), spelled(entry.division))
    groups = divisions(homes)
    for participant in participants:
        if not (only_new and participant.group):
            participant.group = groups[participant.id]
            participant.conference = homes[participant.id][0]
