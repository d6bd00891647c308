from league.models import Email
from league.queries.preferences import unsubscribe_token
from league.services.accounts.calendars import issue_calendar_link
from league.services.notices.notices import notify
from tests.support.access import (
    COACH,
    COMMISSIONER,
    DIRECTORS,
    EVERYONE,
    SIGNED_IN,
    Call,
    form,
)
from tests.support.trail import typed


def set_scene(scene):
    coach = scene.event.coaches[1]
    scene.stop_token = unsubscribe_token(coach.person)
    scene.calendar_token = issue_calendar_link(coach.actor).split("/")[-2]
    notify([coach.person.id], "message", typed("Doors open at nine."), scene.tournament)
    scene.notice = coach.person.notices.get(kind="message")
    Email.objects.create(
        to=coach.person.email, person=coach.person, error="Mailbox full", attempts=3
    )


def message(scene):
    return {"people": [scene.entry.coach_id], "text": "Doors open at nine."}


ROUTES = {
    **form("inbox/<notice>/", COACH),
    **form("account/notices/", SIGNED_IN, {"time_zone": "Europe/London"}),
    **form("account/calendar/", SIGNED_IN),
    **form("account/calendar/new/", SIGNED_IN),
    **form("account/calendar/off/", SIGNED_IN),
    "GET calendars/<token>/games.ics": Call(EVERYONE, ids={"token": "calendar_token"}),
    **form(
        "unsubscribe/<token>/", EVERYONE, ids={"token": "stop_token"}, shows_page=True
    ),
    **form("leagues/<league>/mail/", COMMISSIONER),
    **form("tournaments/<tournament>/write/", DIRECTORS, message),
    "GET api/v1/notifications/unread/": Call(SIGNED_IN),
    "POST api/v1/notifications/<notice>/read/": Call(COACH),
    "GET api/v1/preferences/": Call(SIGNED_IN),
    "PATCH api/v1/preferences/": Call(SIGNED_IN, {"emailed": ["games"]}),
    "POST api/v1/calendar/": Call(SIGNED_IN),
    "DELETE api/v1/calendar/": Call(SIGNED_IN),
    "GET api/v1/leagues/<league>/failed-mail/": Call(COMMISSIONER),
    "POST api/v1/leagues/<league>/failed-mail/retry/": Call(COMMISSIONER),
    "GET api/v1/tournaments/<tournament>/groups/": Call(DIRECTORS),
    "POST api/v1/tournaments/<tournament>/messages/": Call(DIRECTORS, message),
}
