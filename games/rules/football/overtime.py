"""When overtime is won.

The two strategies differ only in whether an opening touchdown can be answered.
"""

from dataclasses import dataclass

from games.rules.sheets.events import Names
from league.rules.rulebook import Rulebook
from tournaments.rules.outcomes import Side

# For each strategy, the scores on the first possession that leave the other side a
# reply.
ANSWERABLE = {
    "modified_sudden_death": ("field_goal",),
    "both_possess": ("field_goal", "touchdown"),
}


@dataclass(frozen=True)
class Overtime:
    first: Side
    chances_used: int = 0  # At 2, nobody is owed the ball and any lead wins.

    def after_loss(self, side: Side) -> "Overtime":
        return Overtime(
            self.first, max(self.chances_used, 1 if side is self.first else 2)
        )

    def after_score(self, type: str, side: Side, rules: Rulebook) -> "Overtime":
        opening = side is self.first and not self.chances_used
        return Overtime(
            self.first,
            1 if opening and type in ANSWERABLE[rules.text("overtime.rule")] else 2,
        )

    def is_won(self, leader: Side | None, trying: Side | None) -> bool:
        """A try is waited for only if the side that has it is not yet ahead."""
        return (
            self.chances_used == 2 and leader is not None and trying in (None, leader)
        )


def what_ends_it(
    overtime: Overtime | None,
    leader: Side | None,
    trying: Side | None,
    rules: Rulebook,
    names: Names,
) -> str:
    if not overtime or not overtime.chances_used:
        if "touchdown" in ANSWERABLE[rules.text("overtime.rule")]:
            return (
                "Both sides get the ball, unless the defense scores on the first "
                "possession."
            )
        return (
            "A touchdown or safety wins. A field goal on the first possession can be "
            "answered."
        )
    if overtime.chances_used == 2 and trying:
        return (
            f"After the try by {names[trying]}, a lead wins. If it is tied, the next "
            "score wins."
        )
    if leader:
        return (
            f"{names[leader.other]} must answer on this possession, or "
            f"{names[leader]} wins. Going ahead wins; a tie means the next "
            "score wins."
        )
    return "The next score wins."
