"""The demo's online Football Strategy round, and an event with deadlines."""

from datetime import datetime, time, timedelta

from django.utils import timezone

from boardtime.demo.cast import Club
from boardtime.demo.knockouts import open_event
from games.services.online.arrangements import (
    answer_proposal,
    mark_official,
    propose_time,
)
from games.services.online.kicks import enter_charts, take_kick
from games.services.online.online import end_game, report_error
from league.rules.access import Role
from league.rules.rulebook import Base
from league.services.notices.preferences import set_preferences
from tournaments.models import Stage
from tournaments.services.deadlines import change_deadline_settings
from tournaments.services.draws.draws import draw_stage
from tournaments.services.play_by import set_play_by, set_round_play_by


def _chart(results: str) -> str:
    return "\n".join(
        f"{total}: {result}" for total, result in enumerate(results.split(","), 2)
    )


INVENTED_CHARTS = {
    "source": "Invented for the demo. These are not the publisher's charts.",
    "kickoff": _chart("fumble,penalty,13,17,21,24,touchback,28,33,41,long gain"),
    "long_gain": _chart("touchdown,77,66,58,52,47,51,57,63,81,touchdown"),
    "field_goal": _chart("miss,6,11,17,23,27,31,34,37,41,46"),
    "extra_point": _chart("miss,good,good,good,good,good,good,good,good,miss,good"),
}


def _evening(
    club: Club, days_from_now: int, hour: int = 20, minute: int = 0
) -> datetime:
    day = timezone.localdate(timezone=club.league.zone) + timedelta(days=days_from_now)
    return datetime.combine(day, time(hour, minute), club.league.zone)


def online_round(club: Club) -> None:
    director = club.staff(Role.DIRECTOR)
    event = open_event(
        club,
        "Strategy by Wire",
        10,
        -5,
        rulebook=Base.FOOTBALL_STRATEGY,
        venue="Online",
    )
    enter_charts(director, event, **INVENTED_CHARTS)
    stage = draw_stage(director, event, Stage.Format.SWISS, publish=True)
    set_round_play_by(director, stage, 1, _evening(club, 9, 23, 55))
    offered, agreed, begun, finished, overdue = stage.matches.all()

    far_away = club.coach(
        offered.visitor if str(offered.home) == "Buzz Kings" else offered.home
    )
    set_preferences(far_away, time_zone="America/Los_Angeles")
    propose_time(
        far_away, offered, _evening(club, 2, 21), "Any time after work suits me."
    )
    propose_time(far_away, offered, _evening(club, 4, 15))
    proposal = propose_time(club.coach(agreed.home), agreed, _evening(club, 3))
    answer_proposal(club.coach(agreed.visitor), proposal, accept=True)
    for match in (begun, finished):
        for entry in match.entries:
            mark_official(club.coach(entry), match)
    take_kick(club.coach(begun.home), begun, 1, "kickoff", "home")
    for entry in finished.entries:
        end_game(club.coach(entry), finished, 24, 17)
    report_error(
        club.coach(finished.visitor),
        finished,
        "The clock ran after an incomplete pass late on.",
    )
    propose_time(
        club.coach(overdue.home),
        overdue,
        _evening(club, 1),
        "I have had no reply so far.",
    )
    set_play_by(director, overdue, _evening(club, -1, 23, 55))


def event_with_deadlines(club: Club) -> None:
    change_deadline_settings(
        club.staff(Role.DIRECTOR),
        open_event(club, "Spring Thaw Invitational", 4, 30, venue="Bay Road Grange"),
        registration=_evening(club, 16),
        waiver_requests=_evening(club, 21),
        roster_lock=_evening(club, 27),
        protest_hours=24,
        appeal_hours=48,
    )
