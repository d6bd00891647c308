"""Who hears a protest, what each of them may order, and when a referee's call can be
reviewed.
"""

from enum import StrEnum

from games.rules.sheets.events import OPENINGS, PLAYS, SCORES
from games.rules.sheets.game import Game
from league.rules.access import Action, Parties, Rights


class Level(StrEnum):
    OFFICIAL = "official"
    DIRECTOR = "director"
    COMMISSIONER = "commissioner"

    @property
    def rank(self) -> int:
        return list(Level).index(self)

    @property
    def above(self) -> "Level | None":
        return None if self is Level.COMMISSIONER else list(Level)[self.rank + 1]

    @property
    def action(self) -> Action:
        return (Action.RULE_AS_OFFICIAL, Action.RULE_AS_DIRECTOR, Action.RULE)[
            self.rank
        ]


class Remedy(StrEnum):
    # Never stored: the ruling takes the remedy of the one that it upholds.
    UPHOLD = "uphold"
    STANDS = "stands"
    OVERTURN = "overturn"
    AMEND_SCORE = "amend_score"
    REPLAY = "replay"
    FORFEIT = "forfeit"
    DISQUALIFY_FIGURE = "disqualify_figure"
    DISQUALIFY_COACH = "disqualify_coach"
    SUSPEND = "suspend"

    @property
    def least_level(self) -> Level:
        if self in (
            Remedy.UPHOLD,
            Remedy.STANDS,
            Remedy.OVERTURN,
            Remedy.DISQUALIFY_FIGURE,
        ):
            return Level.OFFICIAL
        return Level.COMMISSIONER if self is Remedy.SUSPEND else Level.DIRECTOR


class Subject(StrEnum):
    GAME = "game"
    CALL = "call"
    WAIVER = "waiver"
    INSPECTION = "inspection"

    @property
    def first_level(self) -> Level:
        """An appeal begins above whoever made the decision."""
        return {"waiver": Level.COMMISSIONER, "inspection": Level.DIRECTOR}.get(
            self, Level.OFFICIAL
        )


ON_A_GAME = {
    Remedy.AMEND_SCORE: "The score is amended",
    Remedy.REPLAY: "The game is replayed",
    Remedy.FORFEIT: "The game is forfeited",
    Remedy.DISQUALIFY_FIGURE: "A figure is disqualified",
    Remedy.DISQUALIFY_COACH: "A coach is disqualified",
    Remedy.SUSPEND: "A coach is suspended",
}
# What can be ordered about each subject, in words.
REMEDIES = {
    Subject.GAME: {Remedy.STANDS: "The result stands", **ON_A_GAME},
    Subject.CALL: {
        Remedy.STANDS: "The call stands",
        Remedy.OVERTURN: "The call is overturned",
        **ON_A_GAME,
    },
    Subject.WAIVER: {
        Remedy.STANDS: "The refusal stands",
        Remedy.OVERTURN: "The waiver is granted",
    },
    Subject.INSPECTION: {
        Remedy.STANDS: "The inspection stands",
        Remedy.OVERTURN: "The inspection is set aside, to be done again",
    },
}


def level_of(rights: Rights, stakeholders: Parties) -> Level | None:
    """The highest at which a caller may rule.

    That is a deputy's too, in place of someone with a stake.
    """
    return next(
        (level for level in reversed(Level) if rights.may(level.action, stakeholders)),
        None,
    )


def bench(
    rights: Rights, stakeholders: Parties, least: Level
) -> tuple[Level, list[str]]:
    """The first level from `least` up that has someone to hear the case, and who they
    are.
    """
    levels = {
        person: level_of(
            Rights(frozenset([person]), rights.holders, rights.small_club), stakeholders
        )
        for person in rights.holders
    }
    for level in list(Level)[least.rank :]:
        if people := [person for person, own in levels.items() if own is level]:
            return level, people
    return Level.COMMISSIONER, []


def at_a_break(game: Game) -> bool:
    """Before kickoff, between periods, while suspended or after the end."""
    if not game.started or game.over or game.suspended:
        return True
    play = (*OPENINGS, *PLAYS, *SCORES, "try", "penalty", "snap", "board_on", "resume")
    return not any(
        line.type in play
        or (line.type == "clock_start" and line.fields.get("clock", "game") == "game")
        for line in game.lines
        if line.stands and line.period == game.period
    )
