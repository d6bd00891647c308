from league.rules.rulebook import Base, Rulebook
from tournaments.rules.outcomes import Side


def uniforms(base: str, rules: Rulebook) -> dict[Side, str]:
    """What each side wears unless the coaches agree otherwise.

    Empty where teams need not bring both sets.
    """
    both = (
        base == Base.ADVANCED
        and rules.number("roster.min_dark")
        and rules.number("roster.min_white")
    )
    return {Side.HOME: "Dark", Side.VISITOR: "White"} if both else {}
