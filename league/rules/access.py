"""Who may do what. Anything that this table does not allow is refused."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum
from functools import cache, cached_property


class Role(StrEnum):
    COMMISSIONER = "commissioner"
    DEPUTY = "deputy"
    COMMITTEE_CHAIR = "committee_chair"
    COMMITTEE = "committee"
    DIRECTOR = "director"
    OFFICIAL = "official"
    REFEREE = "referee"
    TIMEKEEPER = "timekeeper"

    @property
    def label(self) -> str:
        longer = {"committee": "committee member", "director": "tournament director"}
        return longer.get(self.value, self.value.replace("_", " "))


STAFF = tuple(Role)
CREW = (Role.OFFICIAL, Role.REFEREE, Role.TIMEKEEPER)
TOURNAMENT_ROLES = (Role.DIRECTOR, *CREW)

# A role may do whatever the roles under it may.
UNDER: Mapping[Role, tuple[Role, ...]] = {
    Role.COMMISSIONER: STAFF,
    Role.COMMITTEE_CHAIR: (Role.COMMITTEE,),
    Role.DIRECTOR: TOURNAMENT_ROLES,
}


def roles_within(held: Collection[Role], most: Collection[Role]) -> set[Role]:
    """Those of `most` that someone holds, or stands above."""
    below = {lower for role in held for lower in UNDER.get(role, ())}
    return below.union(held).intersection(most)


@dataclass(frozen=True)
class Permit:
    doing: str
    roles: tuple[Role, ...]
    # The coaches whose team, figure or game it is may do it too.
    coach: bool = False
    # A decision: closed to those coaches, whatever roles they hold.
    impartial: bool = False
    # Closed to the roles above those named.
    named_only: bool = False


class Action(Enum):
    EDIT_LEAGUE = Permit("change the league's settings", (Role.COMMISSIONER,))
    EXPORT_LEAGUE = Permit("download the whole league", (Role.COMMISSIONER,))
    MANAGE_PEOPLE = Permit("change or invite the league's people", (Role.COMMISSIONER,))
    ADD_PERSON = Permit("see and add the league's people", (Role.DIRECTOR,))
    APPOINT = Permit("give or take away this role", (Role.COMMISSIONER,))
    APPOINT_CREW = Permit(
        "appoint officials, referees and timekeepers", (Role.DIRECTOR,)
    )
    HAND_OUT_CARDS = Permit("make or revoke sign-in cards", (Role.DIRECTOR,))
    PUBLISH_WEBSITE = Permit("publish the league as a website", (Role.DIRECTOR,))
    SEE_AUDIT = Permit("read the audit trail", (Role.DIRECTOR, Role.DEPUTY))
    SEE_RECORDS = Permit("see rosters, waivers and protests", STAFF, coach=True)
    SEE_CONTACTS = Permit("see contact details", STAFF)

    CREATE_TOURNAMENT = Permit("create a tournament", (Role.DIRECTOR,))
    EDIT_TOURNAMENT = Permit("change the tournament's settings", (Role.DIRECTOR,))
    MANAGE_ENTRIES = Permit("add or change teams", (Role.DIRECTOR,))
    STYLE_TEAM = Permit(
        "change a team's colors, logo or photos", (Role.DIRECTOR,), coach=True
    )
    WITHDRAW = Permit("withdraw a team", (Role.DIRECTOR,), coach=True)
    CHECK_IN = Permit("check a team in", (Role.OFFICIAL,), coach=True)
    RUN_DESK = Permit("take fees, keep notes or add walk-ins", (Role.OFFICIAL,))
    EDIT_ANSWERS = Permit("change a team's answers", (Role.OFFICIAL,), coach=True)
    ADD_GAME = Permit("add a game", (Role.DIRECTOR,), coach=True)
    DRAW = Permit("draw and publish games", (Role.DIRECTOR,))
    SCHEDULE = Permit("set boards and times", (Role.DIRECTOR,))
    RUN_EVENT = Permit("run or close the event", (Role.DIRECTOR,))
    SAY_AWAY = Permit("say when a team cannot play", (Role.DIRECTOR,), coach=True)
    ASSIGN_DUTY = Permit("assign referees and timekeepers", (Role.OFFICIAL,))

    EDIT_ROSTER = Permit("change a roster", (Role.OFFICIAL,), coach=True)
    INSPECT = Permit("inspect figures", (Role.OFFICIAL,), impartial=True)
    QUEUE = Permit(
        "put a team in the inspection line or take it out",
        (Role.OFFICIAL,),
        coach=True,
    )
    REINSTATE = Permit("let a barred figure back in", (Role.DIRECTOR,), impartial=True)
    PAIR_TABLET = Permit("pair or revoke a tablet", (Role.OFFICIAL,))
    REVIEW_UPLOAD = Permit(
        "review what a revoked tablet sent", (Role.DIRECTOR,), impartial=True
    )
    DISCUSS = Permit(
        "join the committee's discussion", (Role.COMMITTEE,), impartial=True
    )
    REQUEST_WAIVER = Permit("ask for a waiver", (Role.OFFICIAL,), coach=True)
    DECIDE_WAIVER = Permit("decide a waiver", (Role.COMMITTEE_CHAIR,), impartial=True)

    KEEP_SHEET = Permit("keep this game's score sheet", (Role.REFEREE,), coach=True)
    KEEP_TIME = Permit(
        "work this game's clocks", (Role.REFEREE, Role.TIMEKEEPER), coach=True
    )
    SIGN_SHEET = Permit(
        "sign this game's score sheet",
        (Role.OFFICIAL, Role.REFEREE, Role.TIMEKEEPER),
        coach=True,
    )
    CERTIFY = Permit("certify a score sheet", (Role.DIRECTOR,), impartial=True)
    REPORT_RESULT = Permit("enter this game's score", (Role.REFEREE,), coach=True)
    ENTER_RESULT = Permit("make a result final", (Role.REFEREE,), impartial=True)
    CORRECT_RESULT = Permit("change a final result", (Role.DIRECTOR,), impartial=True)
    WRITE_UP = Permit("write a game's recap or box score", (Role.REFEREE,), coach=True)
    PROTEST = Permit("file a protest", (Role.REFEREE,), coach=True)
    APPEAL = Permit("appeal a decision", (Role.DIRECTOR,), coach=True)
    TESTIFY = Permit("add to a protest", STAFF, coach=True)
    RULE_AS_OFFICIAL = Permit("rule on a protest", (Role.OFFICIAL,), impartial=True)
    RULE_AS_DIRECTOR = Permit("rule on this protest", (Role.DIRECTOR,), impartial=True)
    RULE = Permit("give a final ruling", (Role.COMMISSIONER,), impartial=True)

    GIVE_AWARDS = Permit("name or give awards", (Role.DIRECTOR,))
    RUN_CONTEST = Permit("set up or finish a contest", (Role.OFFICIAL,))
    JUDGE_CONTEST = Permit("record attempts", (Role.OFFICIAL,), impartial=True)
    RUN_CIRCUIT = Permit("run the league's circuits", (Role.DIRECTOR,))

    ANNOUNCE = Permit("make announcements and exceptions", (Role.DIRECTOR,))
    ADDRESS_COMMITTEE = Permit(
        "take part in this discussion", (Role.COMMITTEE,), coach=True
    )
    PROPOSE = Permit(
        "propose rules, ask for feedback or write reports", (Role.COMMITTEE,)
    )
    VOTE = Permit(
        "vote on a proposal", (Role.COMMITTEE, Role.COMMITTEE_CHAIR), named_only=True
    )
    SEE_VOTES = Permit("see a proposal's votes", (Role.COMMITTEE,))
    ANSWER = Permit("answer for the committee", (Role.COMMITTEE_CHAIR,))
    WITHDRAW_MATTER = Permit(
        "withdraw this from the committee", (Role.COMMITTEE_CHAIR,), coach=True
    )
    ADOPT = Permit("decide what the committee has sent", (Role.COMMISSIONER,))

    SET_DEADLINE = Permit("set or extend a deadline", (Role.DIRECTOR,))
    CHASE_COMMITTEE = Permit(
        "act on a decision that is overdue", (Role.COMMISSIONER,), impartial=True
    )
    WRITE_TO_GROUP = Permit("write to a tournament's people", (Role.DIRECTOR,))
    SEE_MAIL = Permit("see and retry failed email", (Role.COMMISSIONER,))
    PLAY_ONLINE = Permit("arrange or end an online game", (Role.DIRECTOR,), coach=True)
    ENTER_CHARTS = Permit("enter the kicking charts", (Role.DIRECTOR,))
    ANSWER_ERROR = Permit("answer an error report", (Role.DIRECTOR,), impartial=True)
    OVERRIDE_KICK = Permit(
        "change what the dice decided", (Role.DIRECTOR,), impartial=True
    )

    @cached_property
    def roles(self) -> frozenset[Role]:
        """Every role that may do this, those above the named ones included."""
        named = frozenset(self.value.roles)
        if self.value.named_only:
            return named
        above = {role for role, lower in UNDER.items() if named.intersection(lower)}
        return named | above


# The people with a stake in a subject: the coaches of a team or a game. None is a team
# with no coach.
Parties = Collection[str | None]


@dataclass(frozen=True)
class Rights:
    """One caller's standing in a league or tournament."""

    people: frozenset[str] = frozenset()
    # Everyone's roles there, by person, since a deputy's rights depend on the parties'
    # roles.
    holders: Mapping[str, Collection[Role]] = field(default_factory=dict)
    small_club: bool = False

    @cached_property
    def roles(self) -> set[Role]:
        return self._roles_of(self.people)

    def has_stake(self, parties: Parties) -> bool:
        return not self.people.isdisjoint(parties)

    def refusal(self, action: Action, parties: Parties = ()) -> str | None:
        permit: Permit = action.value
        if permit.coach and self.has_stake(parties):
            return None
        # A deputy stands in when someone who could decide is one of the parties.
        stands_in = (
            permit.impartial
            and Role.DEPUTY in self.roles
            and action.roles & self._roles_of(parties)
        )
        if not (action.roles & self.roles or stands_in):
            return f"Only {_who_may(permit)} may {permit.doing}."
        if permit.impartial and self.has_stake(parties) and not self.small_club:
            return (
                f"You may not {permit.doing} in your own case. "
                f"Ask {_who_may(permit)} who has no stake in it, or the league's "
                "deputy. A league with nobody to ask can become a club in Settings."
            )
        return None

    def may(self, action: Action, parties: Parties = ()) -> bool:
        return self.refusal(action, parties) is None

    def allowed(self, parties: Parties = ()) -> dict[str, bool]:
        """Each action by its name in lower case, so a page can choose its buttons."""
        return {action.name.lower(): self.may(action, parties) for action in Action}

    def _roles_of(self, people: Parties) -> set[Role]:
        return {
            role for person in people if person for role in self.holders.get(person, ())
        }


@cache
def _who_may(permit: Permit) -> str:
    if permit.roles == STAFF:
        names = ["the league's staff"]
    else:
        names = [_one(role) for role in permit.roles]
    if permit.coach:
        names.append("the team's coach")
    return " or ".join(names)


def _one(role: Role) -> str:
    article = "an" if role is Role.OFFICIAL else "a"
    return f"{article} {role.label}"
