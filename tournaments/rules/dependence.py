"""Which games could get other teams if one game's result changed."""

from collections.abc import Collection, Sequence

from tournaments.rules.slots import Bracket, LoserOf, Place, Slot, Source, Survivor, WinnerOf


def dependents(games: Sequence[tuple[str, Slot]], doubted: Collection[str]) -> set[str]:
    """`games` are a tournament's slots, each with its stage's id, and each after those that feed it."""
    groups = {(stage, slot.group) for stage, slot in games}
    keys: set[str] = set()
    unsure: set[tuple[str, Slot]] = set()

    def in_doubt(stage: str, source: Source) -> bool:
        if isinstance(source, WinnerOf | LoserOf):
            return source.match in keys or source.match in doubted
        if isinstance(source, Place):
            # Wild cards and conference seeds compare groups, and a game between groups counts in both.
            one_group = source.group and (source.stage, source.group) in groups
            return any(
                s == source.stage and (not one_group or g.group in (source.group, None)) for s, g in unsure
            )
        return isinstance(source, Survivor) and any(
            (s, g.round, g.bracket) == (stage, source.round, Bracket.MAIN) and source.group in (None, g.group)
            for s, g in unsure
        )

    for stage, slot in games:
        if in_doubt(stage, slot.home) or in_doubt(stage, slot.visitor):
            keys.add(slot.key)
        if slot.key in keys or slot.key in doubted:
            unsure.add((stage, slot))
    return keys
