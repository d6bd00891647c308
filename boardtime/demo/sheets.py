"""The demo's score sheets: one signed by everyone, and one in its second quarter."""

from typing import Any
from uuid import uuid4

from boardtime.demo.cast import CAST, Club
from games.queries.sheets.game_time import now_ms
from games.services.sheets.sheets import record_event
from games.services.sheets.signatures import sign_sheet
from league.rules.access import Role
from tournaments.models import Match
from tournaments.services.scheduling.duties import assign_crew

HOME, VISITOR = "home", "visitor"
SECONDS_A_PLAY = 45
FLOURISH = "M40 150L90 40L120 160L170 70L200 140L260 90L300 130L380 80L420 135L560 100"


class Referee:
    """Logs a game that began some minutes ago."""

    def __init__(
        self, club: Club, match: Match, minutes_ago: int, keeper: Role = Role.REFEREE
    ) -> None:
        self.actor = club.staff(keeper)
        self.match = match
        self.at = now_ms() - minutes_ago * 60_000
        if keeper is Role.REFEREE:
            crew = {
                role.value: club.person(CAST[role].name)
                for role in (Role.REFEREE, Role.TIMEKEEPER)
            }
            assign_crew(club.staff(Role.DIRECTOR), match, **crew)

    def __call__(self, type: str, side: str | None = None, **details: Any) -> None:
        self.at += SECONDS_A_PLAY * 1000
        record_event(
            self.actor,
            self.match,
            str(uuid4()),
            type,
            {"side": side, **details},
            self.at,
        )


def _opening_drives(log: Referee) -> None:
    log(
        "pregame",
        home_uniform="Dark",
        visitor_uniform="White",
        board_speed_ms=7500,
        timekeeping="Boardtime",
    )
    log("toss", VISITOR, choice="defer")
    log("start", HOME)
    log("clock_start")
    log("kickoff", VISITOR, result="returned", spot=31)
    log("run", HOME, yards=8, figure="22", tackler="55")
    log(
        "pass",
        HOME,
        result="complete",
        yards=27,
        figure="7",
        receiver="84",
        tackler="33",
    )
    log("run", HOME, yards=34, figure="22")
    log("touchdown", HOME, figure="22")
    log("penalty", HOME, foul="holding", during_play=True)
    log("pass", HOME, result="complete", yards=15, figure="7", receiver="80")
    log("run", HOME, yards=29, figure="22")
    log("touchdown", HOME, figure="22")
    log("try", HOME, points=1, figure="7")
    log("end_period")
    log("clock_start")
    log("kickoff", HOME, result="touchback")
    log(
        "pass",
        VISITOR,
        result="complete",
        yards=44,
        figure="7",
        receiver="80",
        tackler="22",
    )
    log("run", VISITOR, yards=3, figure="33", tackler="66")


def signed_game(club: Club, match: Match) -> None:
    log = Referee(club, match, 45)
    _opening_drives(log)
    log("field_goal", VISITOR, figure="7")
    for home, visitor in ((7, 3), (0, 7), (10, 0)):
        log("period_score", home=home, visitor=visitor)
    sign_sheet(log.actor, match, VISITOR, drawing=FLOURISH)
    for signer in (club.coach(match.home), club.staff(Role.TIMEKEEPER), log.actor):
        sign_sheet(signer, match)


def live_game(club: Club, match: Match, keeper: Role) -> None:
    log = Referee(club, match, 14, keeper)
    _opening_drives(log)
    log("clock_stop")
