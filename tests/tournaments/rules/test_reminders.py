from datetime import UTC, datetime, timedelta

import pytest

from tournaments.rules.reminders import next_alarm

SET, DAY = datetime(2027, 3, 1, tzinfo=UTC), timedelta(days=1)


@pytest.mark.parametrize(
    ("allowed", "alarms"),
    [(21, [7, 19, 21]), (10, [7, 8, 10]), (9, [7, 9]), (7, [5, 7]), (1, [0.5, 1])],
)
def test_reminders_come_after_a_week_and_shortly_before_the_end(allowed, alarms):
    rang = [
        next_alarm(SET, SET + allowed * DAY, SET + day * DAY)
        for day in (0, *alarms[:-1])
    ]
    assert rang == [SET + day * DAY for day in alarms]


def test_a_reminder_missed_in_downtime_is_not_made_up():
    assert next_alarm(SET, SET + 21 * DAY, SET + 20 * DAY) == SET + 21 * DAY
